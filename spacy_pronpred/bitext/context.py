"""Which pronouns a Doc has, and which segments they need. Most segments are near none."""

from collections.abc import Sequence
from typing import Any

from spacy.tokens import Doc

from ..lang import Pair
from . import CONTEXT


def source_pronouns(doc: Doc, segments: Sequence[dict[str, Any]], pair: Pair) -> list[list[int]]:
    """For each segment, the indices in it of the pronouns to predict."""
    if any("gaps" in segment for segment in segments):
        return [sorted(i for i, _ in segment.get("gaps", ())) for segment in segments]
    words = doc.to_array("ORTH").tolist()
    wanted = {word for word in set(words) if pair.source_pronoun(doc.vocab.strings[word])}
    return [
        [i for i, word in enumerate(words[segment["start"] : segment["end"]]) if word in wanted]
        for segment in segments
    ]


def near(pronouns: Sequence[Sequence[int]], after: int = 0) -> list[int]:
    """The segments that hold a pronoun or are context for one."""
    reached = {
        other
        for number, found in enumerate(pronouns)
        if found
        for other in range(max(0, number - CONTEXT), min(len(pronouns), number + after + 1))
    }
    return sorted(reached)
