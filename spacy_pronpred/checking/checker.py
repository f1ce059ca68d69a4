"""Checking files: from paths to a report."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from os import PathLike
from pathlib import Path

from ..errors import InputError, PronpredError
from ..formats.document import Bitext
from ..formats.inputs import open_bitexts
from ..lang import Pair, get_pair
from ..running.models import ModelName
from ..running.windows import Window, batches, windows
from ..running.workers import ordered_map
from .finding import Finding, Report, Skipped
from .inspection import Entry, inspect
from .suppression import read_suppressions
from .thresholds import default_threshold

PathName = str | PathLike[str]

logger = logging.getLogger("spacy_pronpred")


def check(
    source: PathName | Sequence[PathName],
    target: PathName | None = None,
    *,
    pair: str | None = None,
    model: str = "default",
    threshold: float | None = None,
    doc_ids: PathName | None = None,
    ignore: PathName | None = None,
    encoding: str = "utf-8",
    jobs: int = 1,
    scheduler: str | None = None,
) -> list[Finding]:
    """The wrong pronouns in a translation, with the inputs and options of `pronpred check`.

    A file that cannot be read raises `InputError`. Segments that cannot be checked are logged.
    """
    paths = [source] if isinstance(source, str | PathLike) else list(source)
    report = check_files(
        [Path(path) for path in (*paths, target) if path is not None],
        pair=pair,
        model=str(model),
        threshold=threshold,
        doc_ids=None if doc_ids is None else Path(doc_ids),
        ignore=None if ignore is None else Path(ignore),
        encoding=encoding,
        jobs=jobs,
        scheduler=scheduler,
    )
    if report.errors:
        raise report.errors[0]
    for skipped in report.skipped:
        logger.warning("%s: skipped %s: %s", skipped.file, skipped.segment, skipped.reason)
    return list(report.findings)


def check_files(
    paths: Sequence[Path],
    *,
    pair: str | None,
    model: str,
    threshold: float | None,
    doc_ids: Path | None,
    ignore: Path | None,
    encoding: str,
    jobs: int,
    scheduler: str | None,
    progress: Callable[[int], object] = lambda segments: None,
) -> Report:
    if threshold is not None and not 0 <= threshold <= 1:
        raise PronpredError(f"the threshold is a probability from 0 to 1, not {threshold}")
    ignored = read_suppressions(ignore) if ignore else frozenset()
    given = get_pair(pair) if pair else None
    reader = _Reader(progress)
    work = reader.batches(open_bitexts(paths, pair=given, encoding=encoding, doc_ids=doc_ids))
    results = ordered_map(partial(_inspect, model, threshold), work, jobs=jobs, scheduler=scheduler)
    found = [finding for findings in results for finding in findings]
    found = [finding for finding in found if finding.file not in reader.failed]
    kept = [finding for finding in found if finding.id not in ignored]
    return Report(reader.checked, kept, reader.skipped, len(found) - len(kept), reader.errors)


def _inspect(
    model: str, threshold: float | None, work: tuple[str, Sequence[Window[Entry]]]
) -> list[Finding]:
    pair, batch = work
    chosen = default_threshold(model, pair) if threshold is None else threshold
    return inspect(ModelName(pair, model), chosen, batch)


@dataclass
class _Reader:
    """Streams the segments of all files, and keeps count of what became of them."""

    progress: Callable[[int], object]
    checked: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    errors: list[InputError] = field(default_factory=list)
    failed: set[str] = field(default_factory=set)

    def batches(
        self, opened: Iterable[Bitext | InputError]
    ) -> Iterator[tuple[str, list[Window[Entry]]]]:
        for pair, bitexts in groupby(self._readable(opened), lambda bitext: bitext.pair):
            pieces = (window for bitext in bitexts for window in self._windows(bitext))
            for batch in batches(w for w in pieces if _has_pronoun(w, pair)):
                yield pair.name, batch

    def _readable(self, opened: Iterable[Bitext | InputError]) -> Iterator[Bitext]:
        for bitext in opened:
            if isinstance(bitext, InputError):
                self.errors.append(bitext)
            else:
                yield bitext

    def _windows(self, bitext: Bitext) -> Iterator[Window[Entry]]:
        """A file with a fault counts for nothing: its lines may have been out of step."""
        checked, skipped = self.checked, len(self.skipped)
        try:
            yield from windows(
                self._entries(bitext), lambda e: e.segment.document, lambda e: len(e.segment.source)
            )
        except InputError as error:
            self.errors.append(error)
            self.failed.add(str(bitext.path))
            self.checked = checked
            del self.skipped[skipped:]

    def _entries(self, bitext: Bitext) -> Iterator[Entry]:
        file = str(bitext.path)
        seen: Counter[int] = Counter()
        for segment in bitext.segments():
            self.progress(1)
            if segment.skipped:
                self.skipped.append(Skipped(file, segment.id, segment.skipped))
                continue
            self.checked += 1
            occurrence = 0
            if bitext.pair.may_hold_pronoun(segment.source):
                key = hash((*segment.source.split(), "", *segment.target.split()))
                occurrence = seen[key]
                seen[key] += 1
            yield Entry(segment, file, occurrence)


def _has_pronoun(window: Window[Entry], pair: Pair) -> bool:
    return any(pair.may_hold_pronoun(entry.segment.source) for entry in window.items)
