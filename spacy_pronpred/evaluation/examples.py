"""The scorer that `spacy train` and `nlp.evaluate` call."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from spacy.training import Example

from ..lang import OTHER
from .scorer import score


def score_examples(examples: Iterable[Example], *, classes: Sequence[str]) -> dict[str, Any]:
    """As spaCy's own scores are, these are fractions."""
    gold, predicted = [], []
    for example in examples:
        found = {p.token.i: p.label for p in example.predicted._.pronouns}
        for pronoun in example.reference._.pronouns:
            gold.append(pronoun.label)
            predicted.append(found.get(pronoun.token.i, OTHER))
    scores = score(gold, predicted, classes)
    return {
        "pronoun_macro_recall": scores.macro_recall / 100 if gold else None,
        "pronoun_accuracy": scores.accuracy / 100 if gold else None,
    }


def make_scorer() -> Callable[..., dict[str, Any]]:
    return score_examples
