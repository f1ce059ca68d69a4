"""A whole target as its view shows it: the value of `doc._.pronoun_target`, before tagging."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ..lang import Pair
from ..lang.language import SENTENCE_ENDS
from . import CONTEXT, GAP
from .views import ends_sentence, hide

_EARLIER = 4
"""How many pronouns of earlier sentences a slot is told about, in the `check` view."""


@dataclass
class Visible:
    pair: Pair
    view: str
    segments: list[dict[str, Any]] = field(default_factory=list)
    slots: list[dict[str, Any]] = field(default_factory=list)
    blinded: set[int] = field(default_factory=set)
    """The segments that hold a slot, or the rest of its sentence."""

    def to_json(self) -> dict[str, Any]:
        last = max(((slot["segment"], slot["index"]) for slot in self.slots), default=None)
        for number, segment in enumerate(self.segments):
            if "written" in segment and last:
                limit = len(segment["words"]) if number < last[0] else last[1] * (number == last[0])
                segment["written"] = self._nouns_as_written(segment, limit)
        return {
            "pair": self.pair.name,
            "view": self.view,
            "segments": self.segments,
            "slots": self.slots,
        }

    def _nouns_as_written(self, segment: dict[str, Any], limit: int) -> list[str]:
        """Noun phrases keep their gender for the slots after them: *il a pris la chatte, et …*"""
        kept = {self.pair.target.tags[pos] for pos in ("NOUN", "PROPN", "DET")}
        columns = zip(segment["written"], segment["words"], segment["tags"], strict=True)
        return [
            written if j < limit and tag in kept else word
            for j, (written, word, tag) in enumerate(columns)
        ]


def visible(links: dict[str, Any], pair: Pair) -> Visible:
    """Hide the slots of `doc._.pronoun_links`. Until a tagger has run, words stand for lemmas."""
    result = Visible(pair, links["view"])
    by_segment = defaultdict(list)
    for slot in links["slots"]:
        by_segment[slot["segment"]].append(slot)
    runs_on = False
    for number, given in enumerate(links["segments"]):
        slots, segment = by_segment[number], {"start": given["start"], "end": given["end"]}
        gaps: Sequence[int | None] = [None] * len(slots)
        if "words" in given:
            places = [(slot["index"], slot["linked"]) for slot in slots]
            hidden = hide(given["words"], places, result.view, pair.target, runs_on=runs_on)
            gaps = hidden.gaps
            segment |= _columns(hidden.words, result.view, pair)
            segment["links"] = [[i, hidden.moved[j]] for i, j in given["links"]]
            if slots or runs_on:
                result.blinded.add(number)
                if result.view == "check":
                    segment["written"] = hidden.written
        runs_on = bool(slots) and not ends_sentence(segment.get("words", ()))
        result.segments.append(segment)
        result.slots += [
            {"token": slot["token"], "segment": number, "index": gap}
            for slot, gap in zip(slots, gaps, strict=True)
        ]
    if result.view == "check":
        for number, slot in enumerate(result.slots):
            slot["earlier"] = _earlier(links, number, pair)
    return result


def _columns(words: list[str], view: str, pair: Pair) -> dict[str, list[str]]:
    language = pair.target
    if view != "lemmas":
        return {"words": words, "lemmas": list(words), "tags": [""] * len(words)}
    split = [word.rpartition("|") for word in words]
    lemmas = [language.full_forms.get(lemma, lemma) or tag for lemma, _, tag in split]
    tags = [language.tags["PRON"] if tag == GAP else tag * bool(bar) for _, bar, tag in split]
    return {"words": lemmas, "lemmas": lemmas, "tags": tags}


def _earlier(links: dict[str, Any], number: int, pair: Pair) -> list[list[Any]]:
    """The number and class of the last few slots in sentences that end before this one."""
    slot, segments = links["slots"][number], links["segments"]
    found = []
    for other_number in range(number - 1, max(-1, number - 1 - _EARLIER), -1):
        other = links["slots"][other_number]
        if other["linked"] and 0 <= (distance := slot["segment"] - other["segment"]) <= CONTEXT:
            words = segments[other["segment"]]["words"]
            between = words[other["index"] : None if distance else slot["index"]]
            if distance > 1 or not SENTENCE_ENDS.isdisjoint(between):
                found.append([other_number, pair.classify(words[other["index"]])])
    return found
