"""What a report quotes of an excerpt: the marked words, and enough around them."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ..finding import Excerpt, Marked
from .controls import printable

PRONOUN, ANTECEDENT, PLAIN = "^", "-", " "

_REACH = 160
"""How many characters are kept on each side of a marked word."""


class Quote(NamedTuple):
    text: str
    marks: str
    """One for each character of the text."""

    def pieces(self) -> Iterator[tuple[str, str]]:
        """The stretches of text that share a mark, each with that mark."""
        for mark, run in groupby(zip(self.text, self.marks, strict=True), lambda pair: pair[1]):
            yield "".join(character for character, _ in run), mark


_OMITTED = Quote("…", PLAIN)


def quote_rows(excerpt: Excerpt) -> list[tuple[Quote, Quote]]:
    """Source and target side by side. A run of segments with no mark becomes one ellipsis."""
    rows = [(_quote(s), _quote(t)) for s, t in zip(excerpt.source, excerpt.target, strict=True)]
    kept = []
    for marked, group in groupby(rows, lambda row: any(side.marks.strip() for side in row)):
        run = list(group)
        kept += run if marked or len(run) == 1 else [(_OMITTED, _OMITTED)]
    return kept


def _quote(segment: Marked) -> Quote:
    text, marks = printable(segment.text).rstrip(), PLAIN * len(segment.text)
    for span, mark in ((segment.antecedent, ANTECEDENT), (segment.pronoun, PRONOUN)):
        if span:
            marks = marks[: span[0]] + mark * (span[1] - span[0]) + marks[span[1] :]
    return _shortened(Quote(text, marks[: len(text)]))


def _shortened(quote: Quote) -> Quote:
    text, marks = quote
    for run in reversed(list(re.finditer(f"{PLAIN}{{{2 * _REACH + 20},}}", marks))):
        start, end = run.span()
        # Cut between words. A segment with no mark keeps its beginning.
        if start > 0 or end == len(marks):
            start = max(text.rfind(" ", start, start + _REACH) + 1, start + _REACH // 2)
        if end < len(marks):
            space = text.find(" ", end - _REACH, end - _REACH // 2)
            end = end - _REACH if space < 0 else space
        text = text[:start] + _OMITTED.text + text[end:]
        marks = marks[:start] + _OMITTED.marks + marks[end:]
    return Quote(text, marks)
