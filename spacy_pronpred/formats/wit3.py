"""The two formats of the WIT3 corpus of talks: XML sets, and training files with tag lines."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..lang import Pair
from ..lang.identify import language_code
from .document import Bitext, Segment
from .elements import read_elements
from .languages import resolve_pair
from .located import Located
from .text import read_lines

_TAG = re.compile(
    r"\s*</?(doc|url|keywords|speaker|talkid|title|description|reviewer|translator)\b[^<>]*>([^<]*)"
)


class _Line(NamedTuple):
    talk: str
    name: int | str
    text: Located


def open_wit3_xml(source: Path, target: Path, pair: Pair | None, encoding: str) -> Bitext:
    declared = _language(source, encoding), _language(target, encoding)
    pair = resolve_pair(pair, *declared, target)
    read = partial(_segments, _xml_lines, source, target, encoding)
    return Bitext(target, pair, read, *declared, source_path=source)


def open_wit3_tags(source: Path, target: Path, pair: Pair, encoding: str) -> Bitext:
    read = partial(_segments, _tagged_lines, source, target, encoding)
    return Bitext(target, pair, read, source_path=source)


def has_tags(path: Path, encoding: str) -> bool:
    """Whether a text file opens as a talk does."""
    lines = (line for _, line in read_lines(path, encoding) if line.strip())
    tag = _TAG.match(next(lines, "")) if path.is_file() else None
    return tag is not None and tag[1] in ("doc", "url", "talkid")


def _language(path: Path, encoding: str) -> str | None:
    first = next(read_elements(path, encoding, ("seg",)), None)
    if first is None:
        raise InputError("no <seg> element: this is not a WIT3 set", path)
    in_source_set = any(element.name == "srcset" for element in first.lineage())
    return language_code(first.inherited("srclang" if in_source_set else "trglang"))


def _xml_lines(path: Path, encoding: str) -> Iterator[_Line]:
    for number, element in enumerate(read_elements(path, encoding, ("seg",)), 1):
        talk = element.inherited("docid") or "1"
        yield _Line(talk, f"{talk}:{element.attributes.get('id', number)}", element.plain().strip())


def _tagged_lines(path: Path, encoding: str) -> Iterator[_Line]:
    talk, talks = "", 0
    for number, line in read_lines(path, encoding):
        tag = _TAG.match(line)
        if tag is None:
            yield _Line(talk, number, Located.at(line, number))
        elif tag[1] == "talkid":
            talk = tag[2].strip()
        elif tag[1] == "url":
            talks += 1
            talk = f"talk {talks}"  # for want of a <talkid>, which comes later


def _segments(
    read: Callable[[Path, str], Iterator[_Line]], source: Path, target: Path, encoding: str
) -> Iterator[Segment]:
    for original, translated in zip_longest(read(source, encoding), read(target, encoding)):
        present = [line for line in (original, translated) if line is not None]
        if not any(line.text.text.strip() for line in present):
            continue
        if original is None or translated is None or original.talk != translated.talk:
            cause = (
                f"unequal segment counts or other talks: this file and {source} are out of step "
                f"at talk {' / '.join(line.talk for line in present)}: they must pair up one to one"
            )
            raise InputError(cause, target, translated and translated.text.runs[0].line)
        yield Segment.of(original.text.text, [(translated.name, translated.text)], original.talk)
