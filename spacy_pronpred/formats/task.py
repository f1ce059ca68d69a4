"""The task format of WMT 2016 and DiscoMT 2015: five columns, and perhaps a document id."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from ..errors import InputError
from ..lang import OTHER, PAIRS, Pair, fold
from .limits import SEGMENT_CHARACTERS
from .text import read_lines

NOTHING = "NONE"
"""Column 2, where no word was removed."""

_GAP = re.compile(r"REPLACE_([0-9]{1,9})")
_LINK = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_TAGGED = re.compile(r".+\|[A-Z.][A-Z:a-z]*")
_QUOTED = re.compile(r'"(?! )[^"]*(?:""[^"]*)+"')
_COLUMNS = "classes, removed words, source, target, links"


@dataclass(frozen=True, slots=True)
class TaskLine:
    labels: str
    """Columns 1 and 2 as they stand: predicting never looks into them."""
    removed: str
    source: tuple[str, ...]
    target: tuple[str, ...]
    links: tuple[tuple[int, int], ...]
    document: str | None = None
    """Column 6."""

    @property
    def gaps(self) -> list[tuple[int, int]]:
        """The source and target index of each gap, in target order."""
        return [
            (int(match[1]), j)
            for j, word in enumerate(self.target)
            if word.startswith("REPLACE_") and (match := _GAP.fullmatch(word))
        ]

    @property
    def view(self) -> str | None:
        """Lemmas or text, if the target has any word to tell by."""
        words = [word for word in self.target if not word.startswith("REPLACE")]
        tagged = sum(bool(_TAGGED.fullmatch(word)) for word in words)
        return None if not words else "lemmas" if 2 * tagged > len(words) else "text"

    def __str__(self) -> str:
        if not (self.source or self.target or self.document):
            return "\t" * 4
        links = " ".join(f"{i}-{j}" for i, j in self.links)
        columns = [self.labels, self.removed, " ".join(self.source), " ".join(self.target), links]
        return "\t".join(columns if self.document is None else [*columns, self.document])


@dataclass(frozen=True, slots=True)
class Row:
    """A line, with where it came from."""

    line: TaskLine
    number: int
    document: str


def gap(source_index: int) -> str:
    return f"REPLACE_{source_index}"


def unescape(word: str) -> str:
    """Undo the escapes of the Moses tokenizer: `&apos;s`."""
    return html.unescape(word) if "&" in word and ";" in word else word


def read_task(path: Path, pair: Pair, doc_ids: Path | None = None) -> Iterator[Row]:
    """Stream a task file. Without column 6 or a file of ids, all of it is one document."""
    ids = read_lines(doc_ids) if doc_ids else iter(())
    document = ""
    for numbered, numbered_id in zip_longest(read_lines(path), ids):
        (number, text), name = numbered or (0, ""), numbered_id[1].strip() if numbered_id else ""
        if doc_ids and (numbered_id is None if text.strip() else name and numbered is None):
            counts = [sum(1 for _ in read_lines(file)) for file in (doc_ids, path)]
            cause = f"unequal line counts: {counts[0]} document ids for {counts[1]} lines in {path}"
            raise InputError(f"{cause}; give one id for each line", doc_ids)
        if text.strip(" \r"):
            try:
                line = _parse(text, pair)
            except ValueError as error:
                raise InputError(str(error), path, number) from None
            document = name or line.document or document
            yield Row(line, number, document)


def read_labels(path: Path, pair: Pair) -> Iterator[tuple[int, list[str]]]:
    """The number and classes of each line, for scoring. Column 1 is all that this needs."""
    for number, text in read_lines(path):
        if text.strip(" \r"):
            columns = text.split("\t")
            labels = classes_in(columns[0], pair, path, number)
            gaps = len(_GAP.findall(columns[3])) if len(columns) > 3 else 0
            if gaps and gaps != len(labels):
                cause = f"{len(labels)} classes in column 1 for {gaps} gaps: give one for each gap"
                raise InputError(cause, path, number)
            yield number, labels


def classes_in(column: str, pair: Pair, path: Path, number: int) -> list[str]:
    labels = [unescape(word) for word in column.split()]
    for label in labels:
        if pair.classify(label) == OTHER and fold(label) not in ("other", "none"):
            fits = [other.name for other in PAIRS.values() if other.classify(label) != OTHER]
            hint = f", or give --pair {' or '.join(fits)}" if fits else ""
            cause = f"unknown class {label[:40]!r} for {pair.name}: use {', '.join(pair.classes)}"
            raise InputError(cause + hint, path, number)
    return [pair.classify(label) for label in labels]


def with_labels(line: TaskLine, labels: list[str]) -> TaskLine:
    return replace(line, labels=" ".join(labels))


def _tokens(column: str) -> tuple[str, ...]:
    """Only a plain space separates tokens: the official files have no-break spaces inside some."""
    return tuple(filter(None, column.split(" ")))


def _parse(text: str, pair: Pair) -> TaskLine:
    columns = text.split("\t")
    while len(columns) > 5 and not columns[-1].strip():
        columns.pop()
    if len(columns) not in (5, 6):
        raise ValueError(
            f"{len(columns)} columns, but a task file has 5, separated by tabs ({_COLUMNS}), "
            "and perhaps a document id; keep the tabs of empty columns"
        )
    if columns[4].startswith('"') or any(map(_QUOTED.fullmatch, columns[2:4])):
        raise ValueError("a column is quoted, as spreadsheets do: save the file without quoting")
    # Tags can triple the length of a target.
    for side, column, room in (("source", columns[2], 1), ("target", columns[3], 3)):
        if len(column) > (limit := room * SEGMENT_CHARACTERS):
            raise ValueError(f"the {side} is over the limit of {limit:,} characters: split it")
    source, target = _tokens(columns[2]), _tokens(columns[3])
    links = tuple(_link(link, len(source), len(target)) for link in columns[4].split())
    document = columns[5].strip() if len(columns) == 6 else None
    line = TaskLine(columns[0], columns[1], source, target, links, document)
    if "REPLACE" in columns[3]:
        _check_gaps(line, pair)
    return line


def _link(text: str, sources: int, targets: int) -> tuple[int, int]:
    if not (match := _LINK.fullmatch(text)):
        raise ValueError(f"{text[:40]!r} is not a link: column 5 holds source-target, as in 0-1")
    i, j = int(match[1]), int(match[2])
    if i >= sources or j >= targets:
        raise ValueError(
            f"the link {text} is out of range for {sources} source and {targets} target tokens: "
            "count them from 0"
        )
    return i, j


def _check_gaps(line: TaskLine, pair: Pair) -> None:
    for word in line.target:
        if word.startswith("REPLACE_") and not _GAP.fullmatch(word):
            raise ValueError(f"{word[:40]!r} is no gap: write REPLACE_n, n being a source index")
    for i, _ in line.gaps:
        if i >= len(line.source):
            raise ValueError(
                f"{gap(i)} is out of range for {len(line.source)} source tokens: n is the index "
                "of the source pronoun, from 0"
            )
        word = unescape(line.source[i])
        if not _holds_pronoun(word, pair):
            fits = [other.name for other in PAIRS.values() if _holds_pronoun(word, other)]
            fix = f"give --pair {' or '.join(fits)}" if fits else "count the tokens from 0"
            raise ValueError(
                f"{gap(i)} points at {word[:40]!r}, which is no source pronoun of {pair.name} "
                f"({', '.join(pair.frequent)}): {fix}"
            )


def _holds_pronoun(word: str, pair: Pair) -> bool:
    """The official files keep *a-t-il* as one token."""
    return any(map(pair.source_pronoun, [word, *pair.source.tokenize(word)]))
