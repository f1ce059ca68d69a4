"""The result for one pronoun, and the getters that build it from what a Doc stores."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from spacy.tokens import Doc, Span, Token

from .extensions import versioned


@dataclass(frozen=True)
class Pronoun:
    token: Token
    label: str
    """The predicted class."""
    scores: Mapping[str, float] = field(hash=False)
    """Class → probability."""
    observed: str | None = None
    """The word in the translation."""
    segment: int | None = None
    """The index of its segment, from 0."""
    start: int | None = None
    """Where the word or gap stands in that segment's target, in characters."""
    end: int | None = None
    antecedent: Span | None = None
    antecedent_translation: str | None = None
    gender: str = "unknown"
    """Of the antecedent's translation: Masc, Fem, Neut or unknown."""
    number: str = "unknown"
    """Sing, Plur or unknown."""
    expletive: float | None = None
    """The probability that the source pronoun is pleonastic: *it is raining*."""
    evidence: tuple[str, ...] = ()
    """The features that weighed most for the label."""


def _stored(doc: Doc) -> list[dict[str, Any]]:
    predictions = versioned(doc, "pronoun_predictions")
    return predictions["pronouns"] if predictions else []


def _pronoun(doc: Doc, stored: dict[str, Any]) -> Pronoun:
    span = stored.get("antecedent")
    rich = {
        "token": doc[stored["token"]],
        "scores": dict(stored["scores"]),
        "antecedent": doc[span[0] : span[1]] if span else None,
        "evidence": tuple(stored.get("evidence", ())),
    }
    return Pronoun(**{**stored, **rich})


def get_pronouns(doc: Doc) -> list[Pronoun]:
    return [_pronoun(doc, stored) for stored in _stored(doc)]


def get_pronoun(token: Token) -> Pronoun | None:
    stored = _stored(token.doc)
    index = bisect_left(stored, token.i, key=lambda entry: entry["token"])
    found = index < len(stored) and stored[index]["token"] == token.i
    return _pronoun(token.doc, stored[index]) if found else None


if not Doc.has_extension("pronouns"):
    Doc.set_extension("pronouns", getter=get_pronouns)
if not Token.has_extension("pronoun"):
    Token.set_extension("pronoun", getter=get_pronoun)
