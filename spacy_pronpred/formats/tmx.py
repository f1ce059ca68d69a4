"""TMX translation memories. Their units come in no order, so each is a document."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..errors import InputError
from ..lang import Pair
from ..lang.identify import language_code
from .document import Bitext, Segment
from .elements import Element, read_elements, read_root
from .languages import pairs_within, pick_pair


def open_tmx(path: Path, pair: Pair | None, encoding: str) -> Bitext:
    root = read_root(path, encoding)
    if root.name != "tmx":
        raise InputError(f"not TMX: the outermost element is <{root.name}>", path, root.line)
    source, held = None, set[str]()
    for element in read_elements(path, encoding, ("header", "tu")):
        source = source or language_code(element.attributes.get("srclang"))
        held.update(filter(None, map(_language, element.children("tuv"))))
        if element.name == "tu" and pairs_within(pair, held):
            break
    pair = pick_pair(pair, source, held, path)
    read = partial(_segments, path, pair, encoding)
    return Bitext(path, pair, read, pair.source.code, pair.target.code)


def _language(variant: Element) -> str | None:
    return language_code(variant.attributes.get("xml:lang") or variant.attributes.get("lang"))


def _segments(path: Path, pair: Pair, encoding: str) -> Iterator[Segment]:
    for number, unit in enumerate(read_elements(path, encoding, ("tu",)), 1):
        name = unit.attributes.get("tuid") or number
        source = _texts(unit, pair.source.code)[0].plain().text
        for variant, target in enumerate(_texts(unit, pair.target.code)):
            yield Segment.of(source, [(name, target.plain())], f"{number}.{variant}")


def _texts(unit: Element, language: str) -> list[Element]:
    """The unit's texts in a language (*fr-FR*, *fr-CA*), or else one that is empty."""
    variants = [variant for variant in unit.children("tuv") if _language(variant) == language]
    return [variant.child("seg") for variant in variants or [unit]]
