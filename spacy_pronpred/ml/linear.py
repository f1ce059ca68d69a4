"""Linear classifiers: fitted by scikit-learn, stored and run as plain arrays."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy

from ..models.storage import State
from .classifier import Dataset, Item, Vocabulary, softmax

_STEP = 1 / 256
"""Weights are stored as multiples of this, which compress well."""

_NEVER = -30.0
"""The score of a class that training never saw."""

_EVIDENCE = 4


class Linear:
    def __init__(self, state: State) -> None:
        self.vocabulary = Vocabulary(state["keys"])
        self.weights = state["weights"].T * _STEP
        self.bias = state["bias"]

    def scores(self, items: Sequence[Item]) -> numpy.ndarray:
        rows, columns, values = self.vocabulary.look_up(items)
        parts = self.weights[columns] * values[:, None]
        sums = [numpy.bincount(rows, part, len(items)) for part in parts.T]
        return numpy.stack(sums, axis=1) + self.bias

    def predict(self, items: Sequence[Item]) -> numpy.ndarray:
        return softmax(self.scores(items))

    def explain(self, item: Item, label: int) -> list[str]:
        _, columns, values = self.vocabulary.look_up([item])
        weights = self.weights[columns]
        support = (weights[:, label] - weights.mean(axis=1)) * values
        names = list(item.features)
        return [
            names[i] for i in numpy.argsort(-support, kind="stable")[:_EVIDENCE] if support[i] > 0
        ]


def fit_svm(data: Dataset, *, c: float, balanced: bool) -> State:
    """liblinear's L2-loss SVM, by its dual solver."""
    from sklearn.svm import LinearSVC

    svm = LinearSVC(C=c, dual=True, class_weight="balanced" if balanced else None, random_state=0)
    vocabulary = Vocabulary.fit(data.items)
    matrix = vocabulary.matrix(data.items)
    return _stored(vocabulary, *_fit(svm, matrix, data.labels, len(data.classes)))


def fit_logistic(
    data: Dataset, *, c: float, min_count: int, min_weight: float, balance: float
) -> State:
    """Logistic regression, calibrated on one held-out fold.

    Rare classes count more while fitting, by their priors to the power of -`balance`, since
    regularisation would else starve them. The bias then takes that back.
    """
    from sklearn.linear_model import LogisticRegression

    vocabulary = Vocabulary.fit(data.items, min_count)
    matrix: Any = vocabulary.matrix(data.items)
    boost = data.priors**-balance
    boost /= boost[data.labels].mean()

    def fit(rows: numpy.ndarray) -> tuple[numpy.ndarray, numpy.ndarray]:
        estimator = LogisticRegression(C=c, solver="newton-cg", tol=3e-4)
        labels = data.labels[rows]
        weights, bias = _fit(estimator, matrix[rows], labels, len(data.classes), boost[labels])
        return weights, bias - numpy.log(boost)

    scale, shift = 1.0, numpy.zeros(len(data.classes))
    held_out = data.folds == 0
    if min(held_out.sum(), (~held_out).sum()) >= 200:
        weights, bias = fit(numpy.flatnonzero(~held_out))
        scale, shift = calibrate(matrix[held_out] @ weights.T + bias, data.labels[held_out])
    weights, bias = fit(numpy.arange(len(data.items)))
    return _stored(vocabulary, weights * scale, bias * scale + shift, min_weight)


def calibrate(scores: numpy.ndarray, labels: numpy.ndarray) -> tuple[float, numpy.ndarray]:
    """The factor on the scores, and the shift for each class, that fit these labels best."""
    from scipy.optimize import minimize

    gold = numpy.eye(scores.shape[1])[labels]
    seen = scores[numpy.arange(len(labels)), labels] > _NEVER / 2

    def loss(parameters: numpy.ndarray) -> float:
        scale, shift = parameters[0], parameters[1:]
        right = (softmax(scores * scale + shift) * gold).sum(axis=1)
        return float(-numpy.log(right[seen] + 1e-12).sum() + shift @ shift)

    best = minimize(loss, numpy.r_[1.0, numpy.zeros(scores.shape[1])], method="L-BFGS-B").x
    return float(best[0]), best[1:]


def _fit(
    estimator: Any, matrix: Any, labels: numpy.ndarray, classes: int, counts: Any = None
) -> tuple[numpy.ndarray, numpy.ndarray]:
    """A row of weights and a bias for every class, whether it occurs or not."""
    weights, bias = numpy.zeros((classes, matrix.shape[1])), numpy.full(classes, _NEVER)
    seen = numpy.unique(labels)
    bias[seen] = 0
    if len(seen) > 1:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # the solvers' last digits do not matter
            estimator.fit(matrix, labels, sample_weight=counts)
        rows = seen[1:] if len(seen) == 2 else seen  # two classes share one row
        weights[rows], bias[rows] = estimator.coef_, estimator.intercept_
    return weights, bias


def _stored(
    vocabulary: Vocabulary, weights: numpy.ndarray, bias: numpy.ndarray, min_weight: float = 0.0
) -> State:
    kept = numpy.abs(weights).max(axis=0) >= min_weight
    kept[0] = True
    steps = numpy.round(weights[:, kept] / _STEP).astype("int16")
    return {"keys": vocabulary.keys[kept], "weights": numpy.ascontiguousarray(steps), "bias": bias}
