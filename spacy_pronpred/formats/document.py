"""What every reader yields: segments in order, each knowing its place in the target file."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from ..errors import InputError
from ..lang import Pair
from .languages import refuse_wrong_languages
from .limits import SEGMENT_CHARACTERS
from .located import Located

_SAMPLE = 300
"""How many segments are read ahead, to see which languages they are in."""


@dataclass(frozen=True, slots=True)
class Place:
    segment: int | str
    """The line or cue number from 1, or the unit's id."""
    offset: int
    """In the plain text of that line, cue or unit."""
    line: int
    column: int
    """From 1, in characters."""


@dataclass(frozen=True, slots=True)
class Segment:
    source: str
    target: str
    document: str
    """Context never crosses a change of this id."""
    skipped: str | None = None
    """Why the segment cannot be checked."""
    anchors: tuple[tuple[int, Place], ...] = field(default=((0, Place(1, 0, 1, 1)),), repr=False)
    """The offsets in `target` from which the text runs unbroken in the file, with their places."""

    @classmethod
    def of(
        cls,
        source: str,
        targets: Sequence[tuple[int | str, Located]],
        document: str,
        skipped: str | None = None,
    ) -> "Segment":
        """The segment whose target is these lines, cues or units, each under its id."""
        anchors, length = [], 0
        for name, part in targets:
            anchors += [(length + run.start, Place(name, *run)) for run in part.runs]
            length += len(part.text) + 1
        target = " ".join(part.text for _, part in targets)
        if skipped is None and not target.strip():
            skipped = "untranslated"
        if skipped is None and not source.strip():
            skipped = "no source text"
        return cls(source, target, document, skipped, tuple(anchors))

    @property
    def id(self) -> int | str:
        """The number or id of its first line, cue or unit."""
        return self.anchors[0][1].segment

    def locate(self, offset: int) -> Place:
        """Where a character of `target` stands in the file."""
        index = bisect_right(self.anchors, offset, key=lambda anchor: anchor[0]) - 1
        start, place = self.anchors[index]
        shift = offset - start
        return Place(place.segment, place.offset + shift, place.line, place.column + shift)


@dataclass(frozen=True)
class Bitext:
    """A translation with its source: one bilingual file, or two that belong together."""

    path: Path
    """The target or bilingual file, as the user named it."""
    pair: Pair
    read: Callable[[], Iterator[Segment]] = field(repr=False)
    source_language: str | None = None
    """As the file declares it, if it does."""
    target_language: str | None = None
    source_path: Path | None = None
    """The source's file, if it has one of its own."""

    def segments(self) -> Iterator[Segment]:
        """Stream the segments. A fault in the files raises `InputError` when it is met."""
        segments = map(self._within_limit, self.read())
        sample = list(islice(segments, _SAMPLE))
        texts = [(segment.source, segment.target) for segment in sample if not segment.skipped]
        refuse_wrong_languages(texts, self.pair, self.source_path or self.path, self.path)
        yield from sample
        yield from segments

    def _within_limit(self, segment: Segment) -> Segment:
        for side, text in (("source", segment.source), ("target", segment.target)):
            if len(text) > SEGMENT_CHARACTERS:
                cause = (
                    f"the {side} of segment {segment.id} is longer than the limit of "
                    f"{SEGMENT_CHARACTERS:,} characters: split it"
                )
                raise InputError(cause, self.path, segment.locate(0).line)
        return segment
