"""Score a bundled model on task files, in every view that they give, as rows of Markdown."""

from collections import defaultdict
from pathlib import Path

import numpy
import spacy
import typer

from spacy_pronpred import Pronoun
from spacy_pronpred.cli.terminal import guarded
from spacy_pronpred.evaluation.bootstrap import interval
from spacy_pronpred.evaluation.scorer import score
from spacy_pronpred.lang import get_pair
from spacy_pronpred.training.corpus import make_reader

BINS = 10

Row = tuple[str, Pronoun, str]
"""The gold class, the plain prediction, and the balanced label."""


def calibration_error(rows: list[Row]) -> float:
    """The mean gap between confidence and accuracy, over equally wide bins of confidence."""
    confidence = numpy.array([p.scores[p.label] for _, p, _ in rows])
    right = numpy.array([p.label == gold for gold, p, _ in rows])
    bins = (confidence * BINS).astype(int).clip(max=BINS - 1)
    return float(numpy.abs(numpy.bincount(bins, right - confidence)).sum() / len(rows))


@guarded
def main(pair: str, model: str, tasks: list[Path], derive: list[str] = typer.Option([])) -> None:
    """With --derive check or source, files in the text view are scored in that view too."""
    languages = get_pair(pair)
    nlp = spacy.blank(languages.source.code)
    config = {"target": languages.target.code, "weights": model}
    plain = nlp.add_pipe("pronoun_predictor", config=config)
    balanced = nlp.create_pipe("pronoun_predictor", config={**config, "balanced": True})
    for task in tasks:
        views: dict[str, list[Row]] = defaultdict(list)
        for example in make_reader(task, derive)(nlp):
            doc = example.predicted.copy()  # the reader derives the other views from its own
            gold = [pronoun.label for pronoun in example.reference._.pronouns]
            found, labels = plain(doc)._.pronouns, [p.label for p in balanced(doc)._.pronouns]
            views[doc._.translation["view"]] += zip(gold, found, labels, strict=True)
        for view, rows in views.items():
            gold, found, labels = zip(*rows, strict=True)
            scores = score(gold, labels, languages.classes)
            cells = [
                f"{pair} | {task.name.partition('.')[0]} | {view} | `{model}` | {len(rows):,}",
                f"{scores.macro_recall:.1f}",
                "{:.1f} to {:.1f}".format(*interval(gold, labels, languages.classes)),
                f"{score(gold, [p.label for p in found], languages.classes).accuracy:.1f}",
                f"{calibration_error(rows):.3f}",
                ", ".join(f"{c} {counts.recall:.0f}" for c, counts in scores.per_class.items()),
            ]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
