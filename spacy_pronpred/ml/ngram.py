"""An n-gram language model with interpolated, modified Kneser-Ney smoothing, on sorted arrays.

An n-gram is known by a hash alone, so the model holds no text.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b

import numpy as np

from ..errors import PronpredError
from ..models.storage import State

Tokens = Sequence[str]

_OUTSIDE, _START, _END = 0, 1, 2
_MIXER = np.uint64(0x9E3779B97F4A7C15)
# Keys keep 40 bits: among a million n-grams, one look-up in a million finds a stranger.
_DROPPED_BITS = np.uint64(24)


@dataclass(frozen=True, eq=False)
class _Table:
    """The n-grams of one length."""

    keys: np.ndarray
    log_probabilities: np.ndarray
    log_backoffs: np.ndarray
    """The weight of the shorter context, when this n-gram is the context."""

    def find(self, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Log-probabilities, NaN where unseen, and log-backoffs, 0 where unseen."""
        if not len(self.keys):
            return np.full(keys.shape, np.nan), np.zeros(keys.shape)
        rows = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        found = self.keys[rows] == keys
        return (
            np.where(found, self.log_probabilities[rows], np.nan),
            np.where(found, self.log_backoffs[rows], 0),
        )


@dataclass(frozen=True, eq=False)
class NgramModel:
    tables: tuple[_Table, ...]
    log_unknown: float

    @property
    def order(self) -> int:
        return len(self.tables)

    @classmethod
    def fit(
        cls, sentences: Iterable[Tokens], order: int = 5, *, min_count: int = 1
    ) -> "NgramModel":
        """Train. Rarer n-grams than `min_count`, words apart, give their mass to shorter ones."""
        if order < 1:
            raise PronpredError(f"a language model's order must be 1 or more, not {order}")
        words = np.fromiter(
            (code for tokens in sentences for code in (_START, *map(_hash, tokens), _END)),
            np.uint64,
        )
        if not len(words):
            raise PronpredError("cannot train a language model on no text")
        levels = list(_count(words, order))
        uniform = 1 / len(levels[0].keys)  # the unknown word takes the place of the start mark
        shorter = np.array([uniform])
        kept, probabilities, backoffs = [], [], []
        for n, level in enumerate(levels):
            counts = level.counts
            if n + 1 < order:
                # What counts is how many words come before: *Francisco* follows little but *San*.
                variety = np.bincount(levels[n + 1].suffixes, minlength=len(counts))
                counts = np.where(level.opens_sentence, counts, variety)
            if n == 0:
                counts = np.where(level.opens_sentence, 0, counts)
            kept.append(level.counts >= (min_count if n else 1))
            own = np.where(kept[-1], counts - _discounts(counts), 0)
            totals = np.bincount(level.contexts, counts, len(shorter)).clip(min=1)
            backoff = 1 - np.bincount(level.contexts, own, len(shorter)) / totals
            shorter = (
                own / totals[level.contexts] + backoff[level.contexts] * shorter[level.suffixes]
            )
            probabilities.append(shorter)
            backoffs.append(backoff)
        backoffs.append(np.ones_like(shorter))
        tables = (
            _Table(level.keys[keep], _log(probability[keep]), _log(backoff[keep]))
            for level, keep, probability, backoff in zip(
                levels, kept, probabilities, backoffs[1:], strict=True
            )
        )
        return cls(tuple(tables), float(np.log(backoffs[0][0] * uniform)))

    def gap_scores(
        self, gaps: Sequence[tuple[Tokens, Tokens]], fillers: Sequence[Tokens]
    ) -> np.ndarray:
        """Natural log-probabilities, [gaps, fillers]. A gap is the two halves of a sentence.

        Each sums over the filler and the same few words after it, so two fillers differ by just
        as much as their whole sentences would.
        """
        reach = self.order - 1
        before = np.full((len(gaps), reach), _OUTSIDE, np.uint64)
        after = before.copy()
        for row, (left, right) in enumerate(gaps if reach else ()):
            codes = [_START, *map(_hash, left[-reach:])][-reach:]
            before[row, -len(codes) :] = codes
            codes = [*map(_hash, right[:reach]), _END][:reach]
            after[row, : len(codes)] = codes
        scores = np.empty((len(gaps), len(fillers)), np.float32)
        for column, filler in enumerate(fillers):
            middle = np.tile(np.array([*map(_hash, filler)], np.uint64), (len(gaps), 1))
            words = np.hstack([before, middle, after])
            scores[:, column] = self._log_probabilities(words)[:, reach:].sum(axis=1)
        return scores

    def _log_probabilities(self, words: np.ndarray) -> np.ndarray:
        """Of each word given those before it in its row."""
        scores = np.full(words.shape, self.log_unknown)
        for table, keys in zip(self.tables, _keys(words, self.order), strict=True):
            seen, backoffs = table.find(keys)
            scores = np.where(np.isnan(seen), scores, seen)
            scores[:, 1:] += backoffs[:, :-1]  # stands unless the next table has the longer n-gram
        return np.where(words == _OUTSIDE, 0, scores)

    def to_state(self) -> State:
        tables = [
            {
                # The steps between sorted keys are small, and so compress.
                "key_steps": np.diff(table.keys, prepend=np.uint64(0)),
                "log_probabilities": table.log_probabilities,
                "log_backoffs": table.log_backoffs,
            }
            for table in self.tables
        ]
        return {"tables": tables, "log_unknown": self.log_unknown}

    @classmethod
    def from_state(cls, state: State) -> "NgramModel":
        tables = (
            _Table(np.cumsum(table["key_steps"]), table["log_probabilities"], table["log_backoffs"])
            for table in state["tables"]
        )
        return cls(tuple(tables), state["log_unknown"])


