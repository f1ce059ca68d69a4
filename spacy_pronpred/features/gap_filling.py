"""The organisers' baseline: a language model scores each word that could fill the gap."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy

from ..bitext import GAP
from ..bitext.slot import Slot
from ..lang import OTHER, Pair
from ..ml.ngram import NgramModel

_OTHER_FILLERS = 20


def other_fillers(removed: Iterable[str | None], pair: Pair) -> list[str]:
    """The words outside the classes that fill a gap most often."""
    counts = Counter(word for word in removed if word and pair.classify(word) == OTHER)
    return [word for word, _ in counts.most_common(_OTHER_FILLERS)]


def filled(lemmas: Sequence[str], removed: Mapping[int, str | None]) -> list[str]:
    """A training segment with its words put back."""
    words = (removed.get(j, lemma) for j, lemma in enumerate(lemmas))
    return [word.lower() for word in words if word]


def around_pronouns(words: Sequence[str], pair: Pair, reach: int) -> Iterator[Sequence[str]]:
    """The stretches of a segment that a gap's score can depend on."""
    for j, word in enumerate(words):
        if pair.classify(word) != OTHER:
            yield words[max(0, j - reach) : j + reach + 1]


def class_probabilities(
    model: NgramModel, slots: Sequence[Slot], others: Sequence[str], penalty: float
) -> numpy.ndarray:
    """Each class is as good as its best filler. `penalty` is added to the empty one's score."""
    pair = slots[0].pair
    named = [c for c in (*pair.classes, *pair.spellings) if c != OTHER]
    words = [*dict.fromkeys(map(pair.target.in_full, named)), *others]
    gaps = [(_lemmas(slot.before, pair), _lemmas(slot.after, pair)) for slot in slots]
    scores = model.gap_scores(gaps, [*((word,) for word in words), ()]).astype("float64")
    scores[:, -1] += penalty
    labels = numpy.array([*map(pair.classify, words), OTHER])
    best = numpy.stack([scores[:, labels == label].max(axis=1) for label in pair.classes], axis=1)
    odds = numpy.exp(best - best.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def _lemmas(words: Iterable, pair: Pair) -> list[str]:
    return [pair.target.placeholder if w.lemma == GAP else w.lemma.lower() for w in words]
