"""How far macro recall can be trusted: a seeded bootstrap over items.

Each gold class is resampled apart. Otherwise a rare class would be missing from some resamples,
count as 0 there, and drag the interval down.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version

import numpy as np

from .scorer import cross_count, score

RESAMPLES = 10_000
SEED = 2016
LEVEL = 95


@dataclass(frozen=True)
class Comparison:
    difference: float
    """The macro recall of the first system minus that of the second, in points."""
    interval: tuple[float, float]
    p_value: float
    """Two-sided: how often chance alone gives a difference this large."""


def interval(
    gold: Sequence[str], predicted: Sequence[str], classes: Sequence[str]
) -> tuple[float, float]:
    """The 95% interval of the official macro recall, in percent."""
    return _percentiles(_resample(gold, [predicted], classes)[0])


def paired(
    gold: Sequence[str], a: Sequence[str], b: Sequence[str], classes: Sequence[str]
) -> Comparison:
    """Compare two systems on the same resamples."""
    difference = score(gold, a, classes).macro_recall - score(gold, b, classes).macro_recall
    first, second = _resample(gold, [a, b], classes)
    differences = first - second
    # Centred, the resamples show what equally good systems would give. Ties count as extreme.
    extreme = np.abs(differences - difference) >= abs(difference) - 1e-9
    p_value = (int(extreme.sum()) + 1) / (RESAMPLES + 1)
    return Comparison(difference, _percentiles(differences), p_value)


def signature(pair_name: str) -> str:
    """What a reader needs to reproduce a score and its interval."""
    return (
        f"pair:{pair_name}|metric:macro-recall|classes:all|ci:{LEVEL}|bs:{RESAMPLES}"
        f"|strata:class|seed:{SEED}|version:{version('spacy-pronpred')}"
    )


def _resample(
    gold: Sequence[str], systems: Sequence[Sequence[str]], classes: Sequence[str]
) -> np.ndarray:
    """Macro recalls, [systems, resamples].

    Drawing items with replacement is one multinomial draw over the combinations of predictions,
    so the cost does not grow with the file.
    """
    random = np.random.default_rng(SEED)
    recalls = np.zeros((len(systems), RESAMPLES))
    for label, counts in enumerate(cross_count(gold, systems, classes)):
        if size := counts.sum():
            correct = np.array(counts.nonzero()) == label
            draws = random.multinomial(size, counts[counts > 0] / size, RESAMPLES)
            recalls += correct @ draws.T / size
    return 100 * recalls / len(classes)


def _percentiles(values: np.ndarray) -> tuple[float, float]:
    low, high = np.percentile(values, [50 - LEVEL / 2, 50 + LEVEL / 2])
    return float(low), float(high)
