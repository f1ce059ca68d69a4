"""Cutting a stream into pieces of bounded size, each with the context that it needs."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, TypeVar

T = TypeVar("T")

CHARACTERS = 40_000
"""About how much text a window, or a batch of short ones, holds."""

_OVERLAP = 10
"""Segments of context: enough for a chain of pronouns to lead back to its noun."""

_OVERHEAD = 20


@dataclass(frozen=True)
class Window(Generic[T]):
    before: list[T]
    items: list[T]
    after: list[T]
    """The next segment, into which a sentence may run on."""
    size: int


def windows(
    items: Iterable[T], document: Callable[[T], object], size: Callable[[T], int]
) -> Iterator[Window[T]]:
    """Windows that never cross a document, and that do not depend on any other document."""
    for _, group in groupby(items, document):
        before: list[T] = []
        held: list[T] = []
        total = 0
        for item in group:
            if total >= CHARACTERS:
                yield Window(before, held, [item], total)
                before, held, total = [*before, *held][-_OVERLAP:], [], 0
            held.append(item)
            total += size(item) + _OVERHEAD
        yield Window(before, held, [], total)


def batches(stream: Iterable[Window[T]]) -> Iterator[list[Window[T]]]:
    """Short documents travel together, so that the models see enough text at once."""
    batch: list[Window[T]] = []
    total = 0
    for window in stream:
        batch.append(window)
        total += window.size
        if total >= CHARACTERS:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
