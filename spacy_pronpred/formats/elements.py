"""Streaming XML, one unit at a time. Expat reads it, being the parser that gives columns."""

import codecs
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

from ..errors import InputError
from .limits import UNIT_SIZE, XML_DEPTH
from .located import Located
from .markup import BREAK, plain_message
from .text import ENCODING_HINT, codec_name, open_bytes

_CHUNK = 1 << 16
_BOMS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)

# The inline codes of XLIFF and TMX. What they hold is the original's markup, not text.
_PAIRED_CODES = frozenset({"bpt", "ept", "bx", "ex", "sc", "ec", "it"})
_LONE_CODES = frozenset({"x", "ph", "ut", "cp"})


@dataclass(eq=False, slots=True)
class Element:
    name: str
    """Without its namespace's prefix."""
    attributes: dict[str, str]
    line: int
    column: int
    parent: "Element | None"
    content: "list[Element | Located]" = field(default_factory=list)
    """Kept only within a unit."""

    def children(self, *names: str) -> list["Element"]:
        return [item for item in self.content if isinstance(item, Element) and item.name in names]

    def child(self, name: str) -> "Element":
        """The first child of that name, or an empty one where this element stands."""
        missing = Element(name, {}, self.line, self.column, self)
        return next(iter(self.children(name)), missing)

    def lineage(self) -> Iterator["Element"]:
        """This element, then those around it, from the nearest."""
        element: Element | None = self
        while element is not None:
            yield element
            element = element.parent

    def inherited(self, *names: str) -> str | None:
        """The nearest value of any of these attributes."""
        values = (element.attributes.get(name) for element in self.lineage() for name in names)
        return next(filter(None, values), None)

    def texts(self) -> Iterator[tuple["Element", Located]]:
        """The pieces of text in order, each with the element that holds it."""
        for item in self.content:
            if isinstance(item, Located):
                yield self, item
            elif item.name in _LONE_CODES:
                yield self, Located.at(BREAK, item.line, item.column)
            elif item.name not in _PAIRED_CODES:
                yield from item.texts()

    def plain(self) -> Located:
        texts = [text for _, text in self.texts()] or [Located.at("", self.line, self.column)]
        return plain_message(Located.join(texts))


def read_elements(path: Path, encoding: str, units: Collection[str]) -> Iterator[Element]:
    """Stream the elements with these names, whole. Entities are never fetched or expanded."""
    reader = _Reader(path, encoding, units)
    with open_bytes(path) as file:
        while chunk := file.read(_CHUNK):
            yield from reader.feed(chunk)
        yield from reader.feed(b"")


def read_root(path: Path, encoding: str) -> Element:
    """The outermost element, without its content."""
    reader = _Reader(path, encoding, ())
    with open_bytes(path) as file:
        while reader.root is None:
            reader.feed(file.read(_CHUNK))
    return reader.root


class _Reader:
    def __init__(self, path: Path, encoding: str, units: Collection[str]) -> None:
        self.path, self.units = path, units
        self.root: Element | None = None
        self.open: list[Element] = []
        self.unit: Element | None = None
        self.finished: list[Element] = []
        self.fed = self.held_from = 0
        self.has_bom = False
        # The parser tells UTF-8, UTF-16 and a declared encoding apart by itself.
        codec = codec_name(encoding, path)
        self.parser = expat.ParserCreate(None if codec.startswith("utf") else codec)
        self.parser.specified_attributes = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text
        self.parser.EntityDeclHandler = self.parser.SkippedEntityHandler = self._entity

    def feed(self, chunk: bytes) -> list[Element]:
        """The units that these bytes complete. No bytes means the end of the file."""
        self.has_bom |= self.fed == 0 and chunk.startswith(_BOMS)
        try:
            self.parser.Parse(chunk, not chunk)
        except InputError:
            raise
        except expat.ExpatError as error:
            raise InputError(self._cause(error, chunk), self.path, error.lineno) from None
        except (LookupError, ValueError):
            self._refuse(f"XML in this encoding cannot be read: {ENCODING_HINT}")
        self.fed += len(chunk)
        if self.fed - self.held_from > UNIT_SIZE:
            self._refuse(f"a unit or tag is larger than the limit of {UNIT_SIZE:,} bytes: split it")
        finished, self.finished = self.finished, []
        return finished

    def _cause(self, error: expat.ExpatError, chunk: bytes) -> str:
        message = expat.ErrorString(error.code)
        culprit = chunk[max(self.parser.ErrorByteIndex - self.fed, 0) :][:4]
        undecodable = culprit.decode(errors="replace").startswith("\ufffd")
        if "encoding" in message or ("invalid token" in message and undecodable):
            return f"not in the encoding that it declares (UTF-8 if none): {ENCODING_HINT}"
        if not chunk:
            message = "the file is empty or cut off"
        return f"broken XML at column {error.offset + 1} ({message}): mend it, or export it again"

    def _place(self) -> tuple[int, int]:
        if self.unit is None:
            self.held_from = self.parser.CurrentByteIndex
        line, column = self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber
        return line, column if self.has_bom and line == 1 else column + 1

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if len(self.open) >= XML_DEPTH:
            self._refuse(f"the XML is nested deeper than the limit of {XML_DEPTH} elements")
        parent = self.open[-1] if self.open else None
        element = Element(name.rpartition(":")[2], attributes, *self._place(), parent)
        self.root = self.root or element
        if self.unit is not None:
            self.open[-1].content.append(element)
        elif element.name in self.units:
            self.unit = element
        self.open.append(element)

    def _end(self, name: str) -> None:
        element = self.open.pop()
        if element is self.unit:
            self.finished.append(element)
            self.unit, self.held_from = None, self.parser.CurrentByteIndex

    def _text(self, text: str) -> None:
        # Text arrives in pieces that end at each line end and reference, so each is unbroken.
        place = self._place()
        if self.unit is not None:
            self.open[-1].content.append(Located.at(text, *place))

    def _entity(self, name: str, *_: object) -> None:
        self._refuse(f"the XML entity {name[:40]!r} is never expanded: write its text out instead")

    def _refuse(self, cause: str) -> NoReturn:
        raise InputError(cause, self.path, self.parser.CurrentLineNumber) from None
