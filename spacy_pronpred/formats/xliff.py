"""XLIFF 1.2 and 2.0. Each `<file>` is a document."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

from ..errors import InputError
from ..lang import Pair
from ..lang.identify import language_code
from .document import Bitext, Segment
from .elements import Element, read_elements, read_root
from .languages import fits, resolve_pair
from .located import Located
from .markup import BREAK, plain_message

_UNITS = ("trans-unit", "unit")
_MESSAGE_LISTS = ("po", "resx", "winres", "javapropertyresourcebundle", "javalistresourcebundle")
"""The data types whose units are not running text."""

_Part = tuple[str | None, Located]
"""A segment's source and target. What stands between two segments has no source."""


def open_xliff(path: Path, pair: Pair | None, encoding: str) -> Bitext:
    root = read_root(path, encoding)
    if root.name != "xliff":
        raise InputError(f"not XLIFF: the outermost element is <{root.name}>", path, root.line)
    source, target = _languages(root)
    for unit in read_elements(path, encoding, _UNITS):
        source, target = _languages(unit)
        if pair is None or fits(pair, source, target):
            break
    pair = resolve_pair(pair, source, target, path)
    return Bitext(path, pair, partial(_segments, path, pair, encoding), source, target)


def _languages(unit: Element) -> tuple[str | None, str | None]:
    source = unit.inherited("source-language", "srcLang")
    target = unit.inherited("target-language", "trgLang")
    return language_code(source), language_code(
        target or unit.child("target").attributes.get("xml:lang")
    )


def _segments(path: Path, pair: Pair, encoding: str) -> Iterator[Segment]:
    for number, unit in enumerate(read_elements(path, encoding, _UNITS), 1):
        name = unit.attributes.get("id") or number
        file = next((element for element in unit.lineage() if element.name == "file"), unit)
        whole = unit if unit.inherited("datatype") in _MESSAGE_LISTS else file
        document = f"{whole.line}:{whole.column}"
        skipped = None
        if not fits(pair, *_languages(unit)):
            skipped = f"not {pair.name}"
        elif unit.inherited("translate") == "no":
            skipped = "marked as not to be translated"
        start = 0
        for source, target in _parts_2(unit) if unit.name == "unit" else _parts_1(unit):
            if source is not None and (source.strip() or target.text.strip()):
                yield Segment.of(source, [(name, target)], document, skipped, start)
            start += len(target.text) - target.text.count(BREAK)


def _parts_2(unit: Element) -> Iterator[_Part]:
    for part in unit.children("segment", "ignorable"):
        source = part.child("source").plain()
        if part.name == "segment":
            yield source.text, part.child("target").plain()
        else:
            yield None, part.child("target").plain() if part.children("target") else source


def _parts_1(unit: Element) -> list[_Part]:
    sources: dict[str | None, str] = defaultdict(str)
    for mark, text in _marked(unit.child("seg-source")):
        sources[mark] += text.text
    targets = _marked(unit.child("target"))
    marks = {mark for mark, _ in targets} - {None}
    loose_words = any(mark is None and any(map(str.isalpha, text.text)) for mark, text in targets)
    if not marks or marks != sources.keys() - {None} or loose_words:
        return [(unit.child("source").plain().text, unit.child("target").plain())]
    return [(None if mark is None else sources[mark], text) for mark, text in targets]


def _marked(side: Element) -> list[tuple[str | None, Located]]:
    """The text in stretches, each with the id of the segment marker around it, if any."""

    def mark(piece: tuple[Element, Located]) -> str | None:
        marks = (around.attributes for around in piece[0].lineage())
        return next((mark.get("mid") for mark in marks if mark.get("mtype") == "seg"), None)

    return [
        (name, plain_message(Located.join(text for _, text in pieces)))
        for name, pieces in groupby(side.texts(), mark)
    ]
