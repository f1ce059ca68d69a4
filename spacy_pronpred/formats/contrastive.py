"""Contrastive sets: a sentence in context, with one right translation and some wrong ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError
from ..lang import PAIRS, Pair
from .languages import refuse_wrong_languages
from .limits import SEGMENT_CHARACTERS
from .records import is_texts, read_records

_SAMPLE = 300
_SHAPE = (
    'each line must be an item like {"source": [context…, sentence], "context": [translations], '
    '"correct": "…", "wrong": […]}'
)


@dataclass(frozen=True)
class Item:
    source: list[str]
    context: list[str]
    correct: str
    wrong: list[str]


def read_contrastive(path: Path) -> Iterator[Item]:
    for number, record in read_records(path, "utf-8", _SHAPE):
        item = Item(*(record.get(key, ()) for key in ("source", "context", "correct", "wrong")))
        parts = item.source, item.context, [item.correct], item.wrong
        if not (item.wrong and all(map(is_texts, parts))):
            raise InputError(_SHAPE, path, number)
        if any(len(text) > SEGMENT_CHARACTERS for part in parts for text in part):
            cause = f"a segment is longer than the limit of {SEGMENT_CHARACTERS:,} characters"
            raise InputError(f"{cause}: split it", path, number)
        if len(item.source) != len(item.context) + 1:
            cause = 'unequal segment counts: "source" must have one segment more than "context"'
            raise InputError(cause, path, number)
        yield item


def pair_of(items: Sequence[Item], given: Pair | None, path: Path) -> Pair:
    """The pair that a set's text is in, as a set does not declare it."""
    texts = [(item.source[-1], item.correct) for item in items[:_SAMPLE]]
    refusals = []
    for pair in [given] if given else PAIRS.values():
        try:
            refuse_wrong_languages(texts, pair, path, path)
        except InputError as error:
            refusals.append(error)
        else:
            return pair
    raise refusals[0]
