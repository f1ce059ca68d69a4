"""What the aligner has learned, as expected counts that both directions share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...models.storage import State
from .batches import PADDING, Batch, join, split
from .hmm import forward_backward
from .keys import hidden

_SMOOTHING = 0.5
"""How many links each word is given in advance, spread over the other side by frequency."""
_COGNATE_LINKS = 0.5
"""How many links two words that look alike are given in advance."""
_STEPS_PER_DOUBLING = 6
_LEAST_COUNT = 0.05
"""Counts are stored in one byte, on a logarithmic scale that starts here. Lower ones drop out."""


@dataclass(frozen=True)
class Side:
    """The words of one language. In the arrays, number 0 is any unknown word."""

    keys: Sequence[str]
    linked: np.ndarray
    unlinked: np.ndarray
    jumps: np.ndarray
    """How far one moves on this side from one word of the other side to the next."""

    def number(self, keys: Sequence[str]) -> np.ndarray:
        """Another vocabulary's numbers → ours."""
        return np.array([0, *(self._numbers.get(key, 0) for key in keys)])

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {key: number for number, key in enumerate(self.keys, 1)}

    @cached_property
    def frequency(self) -> np.ndarray:
        counts = self.linked + self.unlinked + 1
        return counts / counts.sum()

    @cached_property
    def frequency_unlinked(self) -> np.ndarray:
        counts = self.unlinked + _SMOOTHING
        return counts / counts.sum()


@dataclass(frozen=True)
class Model:
    sides: tuple[Side, Side]
    codes: np.ndarray
    """The pairs of words that were linked, sorted. The first is that of two unknown words."""
    counts: np.ndarray

    def look_up(self, source: np.ndarray, target: np.ndarray) -> np.ndarray:
        codes = join(source, target)
        found = np.searchsorted(self.codes, codes, side="right") - 1
        return np.where(self.codes[found] == codes, self.counts[found], 0)

    def emissions(
        self, batch: Batch, counts: np.ndarray, numbers: Sequence[np.ndarray], side: int
    ) -> tuple[np.ndarray, np.ndarray]:
        """How likely the other side's words are, given each word of `side` and given none.

        `counts` are those of `batch.pairs`, and `numbers` lead from the batch's words to ours.
        The shapes are those that `forward_backward` takes.
        """
        other = 1 - side
        prior = _SMOOTHING * self.sides[other].frequency[numbers[other][batch.pairs[other]]]
        total = self.sides[side].linked[numbers[side][batch.pairs[side]]] + _SMOOTHING
        likelihoods = (counts + prior + _COGNATE_LINKS * batch.alike) / total
        likelihoods[(batch.pairs[0] == PADDING) | (batch.pairs[1] == PADDING)] = 0
        unlinked = self.sides[other].frequency_unlinked[numbers[other][batch.words[other].T]]
        return likelihoods.take(batch.cells.transpose(1 + other, 0, 1 + side)), unlinked

    def posteriors(
        self, batch: Batch, counts: np.ndarray, numbers: Sequence[np.ndarray], side: int
    ) -> tuple[np.ndarray, np.ndarray]:
        """The probability of a link in each cell, with `side` as the states, and its jumps."""
        lengths = np.count_nonzero(batch.words[side], axis=1)
        emissions, unlinked = self.emissions(batch, counts, numbers, side)
        posteriors, jumps = forward_backward(emissions, unlinked, lengths, self.sides[side].jumps)
        return as_grid(posteriors, side), jumps

    def hiding(self, target: int) -> "Model":
        """The model from the other side into `target`, whose class words become one word."""
        side = self.sides[target]
        keys = list(dict.fromkeys(map(hidden, side.keys)))
        merged = replace(side, keys=keys).number([hidden(key) for key in side.keys])
        linked, unlinked = np.bincount(merged, side.linked), np.bincount(merged, side.unlinked)
        words = split(self.codes)
        codes = join(words[1 - target], merged[words[target]])
        codes, entries = np.unique(codes, return_inverse=True)
        sides = self.sides[1 - target], Side(keys, linked, unlinked, side.jumps)
        return Model(sides, codes, np.bincount(entries, self.counts))

    def to_state(self) -> State:
        kept = self.counts >= _LEAST_COUNT
        source, target = split(self.codes[kept])
        levels = np.log2(self.counts[kept] / _LEAST_COUNT) * _STEPS_PER_DOUBLING
        return {
            "sides": [
                {
                    "keys": list(side.keys),
                    "linked": side.linked.astype(np.float32),
                    "unlinked": side.unlinked.astype(np.float32),
                    "jumps": side.jumps,
                }
                for side in self.sides
            ],
            # Differences are small numbers, which compress well.
            "sources": np.diff(source, prepend=0).astype(np.int32),
            "targets": np.diff(target, prepend=0).astype(np.int32),
            "levels": levels.round().astype(np.uint8),
        }

    @classmethod
    def from_state(cls, state: State) -> "Model":
        source, target = (Side(**side) for side in state["sides"])
        codes = join(state["sources"].cumsum(), state["targets"].cumsum())
        counts = _LEAST_COUNT * np.exp2(state["levels"] / _STEPS_PER_DOUBLING)
        return cls((source, target), np.append(0, codes), np.append(0, counts))


def as_grid(array: np.ndarray, side: int) -> np.ndarray:
    """Step × segment × state, with `side` as the states → segment × source × target."""
    return array.transpose(1, 2, 0) if side == 0 else array.transpose(1, 0, 2)
