"""`spacy train`, with the languages and paths that follow from a pair and its corpus."""

from pathlib import Path

import typer
from spacy.cli.train import train

from spacy_pronpred.cli.terminal import guarded
from spacy_pronpred.errors import InputError
from spacy_pronpred.lang import get_pair


def main(config: Path, pair: str, corpus: Path, out: Path) -> None:
    """Train on CORPUS/train, and write OUT/model-best."""
    languages = get_pair(pair)
    dev = min(corpus.glob("tune.*.tsv"), default=None)
    if dev is None:
        raise InputError("no tune.lemmas.tsv or tune.text.tsv: run the prepare step", corpus)
    overrides = {
        "nlp.lang": languages.source.code,
        "components.pronoun_predictor.target": languages.target.code,
        "paths.train": str(corpus / "train"),
        "paths.dev": str(dev),
    }
    train(config, out, overrides=overrides)


if __name__ == "__main__":
    typer.run(guarded(main))
