"""The counts and the list of skipped segments, in the same words for every report."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..finding import Report


class SkippedGroup(NamedTuple):
    file: str
    reason: str
    amount: str
    segments: str


def closing_count(report: Report) -> str:
    """*2 findings in 310 segments; 1 segment skipped*"""
    found = _count(len(report.findings), "finding") if report.findings else "No findings"
    parts = [f"{found} in {_count(report.checked, 'segment')}"]
    if report.suppressed:
        parts.append(f"{_count(report.suppressed, 'finding')} suppressed")
    if report.skipped:
        parts.append(f"{_count(len(report.skipped), 'segment')} skipped")
    if report.errors:
        parts.append(f"{_count(len(report.errors), 'file')} not checked")
    return "; ".join(parts)


def skipped_groups(report: Report) -> list[SkippedGroup]:
    """One for each file and reason: a half-translated catalogue has thousands of such units."""
    groups = defaultdict(list)
    for skipped in report.skipped:
        groups[skipped.file, skipped.reason].append(skipped.segment)
    return [
        SkippedGroup(file, reason, _count(len(segments), "segment"), ", ".join(_ranges(segments)))
        for (file, reason), segments in groups.items()
    ]


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _ranges(segments: Sequence[int | str]) -> Iterator[str]:
    """*3, 4, 5, a9* gives *3–5* and *a9*."""

    def run(numbered: tuple[int, int | str]) -> object:
        index, segment = numbered
        return segment - index if isinstance(segment, int) else numbered

    for _, group in groupby(enumerate(segments), run):
        first, *rest = (segment for _, segment in group)
        yield f"{first}–{rest[-1]}" if rest else str(first)
