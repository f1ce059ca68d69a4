"""Train the antecedent ranker of one source language. Writes OUT/ranker.xx.bin."""

from dataclasses import replace
from pathlib import Path

import typer

from spacy_pronpred.cli.terminal import guarded
from spacy_pronpred.lang import get_pair
from spacy_pronpred.lang.en import ENGLISH
from spacy_pronpred.models import storage
from spacy_pronpred.training.annotated import read_coreference
from spacy_pronpred.training.antecedent_examples import gold_examples, signal_examples
from spacy_pronpred.training.corpus import task_files
from spacy_pronpred.training.ranker import Example, Settings, train_ranker
from spacy_pronpred.training.signal import gender_signal
from spacy_pronpred.training.teachers import AntecedentTeacher

GOLD_WEIGHT = 3.0
"""Beside a teacher's examples, which are ten times as many."""


def main(
    data: Path,
    out: Path,
    signal: list[str] = typer.Argument(
        metavar="PAIR=PATH...", help="Task files, or folders of them. The text view counts."
    ),
    teach: str | None = typer.Option(
        None, metavar="PAIR", help="Have the encoder label the English side of this pair's files."
    ),
) -> None:
    """Learn from DATA/annotated/ontogum.train.jsonl.gz and from gender in parallel text."""
    files: dict[str, list[Path]] = {}
    for argument in signal:
        name, _, path = argument.partition("=")
        if not path:
            raise typer.BadParameter(f"write PAIR=PATH, as in en-fr=ted.tsv, not {argument}")
        files.setdefault(name, []).extend(task_files(Path(path)))
    pairs = [get_pair(name) for name in files]
    if len({pair.source for pair in pairs}) > 1:
        raise typer.BadParameter("the pairs must have the same source language")
    if teach and (teach not in files or pairs[0].source is not ENGLISH):
        raise typer.BadParameter("name one of the pairs given, from English", param_hint="--teach")

    documents = list(read_coreference(data / "annotated" / "ontogum.train.jsonl.gz", ENGLISH))
    examples = [example for document in documents for example in gold_examples(document, ENGLISH)]
    if teach:
        examples = [replace(example, weight=GOLD_WEIGHT) for example in examples]
    taught: list[Example] = []
    for pair, (name, paths) in zip(pairs, files.items(), strict=True):
        passages = [passage for path in paths for passage in gender_signal(path, pair)]
        examples += signal_examples(passages, pair)
        if name == teach:
            teacher = AntecedentTeacher(documents, ENGLISH)
            taught = [example for passage in passages for example in teacher.examples(passage.doc)]
    ranker = train_ranker(examples + taught, Settings())
    storage.write(ranker.to_state(), out / f"ranker.{pairs[0].source.code}.bin")


if __name__ == "__main__":
    typer.run(guarded(main))
