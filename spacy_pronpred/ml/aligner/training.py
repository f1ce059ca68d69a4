"""Expectation maximisation, counting the links that both directions believe in.

This is alignment by agreement (Liang, Taskar and Klein 2006).
"""

from collections.abc import Callable, Sequence

import numpy as np

from .batches import PADDING, Batch, Corpus, join, split
from .hmm import REACH, UNLINKED
from .model import Model, Side, as_grid

_LEXICAL_ROUNDS = 3
_HMM_ROUNDS = 4
_DIAGONAL_PULL = 3.0

_Expect = Callable[[Model, Batch, np.ndarray, Sequence[np.ndarray]], tuple[np.ndarray, np.ndarray]]


def train(corpus: Corpus) -> Model:
    batches = list(corpus.batches())
    seen = [join(*batch.pairs) for batch in batches]
    codes = np.sort(np.concatenate([np.zeros(1, dtype=np.int64), *seen]))
    codes = codes[np.diff(codes, prepend=-1) > 0]
    entries = [np.searchsorted(codes, pairs).astype(np.int32) for pairs in seen]
    del seen

    source, target = (
        Side(keys, np.zeros(len(keys) + 1), np.zeros(len(keys) + 1), _first_jumps())
        for keys in corpus.keys
    )
    model = Model((source, target), codes, np.zeros(len(codes)))
    for expect in [_expect_lexically] * _LEXICAL_ROUNDS + [_expect_in_order] * _HMM_ROUNDS:
        model = _improve(model, batches, entries, expect)
    return model


def _first_jumps() -> np.ndarray:
    return 0.5 ** np.abs(np.arange(-REACH, REACH + 1) - 1)


def _improve(
    model: Model, batches: Sequence[Batch], entries: Sequence[np.ndarray], expect: _Expect
) -> Model:
    numbers = [np.arange(len(side.linked)) for side in model.sides]
    counts = np.zeros_like(model.counts)
    unlinked = [np.zeros_like(side.unlinked) for side in model.sides]
    jumps = np.stack([_first_jumps()] * 2)
    for batch, found in zip(batches, entries, strict=True):
        links, batch_jumps = expect(model, batch, model.counts[found], numbers)
        counts[found] += np.bincount(batch.cells.ravel(), links.ravel())
        jumps += batch_jumps
        for side, words in enumerate(batch.words):
            left_over = (1 - links.sum(axis=2 - side)).clip(0) * (words != PADDING)
            np.add.at(unlinked[side], words.ravel(), left_over.ravel())
    source, target = (
        Side(old.keys, np.bincount(words, counts, len(old.linked)), unlinked[side], jumps[side])
        for side, (old, words) in enumerate(zip(model.sides, split(model.codes), strict=True))
    )
    return Model((source, target), model.codes, counts)


def _expect_lexically(
    model: Model, batch: Batch, counts: np.ndarray, numbers: Sequence[np.ndarray]
) -> tuple[np.ndarray, np.ndarray]:
    """IBM model 1, leaning towards the diagonal (Dyer, Chahuneau and Smith 2013)."""
    source, target = (
        (np.arange(words.shape[1]) + 0.5) / np.count_nonzero(words, axis=1)[:, None]
        for words in batch.words
    )
    nearness = np.exp(-_DIAGONAL_PULL * np.abs(source[:, :, None] - target[:, None, :]))
    product = np.ones(batch.cells.shape)
    for side in (0, 1):
        emissions, unlinked = model.emissions(batch, counts, numbers, side)
        scores = as_grid(emissions, side) * nearness
        # On average the pull leaves each of n states a weight near 1 / 2, where 1 / n is due.
        lengths = np.count_nonzero(batch.words[side], axis=1)[:, None]
        total = scores.sum(axis=1 + side) + UNLINKED * unlinked.T * lengths / 2
        product *= scores / np.expand_dims(total, 1 + side)
    # So early on, the plain product would be too small to outweigh the smoothing.
    return np.sqrt(product), np.zeros((2, 1))


def _expect_in_order(
    model: Model, batch: Batch, counts: np.ndarray, numbers: Sequence[np.ndarray]
) -> tuple[np.ndarray, np.ndarray]:
    links, jumps = zip(
        *(model.posteriors(batch, counts, numbers, side) for side in (0, 1)), strict=True
    )
    return links[0] * links[1], np.stack(jumps)
