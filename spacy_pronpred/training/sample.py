"""The training items that the encoder reads. It is too slow to read them all."""

from collections import defaultdict
from collections.abc import Sequence
from zlib import crc32

from ..bitext.slot import Slot
from ..pipeline.learning import Labelled

_AGREEING = 1100
"""The most items of a class that agrees with an antecedent: those are the hard ones."""

_OTHERS = {"lemmas": 700, "text": 700, "check": 300}
"""The same for any other class, in each view that has an encoder."""

VIEWS = tuple(_OTHERS)


def sample(items: Sequence[Labelled]) -> list[int]:
    """The indices of the chosen items, which are all of one view.

    A hash of the text chooses, so that a cache of encodings outlives a change to the corpus.
    """
    pair, view = items[0].slot.pair, items[0].slot.view
    by_class = defaultdict(list)
    for number in sorted(range(len(items)), key=lambda number: _lot(items[number].slot)):
        by_class[items[number].label].append(number)
    return sorted(
        number
        for label, numbers in by_class.items()
        for number in numbers[: _AGREEING if label in pair.agreement else _OTHERS[view]]
    )


def _lot(slot: Slot) -> int:
    left, right = slot.source(8, 8)
    return crc32(" ".join([slot.view, *(token.text for token in (*left, *right))]).encode())
