"""Train the detector of pleonastic and event *it*. Writes OUT/pleonastic.en.bin."""

from pathlib import Path

import typer

from spacy_pronpred.cli.terminal import guarded
from spacy_pronpred.features.mentions import dummy_subject
from spacy_pronpred.lang import get_pair
from spacy_pronpred.lang.en import ENGLISH
from spacy_pronpred.models import storage
from spacy_pronpred.training.annotated import read_coreference, read_expletives, read_functions
from spacy_pronpred.training.corpus import task_files
from spacy_pronpred.training.pleonastic import labelled_examples, train_detector
from spacy_pronpred.training.signal import parsed_texts
from spacy_pronpred.training.teachers import PleonasticTeacher


def main(data: Path, out: Path, texts: Path) -> None:
    """Learn from the English treebanks, OntoGUM and the Europarl labels in DATA/annotated.

    TEXTS holds en-fr task files in the text view, whose English side the encoder labels.
    """
    folder = data / "annotated"
    treebanks = sorted(folder.glob("ud/en_*-ud-train.conllu*"))
    if not treebanks:
        raise typer.BadParameter(f"{folder / 'ud'} has no English treebank", param_hint="DATA")
    passages = read_functions(folder / "it-labels-europarl.jsonl.gz", ENGLISH)
    for path in treebanks:
        passages += read_expletives(path, ENGLISH, dummy_subject(ENGLISH))
    teacher, pair = PleonasticTeacher(passages, ENGLISH), get_pair("en-fr")
    docs = (doc for path in task_files(texts) for doc, _ in parsed_texts(path, pair))
    taught = [example for doc in docs for example in teacher.examples(doc)]
    documents = read_coreference(folder / "ontogum.train.jsonl.gz", ENGLISH)
    detector = train_detector(labelled_examples(passages), taught, documents, ENGLISH)
    storage.write(detector, out / "pleonastic.en.bin")


if __name__ == "__main__":
    typer.run(guarded(main))
