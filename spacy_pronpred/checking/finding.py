"""What a check gives back."""

import hashlib
import json
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..errors import InputError

ID_LENGTH = 12


@dataclass(frozen=True)
class Marked:
    """One side of a segment, with the offsets of the words to highlight in it."""

    text: str
    pronoun: tuple[int, int] | None = None
    antecedent: tuple[int, int] | None = None


@dataclass(frozen=True)
class Excerpt:
    """The segments from the antecedent's to the pronoun's."""

    source: tuple[Marked, ...] = ()
    target: tuple[Marked, ...] = ()


@dataclass(frozen=True)
class Finding:
    """A pronoun that is probably wrong."""

    file: str
    segment: int | str
    """The line or cue number from 1, or the unit's id."""
    start: int
    """Where the pronoun stands in that segment's plain text."""
    end: int
    found: str
    suggestion: str
    confidence: float
    antecedent: str | None
    antecedent_translation: str | None
    id: str
    """What to put in a suppression file."""
    line: int
    column: int
    reason: str
    also: tuple[tuple[str, str], ...] = ()
    """The words that must change with the pronoun, as they are and as they should be."""
    excerpt: Excerpt = field(default=Excerpt(), repr=False)


@dataclass(frozen=True)
class Skipped:
    """A segment that could not be checked."""

    file: str
    segment: int | str
    reason: str


@dataclass(frozen=True)
class Report:
    checked: int
    """How many segments were checked."""
    findings: Sequence[Finding] = ()
    skipped: Sequence[Skipped] = ()
    suppressed: int = 0
    """How many findings a suppression file silenced."""
    errors: Sequence[InputError] = ()


def finding_id(source_text: str, target_text: str, start: int, occurrence: int) -> str:
    """An id that rests on the segment's own words, so that edits elsewhere leave it alone.

    `start` is the pronoun's offset in `target_text`; `occurrence` tells identical segments apart.
    Users keep these ids in their suppression files: the recipe must never change.
    """
    parts = (source_text, target_text[:start], target_text[start:])
    words = [unicodedata.normalize("NFC", part).split() for part in parts]
    return hashlib.sha256(json.dumps([*words, occurrence]).encode()).hexdigest()[:ID_LENGTH]
