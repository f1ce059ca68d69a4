"""Training and testing many systems on one corpus, which is annotated no more than it must be."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, cast

import spacy
from spacy.language import Language
from spacy.training import Example

from ..bitext.extensions import WRITERS
from ..errors import InputError
from ..evaluation.comparison import GOLD
from ..formats.output import open_output
from ..formats.task import read_task, with_labels
from ..lang import Pair
from ..pipeline.learning import LearningStage, Lessons
from ..pipeline.predictor import PronounPredictor
from ..pipeline.stage import Stage
from ..running.task_docs import view_of
from .corpus import make_reader, task_files

_ENOUGH_TO_TELL = 100


class Bench:
    """Gives the predictions of `spacy train` and `pronpred predict`, but saves no model.

    A stage runs again only if its settings have changed, or those of a stage that it reads.
    """

    def __init__(self, pair: Pair, train: Path, tests: Sequence[Path]) -> None:
        self.pair = pair
        files = training_files(train, tests, pair)
        nlp = spacy.blank(pair.source.code)
        nlp.add_pipe("pronoun_aligner", config={"target": pair.target.code})  # names the pair
        self.train = Lessons(partial(_examples, nlp, files))
        self.tests = {path: Lessons(partial(_examples, nlp, [path])) for path in tests}
        self._done: dict[str, Any] = {}

    def annotate(self, nlp: Language) -> None:
        """Run the stages before the predictor, fitting those that learn from the corpus."""
        settings = nlp.config.interpolate()["components"]
        wanted: dict[str, Any] = {}
        for name, component in nlp.pipeline[:-1]:
            stage = cast(Stage, component)
            wanted[name] = [settings[name], [wanted.get(WRITERS.get(n, n)) for n in stage.needs]]
            if self._done.get(name) != wanted[name]:
                self.train.done.discard(name)
                if stage.weights is None:
                    cast(LearningStage, stage).learn(self.train)
                if name not in self.train.done:
                    _run(stage, self.train)
                for test in self.tests.values():
                    _run(stage, test)
        for extension, name in WRITERS.items():
            if name not in wanted:
                for lessons in (self.train, *self.tests.values()):
                    for doc in lessons.docs:
                        doc._.set(extension, None)
        self._done = wanted

    def predict(self, nlp: Language) -> dict[Path, list[str]]:
        """Fit the predictor on the annotations as they stand. The labels are in file order."""
        predictor = cast(PronounPredictor, nlp.pipeline[-1][1])
        predictor.learn(self.train)
        for test in self.tests.values():
            _run(predictor, test)
        return {path: list(_labels(test)) for path, test in self.tests.items()}

    def write(self, name: str, predictions: dict[Path, list[str]], folder: Path) -> None:
        """As `PAIR/SET/NAME.tsv`, beside the gold file. `TEDdev.en-fr.tsv` is the set TEDdev."""
        for path, labels in predictions.items():
            place = folder / self.pair.name / _set_name(path)
            place.mkdir(parents=True, exist_ok=True)
            lines, remaining = [row.line for row in read_task(path, self.pair)], iter(labels)
            filled = [with_labels(x, list(islice(remaining, len(x.gaps)))) for x in lines]
            for stem, content in ((GOLD, lines), (name, filled)):
                with open_output(place / f"{stem}.tsv") as file:
                    file.writelines(f"{line}\n" for line in content)


def _set_name(path: Path) -> str:
    return path.name.partition(".")[0]


def training_files(train: Path, tests: Sequence[Path], pair: Pair) -> list[Path]:
    """Those that are in the view of the test files."""
    view = _view(tests[0], pair)
    for number, path in enumerate(tests):
        if _view(path, pair) != view:
            raise InputError(f"not in the {view} view, as {tests[0]} is: run it apart", path)
        if _set_name(path) in map(_set_name, tests[:number]):
            raise InputError(f"a second test set named {_set_name(path)}: rename it", path)
    files = [path for path in task_files(train) if _view(path, pair) == view]
    if not files:
        raise InputError(f"no task file in the {view} view, which {tests[0]} is in", train)
    return files


def _view(path: Path, pair: Pair) -> str:
    return view_of([row.line for row in islice(read_task(path, pair), _ENOUGH_TO_TELL)])


def _examples(nlp: Language, files: Sequence[Path]) -> Iterator[Example]:
    for path in files:
        yield from make_reader(path)(nlp)


def _run(stage: Stage, lessons: Lessons) -> None:
    lessons.docs = list(stage.pipe(lessons.docs))


def _labels(test: Lessons) -> Iterator[str]:
    for doc in test.docs:
        labels = {pronoun.token.i: pronoun.label for pronoun in doc._.pronouns}
        for segment in doc._.translation["segments"]:
            yield from (labels[segment["start"] + i] for i, _ in segment["gaps"])
