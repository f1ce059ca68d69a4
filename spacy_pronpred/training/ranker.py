"""Training the antecedent ranker on choices whose right answer may be known only in part."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from thinc.api import Adam, fix_random_seed

from ..errors import PronpredError
from ..ml.ranker import Floats, Keys, Question, Ranker


@dataclass(frozen=True)
class Example:
    question: Question
    fit: Floats
    """How likely what we observed is under each option. A gold answer has ones and zeros."""
    weight: float = 1.0
    taught: bool = False
    """If so, `fit` is a teacher's distribution over the options, to be matched as it is."""


@dataclass(frozen=True)
class Settings:
    epochs: int = 6
    batch_size: int = 64
    learn_rate: float = 0.006
    dropout: float = 0.2
    epsilon: float = 0.3
    width: int = 32
    features: int = 100_000
    embedded: int = 10_000
    seed: int = 0


def train_ranker(examples: Sequence[Example], settings: Settings) -> Ranker:
    """Maximise the likelihood of what was observed, with the antecedent as a latent variable."""
    if not examples:
        raise PronpredError("the training data has no pronoun with a noun before it")
    fix_random_seed(settings.seed)
    random = np.random.default_rng(settings.seed)
    frequent = _by_frequency(examples)
    known, embedded = np.sort(frequent[: settings.features]), np.sort(frequent[: settings.embedded])
    ranker = Ranker(known, embedded, settings.width)

    order = random.permutation(len(examples))
    batches = []
    for start in range(0, len(order), settings.batch_size):
        chosen = [examples[index] for index in order[start : start + settings.batch_size]]
        batch = ranker.encode([example.question for example in chosen])
        weights = np.repeat(np.array([example.weight for example in chosen], "f"), batch.sizes)
        taught = np.repeat([example.taught for example in chosen], batch.sizes)
        batches.append((batch, np.concatenate([e.fit for e in chosen]), weights, taught))

    optimizer = Adam(
        settings.learn_rate,
        L2=0.0,
        eps=settings.epsilon,
        use_averages=False,
        grad_clip=0.0,
    )
    steps = np.concatenate([random.permutation(len(batches)) for _ in range(settings.epochs)])
    for step, index in enumerate(steps):
        batch, fit, weights, taught = batches[index]
        probabilities, backprop = ranker.begin_update(batch.thinned(settings.dropout, random))
        joint = np.where(taught, fit, (probabilities + np.float32(1e-12)) * fit)
        totals = np.add.reduceat(joint, batch.sizes.cumsum() - batch.sizes)
        backprop(weights * (probabilities - joint / np.repeat(totals, batch.sizes)))
        optimizer.learn_rate = settings.learn_rate * (1 - step / len(steps))
        for layer in ranker.layers:
            layer.finish_update(optimizer)
    return ranker


def _by_frequency(examples: Sequence[Example]) -> Keys:
    """The features that more than one example has, the commonest first."""
    present = np.concatenate([np.unique(example.question.keys) for example in examples])
    keys, counts = np.unique(present, return_counts=True)
    order = np.argsort(-counts, kind="stable")
    return keys[order[counts[order] >= min(2, counts.max())]]
