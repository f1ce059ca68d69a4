"""When a prediction is a finding: a wrong pronoun, not merely another good translation."""

from collections.abc import Mapping
from typing import NamedTuple

from ..bitext.pronoun import Pronoun
from ..lang import Pair

_DOUBT = 0.02
"""Added to the observed class: where no class with a gender is likely, their ratio is noise."""


class Verdict(NamedTuple):
    suggestion: str
    confidence: float
    impersonal: bool


def judge(pronoun: Pronoun, pair: Pair, impersonal: bool) -> Verdict | None:
    """The best correction and how sure it is, if the pronoun could be wrong at all.

    Only classes that agree with an antecedent compete: *ce* for *cela* is a matter of style.
    """
    observed = pair.classify(pronoun.observed or "")
    if observed not in pair.agreement:
        return None
    scores: Mapping[str, float] = pronoun.scores
    suggestion = max((c for c in pair.agreement if c != observed), key=scores.__getitem__)
    confidence = scores[suggestion] / (sum(scores[c] for c in pair.agreement) + _DOUBT)
    if suggestion == pair.impersonal and (impersonal or (pronoun.expletive or 0) > 0.5):
        return Verdict(suggestion, confidence, True)
    if pronoun.antecedent is None or _fits(observed, pronoun, pair):
        return None
    return Verdict(suggestion, confidence, False)


def _fits(label: str, pronoun: Pronoun, pair: Pair) -> bool:
    """Whether a class agrees with the antecedent, so that there is no conflict to show."""
    gender, number = pair.agreement[label]
    return gender in ("", pronoun.gender) and number in ("", pronoun.number)
