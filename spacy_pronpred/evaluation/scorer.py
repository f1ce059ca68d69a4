"""The shared task's metrics. They all follow from the confusion matrix."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

import numpy as np

from ..errors import PronpredError


@dataclass(frozen=True)
class ClassScores:
    gold: int
    predicted: int
    correct: int
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True)
class Scores:
    """Figures in percent.

    As in the official scorer, the macro averages run over all the classes of the pair, and a class
    with no gold item counts as 0. `macro_recall_present` leaves such classes out.
    """

    macro_recall: float
    macro_precision: float
    macro_f1: float
    accuracy: float
    macro_recall_present: float
    correct: int
    total: int
    classes: tuple[str, ...]
    per_class: Mapping[str, ClassScores]
    confusion: tuple[tuple[int, ...], ...]
    """A row for each gold class and a column for each predicted one, in the order of `classes`."""

    @classmethod
    def from_confusion(cls, confusion: Iterable[Iterable[int]], classes: Sequence[str]) -> "Scores":
        rows = tuple(tuple(map(int, row)) for row in confusion)
        if [len(row) for row in rows] != [len(classes)] * len(classes):
            raise PronpredError("a confusion matrix needs one row and one column for each class")
        figures = [
            _score_class(sum(row), sum(other[i] for other in rows), row[i])
            for i, row in enumerate(rows)
        ]
        correct, total = sum(c.correct for c in figures), sum(c.gold for c in figures)
        return cls(
            macro_recall=fmean(c.recall for c in figures),
            macro_precision=fmean(c.precision for c in figures),
            macro_f1=fmean(c.f1 for c in figures),
            accuracy=_percent(correct, total),
            macro_recall_present=fmean(c.recall for c in figures if c.gold) if total else 0.0,
            correct=correct,
            total=total,
            classes=tuple(classes),
            per_class=dict(zip(classes, figures, strict=True)),
            confusion=rows,
        )

    def to_json(self) -> dict[str, Any]:
        confusion = [list(row) for row in self.confusion]
        return {**asdict(self), "classes": list(self.classes), "confusion": confusion}


def score(gold: Sequence[str], predicted: Sequence[str], classes: Sequence[str]) -> Scores:
    return Scores.from_confusion(cross_count(gold, [predicted], classes), classes)


def cross_count(
    gold: Sequence[str], systems: Sequence[Sequence[str]], classes: Sequence[str]
) -> np.ndarray:
    """The number of items with each combination of labels: an axis for gold, then one a system."""
    for predicted in systems:
        if len(predicted) != len(gold):
            raise PronpredError(
                f"{len(gold)} gold labels but {len(predicted)} predictions: give one for each"
            )
    index = {name: i for i, name in enumerate(classes)}
    try:
        axes = [np.array([index[name] for name in labels], int) for labels in (gold, *systems)]
    except KeyError as error:
        raise PronpredError(f"unknown class {error}: use one of {', '.join(classes)}") from None
    counts = np.zeros([len(classes)] * len(axes), int)
    np.add.at(counts, tuple(axes), 1)
    return counts


def _score_class(gold: int, predicted: int, correct: int) -> ClassScores:
    return ClassScores(
        gold,
        predicted,
        correct,
        precision=_percent(correct, predicted),
        recall=_percent(correct, gold),
        f1=_percent(2 * correct, gold + predicted),
    )


def _percent(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0.0