@dataclass(frozen=True, eq=False)
class _Counts:
    """The distinct n-grams of one length. Contexts and suffixes are rows of the length below."""

    keys: np.ndarray
    counts: np.ndarray
    contexts: np.ndarray
    suffixes: np.ndarray
    opens_sentence: np.ndarray


def _count(words: np.ndarray, order: int) -> Iterator[_Counts]:
    places = np.arange(len(words))
    depth = places - np.maximum.accumulate(np.where(words == _START, places, 0))
    rows = np.zeros(len(words), int)
    for n, keys in enumerate(_keys(words, order)):
        ends = places[depth >= n]
        distinct, inverse, counts = np.unique(keys[ends], return_inverse=True, return_counts=True)
        example = np.empty(len(distinct), int)
        example[inverse] = ends
        yield _Counts(distinct, counts, rows[example - 1], rows[example], depth[example] == n)
        rows[ends] = inverse


def _keys(words: np.ndarray, order: int) -> Iterator[np.ndarray]:
    """For each length, the key of the n-gram that ends at each place of the last axis."""
    context = np.zeros_like(words)
    for _ in range(order):
        hashes = (context + words) * _MIXER
        yield hashes >> _DROPPED_BITS
        context[..., 1:] = (hashes ^ (hashes >> _DROPPED_BITS))[..., :-1]


def _discounts(counts: np.ndarray) -> np.ndarray:
    """Chen and Goodman's estimates for counts of 1, 2 and more, kept in range on a tiny text."""
    n = np.bincount(counts.clip(max=5), minlength=5).clip(min=1)
    k = np.arange(1, 4)
    estimates = k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[k + 1] / n[k]
    return np.append(0, estimates.clip(0.1, k - 0.01))[counts.clip(max=3)]


def _log(values: np.ndarray) -> np.ndarray:
    return np.log(values).astype(np.float16)


@lru_cache(maxsize=2**16)
def _hash(word: str) -> int:
    return int.from_bytes(blake2b(word.encode(), digest_size=8).digest(), "little")
