"""What the antecedent, and the nouns and pronouns before the gap, say of gender and number."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import islice
from math import log
from typing import Any

from spacy.tokens import Doc

from ..bitext.slot import Slot
from ..lang import fold
from ..lang.agreement import agreement
from ..lang.nouns import is_person, nouns
from .gender import UNKNOWN
from .published import Features

_GENDERS = ("Masc", "Fem", "Neut")
_RECENT = 60
_LEAST = 0.05


def antecedent(slot: Slot) -> Features:
    ranked = slot.found_by("pronoun_antecedents")["candidates"]
    found = slot.found_by("pronoun_gender")
    it, personal = slot.pronoun, not slot.found_by("pronoun_expletives")["impersonal"]
    mass: dict[str, float] = defaultdict(float)
    for candidate, translated in zip(ranked, found["candidates"], strict=True):
        p, head = candidate["probability"], slot.doc[candidate["head"]]
        for gender, share in (translated["gender"] or {UNKNOWN: 1.0}).items():
            mass[f"antecedent is {gender} {translated['number']}, for {it}"] += p * share
        kind = "a person" if is_person(slot.pair.source.code, head.text) else head.pos_
        mass[f"antecedent is {kind}, for {it}"] += p
        mass[f"antecedent = {head.lemma_.lower()}"] += p * (p > 0.1)
    yield from ((name, value) for name, value in mass.items() if value)
    total = sum(candidate["probability"] for candidate in ranked)
    yield f"no antecedent, for {it}", 1 - total
    if personal:
        known = sum(found["gender"].get(gender, 0.0) for gender in _GENDERS)
        for gender in _GENDERS:
            if p := found["gender"].get(gender):
                yield f"antecedent is {gender}", 2 * p
                yield f"antecedent is rather {gender}, for {it}", p / (known + 0.02)
                yield f"antecedent may be {gender}", log(1 + 20 * p) / 2


def recent(slot: Slot) -> Features:
    """A safety net for the ranker: the genders of the target's last nouns and pronouns."""
    language, it = slot.pair.target, slot.pronoun
    lexicon, marks = nouns(language.code), agreement(language.code).marks
    history = list(islice(slot.history(), _RECENT))
    mass: dict[str, float] = defaultdict(float)
    weight = 1.0
    for word, previous in zip(history, [*history[1:], None], strict=False):
        determined = previous is not None and fold(previous.form) in language.determiners
        if word.tag == language.tags["NOUN"] or (not word.tag and determined):
            if noun := lexicon.lookup(word.form):
                number = noun.number if slot.view != "lemmas" else ""
                for gender, share in noun.genders.items():
                    mass[f"recent nouns are {gender} {number}, for {it}"] += weight * share
                weight *= 0.7
        elif slot.view == "text" and (shown := marks(fold(word.form)))[0] and shown[1] == "Plur":
            mass[f"recent plurals are {shown[0]}, for {it}"] += weight / 2
    yield from mass.items()


def chain(slot: Slot) -> Features:
    """How the last pronouns were translated, which only the `check` view shows."""
    slots = slot.doc._.pronoun_target["slots"]
    mine = _shares(slot.found_by("pronoun_antecedents"))
    weight = 1.0
    for number, label in slots[slot.number].get("earlier", ()):
        other = slot.doc[slots[number]["token"]]
        if slot.pair.source.in_full(other.text) == slot.pronoun:
            theirs = _shares(slot.doc._.pronoun_antecedents[number])
            shared = sum(min(p, theirs.get(head, 0.0)) for head, p in mine.items())
            close = slot.segment - slots[number]["segment"] <= 1
            yield f"an earlier {slot.pronoun} became {label}{' just before' * close}", weight
            yield f"a pronoun with the same antecedent became {label}", 2 * weight * shared
            weight /= 2


def preference(slot: Slot) -> list[float]:
    """A factor for each class. Where the antecedent is clear, a checker wants the form that agrees.

    Talks say *c'est cassé* so often that it would else win over *elle est cassée* after any lamp.
    """
    factor = 1 - clarity(slot.doc, slot.number) ** 2 if slot.view == "check" else 1.0
    return [
        max(factor**2, _LEAST) if label in slot.pair.stand_ins else 1.0
        for label in slot.pair.classes
    ]


def clarity(doc: Doc, number: int) -> float:
    """The probability of a pronoun's likeliest antecedent."""
    ranked = doc._.pronoun_antecedents
    return max(_shares(ranked[number]).values(), default=0.0) if ranked else 0.0


def _shares(entry: Mapping[str, Any]) -> dict[int, float]:
    return {candidate["head"]: candidate["probability"] for candidate in entry["candidates"]}
