"""Filling column 1 of a task file."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ..formats.task import Row, TaskLine, with_labels
from ..lang import get_pair
from .models import ModelName, load_model
from .task_docs import task_doc, task_windows
from .windows import Window, batches
from .workers import ordered_map


def predict(
    rows: Iterable[Row], model: ModelName, *, jobs: int = 1, scheduler: str | None = None
) -> Iterator[TaskLine]:
    work = batches(task_windows(rows))
    for lines in ordered_map(partial(_predict, model), work, jobs=jobs, scheduler=scheduler):
        yield from lines


def _predict(model: ModelName, batch: Sequence[Window[Row]]) -> list[TaskLine]:
    nlp, source = load_model(model), get_pair(model.pair).source
    gapped = [any(row.line.gaps for row in window.items) for window in batch]
    docs = nlp.pipe(task_doc(nlp.vocab, w, source) for w, g in zip(batch, gapped, strict=True) if g)
    lines = []
    for window, has_gaps in zip(batch, gapped, strict=True):
        if not has_gaps:
            lines += [with_labels(row.line, []) for row in window.items]
            continue
        doc = next(docs)
        labels = {pronoun.token.i: pronoun.label for pronoun in doc._.pronouns}
        segments = doc._.translation["segments"][len(window.before) :]
        lines += [
            with_labels(row.line, [labels[segment["start"] + i] for i, _ in segment["gaps"]])
            for row, segment in zip(window.items, segments, strict=True)
        ]
    return lines
