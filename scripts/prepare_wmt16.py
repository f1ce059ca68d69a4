"""Gather the official files of WMT 2016 into a folder of task files for one pair."""

import shutil
from dataclasses import replace
from pathlib import Path

import typer

from spacy_pronpred.cli.terminal import guarded
from spacy_pronpred.errors import InputError
from spacy_pronpred.formats.output import open_output
from spacy_pronpred.formats.task import read_task
from spacy_pronpred.lang import get_pair
from spacy_pronpred.training.folders import new_corpus

HOME = "https://data.statmt.org/wmt16/pronoun-task/"


def official(assets: Path, name: str, pair: str) -> tuple[Path, Path]:
    """A task file and its document ids."""
    stem = f"{name}.{pair}"
    return find(assets, f"{stem}.data.filtered"), find(assets, f"{stem}.doc-ids")


def find(assets: Path, name: str) -> Path:
    for path in (assets / name, assets / f"{name}.gz"):
        if path.is_file():
            return path
    raise InputError(f"not found, gzipped or plain: download it from {HOME}", assets / name)


def main(
    assets: Path,
    pair: str,
    out: Path,
    train: str = typer.Option(..., help="The names of the training files, separated by spaces."),
    dev: str = typer.Option(..., help="The name of the file to score on."),
) -> None:
    """Read ASSETS/NAME.PAIR.{data.filtered,doc-ids}. Write OUT as prepare_corpus.py does."""
    languages = get_pair(pair)
    names = {**{f"train/{name}": name for name in train.split()}, "test": dev}
    files = {place: official(assets, name, languages.name) for place, name in names.items()}
    with new_corpus(out) as corpus:
        for place, (task, doc_ids) in files.items():
            with open_output(corpus / f"{place}.lemmas.tsv") as file:
                for row in read_task(task, languages, doc_ids):
                    print(replace(row.line, document=row.document), file=file)
        # `spacy train` only prints its score on this file, and chooses nothing by it.
        shutil.copy(corpus / "test.lemmas.tsv", corpus / "tune.lemmas.tsv")


if __name__ == "__main__":
    typer.run(guarded(main))
