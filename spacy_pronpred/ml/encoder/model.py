"""The encoder at work: one pronoun in, its states, attention and filler logits out."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...errors import InputError, PronpredError
from .cache import BIASES, EMBEDDINGS, GRAPH, TOKENIZER, exported
from .pieces import Pieces, Splitter


@dataclass(frozen=True, eq=False)
class Encoding:
    """What the encoder makes of two places: first the slot, then the source pronoun."""

    states: np.ndarray
    """[places, layers 8, 10 and 12, width]"""
    source_attention: np.ndarray
    """[places, heads of all layers, source words]. Zero for words that were trimmed."""
    target_attention: np.ndarray
    """[places, heads of all layers, target words]"""
    fillers: np.ndarray
    """For each filler, the logit of its first piece at the slot, in its likelier case."""


class Encoder:
    def __init__(self, folder: Path, threads: int) -> None:
        # ONNX Runtime would report usage to its makers, and reads this when it is imported.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        from .saturation import overflows

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        if overflows():
            options.add_session_config_entry("session.x64quantprecision", "1")
        try:
            self._session = onnxruntime.InferenceSession(
                folder / GRAPH, options, providers=["CPUExecutionProvider"]
            )
            # Mapped, so that processes share the table and read only the rows that they use.
            self._embeddings = np.load(folder / EMBEDDINGS, mmap_mode="r")
            self._biases = np.load(folder / BIASES)
            self.splitter = Splitter(folder / TOKENIZER)
        except Exception as error:  # ONNX Runtime's errors have no narrower base
            cause = f"cannot load the encoder ({error}); delete this folder to have it made again"
            raise InputError(cause, folder) from None

    @classmethod
    def load(cls, source: str | Path | None = None, *, threads: int = 1) -> "Encoder":
        """Load from the user's cache, which the first use fills from `source` or from the hub."""
        return cls(exported(source), threads)

    def encode(
        self,
        source: Sequence[str],
        target: Sequence[str],
        pronoun: int,
        slot: int,
        fillers: Sequence[str],
    ) -> Encoding:
        """Read the words of both sides together, with each ``___`` of the target masked.

        There are no batches: int8 activations are scaled per run, so items would sway each other.
        """
        if not (0 <= pronoun < len(source) and 0 <= slot < len(target)):
            raise PronpredError(f"pronoun {pronoun} or slot {slot} lies outside its words")
        pieces = self.splitter.pair(source, target, pronoun, slot)
        states, attention, prediction = self._run(pieces)
        return Encoding(
            states,
            _sum_by_word(attention, pieces.source_words, len(source)),
            _sum_by_word(attention, pieces.target_words, len(target)),
            self._logits(prediction, fillers),
        )

    def survey(self, source: Sequence[str], focus: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
        """The `states` and `source_attention` of several words of an untranslated text."""
        pieces = self.splitter.alone(source, focus)
        states, attention, _ = self._run(pieces)
        return states, _sum_by_word(attention, pieces.source_words, len(source))

    def _run(self, pieces: Pieces) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        inputs = {"pieces": self._embeddings[pieces.ids], "focus": pieces.focus}
        states, attention, prediction = self._session.run(None, inputs)
        states = states.reshape(len(pieces.focus), -1, len(prediction))
        return states, attention.transpose(1, 0, 2), prediction

    def _logits(self, prediction: np.ndarray, fillers: Sequence[str]) -> np.ndarray:
        spellings = (case(word) for word in fillers for case in (str.lower, str.capitalize))
        ids = [self.splitter.first_piece(spelling) for spelling in spellings]
        logits = np.einsum("fw,w->f", self._embeddings[ids].astype(np.float32), prediction)
        return (logits + self._biases[ids]).reshape(-1, 2).max(axis=1)


def _sum_by_word(attention: np.ndarray, words: np.ndarray, count: int) -> np.ndarray:
    """`words` gives the word of each piece, in order, or -1."""
    kept = words >= 0
    present, starts = np.unique(words[kept], return_index=True)
    sums = np.zeros((*attention.shape[:2], count), np.float32)
    sums[..., present] = np.add.reduceat(attention[..., kept], starts, axis=-1)
    return sums
