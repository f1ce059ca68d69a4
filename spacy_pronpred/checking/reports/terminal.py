"""The report as a compiler would print it."""

import textwrap
import unicodedata
from collections.abc import Callable, Iterator, Sequence

from ..finding import Finding, Report
from .controls import printable
from .quotes import ANTECEDENT, PRONOUN, Quote, quote_rows
from .summary import closing_count, skipped_groups

_WIDTH = 88
_BOLD, _DIM, _RED, _GREEN, _YELLOW, _CYAN = "1", "2", "1;31", "1;32", "1;33", "36"
_MARK_STYLES = {PRONOUN: _RED, ANTECEDENT: _CYAN}

_Paint = Callable[[str, str | None], str]
"""Makes a text safe to print, and gives it a style. All that comes from a file goes through it."""


def render_text(report: Report, *, color: bool) -> str:
    def paint(text: str, style: str | None) -> str:
        return f"\x1b[{style}m{printable(text)}\x1b[0m" if color and style else printable(text)

    blocks = [list(_finding(finding, paint)) for finding in report.findings]
    blocks.append(list(_skipped(report, paint)))
    blocks.append([paint(closing_count(report), _BOLD)])
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _finding(finding: Finding, paint: _Paint) -> Iterator[str]:
    place = paint(f"{finding.file}:{finding.line}:{finding.column}:", _BOLD)
    found, suggestion = paint(finding.found, _RED), paint(finding.suggestion, _GREEN)
    yield f"{place} {found} should probably be {suggestion} (confidence {finding.confidence:.0%})"
    rows = quote_rows(finding.excerpt)
    yield from _side("source", [source for source, _ in rows], paint)
    yield from _side("target", [target for _, target in rows], paint)
    notes = {
        "why": finding.reason,
        "also": ", ".join(f"{old} → {new}" for old, new in finding.also),
        "id": f"{finding.id} (segment {finding.segment})",
    }
    for label, note in notes.items():
        if note:
            yield f"{paint(f'{label:>8} =', _DIM)} {paint(note, None)}"


def _side(label: str, quotes: Sequence[Quote], paint: _Paint) -> Iterator[str]:
    for quote in (line for whole in quotes for line in _wrapped(whole)):
        pieces = list(quote.pieces())
        text = (paint(text, _MARK_STYLES.get(mark)) for text, mark in pieces)
        yield f"{paint(f'{label:>8} |', _DIM)} {''.join(text)}".rstrip()
        label = ""
        if quote.marks.strip():
            marks = (paint(mark * _cells(text), _MARK_STYLES.get(mark)) for text, mark in pieces)
            yield f"{paint(f'{label:>8} |', _DIM)} {''.join(marks)}".rstrip()


def _wrapped(quote: Quote) -> Iterator[Quote]:
    """Left to the terminal, a long line would wrap away from the marks under it."""
    start = 0
    for line in textwrap.wrap(quote.text, _WIDTH, break_on_hyphens=False):
        start = quote.text.index(line, start)
        yield Quote(line, quote.marks[start : start + len(line)])
        start += len(line)


def _cells(text: str) -> int:
    """How wide a terminal draws the text: an emoji takes two cells, a combining accent none."""
    drawn = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in drawn)


def _skipped(report: Report, paint: _Paint) -> Iterator[str]:
    for file, reason, amount, segments in skipped_groups(report):
        heading = f"{paint(f'{file}:', _BOLD)} {paint('skipped', _YELLOW)} {amount}"
        yield f"{heading}, {paint(reason, None)}:"
        for line in textwrap.wrap(printable(segments), _WIDTH, break_on_hyphens=False):
            yield f"    {line}"
