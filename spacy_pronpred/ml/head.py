"""The trained layers over the frozen encoder: one names a class, one points at an antecedent."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy
from thinc.api import Adam, Linear, Model

from ..models.storage import State
from .classifier import softmax

Array = numpy.ndarray

_BATCH = 64
_ATTENTION_DECAY, _FACT_DECAY = 0.1, 0.001
"""Hundreds of attention heads overfit, where a few facts do not."""


class Options(NamedTuple):
    """What a pronoun may refer to, one row for each option."""

    attention: Array
    facts: Array
    genders: Array
    """The share of each gender."""

    @property
    def features(self) -> Array:
        return numpy.hstack([self.attention, self.facts])


def linear(state: State) -> Model:
    weights = state["weights"].astype("float32")
    layer: Model = Linear(*weights.shape)
    layer.set_param("W", weights)
    layer.set_param("b", state["bias"].astype("float32"))
    return layer


def fit_classes(
    states: Array, labels: Array, classes: int, *, epochs: int = 12, decay: float = 0.1
) -> State:
    """A softmax over the encoder's states."""
    gold = numpy.eye(classes, dtype="float32")[labels]
    rows = [numpy.array([number]) for number in range(len(states))]
    return _fit(
        states, rows, classes, lambda z, batch: softmax(z) - gold[batch], epochs, decay, 1e-3
    )


def fit_pointer(options: Sequence[Options], genders: Array, *, epochs: int = 10) -> State:
    """A softmax over each pronoun's options. The antecedent is latent: only its gender is known."""
    sizes = numpy.array([len(option.genders) for option in options])
    rows = numpy.split(numpy.arange(sizes.sum()), sizes.cumsum()[:-1])
    fits = [o.genders[:, gender] + 0.01 for o, gender in zip(options, genders, strict=True)]

    def gradient(scores: Array, batch: Array) -> Array:
        starts = sizes[batch].cumsum() - sizes[batch]
        odds = numpy.exp(scores[:, 0].clip(-30, 30))
        explained = odds * numpy.concatenate([fits[number] for number in batch])
        prior, posterior = (
            values / numpy.add.reduceat(values, starts).repeat(sizes[batch])
            for values in (odds, explained)
        )
        return (prior - posterior)[:, None].astype("float32")

    features = numpy.concatenate([option.features for option in options])
    widths = [options[0].attention.shape[1], options[0].facts.shape[1]]
    decay = numpy.repeat([_ATTENTION_DECAY, _FACT_DECAY], widths).astype("float32")
    return _fit(features, rows, 1, gradient, epochs, decay, 5e-3)


def _fit(
    features: Array,
    rows: Sequence[Array],
    width: int,
    gradient: Callable[[Array, Array], Array],
    epochs: int,
    decay: float | Array,
    rate: float,
) -> State:
    """Train a linear layer on standardised features. `rows` lists those of each item."""
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-3
    layer = linear({"weights": numpy.zeros((width, len(mean))), "bias": numpy.zeros(width)})
    optimizer = Adam(rate, L2=0.0, use_averages=False)
    chance = numpy.random.default_rng(0)
    for epoch in range(epochs):
        optimizer.learn_rate = rate * (1 - epoch / epochs) ** 2
        for batch in numpy.array_split(chance.permutation(len(rows)), 1 + len(rows) // _BATCH):
            chosen = features[numpy.concatenate([rows[number] for number in batch])]
            scores, backprop = layer.begin_update((chosen - mean) / spread)
            backprop(gradient(scores, batch) / len(batch))
            layer.inc_grad("W", decay * layer.get_param("W"))
            layer.finish_update(optimizer)
    weights = layer.get_param("W") / spread
    return {"weights": weights, "bias": layer.get_param("b") - weights @ mean}
