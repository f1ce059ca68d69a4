"""The stretch of source and visible target that the encoder reads for one slot."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..bitext import CONTEXT, GAP
from ..bitext.slot import Slot, Word
from ..lang import Language, fold
from ..lang.agreement import agreement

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
        places, words, blind = [], [], []
        for number in range(first, slot.segment + 1):
            segment = slot.segments[number]
            forms = segment.get("written", segment["words"])
            stop = (slot.index or 0) if number == slot.segment else len(forms)
            blind_from = forms.index(GAP) if GAP in forms else 0
            for j in range(max(0, stop - _BEFORE), stop):
                places.append((number, j))
                words.append(Word(forms[j], "", segment["tags"][j]))
                blind.append("written" in segment and j >= blind_from)
        places, words, blind = places[-_BEFORE:], words[-_BEFORE:], blind[-_BEFORE:]
        words += [Word(GAP, "", ""), *slot.after[:_AFTER]]
        blind += [slot.view == "check"] * (len(words) - len(blind))
        return cls(
            [token.text for token in tokens],
            list(_masked(words, blind, slot.pair.target)),
            sum(token.i < i for token in tokens),
            len(places),
            [token.i for token in tokens],
            places,
        )


def _masked(words: Sequence[Word], blind: Sequence[bool], language: Language) -> Iterator[str]:
    """Gaps for the words that were made to look masculine, which the encoder would believe."""
    marks, tags = agreement(language.code).marks, language.tags
    for j, word in enumerate(words):
        # After an auxiliary, "fait" is a participle; else it is a finite verb and does not agree.
        participle = word.tag == tags["VERB"] in (other.tag for other in words[max(0, j - 3) : j])
        agrees = participle or word.tag in (tags["ADJ"], tags["PRON"])
        yield GAP if blind[j] and agrees and marks(fold(word.form))[0] else word.form
