import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .options import DEFAULT_PAIR, Json, Output, PairName


def score(
    gold: Annotated[Path, Argument(help="The task file with the right classes.")],
    predictions: Annotated[Path, Argument(help="The same file as a system filled it.")],
    against: Annotated[Path | None, Option(help="Another system's file, to compare with.")] = None,
    as_json: Json = False,
    output: Output = None,
    pair: PairName = DEFAULT_PAIR,
) -> None:
    """Score predictions as the shared task does."""
    from ..evaluation import bootstrap, scorer, tables
    from ..evaluation.files import gold_labels, predicted_labels
    from ..formats.output import open_output, refuse_overwrite
    from ..lang import get_pair

    languages = get_pair(pair)
    classes = languages.classes
    refuse_overwrite(output, [gold, predictions, against])
    right, given = gold_labels(gold, languages), predicted_labels(predictions, gold, languages)
    scores = scorer.score(right, given, classes)
    low, high = bootstrap.interval(right, given, classes)
    signature = bootstrap.signature(languages.name)
    data = {**scores.to_json(), "interval": [low, high], "signature": signature}
    lines = [
        tables.class_table(scores) + "\n",
        tables.confusion_table(scores) + "\n",
        f"macro recall  {scores.macro_recall:.2f}  (95% interval {low:.2f} to {high:.2f})",
    ]
    if scores.macro_recall_present != scores.macro_recall:
        lines.append(
            f"              {scores.macro_recall_present:.2f}  over the classes that occur"
        )
    lines.append(f"accuracy      {scores.accuracy:.2f}  ({scores.correct} of {scores.total})")
    if against:
        found = bootstrap.paired(right, given, predicted_labels(against, gold, languages), classes)
        data["against"] = asdict(found)
        spread = "95% interval {:+.2f} to {:+.2f}".format(*found.interval)
        lines.append(f"difference    {found.difference:+.2f}  ({spread}, p = {found.p_value:.4f})")
    lines.append(f"signature     {signature}")
    with open_output(output) as file:
        print(json.dumps(data) if as_json else "\n".join(lines), file=file)
