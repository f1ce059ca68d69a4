"""A model that chooses one of several options, each described by string features."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain as flatten
from typing import Any, cast
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from thinc.api import Linear, Model, Relu, chain

from ..models.storage import State

Floats = NDArray[np.float32]
Keys = NDArray[np.uint32]


def hash_features(features: Sequence[str]) -> Keys:
    return np.fromiter(map(crc32, map(str.encode, features)), np.uint32, len(features))


def look_up(known: Keys, keys: Keys) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Where each key stands among the sorted known ones, and whether it is there at all."""
    places = np.searchsorted(known, keys).clip(max=len(known) - 1)
    return places, known[places] == keys


@dataclass(frozen=True)
class Question:
    """The hashed features of a choice: first those that all options share, then each option's."""

    keys: Keys
    lengths: NDArray[np.int32]

    @classmethod
    def of(cls, shared: list[str], options: Sequence[list[str]]) -> "Question":
        rows = [shared, *options]
        keys = hash_features(list(flatten.from_iterable(rows)))
        return cls(keys, np.array([len(row) for row in rows], np.int32))


class Ranker:
    """Scores an option by a weight for each feature, plus a network over their embeddings.

    Only the frequent features are embedded. A rare one, such as a noun with a verb, has too few
    examples to learn more than its one weight.
    """

    def __init__(self, keys: Keys, embedded: Keys, width: int) -> None:
        """`keys` are the known features and `embedded` those with an embedding, both sorted."""
        self.keys, self.embedded, self.width = keys, embedded, width
        self.weights = _bag(len(keys), 1)
        self.embeddings = _bag(len(embedded), width)
        self.network: Model = chain(Relu(2 * width, width), Linear(1, 2 * width))
        self.network.initialize()
        # A zero output layer over zero embeddings would never get a gradient.
        hidden, output = self.network.layers
        output.set_param("W", output.ops.asarray2f([[0.1, -0.1] * width]))
        hidden.set_param("b", hidden.ops.asarray1f([0.01] * 2 * width))

    @property
    def layers(self) -> tuple[Model, ...]:
        return self.weights, self.embeddings, *self.network.layers

    def encode(self, questions: Sequence[Question]) -> "Batch":
        keys = np.concatenate([question.keys for question in questions])
        lengths = np.concatenate([question.lengths for question in questions])
        sizes = np.array([len(question.lengths) - 1 for question in questions])
        ends = np.concatenate([[0], lengths.cumsum()])
        return Batch(_counts(self.keys, keys, ends), _counts(self.embedded, keys, ends), sizes)

    def predict(self, question: Question) -> Floats:
        """The probability of each option."""
        return self.begin_update(self.encode([question]))[0]

    def begin_update(self, batch: "Batch") -> tuple[Floats, Callable[[Floats], None]]:
        """The options' probabilities, and a callback for the gradient of their scores."""
        firsts = batch.sizes.cumsum() - batch.sizes
        owners = np.repeat(np.arange(len(firsts)), batch.sizes)
        shared = firsts + np.arange(len(firsts))
        options = np.arange(len(owners)) + owners + 1

        weights, backprop_weights = self.weights.begin_update(batch.known)
        sums, backprop_sums = self.embeddings.begin_update(batch.embedded)
        outputs, backprop_network = self.network.begin_update(sums[options] + sums[shared][owners])
        scores = (weights[options] + outputs).ravel()
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts)[owners])

        def backprop(d_scores: Floats) -> None:
            d_weights, d_sums = np.zeros_like(weights), np.zeros_like(sums)
            d_weights[options, 0] = d_scores
            d_sums[options] = d_options = backprop_network(d_scores[:, None])
            d_sums[shared] = np.add.reduceat(d_options, firsts)
            backprop_weights(d_weights)
            backprop_sums(d_sums)

        return odds / np.add.reduceat(odds, firsts)[owners], backprop

    def to_state(self) -> State:
        return {
            "keys": self.keys,
            "embedded": self.embedded,
            "width": self.width,
            "layers": [
                {name: np.float16(layer.get_param(name)) for name in layer.param_names}
                for layer in self.layers
            ],
        }

    @classmethod
    def from_state(cls, state: State) -> "Ranker":
        ranker = cls(state["keys"], state["embedded"], state["width"])
        for layer, parameters in zip(ranker.layers, state["layers"], strict=True):
            for name, values in parameters.items():
                layer.set_param(name, values.astype(np.float32))
        return ranker


@dataclass(frozen=True)
class Batch:
    """Questions as counts of features: for each, a row for what is shared and one per option."""

    known: csr_matrix
    embedded: csr_matrix
    sizes: NDArray[np.int_]
    """How many options each question has."""

    def thinned(self, dropout: float, random: np.random.Generator) -> "Batch":
        """A copy that lacks some of the features, so that no single one is relied on."""

        def thin(counts: csr_matrix) -> csr_matrix:
            kept = random.random(counts.nnz, np.float32) >= dropout
            values = kept / np.float32(1 - dropout)
            return csr_matrix((values, counts.indices, counts.indptr), shape=counts.shape)

        return Batch(thin(self.known), thin(self.embedded), self.sizes)


def _counts(known: Keys, keys: Keys, ends: NDArray[np.int_]) -> csr_matrix:
    places, found = look_up(known, keys)
    columns = places[found].astype(np.int32)
    rows = np.concatenate([[0], found.cumsum()])[ends].astype(np.int32)
    ones = np.ones(len(columns), np.float32)
    return csr_matrix((ones, columns, rows), shape=(len(ends) - 1, len(known)))


def _bag(rows: int, width: int) -> Model:
    """A layer that sums the rows of its table that a sparse matrix names."""

    def forward(model: Model, counts: csr_matrix, is_train: bool) -> tuple[Floats, Callable]:
        def backprop(d_sums: Floats) -> None:
            model.inc_grad("E", counts.T @ d_sums)

        return counts @ model.get_param("E"), backprop

    return Model("bag", forward, params={"E": cast(Any, np.zeros((rows, width), np.float32))})
