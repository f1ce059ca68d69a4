"""A source pronoun with its place in the target: what features are computed from."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from spacy.tokens import Doc, Token

from ..errors import PronpredError
from ..lang import Pair
from . import CONTEXT
from .views import ends_sentence

REACH = 40
"""How many words of a segment a slot sees on each side."""


class Word(NamedTuple):
    form: str
    lemma: str
    tag: str


@dataclass(frozen=True)
class Slot:
    """Reads the target through `doc._.pronoun_target` alone."""

    doc: Doc
    pair: Pair
    number: int
    """Its position among the Doc's slots."""
    token: Token
    view: str
    segment: int
    index: int | None
    """Of its gap in the target segment."""
    segments: list[dict[str, Any]]

    @cached_property
    def pronoun(self) -> str:
        return self.pair.source.in_full(self.token.text)

    @property
    def target(self) -> dict[str, Any]:
        return self.segments[self.segment]

    def found_by(self, extension: str) -> dict[str, Any]:
        """What an earlier stage wrote about this slot."""
        entries = self.doc._.get(extension)
        index = bisect_left(entries, self.token.i, key=itemgetter("token"))
        if index == len(entries) or entries[index]["token"] != self.token.i:
            raise PronpredError(
                f"doc._.{extension} has no entry for the pronoun at token {self.token.i}: "
                "write one for each slot, in source order"
            )
        return entries[index]

    @cached_property
    def before(self) -> list[Word]:
        """The target words before the gap in its segment."""
        if self.index is None:
            return []
        return _words(self.target, max(0, self.index - REACH), self.index, "written")

    @cached_property
    def after(self) -> list[Word]:
        """The target words after the gap, into the next segment if the sentence runs on."""
        if self.index is None:
            return []
        words = _words(self.target, self.index + 1, self.index + 1 + REACH, "words")
        if self.segment + 1 < len(self.segments) and not ends_sentence(self.target["words"]):
            words += _words(self.segments[self.segment + 1], 0, REACH - len(words), "words")
        return words

    def history(self) -> Iterator[Word]:
        """The target words before the gap, nearest first, back through its context."""
        yield from reversed(self.before)
        for segment in reversed(self.segments[max(0, self.segment - CONTEXT) : self.segment]):
            yield from reversed(_words(segment, -REACH, None, "written"))

    def source(self, before: int, after: int) -> tuple[list[Token], list[Token]]:
        """The source tokens on each side of the pronoun in its segment."""
        i, start, end = self.token.i, self.target["start"], self.target["end"]
        left = [t for t in self.doc[max(start, i - 2 * before) : i] if not t.is_space]
        right = [t for t in self.doc[i + 1 : min(end, i + 1 + 2 * after)] if not t.is_space]
        return left[max(0, len(left) - before) :], right[:after]


def _words(segment: dict[str, Any], start: int, end: int | None, forms: str) -> list[Word]:
    if "words" not in segment:
        return []
    columns = (segment.get(forms, segment["words"]), segment["lemmas"], segment["tags"])
    return list(map(Word, *(column[start:end] for column in columns)))


def slots_of(doc: Doc, pair: Pair) -> list[Slot]:
    target = doc._.pronoun_target
    view, segments = target["view"], target["segments"]
    return [
        Slot(doc, pair, number, doc[slot["token"]], view, slot["segment"], slot["index"], segments)
        for number, slot in enumerate(target["slots"])
    ]
