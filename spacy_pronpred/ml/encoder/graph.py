"""XLM-RoBERTa for one item, written in ONNX Runtime's fused int8 operators.

Plain int8 ruins this model, since a few activations are far larger than the rest and one scale must
cover them all. So large dimensions are centred and shrunk, and the weights that read them grow to
match (SmoothQuant, Xiao et al. 2023); and each piece has its own scale in the wide layer.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

from .checkpoint import FIRST_NORM, Checkpoint, Range

_FUSED = "com.microsoft"
_TINY = 1e-6


@dataclass(frozen=True, eq=False)
class _State:
    """A value of the graph that stands for ``value * scale + centre``."""

    value: str
    scale: np.ndarray
    centre: np.ndarray


def build_graph(checkpoint: Checkpoint, ranges: Mapping[str, Range]) -> ModelProto:
    """Inputs: the embeddings of the pieces, and the places in focus.

    Outputs, for those places: three layers' states, every head's attention, and for the first, the
    vector whose product with a piece's embedding is its logit.
    """
    builder = _Builder(checkpoint, ranges)
    outputs = builder.encoder("pieces", "focus")
    describe = helper.make_tensor_value_info
    graph = helper.make_graph(
        builder.nodes,
        "encoder",
        [
            describe("pieces", TensorProto.FLOAT16, ["length", checkpoint.config["hidden_size"]]),
            describe("focus", TensorProto.INT64, ["places"]),
        ],
        [describe(name, TensorProto.FLOAT, None) for name in outputs],
        builder.constants,
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=8)


class _Builder:
    def __init__(self, checkpoint: Checkpoint, ranges: Mapping[str, Range]) -> None:
        self.checkpoint, self.ranges = checkpoint, ranges
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []
        self.epsilon = checkpoint.config["layer_norm_eps"]

    def encoder(self, pieces: str, focus: str) -> list[str]:
        layers = self.checkpoint.layers
        places = self.op("Slice", self.checkpoint.positions(), [0], self.op("Shape", pieces, end=1))
        words = self.op("Cast", pieces, to=TensorProto.FLOAT)
        state = self.norm(words, places, FIRST_NORM, _projections(layers[0]))
        states, attentions = [], []
        for layer, following in zip(layers, [*layers[1:], None], strict=True):
            # Nothing reads the other rows of the last layer.
            asking = state if following else self.rows(state, focus)
            state, attention = self.attend(asking, state, layer)
            state = self.feed_forward(state, layer, _projections(following) if following else [])
            states.append(self.restore(self.rows(state, focus) if following else state))
            attentions.append(
                self.op("Gather", attention, focus, axis=1) if following else attention
            )
        chosen = [states[len(layers) * sixths // 6 - 1] for sixths in (4, 5, 6)]
        return [
            self.op("Concat", *chosen, axis=1),
            self.op("Concat", *attentions, axis=0),
            self.predict(self.op("Gather", states[-1], 0)),
        ]

    def attend(self, asking: _State, state: _State, layer: str) -> tuple[_State, str]:
        heads, size = self.checkpoint.head_shape
        query, key, value = (
            self.op("Transpose", self.op("Reshape", part, [-1, heads, size]), perm=[1, 0, 2])
            for part in map(self.project, (asking, state, state), _projections(layer))
        )
        scores = self.op("FusedMatMul", query, key, transB=1, alpha=size**-0.5, domain=_FUSED)
        attention = self.op("Softmax", scores)
        mixed = self.op("Transpose", self.op("MatMul", attention, value), perm=[1, 0, 2])
        weights, biases = self.checkpoint.affine(f"{layer}.attention.output.dense")
        change = self.int8(self.op("Reshape", mixed, [-1, heads * size]), weights)
        name, readers = f"{layer}.attention.output.LayerNorm", [f"{layer}.intermediate.dense"]
        return self.add_and_norm(asking, change, biases, name, readers), attention

    def feed_forward(self, state: _State, layer: str, readers: Sequence[str]) -> _State:
        wide = self.op("Gelu", self.project(state, f"{layer}.intermediate.dense"), domain=_FUSED)
        peaks = self.op("Max", self.op("ReduceMax", wide, axes=[1]), np.float32(1))
        weights, biases = self.checkpoint.affine(f"{layer}.output.dense")
        level = self.op("Mul", wide, self.op("Reciprocal", peaks))
        change = self.op("Mul", self.int8(level, weights), peaks)
        return self.add_and_norm(state, change, biases, f"{layer}.output.LayerNorm", readers)

    def predict(self, state: str) -> str:
        weights, biases = self.checkpoint.affine("lm_head.dense")
        dense = self.op("Add", self.op("MatMul", state, weights), biases)
        hidden = self.op("Gelu", dense, domain=_FUSED)
        norm = self.checkpoint.affine("lm_head.layer_norm")
        return self.op("LayerNormalization", hidden, *norm, epsilon=self.epsilon)

    def add_and_norm(
        self, state: _State, change: str, biases: np.ndarray, name: str, readers: Sequence[str]
    ) -> _State:
        residual = self.restore(replace(state, centre=state.centre + biases))
        return self.norm(change, residual, name, readers)

    def norm(self, first: str, second: str, name: str, readers: Sequence[str]) -> _State:
        """Normalise a sum, scaled to share the rounding error with the weights that read it."""
        gains, biases = self.checkpoint.affine(name)
        centre, scale = self.ranges[name].centre, np.ones_like(gains)
        if readers:
            weights = np.hstack([self.checkpoint.affine(reader)[0] for reader in readers])
            largest = np.abs(weights).max(axis=1).clip(min=_TINY)
            scale = np.sqrt(self.ranges[name].spread.clip(min=_TINY) / largest)
        folded = gains / scale, (biases - centre) / scale
        total = self.op("Add", first, second)
        value = self.op("LayerNormalization", total, *folded, epsilon=self.epsilon)
        return _State(value, scale, centre)

    def project(self, state: _State, name: str) -> str:
        weights, biases = self.checkpoint.affine(name)
        return self.int8(
            state.value, weights * state.scale[:, None], biases + state.centre @ weights
        )

    def int8(self, value: str, weights: np.ndarray, *biases: np.ndarray) -> str:
        """A product with weights that have a scale for each output."""
        scales = np.abs(weights).max(axis=0).clip(min=_TINY) / 127
        rounded, zeros = np.rint(weights / scales).astype(np.int8), np.zeros(len(scales), np.int8)
        return self.op(
            "DynamicQuantizeMatMul", value, rounded, scales, zeros, *biases, domain=_FUSED
        )

    def rows(self, state: _State, places: str) -> _State:
        return replace(state, value=self.op("Gather", state.value, places))

    def restore(self, state: _State) -> str:
        return self.op("Add", self.op("Mul", state.value, state.scale), state.centre)

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """Add a node and name its output. An input is such a name, or a constant."""
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        output = f"{kind}{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def constant(self, value: Any) -> str:
        array = np.asarray(value, np.int64 if isinstance(value, int | list) else None)
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name


def _projections(layer: str) -> list[str]:
    return [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")]
