"""The published weights, and the model in plain float32, which is run only to calibrate int8."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import ndtr, softmax

WORDS = "roberta.embeddings.word_embeddings.weight"
FIRST_NORM = "roberta.embeddings.LayerNorm"


@dataclass(frozen=True, eq=False)
class Range:
    """Where each dimension of a normalised state lies."""

    centre: np.ndarray
    spread: np.ndarray


@dataclass(frozen=True)
class Checkpoint:
    config: Mapping[str, Any]
    read: Callable[[str], np.ndarray]

    @property
    def layers(self) -> list[str]:
        return [f"roberta.encoder.layer.{n}" for n in range(self.config["num_hidden_layers"])]

    @property
    def head_shape(self) -> tuple[int, int]:
        heads = self.config["num_attention_heads"]
        return heads, self.config["hidden_size"] // heads

    def tensor(self, name: str) -> np.ndarray:
        return self.read(name).astype(np.float32, copy=False)

    def affine(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        """Weights, [inputs, outputs] if they are a matrix, and biases."""
        return self.tensor(f"{name}.weight").T, self.tensor(f"{name}.bias")

    def positions(self) -> np.ndarray:
        """What is added to the embedding of the piece at each place."""
        first = self.config["pad_token_id"] + 1
        table = self.tensor("roberta.embeddings.position_embeddings.weight")[first:]
        return table + self.tensor("roberta.embeddings.token_type_embeddings.weight")[0]

    def ranges(self, samples: Sequence[np.ndarray]) -> dict[str, Range]:
        ranges = {}
        for steps in zip(*map(self.forward, samples), strict=True):
            states = np.vstack([state for _, state in steps])
            centre = states.mean(axis=0)
            ranges[steps[0][0]] = Range(centre, np.abs(states - centre).max(axis=0))
        return ranges

    def forward(self, pieces: np.ndarray) -> Iterator[tuple[str, np.ndarray]]:
        """The name and the output of each normalisation, from the embeddings of the pieces."""
        state = self._norm(pieces + self.positions()[: len(pieces)], FIRST_NORM)
        yield FIRST_NORM, state
        for layer in self.layers:
            for block, inner in (("attention.output", self._attend), ("output", self._expand)):
                change = self._dense(inner(state, layer), f"{layer}.{block}.dense")
                name = f"{layer}.{block}.LayerNorm"
                state = self._norm(state + change, name)
                yield name, state

    def _attend(self, state: np.ndarray, layer: str) -> np.ndarray:
        query, key, value = (
            self._dense(state, f"{layer}.attention.self.{part}")
            .reshape(-1, *self.head_shape)
            .swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        attention = softmax(query @ key.swapaxes(1, 2) / self.head_shape[1] ** 0.5, axis=-1)
        return (attention @ value).swapaxes(0, 1).reshape(state.shape)

    def _expand(self, state: np.ndarray, layer: str) -> np.ndarray:
        wide = self._dense(state, f"{layer}.intermediate.dense")
        return wide * ndtr(wide)

    def _dense(self, state: np.ndarray, name: str) -> np.ndarray:
        weights, biases = self.affine(name)
        return state @ weights + biases

    def _norm(self, state: np.ndarray, name: str) -> np.ndarray:
        gains, biases = self.affine(name)
        deviation = np.sqrt(state.var(axis=1, keepdims=True) + self.config["layer_norm_eps"])
        return (state - state.mean(axis=1, keepdims=True)) / deviation * gains + biases
