"""Two subtitle files, paired by time: translators split and join cues as their language needs."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from ..errors import InputError
from ..lang import Pair
from .cues import Cue, read_cues
from .document import Bitext, Segment
from .located import Located

_GROUP = 8
"""The most cues in a segment, on both sides together. Loose timing could chain a whole film."""
_NEIGHBOURS = 12
"""How many source cues before and after a target cue are compared with it."""
_SHARE_OF_SHORTER = 0.35
"""How much two cues must overlap. Less is only a difference in timing."""
_SHARE_OF_LONGER = 0.08
"""A caption that stays up through a scene belongs to none of its lines."""
_STEP = 200
_LARGEST_DELAY = 2000
"""In milliseconds. Beyond it the files were timed for different cuts of the film."""


def open_subtitles(source: Path, target: Path, pair: Pair, encoding: str) -> Bitext:
    return Bitext(target, pair, partial(_segments, source, target, encoding), source_path=source)


def _segments(source: Path, target: Path, encoding: str) -> Iterator[Segment]:
    sources, targets = read_cues(source, encoding), read_cues(target, encoding)
    delay = _delay(sources, targets)
    groups = _groups(sources, targets, delay if abs(delay) <= _LARGEST_DELAY else 0)
    matched = sum(max(map(len, group)) for group in groups if all(group))
    if 2 * matched < min(len(sources), len(targets)):
        cause = f"the times of most cues do not overlap those in {source}"
        raise InputError(f"{cause}: use subtitles that were timed for the same video", target)
    if abs(delay) > _LARGEST_DELAY:
        cause = (
            f"the cues do not overlap their own in {source}, but come {abs(delay) / 1000:.1f} s "
            f"{'later' if delay > 0 else 'earlier'}: shift the times of one file"
        )
        raise InputError(cause, target)
    line = 1
    for originals, translations in groups:
        text = " ".join(cue.text.text for cue in originals)
        if translations:
            line = translations[0].text.runs[0].line
            parts = [(cue.number, cue.text) for cue in translations]
            reason = None if originals else "no source cue at this time"
            yield Segment.of(text, parts, target.name, reason)
        else:
            missing = (f"source cue {originals[0].number}", Located.at("", line))
            yield Segment.of(text, [missing], target.name, "no target cue at this time")


def _near(sources: Sequence[Cue], time: int) -> range:
    middle = bisect_left(sources, time, key=lambda cue: cue.start)
    return range(max(middle - _NEIGHBOURS, 0), min(middle + _NEIGHBOURS, len(sources)))


def _delay(sources: Sequence[Cue], targets: Sequence[Cue]) -> int:
    """How much later the target's cues start, if most of them agree on that."""
    steps = Counter(
        step
        for cue in targets
        for step in {
            round((cue.start - sources[i].start) / _STEP) for i in _near(sources, cue.start)
        }
    )
    votes = {step: steps[step] + max(steps[step - 1], steps[step + 1]) for step in steps}
    # Evenly spaced cues agree on many delays, of which the smallest is the real one.
    needed = max(0.5 * len(targets), 0.7 * max(votes.values()), 10)
    return _STEP * min((step for step in votes if votes[step] >= needed), key=abs, default=0)


def _groups(
    sources: Sequence[Cue], targets: Sequence[Cue], delay: int
) -> list[tuple[list[Cue], list[Cue]]]:
    """The source and target cues that go together, in order. A lone cue is a group too."""
    cues, count = [*sources, *targets], len(sources)
    group_of = [[index] for index in range(len(cues))]
    links = [(i, count + j) for *_, i, j in sorted(_links(sources, targets, delay))]
    # Every cue finds a partner before whole groups are joined and use up the room.
    for lone_only in (True, False):
        for i, j in links:
            one, other = group_of[i], group_of[j]
            wanted = one is not other and (not lone_only or min(len(one), len(other)) == 1)
            if wanted and len(one) + len(other) <= _GROUP:
                joined = sorted(one + other)
                for index in joined:
                    group_of[index] = joined
    groups = [
        ([cues[i] for i in group if i < count], [cues[i] for i in group if i >= count])
        for index, group in enumerate(group_of)
        if group[0] == index
    ]
    return sorted(groups, key=lambda g: g[1][0].start - delay if g[1] else g[0][0].start)


def _links(
    sources: Sequence[Cue], targets: Sequence[Cue], delay: int
) -> Iterator[tuple[float, int, int]]:
    """The indices of cues that overlap, after a key that sorts the closest matches first."""
    for j, target in enumerate(targets):
        start, end = target.start - delay, target.end - delay
        for i in _near(sources, start):
            source = sources[i]
            overlap = min(source.end, end) - max(source.start, start)
            shorter, longer = sorted((source.end - source.start, end - start))
            if overlap >= max(_SHARE_OF_SHORTER * shorter, _SHARE_OF_LONGER * longer):
                yield -overlap / longer, i, j
