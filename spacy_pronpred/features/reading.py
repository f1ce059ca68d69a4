"""From what the encoder made of a passage to the input of its head, and from there to the stack."""

from collections.abc import Iterable, Mapping, Sequence
from math import log
from typing import Any, NamedTuple

import numpy

from ..bitext.slot import Slot
from ..lang.agreement import GENDERS
from ..ml.classifier import Item
from ..ml.encoder import Encoding
from ..ml.head import Options
from .passage import Passage

_FLOOR = 1e-4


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
    heads = 2 * encoding.source_attention.shape[1]
    features = numpy.zeros((len(ranked) + len(GENDERS), 2 * heads + 4 + len(GENDERS) * len(none)))
    genders = numpy.zeros((len(features), len(GENDERS)))
    for row, (candidate, found) in enumerate(zip(ranked, translated, strict=True)):
        place = found["place"] and tuple(found["place"])
        source = _attention(encoding.source_attention, passage.tokens, candidate["head"])
        target = _attention(encoding.target_attention, passage.places, place)
        facts = [log(candidate["probability"]), source.any(), target.any(), not found["gender"]]
        features[row, : 2 * heads + len(facts)] = [*source, *target, *facts]
        genders[row] = [found["gender"].get(g, 0.0) if found["gender"] else 0.4 for g in GENDERS]
    genders[len(ranked) :] = numpy.eye(len(GENDERS))
    features[len(ranked) :, -len(GENDERS) * len(none) :] = numpy.kron(numpy.eye(len(GENDERS)), none)
    return Options(features.astype("float32"), genders.astype("float32"))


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
