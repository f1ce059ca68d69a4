"""Bytes to numbered lines, for every format."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from ..errors import InputError
from .limits import LINE_CHARACTERS

ENCODING_HINT = "save it as UTF-8, or name its encoding with --encoding (cp1252, utf-16…)"

# Bytes that do not decode arrive as surrogates, which tells us their line. UTF-16 with no BOM
# does decode as UTF-8, but with a NUL after each letter.
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


@contextmanager
def open_bytes(path: Path) -> Iterator[BinaryIO]:
    """Open a file, gzipped or not. Failing to read it, now or later, is an `InputError`."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            yield cast(BinaryIO, file)
    except FileNotFoundError:
        raise InputError("no such file", path) from None
    except IsADirectoryError:
        raise InputError("this is a folder: name a file in it", path) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"damaged, cut off or not a gzip file ({error})", path) from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror or error}", path) from None


def format_suffix(path: Path) -> str:
    """*.srt* for both *film.SRT* and *film.srt.gz*."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def codec_name(encoding: str, path: str | Path) -> str:
    """Python's own name for a text encoding."""
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        cause = f"unknown encoding {encoding!r}: give --encoding a name such as cp1252"
        raise InputError(cause, path) from None
    return codecs.lookup(encoding).name


def read_lines(
    path: str | Path, encoding: str = "utf-8", *, limit: int = LINE_CHARACTERS
) -> Iterator[tuple[int, str]]:
    """Stream the lines of a file, numbered from 1, without their endings or a BOM.

    Only a line feed ends a line, so that a stray CR or U+2028 cannot put two files out of step.
    """
    with open_bytes(Path(path)) as file:
        text = io.TextIOWrapper(file, codec_name(encoding, path), "surrogateescape", newline="\n")
        undecodable = f"not {encoding.upper()} text: {ENCODING_HINT}"
        number = 1
        with text:
            try:
                while line := text.readline(limit + len("\ufeff\r\n")):
                    if number == 1 and not line.endswith("\n") and line.count("\r") > 1:
                        cause = "the lines end with CR alone: save the file with LF or CRLF"
                        raise InputError(cause, path)
                    line = line.removeprefix("\ufeff").removesuffix("\n").removesuffix("\r")
                    if odd := _NOT_TEXT.search(line):
                        nul = "a NUL character, so " if odd[0] == "\0" else ""
                        raise InputError(nul + undecodable, path, number)
                    if len(line) > limit:
                        cause = f"the line is longer than the limit of {limit:,} characters"
                        raise InputError(f"{cause}: split it", path, number)
                    yield number, line
                    number += 1
            except UnicodeError:
                raise InputError(undecodable, path, number) from None
