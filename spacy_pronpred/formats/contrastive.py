"""Contrastive sets: a sentence in context, with one right translation and some wrong ones."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..lang import PAIRS, Pair
from .languages import refuse_wrong_languages
from .text import read_lines

_SAMPLE = 300
_SHAPE = '{"source": [context…, sentence], "context": [translations], "correct": "…", "wrong": […]}'


@dataclass(frozen=True)
class Item:
    source: list[str]
    context: list[str]
    correct: str
    wrong: list[str]


def read_contrastive(path: Path) -> Iterator[Item]:
    for number, text in read_lines(path):
        if not text.strip():
            continue
        try:
            record = json.loads(text)
            item = Item(*(record[key] for key in ("source", "context", "correct", "wrong")))
        except (ValueError, KeyError, TypeError, RecursionError):
            item = None
        if not (
            item and item.wrong and _texts(item.source, item.context, item.wrong, [item.correct])
        ):
            raise InputError(f"each line must be an item like {_SHAPE}", path, number)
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


def _texts(*lists: Any) -> bool:
    return all(isinstance(x, list) and all(isinstance(s, str) for s in x) for x in lists)
