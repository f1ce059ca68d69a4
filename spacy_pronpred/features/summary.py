"""The fields of a `Pronoun` that the earlier stages found. The classifier never sees them."""

from collections.abc import Mapping
from typing import Any

from ..bitext import GAP
from ..bitext.slot import Slot
from .antecedents import LIKELY
from .gender import likeliest


def summary(slot: Slot, scores: Mapping[str, float]) -> dict[str, Any]:
    fields, stages = _in_target(slot), slot.doc._
    refers = True
    if stages.pronoun_expletives is not None:
        found = slot.found_by("pronoun_expletives")
        fields["expletive"] = found["pleonastic"]
        impersonal = found["impersonal"] and scores[slot.pair.impersonal] > 0.5
        refers = found["pleonastic"] <= 0.9 and not impersonal
    if refers and (best := antecedent(slot, scores)) is not None:
        candidate = slot.found_by("pronoun_antecedents")["candidates"][best]
        fields["antecedent"] = [candidate["start"], candidate["end"]]
        if stages.pronoun_gender is not None:
            translated = slot.found_by("pronoun_gender")["candidates"][best]
            fields["antecedent_translation"] = translated["word"]
            fields["gender"] = likeliest(translated["gender"])
            fields["number"] = translated["number"] or "unknown"
    return fields


def antecedent(slot: Slot, scores: Mapping[str, float]) -> int | None:
    """The number of the candidate that best explains the scores, if any is likely."""
    stages = slot.doc._
    if stages.pronoun_antecedents is None:
        return None
    shares = [c["probability"] for c in slot.found_by("pronoun_antecedents")["candidates"]]
    if stages.pronoun_encoder is not None:
        shares = slot.found_by("pronoun_encoder")["candidates"] or shares
    if max(shares, default=0) <= LIKELY:
        return None
    if stages.pronoun_gender is not None:
        translated = slot.found_by("pronoun_gender")["candidates"]
        shares = [
            p * _fit(slot, c["gender"], scores) for p, c in zip(shares, translated, strict=True)
        ]
    return shares.index(max(shares))


def _fit(slot: Slot, genders: Mapping[str, float], scores: Mapping[str, float]) -> float:
    shown = ((slot.pair.gender_shown(label, slot.pronoun), p) for label, p in scores.items())
    return sum(p * (genders.get(gender, 0.0) if gender and genders else 0.5) for gender, p in shown)


def _in_target(slot: Slot) -> dict[str, Any]:
    if slot.doc._.translation is None:
        return {}
    links = slot.doc._.pronoun_links
    place, fields = links["slots"][slot.number], {"segment": slot.segment}
    if not place["linked"]:
        return fields
    segment, index = links["segments"][slot.segment], place["index"]
    word = segment["words"][index]
    start = sum(len(other) + 1 for other in segment["words"][:index])
    start, end = segment["offsets"][index] if "offsets" in segment else (start, start + len(word))
    return {**fields, "observed": None if word == GAP else word, "start": start, "end": end}
