"""Task lines as Docs. Columns 1 and 2 are not read here."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..bitext import GAP
from ..bitext.translation import join
from ..formats.task import Row, TaskLine, unescape
from ..lang import Language
from .windows import Window, windows


def view_of(lines: Sequence[TaskLine]) -> str:
    views = [line.view for line in lines]
    return "lemmas" if views.count("lemmas") > views.count("text") else "text"


def task_windows(rows: Iterable[Row]) -> Iterator[Window[Row]]:
    return windows(rows, lambda row: row.document, lambda row: sum(map(len, row.line.source)))


def task_doc(vocab: Vocab, window: Window[Row], source: Language) -> Doc:
    """A Doc with a slot for each gap of the window. The gaps of its context stay gaps."""
    every = [row.line for row in (*window.before, *window.items)]
    segments = [_segment(line, number >= len(window.before)) for number, line in enumerate(every)]
    return join(vocab, [_source(line, source) for line in every], segments, view_of(every))


def _segment(line: TaskLine, wanted: bool) -> dict[str, Any]:
    words, gaps = list(map(unescape, line.target)), line.gaps
    for _, j in gaps:
        words[j] = GAP
    return {
        "words": words,
        "links": [list(link) for link in line.links],
        "gaps": [list(gap) for gap in gaps] if wanted else [],
    }


def _source(line: TaskLine, language: Language) -> list[str]:
    words = list(map(unescape, line.source))
    for i in range(len(words) - 1):
        if better := language.resplit.get((words[i], words[i + 1])):
            words[i : i + 2] = better
    return words
