"""Training, storing and running the aligner for one language pair."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil
from statistics import median_low

import numpy as np

from ...errors import PronpredError
from ...lang import Pair
from ...lang.language import SENTENCE_ENDS
from ...models.storage import State
from .batches import Corpus, Segment
from .keys import Keys
from .model import Model
from .training import train

Link = tuple[int, int]
"""The index of a source token and that of a target token."""

_THRESHOLD = 0.45
"""For the mean of both directions. Below a half, so that one can link a compound to its parts."""
_LONGEST_TRAINED = 60
_WINDOW = 200
"""A longer segment is aligned through a window of this many words."""
_SEAM = 10
"""The words on either side of a window's middle that show where the next window starts."""


class Aligner:
    """Links the words of a source and its translation. Make one with `fit` or `from_state`."""

    def __init__(self, state: State, pair: Pair) -> None:
        languages = state["languages"]
        if sorted(languages) != sorted([pair.source.code, pair.target.code]):
            raise PronpredError(
                f"this aligner was trained for {'-'.join(languages)} and cannot align {pair.name}"
            )
        self.pair = pair
        self._state = state
        self._model = Model.from_state(state).hiding(languages.index(pair.target.code))
        self._source_keys = Keys(pair.source, pair)
        self._target_keys = Keys(pair.target, pair, hide=True)

    @classmethod
    def fit(cls, pair: Pair, segments: Iterable[Segment]) -> "Aligner":
        """Learn from tokenised segments, except very long ones: they cost much and teach little."""
        source_keys, target_keys = Keys(pair.source, pair), Keys(pair.target, pair)
        corpus = Corpus(
            (source_keys(source), target_keys(target))
            for source, target in segments
            if max(len(source), len(target)) <= _LONGEST_TRAINED
        )
        languages = [pair.source.code, pair.target.code]
        return cls({"languages": languages, **train(corpus).to_state()}, pair)

    @classmethod
    def from_state(cls, state: State, pair: Pair) -> "Aligner":
        """The aligner for `pair`, which may be the reverse of the pair that was trained."""
        return cls(state, pair)

    def to_state(self) -> State:
        return self._state

    def align(self, segments: Iterable[Segment]) -> list[list[Link]]:
        """The sorted links of each segment."""
        keyed = [(self._source_keys(s), self._target_keys(t)) for s, t in segments]
        long = {n for n, sides in enumerate(keyed) if max(map(len, sides)) > _LONGEST_TRAINED}
        links = self._link([((), ()) if n in long else segment for n, segment in enumerate(keyed)])
        for number in long:
            source, target = keyed[number]
            links[number] = [
                (rows.start + row, columns.start + column)
                for rows, columns in _sentence_pairs(source, target)
                for row, column in self._link_in_pieces(source[rows], target[columns])
            ]
        return links

    def _link(self, segments: Sequence[Segment]) -> list[list[Link]]:
        model, corpus = self._model, Corpus(segments)
        numbers = [side.number(keys) for side, keys in zip(model.sides, corpus.keys, strict=True)]
        links: list[list[Link]] = [[] for _ in segments]
        for batch in corpus.batches():
            counts = model.look_up(numbers[0][batch.pairs[0]], numbers[1][batch.pairs[1]])
            one, other = (model.posteriors(batch, counts, numbers, side)[0] for side in (0, 1))
            for row, source, target in np.argwhere(one + other > 2 * _THRESHOLD).tolist():
                links[batch.numbers[row]].append((source, target))
        return links

    def _link_in_pieces(self, source: Sequence[str], target: Sequence[str]) -> list[Link]:
        """Keep the first half of each window, and start the next where its links say."""
        links: list[Link] = []
        top = left = 0
        while True:
            rows, columns = len(source) - top, len(target) - left
            share = min(1, _WINDOW / max(rows, columns))
            rows, columns = ceil(rows * share), ceil(columns * share)
            [found] = self._link([(source[top : top + rows], target[left : left + columns])])
            middle = rows if share == 1 else rows // 2
            links += [(top + row, left + column) for row, column in found if row < middle]
            if share == 1:
                return links
            seam = [column for row, column in found if abs(row - middle) < _SEAM]
            top += middle
            left += max(median_low(seam or [columns // 2]) - _SEAM, columns // 4)


def _sentence_pairs(source: Sequence[str], target: Sequence[str]) -> list[tuple[slice, slice]]:
    """Sentence by sentence if they match, since a refrain fits every repeat of its translation."""
    sides = [_sentences(words) for words in (source, target)]
    lengths = [[part.stop - part.start for part in side] for side in sides]
    if len(sides[0]) == len(sides[1]) and all(
        max(both) <= 1.5 * min(both) + 4 for both in zip(*lengths, strict=True)
    ):
        return list(zip(*sides, strict=True))
    return [(slice(0, len(source)), slice(0, len(target)))]


def _sentences(words: Sequence[str]) -> list[slice]:
    ends = [j for j, word in enumerate(words[:-1], 1) if word in SENTENCE_ENDS]
    return [slice(*bounds) for bounds in pairwise([0, *ends, len(words)])]
