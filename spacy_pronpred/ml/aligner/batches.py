"""Segments as padded arrays of word numbers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from .keys import cognate

Segment = tuple[Sequence[str], Sequence[str]]
"""Source tokens and target tokens."""

PADDING = 0
_CELLS = 1 << 16
"""The size of a batch's grid: it stays in the processor's cache, and 16 bits can number it."""


@dataclass(frozen=True)
class Batch:
    """Segments of similar length. Each grid cell is a source word meeting a target word."""

    numbers: list[int]
    """Which segments these are."""
    words: tuple[np.ndarray, np.ndarray]
    """For the source and the target: segment × position."""
    pairs: tuple[np.ndarray, np.ndarray]
    """The source and target word of each distinct cell, so that each is looked up once."""
    alike: np.ndarray
    """Whether those two words look like cognates."""
    cells: np.ndarray
    """Segment × source position × target position → index into `pairs`."""


class Corpus:
    """Segments of keys, numbered in a vocabulary of their own. Any with an empty side drop out."""

    def __init__(self, segments: Iterable[Segment]) -> None:
        sources, targets, stems = (defaultdict[str, int](count(1).__next__) for _ in range(3))
        self._segments = {
            number: ([sources[key] for key in source], [targets[key] for key in target])
            for number, (source, target) in enumerate(segments)
            if source and target
        }
        self.keys = list(sources), list(targets)
        """For each side, the keys of word 1, word 2 and so on."""
        self._stems = [
            np.array([PADDING, *(stems[cognate(key)] for key in keys)]) for keys in self.keys
        ]

    def batches(self) -> Iterator[Batch]:
        shapes = {number: (len(s), len(t)) for number, (s, t) in self._segments.items()}
        numbers: list[int] = []
        height = width = 0
        for number in sorted(shapes, key=lambda number: (max(shapes[number]), shapes[number])):
            rows, columns = shapes[number]
            height, width = max(height, rows), max(width, columns)
            if numbers and (len(numbers) + 1) * height * width > _CELLS:
                yield self._batch(numbers)
                numbers, height, width = [], rows, columns
            numbers.append(number)
        if numbers:
            yield self._batch(numbers)

    def _batch(self, numbers: list[int]) -> Batch:
        source, target = (_pad([self._segments[n][side] for n in numbers]) for side in (0, 1))
        grid = join(source[:, :, None], target[:, None, :])
        codes, cells = np.unique(grid.ravel(), return_inverse=True)
        pairs = split(codes)
        alike = self._stems[0][pairs[0]] == self._stems[1][pairs[1]]
        cells = cells.astype(np.min_scalar_type(len(codes))).reshape(grid.shape)
        return Batch(numbers, (source, target), pairs, alike, cells)


def join(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """One sortable code for a source and a target word."""
    return source.astype(np.int64) << 32 | target


def split(codes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return (codes >> 32).astype(np.int32), (codes & 0xFFFFFFFF).astype(np.int32)


def _pad(rows: Sequence[Sequence[int]]) -> np.ndarray:
    padded = np.full((len(rows), max(map(len, rows))), PADDING, dtype=np.int32)
    for padded_row, row in zip(padded, rows, strict=True):
        padded_row[: len(row)] = row
    return padded
