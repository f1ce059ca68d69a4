"""The stretch of source and visible target that the encoder reads for one slot."""

from typing import NamedTuple

from ..bitext import CONTEXT
from ..bitext.slot import Slot

_BEFORE = 50
_AFTER = 10


class Passage(NamedTuple):
    source: list[str]
    target: list[str]
    pronoun: int
    slot: int
    tokens: list[int]
    """The index in the Doc of each source word."""
    places: list[tuple[int, int]]
    """The segment and index of each target word before the slot."""

    @classmethod
    def of(cls, slot: Slot) -> "Passage":
        first, i = max(0, slot.segment - CONTEXT), slot.token.i
        start = max(slot.segments[first]["start"], i - _BEFORE)
        end = min(slot.target["end"], i + 1 + _AFTER)
        tokens = [token for token in slot.doc[start:end] if not token.is_space]
        places, words = [], []
        for number in range(first, slot.segment + 1):
            segment = slot.segments[number]
            forms = segment.get("written", segment["words"])
            stop = slot.index if number == slot.segment else len(forms)
            for j in range(max(0, stop - _BEFORE), stop):
                places.append((number, j))
                words.append(forms[j])
        places, words = places[-_BEFORE:], words[-_BEFORE:]
        gap = slot.target["words"][slot.index]
        return cls(
            [token.text for token in tokens],
            [*words, gap, *(word.form for word in slot.after[:_AFTER])],
            sum(token.i < i for token in tokens),
            len(words),
            [token.i for token in tokens],
            places,
        )
