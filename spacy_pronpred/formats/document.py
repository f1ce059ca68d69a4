"""What every reader yields: segments in order, each knowing its place in the target file."""

import re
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
from .markup import BREAK

_SAMPLE = 300
"""How many segments are read ahead, to see which languages they are in."""

_UNSEEN = rf"{BREAK}\u200b\u200e\u200f\u202a-\u202e\ufeff"
"""Zero-width spaces and direction marks: some subtitle tools start every line with one."""

_GAP = re.compile(rf"[\s{_UNSEEN}]{{2,}}|[^\S \xa0\u202f]|[{_UNSEEN}]|^\s|\s\Z")
"""What parts words, other than one space. A parser would take it for a token."""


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
        start: int = 0,
    ) -> "Segment":
        """The segment whose target is these lines, cues or units, each under its id.

        `start` is how much of its unit's plain text comes before the segment.
        """
        anchors, texts, length = [], [], 0
        for name, part in targets:
            for offset, piece in _between_gaps(part):
                for shift, line, column in piece.runs:
                    place = Place(name, start + offset + shift, line, column)
                    anchors.append((length + shift, place))
                texts.append(piece.text)
                length += len(piece.text) + 1
        if not texts:
            name, part = targets[0]
            anchors.append((0, Place(name, *part.runs[0])))
            skipped = skipped or "untranslated"
        source = _GAP.sub(" ", source).strip()
        if not source:
            skipped = skipped or "no source text"
        return cls(source, " ".join(texts), document, skipped, tuple(anchors))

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


def _between_gaps(part: Located) -> Iterator[tuple[int, Located]]:
    """The stretches of evenly spaced words, each with its offset in the plain text."""
    if len(part.text) > SEGMENT_CHARACTERS:  # it will be refused: spend no time on it
        yield 0, part
        return
    done = breaks = 0
    for gap in _GAP.finditer(part.text):
        if gap.start() > done:
            yield done - breaks, part.slice(done, gap.start())
        done, breaks = gap.end(), breaks + gap[0].count(BREAK)
    if done < len(part.text):
        yield done - breaks, part.slice(done, len(part.text))
