"""The corpus reader for `spacy train`: task files → examples."""

import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..bitext.extensions import VERSION
from ..errors import InputError, PronpredError
from ..formats.task import NOTHING, Row, classes_in, read_task, unescape
from ..lang import Pair
from ..pipeline.stage import pair_of
from ..running.task_docs import task_doc, task_windows
from ..running.windows import Window

Gold = dict[int, tuple[str, str | None]]
"""Source token → its class and the word that was removed."""

_SUFFIXES = (".tsv", ".data", ".filtered")


def make_reader(
    path: Path | None, derive: Sequence[str] = (), noise: float = 0.0
) -> Callable[[Language], Iterator[Example]]:
    """Read a task file, or all those in a folder, for the pair of the pipeline's components.

    Files in the text view also yield the views in `derive`: "check" and "source". In the former,
    a share `noise` of the pronouns gets a wrong gender, so that a model learns to trust an earlier
    pronoun less than a noun.
    """

    def read(nlp: Language) -> Iterator[Example]:
        if path is None:
            raise PronpredError("name the task files with --paths.train and --paths.dev")
        pair = pair_of(nlp)
        for file in task_files(Path(path)):
            for doc, gold in gold_docs(nlp, file, pair):
                yield _example(doc, gold)
                if doc._.translation["view"] == "text":
                    for view in derive:
                        yield _example(in_view(doc, gold, view, pair, noise), gold)

    return read


def task_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [f for f in sorted(path.iterdir()) if f.name.removesuffix(".gz").endswith(_SUFFIXES)]
    if not files:
        raise InputError("this folder holds no task file (.tsv, .data or .data.filtered)", path)
    return files


def doc_ids_of(path: Path) -> Path | None:
    """The file of document ids beside a task file: `TEDdev.en-fr.doc-ids`."""
    parts = path.name.split(".")
    stems = (".".join(parts[:length]) for length in range(len(parts), 0, -1))
    files = (path.with_name(f"{stem}.doc-ids{gz}") for stem in stems for gz in ("", ".gz"))
    return next((file for file in files if file.exists()), None)


def gold_docs(nlp: Language, path: Path, pair: Pair) -> Iterator[tuple[Doc, Gold]]:
    for window in task_windows(read_task(path, pair, doc_ids_of(path))):
        if any(row.line.gaps for row in window.items):
            doc = task_doc(nlp.vocab, window, pair.source)
            doc._.translation["name"] = f"{window.items[0].document}:{window.items[0].number}"
            yield doc, _gold(doc, window, path, pair)


def _gold(doc: Doc, window: Window[Row], path: Path, pair: Pair) -> Gold:
    gold: Gold = {}
    segments = doc._.translation["segments"][len(window.before) :]
    for row, segment in zip(window.items, segments, strict=True):
        labels = classes_in(row.line.labels, pair, path, row.number)
        if len(labels) != len(segment["gaps"]):
            cause = f"{len(labels)} classes in column 1 for {len(segment['gaps'])} gaps"
            raise InputError(f"{cause}: training needs one for each gap", path, row.number)
        removed = row.line.removed.split()
        if len(removed) != len(labels):
            removed = [label if label in pair.classes[:-1] else NOTHING for label in labels]
        for (i, _), label, word in zip(segment["gaps"], labels, removed, strict=True):
            word = unescape(word.rpartition("|")[0] or word)
            gold[segment["start"] + i] = (label, None if word == NOTHING else word)
    return gold


def in_view(doc: Doc, gold: Gold, view: str, pair: Pair, noise: float = 0.0) -> Doc:
    """A Doc of the text view, as it is with its pronouns in place or with no translation."""
    doc = doc.copy()
    doc._.translation["view"] = view
    chance = random.Random(doc._.translation["name"])
    for segment in doc._.translation["segments"]:
        if view == "source":
            del segment["words"], segment["links"]
            continue
        for i, j in segment["gaps"]:
            label, word = gold[segment["start"] + i]
            if (rivals := pair.rivals(label)) and chance.random() < noise:
                word = chance.choice(rivals)
            segment["words"][j] = word or segment["words"][j]
    return doc


def _example(doc: Doc, gold: Gold) -> Example:
    reference = Doc(doc.vocab, [token.text for token in doc])
    reference._.translation = doc._.translation
    reference._.pronoun_predictions = {
        "version": VERSION,
        "pronouns": [
            {"token": token, "label": label, "scores": {label: 1.0}, "observed": word}
            for token, (label, word) in sorted(gold.items())
        ],
    }
    return Example(doc, reference)
