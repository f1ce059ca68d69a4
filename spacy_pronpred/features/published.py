"""The features of the published systems: Tiedemann's windows, and Bawden's."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ..bitext.slot import Slot, Word
from ..errors import PronpredError
from ..lang import Pair
from .gender import likeliest
from .templates import governor

Features = Iterator[tuple[str, float]]

WIDEST = 10
_SIDES = ("source -", "source +", "target -", "target +", "history ")
_CANDIDATE_TAGS = frozenset({"DET", "NOUN", "NAM", "NOM", "PRON"})


def present(names: Iterable[str]) -> Features:
    return ((name, 1.0) for name in names)


def frequent(slot: Slot) -> Features:
    yield slot.pair.frequent.get(slot.pronoun, slot.pair.impersonal), 1.0


@dataclass(frozen=True)
class Windows:
    """Words around the pronoun and the gap, and the last few words that could be antecedents."""

    sizes: tuple[int, ...] | None
    history: int | None
    positional: bool
    lowercase: bool
    split: bool
    joined: bool

    def __post_init__(self) -> None:
        if self.sizes is not None and len(self.sizes) != 4:
            raise PronpredError("sizes needs four numbers: source before and after, then target")
        if not all(0 <= size <= WIDEST for size in (*(self.sizes or ()), self.history or 0)):
            raise PronpredError(f"sizes and history must be from 0 to {WIDEST}")
        if not (self.split or self.joined):
            raise PronpredError("set split or joined, or the target gives no features")

    def extract(self, slot: Slot) -> Features:
        return present(self.names(slot.pair, Surroundings.of(slot)))

    def names(self, pair: Pair, around: "Surroundings") -> Iterator[str]:
        sizes = (
            *(self.sizes or pair.windows),
            pair.history if self.history is None else self.history,
        )
        yield f"pronoun = {self._cased(around.pronoun)}"
        for side, words, size in zip(_SIDES, around.sides, sizes, strict=True):
            for distance, word in enumerate(words[:size], 1):
                name, form = f"{side}{distance if self.positional else ''}", self._cased(word.form)
                if self.split or not word.tag:
                    yield f"{name} = {form}"
                if self.split and word.tag:
                    yield f"{name} tag = {word.tag}"
                if self.joined and word.tag:
                    yield f"{name} = {form}|{word.tag}"

    def _cased(self, text: str) -> str:
        return text.lower() if self.lowercase else text


class Surroundings(NamedTuple):
    """All that any setting of `Windows` can use, so that a search extracts it once."""

    pronoun: str
    sides: tuple[list[Word], ...]
    """The words of each of `_SIDES`, nearest first."""

    @classmethod
    def of(cls, slot: Slot) -> "Surroundings":
        left, right = ([Word(t.text, "", "") for t in side] for side in slot.source(WIDEST, WIDEST))
        history = islice((w for w in slot.history() if w.tag in _CANDIDATE_TAGS), WIDEST)
        target = slot.before[::-1][:WIDEST], slot.after[:WIDEST]
        return cls(slot.token.text, (left[::-1], right, *target, list(history)))


def pronoun(slot: Slot) -> Features:
    yield f"pronoun = {slot.pronoun}", 1.0


def lm_scores(slot: Slot) -> Features:
    yield from slot.found_by("pronoun_lm")["scores"].items()


def lm_ranks(slot: Slot) -> Features:
    """The best class; the same if it passes 90, 80 and 50%; the best two."""
    if scores := slot.found_by("pronoun_lm")["scores"]:
        first, second = sorted(scores, key=scores.get, reverse=True)[:2]
        yield from present([f"language model = {first}", f"language model = {first}, {second}"])
        for level in (90, 80, 50):
            yield (
                f"language model over {level}% = {first if scores[first] > level / 100 else '-'}",
                1.0,
            )


def referent(slot: Slot) -> Features:
    """The gender and number of the referent, unless the construction is impersonal."""
    found = slot.found_by("pronoun_gender")
    gender, number = likeliest(found["gender"]), likeliest(found["number"])
    if slot.found_by("pronoun_expletives")["impersonal"]:
        gender = number = "impersonal"
    yield from present([f"gender = {gender}", f"number = {number}"])


def local(slot: Slot) -> Features:
    """The pronoun and its governors on both sides."""
    head, target_head = slot.token.head, governor(slot, slot.index)
    yield from present(
        [
            f"pronoun as written = {slot.token.text}",
            f"source governor = {head.text}",
            f"source governor lemma = {head.lemma_}",
            f"source governor tag = {head.tag_}",
            f"target governor lemma = {target_head.lemma}",
            f"target governor tag = {target_head.tag}",
            f"starts the sentence = {not slot.before or slot.before[-1].tag == '.'}",
        ]
    )


def template(slot: Slot) -> Features:
    yield f"template = {slot.found_by('pronoun_templates')['label']}", 1.0
