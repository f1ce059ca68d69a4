"""Turn a data folder's parallel documents into a folder of task files for one pair."""

from pathlib import Path

import typer

from spacy_pronpred.cli.prepare import View, prepare
from spacy_pronpred.cli.terminal import guarded
from spacy_pronpred.lang import get_pair
from spacy_pronpred.training.folders import documents_folder, new_corpus, training_files


def main(
    data: Path,
    pair: str,
    out: Path,
    views: str = typer.Option("lemmas text", help="Separated by spaces."),
    leave_out: str = typer.Option("", help='Training files, as in "en-fr/books de-en/news".'),
    jobs: int = 1,
) -> None:
    """Read DATA/en-fr/{train,tune,test}. Write OUT/{train/NAME,tune,test}.VIEW.tsv."""
    if not views.split() or not set(views.split()) <= set(View.__members__):
        raise typer.BadParameter("give lemmas, text or both", param_hint="--views")
    languages = get_pair(pair)
    folder = documents_folder(data, languages)
    inputs = {split: folder / split for split in ("tune", "test")}
    for name, path in training_files(folder).items():
        if f"{languages.name}/{name}" not in leave_out.split():
            inputs[f"train/{name}"] = path
    with new_corpus(out) as corpus:
        for name, path in inputs.items():
            for view in views.split():
                typer.echo(f"{path} → {out / name}.{view}.tsv", err=True)
                prepare([path], View(view), corpus / f"{name}.{view}.tsv", pair, jobs=jobs)


if __name__ == "__main__":
    typer.run(guarded(main))
