"""Train the bundled models of one pair on a folder of task files in both views."""

from pathlib import Path

import typer

from spacy_pronpred.lang import get_pair
from spacy_pronpred.training.bundle import train_bundle


def main(config: Path, pair: str, corpus: Path, output: Path, accurate: bool = False) -> None:
    train_bundle(config, get_pair(pair), corpus, output, accurate=accurate)


if __name__ == "__main__":
    typer.run(main)
