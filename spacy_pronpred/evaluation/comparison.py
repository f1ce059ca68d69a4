"""Many systems' predictions side by side, as Markdown."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..formats.output import open_output
from ..formats.text import read_lines
from ..lang import PAIRS
from .bootstrap import interval
from .files import gold_labels, predicted_labels
from .scorer import Scores, score
from .tables import confusion_table, table

GOLD = "gold"
"""The name of the reference among the predictions for a test set."""

START, END = "<!-- comparison -->", "<!-- /comparison -->"

_WARNING = (
    "**Our data is not the official data.** The published figures were trained on far more text, "
    "and measured on the official WMT 2016 files. They show the scale; only figures in the same "
    "column can be compared."
)

Published = Mapping[str, Mapping[str, Mapping[str, float]]]
"""System → pair → test set → macro recall."""


class Result(NamedTuple):
    pair: str
    test: str
    system: str
    scores: Scores
    interval: tuple[float, float]
    published: float | None


def read_results(folder: Path, published: Published) -> list[Result]:
    """Score every `PAIR/SET/SYSTEM.tsv`. Systems come in the order of `published`, others last."""
    results, ranks = [], {name: rank for rank, name in enumerate(published)}
    for pair in PAIRS.values():
        for reference in sorted(folder.glob(f"{pair.name}/*/{GOLD}.tsv")):
            gold, test = gold_labels(reference, pair), reference.parent.name
            files = [path for path in reference.parent.glob("*.tsv") if path != reference]
            for path in sorted(files, key=lambda f: (ranks.get(f.stem, len(ranks)), f.stem)):
                labels = gold, predicted_labels(path, reference, pair), pair.classes
                paper = published.get(path.stem, {}).get(pair.name, {}).get(test)
                results.append(
                    Result(pair.name, test, path.stem, score(*labels), interval(*labels), paper)
                )
    if not results:
        raise InputError(f"no predictions here: expected PAIR/SET/SYSTEM.tsv by {GOLD}.tsv", folder)
    return results


def markdown(results: Sequence[Result], chart: str) -> str:
    parts = [_WARNING, f"![Macro recall of each system, with its 95% interval]({chart})"]
    for (pair, test), group in groupby(results, lambda result: (result.pair, result.test)):
        parts += _section(f"{pair}, {test}", list(group))
    return "\n\n".join(parts)


def _section(title: str, results: Sequence[Result]) -> Iterator[str]:
    yield f"### {title} ({results[0].scores.total:,} pronouns)"
    header = ["system", "macro recall", "95% interval", "published", "accuracy"]
    rows: list[list[str | float]] = [
        [
            f"`{x.system}`",
            x.scores.macro_recall,
            "{:.1f} to {:.1f}".format(*x.interval),
            x.published or "",
            x.scores.accuracy,
        ]
        for x in results
    ]
    if not all(counts.gold for counts in results[0].scores.per_class.values()):
        header.append("over the classes that occur")
        for row, result in zip(rows, results, strict=True):
            row.append(result.scores.macro_recall_present)
    yield table(header, rows, markdown=True)
    yield "<details><summary>Confusion matrices</summary>"
    for result in results:
        yield f"`{result.system}`"
        yield confusion_table(result.scores, markdown=True)
    yield "</details>"


def update_page(page: Path, text: str) -> None:
    """Replace what stands between the markers. A page that has none gets them at its end."""
    old = "".join(f"{line}\n" for _, line in read_lines(page)) if page.exists() else "# Results\n"
    if START not in old and END not in old:
        old += f"\n{START}{END}\n"
    before, _, rest = old.partition(START)
    if END not in rest:
        raise InputError(f"the comparison goes between {START} and {END}: one is missing", page)
    with open_output(page) as file:
        file.write(f"{before}{START}\n\n{text}\n\n{END}{rest.partition(END)[2]}")
