"""Measure `pronpred check` on planted mistakes in test/, or choose its thresholds on tune/."""

import json
from collections import defaultdict
from itertools import groupby, product
from pathlib import Path

import typer

from spacy_pronpred.checking import thresholds
from spacy_pronpred.checking.flips import ONE_IN, Document, choose_threshold, flagged, trials
from spacy_pronpred.formats.inputs import open_bitexts
from spacy_pronpred.lang import PAIRS, get_pair
from spacy_pronpred.models import BUNDLED
from spacy_pronpred.running.models import ModelName
from spacy_pronpred.training.prepare import of_one_pair

FALSE_ALARMS = 0.01
"""Of the right pronouns in tune/. So few are counted that other text may get far more."""


def documents(data: Path, pair: str, split: str) -> list[Document]:
    folder = data / pair if (data / pair).is_dir() else data / "-".join(pair.split("-")[::-1])
    bitexts = of_one_pair(open_bitexts([folder / split], pair=get_pair(pair)))
    segments = (segment for bitext in bitexts for segment in bitext.segments())
    groups = [list(group) for _, group in groupby(segments, lambda segment: segment.document)]
    return [([s.source for s in group], [s.target for s in group]) for group in groups]


def main(
    data: Path,
    choose: bool = False,
    pair: list[str] = list(PAIRS),  # noqa: B006
    model: list[str] = ["default", "accurate"],  # noqa: B006
    rounds: int = ONE_IN,
    output: Path = thresholds.FILE,
) -> None:
    chosen = json.loads(thresholds.FILE.read_text(encoding="utf-8"))
    for weights, name in product(model, pair):
        if weights == "accurate" and not (BUNDLED / f"stack.{name}.bin").exists():
            continue
        texts = documents(data, name, "tune" if choose else "test")
        found = list(trials(texts, ModelName(name, weights), 0 if choose else rounds))
        if choose:
            chosen.setdefault(weights, {})[name] = choose_threshold(found, FALSE_ALARMS)
            output.write_text(json.dumps(chosen, indent=2) + "\n", encoding="utf-8")
        threshold = chosen.get(weights, chosen["default"])[name]
        rows = defaultdict(list)
        for trial in found:
            if trial.right == trial.shown:
                rows["false alarms"].append(trial)
            else:
                rows["flips found"].append(trial)
                rows[f"flips found, {trial.right} → {trial.shown}"].append(trial)
        print(f"{weights} {name}, threshold {threshold}")
        for row, some in sorted(rows.items()):
            print(f"  {row}: {flagged(some, threshold):.1%} of {len(some)}")


if __name__ == "__main__":
    typer.run(main)
