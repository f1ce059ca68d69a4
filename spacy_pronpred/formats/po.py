"""gettext catalogues. Messages are not running text, so each is a document."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError
from ..lang import Pair
from ..lang.identify import language_code
from .document import Bitext, Segment
from .languages import resolve_pair
from .limits import UNIT_SIZE
from .located import Located
from .markup import plain_message
from .text import codec_name, open_bytes, read_lines

if TYPE_CHECKING:
    from polib import POFile

_Lines = list[tuple[int, str]]

_STRING = re.compile(r'\s*(?:(msg\w+(?:\[\d\])?)\s*)?"((?:[^"\\]|\\.)*)"\s*')
_ESCAPE = re.compile(r"\\.")
_CHARSET = re.compile(rb"Content-Type:[^\n]{0,40}charset=(?!CHARSET|ASCII)([\w-]+)", re.IGNORECASE)
_NOT_LINE_ENDS = re.compile("[\r\v\f\x1c-\x1e\x85\u2028\u2029]")
"""polib would end a line at these."""


def open_po(path: Path, pair: Pair | None, encoding: str) -> Bitext:
    if codec_name(encoding, path) == "utf-8":
        with open_bytes(path) as file:
            declared = _CHARSET.search(file.read(1 << 16))
        encoding = declared[1].decode() if declared else encoding
    first = next(_entries(path, encoding), None)
    header = _parse(first, path).metadata if first else {}
    header = {key.lower(): value for key, value in header.items()}
    source = language_code(header.get("x-source-language"))
    target = language_code(header.get("language"))
    pair = resolve_pair(pair, source, target, path)
    return Bitext(path, pair, partial(_segments, path, encoding), source, target)


def _segments(path: Path, encoding: str) -> Iterator[Segment]:
    number = 0
    for lines in _entries(path, encoding):
        for entry in _parse(lines, path):
            number += 1
            skipped = "marked as fuzzy" if entry.fuzzy else None
            for form, target in _translations(lines):
                source = entry.msgid if form in ("", "[0]") else entry.msgid_plural
                source = plain_message(Located.at(source, 1)).text
                name = f"{number}{form}" if form else number
                yield Segment.of(source, [(name, plain_message(target))], str(name), skipped)


def _entries(path: Path, encoding: str) -> Iterator[_Lines]:
    """The flags and strings of one entry at a time. polib would hold the whole file."""
    lines: _Lines = []
    size, translated = 0, False
    for number, line in read_lines(path, encoding):
        line = _NOT_LINE_ENDS.sub(" ", line)
        start = line.lstrip()
        if translated and start.startswith(("#,", "msgctxt", "msgid")):
            yield lines
            lines, size, translated = [], 0, False
        if start.startswith("#~") and all(text.lstrip().startswith("#") for _, text in lines):
            lines, size = [], 0  # these flags were an obsolete entry's
        if not start or (start.startswith("#") and not start.startswith("#,")):
            continue
        if not start.startswith("#,") and not _STRING.fullmatch(line):
            cause = "broken PO: expected a comment, or a string in double quotes that is closed"
            raise InputError(cause, path, number)
        lines.append((number, line))
        size += len(line)
        translated |= start.startswith("msgstr")
        if size > UNIT_SIZE:
            cause = f"the entry is longer than the limit of {UNIT_SIZE:,} characters: split it"
            raise InputError(cause, path, lines[0][0])
    if translated:
        yield lines
    elif any(_STRING.fullmatch(line) for _, line in lines):
        raise InputError("broken PO: the last entry has no msgstr", path, lines[-1][0])


def _parse(lines: _Lines, path: Path) -> "POFile":
    import polib

    try:
        return polib.pofile("".join(f"{line}\n" for _, line in lines), encoding="utf-8")
    except OSError:
        cause = "broken PO: an entry must have a msgid, then its msgstr"
        raise InputError(cause, path, lines[0][0]) from None


def _translations(lines: _Lines) -> Iterator[tuple[str, Located]]:
    """Each msgstr, under its plural index if any. polib does not say where they stand."""
    from polib import unescape

    strings: dict[str, list[Located]] = {}
    keyword = ""
    for number, line in lines:
        if match := _STRING.fullmatch(line):
            keyword = match[1] or keyword
            strings.setdefault(keyword, []).append(Located.at(match[2], number, match.start(2) + 1))
    for keyword, parts in strings.items():
        if keyword.startswith("msgstr"):
            text = Located.join(parts).sub(_ESCAPE, lambda escape: unescape(escape[0]))
            yield keyword.removeprefix("msgstr"), text
