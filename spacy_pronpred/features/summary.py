"""The fields of a `Pronoun` that the earlier stages found. The classifier never sees them."""

from typing import Any

from ..bitext import GAP
from ..bitext.slot import Slot
from .antecedents import LIKELY
from .gender import likeliest


def summary(slot: Slot) -> dict[str, Any]:
    fields, stages = _in_target(slot), slot.doc._
    if stages.pronoun_expletives is not None:
        fields["expletive"] = slot.found_by("pronoun_expletives")["pleonastic"]
    ranked = stages.pronoun_antecedents and slot.found_by("pronoun_antecedents")["candidates"]
    if ranked and ranked[0]["probability"] > LIKELY and fields.get("expletive", 0) <= 0.9:
        fields["antecedent"] = [ranked[0]["start"], ranked[0]["end"]]
        if stages.pronoun_gender is not None:
            best = slot.found_by("pronoun_gender")["candidates"][0]
            fields["antecedent_translation"] = best["word"]
            fields["gender"] = likeliest(best["gender"])
            fields["number"] = best["number"] or "unknown"
    return fields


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
