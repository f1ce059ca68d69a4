"""`pronpred predict` and `pronpred score`, on the test file of each view in a corpus."""

from pathlib import Path

import typer

from spacy_pronpred.cli.predict import predict
from spacy_pronpred.cli.score import score
from spacy_pronpred.cli.terminal import guarded
from spacy_pronpred.errors import InputError


def main(model: str, pair: str, corpus: Path, out: Path, jobs: int = 1) -> None:
    """Read CORPUS/test.VIEW.tsv. Write predictions to OUT/test.VIEW.tsv and scores beside them."""
    files = sorted(corpus.glob("test.*.tsv"))
    if not files:
        raise InputError("no test.lemmas.tsv or test.text.tsv: run the prepare step", corpus)
    out.mkdir(parents=True, exist_ok=True)
    for gold in files:
        predictions = out / gold.name
        predict(gold, predictions, pair, model=model, jobs=jobs)
        score(gold, predictions, as_json=True, output=predictions.with_suffix(".json"), pair=pair)
        typer.echo(f"\n{gold}\n")
        score(gold, predictions, pair=pair)


if __name__ == "__main__":
    typer.run(guarded(main))
