"""What the predictor asks of a classifier, and the vocabulary that turns features into a matrix."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol
from zlib import crc32

import numpy

from ..models.storage import State


class Item(NamedTuple):
    pronoun: str
    features: Mapping[str, float]

    @classmethod
    def of(cls, pronoun: str, found: Iterable[tuple[str, float]]) -> "Item":
        """The values of a repeated feature add up."""
        features: dict[str, float] = defaultdict(float)
        for name, value in found:
            features[name] += value
        return cls(pronoun, features)


@dataclass(frozen=True)
class Dataset:
    items: Sequence[Item]
    labels: numpy.ndarray
    """Indices into `classes`."""
    folds: numpy.ndarray
    """A small number for each item, the same throughout a document."""
    classes: Sequence[str]

    @classmethod
    def of(cls, rows: Sequence[tuple[Item, int, int]], classes: Sequence[str]) -> "Dataset":
        items, labels, folds = zip(*rows, strict=True)
        return cls(items, numpy.array(labels), numpy.array(folds), classes)

    def where(self, mask: numpy.ndarray) -> "Dataset":
        items = [item for item, kept in zip(self.items, mask, strict=True) if kept]
        return Dataset(items, self.labels[mask], self.folds[mask], self.classes)

    @property
    def priors(self) -> numpy.ndarray:
        counts = numpy.bincount(self.labels, minlength=len(self.classes)) + 1
        return counts / counts.sum()


class Model(Protocol):
    def predict(self, items: Sequence[Item]) -> numpy.ndarray:
        """A row of class probabilities for each item."""

    def explain(self, item: Item, label: int) -> list[str]:
        """The features that speak most for a class."""


class Classifier(NamedTuple):
    fit: Callable[[Dataset], State]
    load: Callable[[State], Model]


class Vocabulary:
    """Features are stored as hashes, so that the weights hold none of the training text."""

    def __init__(self, keys: numpy.ndarray) -> None:
        self.keys = keys

    @classmethod
    def fit(cls, items: Sequence[Item], min_count: int = 1) -> "Vocabulary":
        counts = Counter(name for item in items for name in item.features)
        kept = [name for name, count in counts.items() if count >= min_count]
        return cls(numpy.unique(_hashes(kept or [""])))

    def look_up(self, items: Sequence[Item]) -> tuple[numpy.ndarray, ...]:
        """The row, column and value of every feature, in order. An unknown one has value 0."""
        hashes = _hashes([name for item in items for name in item.features])
        values = numpy.array([v for item in items for v in item.features.values()], "float32")
        rows = numpy.repeat(numpy.arange(len(items)), [len(item.features) for item in items])
        columns = numpy.searchsorted(self.keys, hashes).clip(max=len(self.keys) - 1)
        return rows, columns, values * (self.keys[columns] == hashes)

    def matrix(self, items: Sequence[Item]) -> object:
        from scipy.sparse import csr_matrix

        rows, columns, values = self.look_up(items)
        known = values != 0
        places = (rows[known].astype("int32"), columns[known].astype("int32"))
        return csr_matrix((values[known], places), shape=(len(items), len(self.keys)))


def _hashes(names: Sequence[str]) -> numpy.ndarray:
    return numpy.array([crc32(name.encode(errors="replace")) for name in names], "uint32")


def softmax(scores: numpy.ndarray) -> numpy.ndarray:
    odds = numpy.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


class Direct:
    """No learning: the features named after classes are their scores."""

    def __init__(self, state: State) -> None:
        self.classes = state["classes"]

    @staticmethod
    def fit(data: Dataset) -> State:
        return {"classes": list(data.classes)}

    def predict(self, items: Sequence[Item]) -> numpy.ndarray:
        scores = [
            [item.features.get(label, 0.0) + 1e-9 for label in self.classes] for item in items
        ]
        return numpy.array(scores) / numpy.sum(scores, axis=1, keepdims=True)

    def explain(self, item: Item, label: int) -> list[str]:
        return []
