"""When a prediction is a finding: a wrong pronoun, not merely another good translation."""

from typing import NamedTuple

from ..bitext.pronoun import Pronoun
from ..lang import Pair

_DOUBT = 0.02
"""Where no class with a gender is likely, their ratio is noise."""

_MARKED = 2.0
"""Translators, and machines above all, err toward the frequent class: the others count so much."""

_CLARITY = 0.15
"""The power of the antecedent's probability in the confidence: most false alarms misread it."""


class Verdict(NamedTuple):
    suggestion: str
    confidence: float
    impersonal: bool


def judge(pronoun: Pronoun, pair: Pair, impersonal: bool, clarity: float) -> Verdict | None:
    """The best correction and how sure it is, if the pronoun could be wrong at all.

    Only classes that agree with an antecedent compete: *ce* for *cela* is a matter of style.
    `clarity` is the probability of the likeliest antecedent.
    """
    observed = pair.classify(pronoun.observed or "")
    if observed not in pair.agreement:
        return None
    scores = {c: pronoun.scores[c] for c in pair.agreement}
    odds = {c: p if c in pair.frequent.values() else p * _MARKED for c, p in scores.items()}
    suggestion = max((c for c in odds if c != observed), key=odds.__getitem__)
    mass = sum(scores.values())
    confidence = odds[suggestion] / (sum(odds.values()) or 1) * mass / (mass + _DOUBT)
    if suggestion == pair.impersonal and (impersonal or (pronoun.expletive or 0) > 0.5):
        return Verdict(suggestion, confidence, True)
    if pronoun.antecedent is None or _fits(observed, pronoun, pair):
        return None
    return Verdict(suggestion, confidence * clarity**_CLARITY, False)


def _fits(label: str, pronoun: Pronoun, pair: Pair) -> bool:
    """Whether a class agrees with the antecedent, so that there is no conflict to show."""
    gender, number = pair.agreement[label]
    noun = pronoun.antecedent.root.lemma_.lower() if pronoun.antecedent else ""
    if number == "Plur" and label in pair.frequent.values() and noun in pair.source.groups:
        return True  # agreement by sense: *ces personnes … ils*
    return gender in ("", pronoun.gender) and number in ("", pronoun.number)
