"""From what the encoder made of a passage to the input of its head, and from there to the stack."""

from collections.abc import Iterable, Mapping, Sequence
from math import log
from typing import Any, NamedTuple

import numpy

from ..bitext.slot import Slot
from ..lang import relations
from ..lang.agreement import GENDERS
from ..lang.nouns import is_person
from ..ml.classifier import Item
from ..ml.encoder import Encoding
from ..ml.head import Options
from .passage import Passage

_FLOOR = 1e-4
_FACTS = 14


class Reading(NamedTuple):
    states: numpy.ndarray
    options: Options
    """The ranker's candidates, and then "no antecedent" once for each gender."""

    @classmethod
    def of(cls, slot: Slot, passage: Passage, encoding: Encoding) -> "Reading":
        fillers = encoding.fillers - encoding.fillers.mean()
        states = numpy.concatenate([encoding.states.ravel(), fillers])
        return cls(states, _options(slot, passage, encoding))


def _options(slot: Slot, passage: Passage, encoding: Encoding) -> Options:
    ranked = slot.found_by("pronoun_antecedents")["candidates"]
    translated = slot.found_by("pronoun_gender")["candidates"]
    functions = slot.found_by("pronoun_expletives")
    unranked = 1 - sum(candidate["probability"] for candidate in ranked)
    none = [1, log(max(unranked, _FLOOR)), functions["pleonastic"], bool(functions["impersonal"])]
    nones = numpy.kron(numpy.eye(len(GENDERS)), [*none, _is_plural(slot)])
    attention = numpy.zeros((len(ranked) + len(GENDERS), 4 * encoding.source_attention.shape[1]))
    facts = numpy.zeros((len(attention), _FACTS + nones.shape[1]))
    genders = numpy.zeros((len(attention), len(GENDERS)))
    for row, (candidate, found) in enumerate(zip(ranked, translated, strict=True)):
        place = found["place"] and tuple(found["place"])
        source = _attention(encoding.source_attention, passage.tokens, candidate["head"])
        target = _attention(encoding.target_attention, passage.places, place)
        attention[row] = [*source, *target]
        facts[row, :_FACTS] = [source.any(), target.any(), *_facts(slot, candidate, found)]
        genders[row] = [found["gender"].get(g, 0.0) if found["gender"] else 0.4 for g in GENDERS]
    facts[len(ranked) :, _FACTS:] = nones
    genders[len(ranked) :] = numpy.eye(len(GENDERS))
    return Options(*(array.astype("float32") for array in (attention, facts, genders)))


def _facts(slot: Slot, candidate: Mapping[str, Any], found: Mapping[str, Any]) -> list[float]:
    head, source, plural = slot.doc[candidate["head"]], slot.pair.source, _is_plural(slot)
    singular = candidate["number"] == "Sing"
    # *They* agrees with a group by sense, whatever the gender of its noun: *la famille … ils*.
    by_sense = plural and (singular or head.lemma_.lower() in source.groups)
    feminine = found["gender"].get("Fem", 0.0)
    return [
        candidate["probability"],
        log(candidate["probability"]),
        log(1 + abs(slot.token.i - head.i)),
        not found["gender"],
        not found["place"],
        bool(candidate["conjuncts"]),
        head.pos_ == "PROPN",
        relations.ROLES.get(head.dep_) == "predicate",
        is_person(source.code, head.text),
        plural and singular,
        feminine * plural,
        feminine * by_sense,
    ]


def _is_plural(slot: Slot) -> bool:
    return slot.pair.source.third_person.get(slot.pronoun) == "Plur"


def _attention(attention: numpy.ndarray, words: Sequence[object], word: object) -> numpy.ndarray:
    """What every head of the slot and of the source pronoun gives a word, if it was read."""
    if word not in words:
        return numpy.zeros(attention[..., 0].size)
    return numpy.log1p(100 * attention[..., words.index(word)]).ravel()


def stack_item(slot: Slot, scores: Iterable[float], found: Mapping[str, Any]) -> Item:
    """The `scores` of the default model beside what `pronoun_encoder` `found`."""
    it = slot.pronoun
    features = {f"pronoun = {it}": 1.0}
    for label, score in zip(slot.pair.classes, scores, strict=True):
        features[f"the features favour {label}"] = _support(score)
        features[f"the encoder favours {label}"] = _support(found["scores"][label])
    for gender, share in found["gender"].items():
        features[f"the encoder's antecedent is {gender}, for {it}"] = _support(share)
    return Item(it, features)


def _support(probability: float) -> float:
    return log(1 + probability / _FLOOR / 10) / 2
