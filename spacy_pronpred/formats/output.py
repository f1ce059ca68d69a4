"""Output files that are either complete or not there."""

import gzip
import io
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from ..errors import InputError


@contextmanager
def open_output(path: Path | None) -> Iterator[TextIO]:
    """Write UTF-8 to a file, gzipped if its name says so, or to stdout for `None`."""
    try:
        if path is None:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
            yield sys.stdout
            sys.stdout.flush()
        else:
            with path.open("ab") if _is_stream(path) else _replacing(path) as file:
                zipped = path.suffix.lower() == ".gz"
                # With no name or time in its header, the same text gives the same bytes.
                sink = gzip.GzipFile("", "wb", fileobj=file, mtime=0) if zipped else file
                with io.TextIOWrapper(sink, "utf-8", "backslashreplace", newline="\n") as text:
                    yield text
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = f"cannot be written: {error.strerror or error}"
        raise InputError(cause, path or "stdout") from None


def refuse_overwrite(output: Path | None, inputs: Iterable[Path | None]) -> None:
    """Raise if the output is one of the inputs, under whatever name."""
    if output is None or not output.is_file():
        return
    if any(path is not None and path.exists() and output.samefile(path) for path in inputs):
        raise InputError("this is one of the input files: write the output elsewhere", output)


def _is_stream(path: Path) -> bool:
    """Whether the path cannot be replaced. `/dev/stdout` may well lead to a regular file."""
    descriptor = path.as_posix().startswith(("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/"))
    return descriptor or (path.exists() and not path.is_file())


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    path = path.resolve()  # write through a link, not over it
    partial = path.with_name(f".pronpred-{secrets.token_hex(4)}.part")
    try:
        with partial.open("xb") as file:
            yield file
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
