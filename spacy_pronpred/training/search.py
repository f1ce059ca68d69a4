"""Tiedemann's search for the best window features, scored on a tuning file."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from thinc.api import Config

from ..bitext.slot import Word
from ..evaluation.scorer import score
from ..features.published import WIDEST, Surroundings, Windows, present
from ..formats.cache import Cache
from ..lang import Pair, get_pair
from ..ml.classifier import Classifier, Dataset, Item
from ..pipeline.learning import Lessons
from ..running.workers import ordered_map
from .bench import Bench, training_files
from .corpus import doc_ids_of
from .systems import config_for, untrained


class Setting(NamedTuple):
    source_before: int
    source_after: int
    target_before: int
    target_after: int
    history: int
    positional: bool = True
    lowercase: bool = False
    tags: str = "both"
    """Whether lemma and tag are features apart ("split"), one feature ("joined"), or both."""

    @classmethod
    def published(cls, pair: Pair) -> "Setting":
        return cls(*pair.windows, pair.history)

    @property
    def windows(self) -> Windows:
        split, joined = self.tags != "joined", self.tags != "split"
        return Windows(self[:4], self.history, self.positional, self.lowercase, split, joined)


CHOICES: Mapping[str, Sequence[Any]] = {
    **dict.fromkeys(Setting._fields[:4], range(6)),
    "history": range(WIDEST + 1),
    "positional": (True, False),
    "lowercase": (False, True),
    "tags": ("both", "split", "joined"),
}

Trials = dict[Setting, float]
"""Macro recall on the tuning file, in the order of trying."""

Evaluate = Callable[[Sequence[Setting]], Iterable[float]]


def full_grid(evaluate: Evaluate, choices: Mapping[str, Sequence[Any]] = CHOICES) -> Trials:
    settings = [Setting(*values) for values in product(*choices.values())]
    return dict(zip(settings, evaluate(settings), strict=True))


def coordinate_search(evaluate: Evaluate, start: Setting) -> Trials:
    """Improve one choice at a time, until no single change helps."""
    trials = dict(zip([start], evaluate([start]), strict=True))
    while True:
        before = best(trials)
        for choice in CHOICES:
            if new := [s for s in varied(best(trials), choice) if s not in trials]:
                trials.update(zip(new, evaluate(new), strict=True))
        if best(trials) == before:
            return trials


def varied(setting: Setting, choice: str) -> list[Setting]:
    return [setting._replace(**{choice: value}) for value in CHOICES[choice]]


def best(trials: Trials) -> Setting:
    """Of equals, the first that was tried."""
    return max(trials, key=trials.__getitem__)


@dataclass(frozen=True)
class Search:
    """Keeps the features and every score in one file, so that a search can be resumed."""

    config: Path
    pair: str
    cache: Cache
    digest: str
    """Of all that the features and scores depend on."""

    @classmethod
    def prepare(
        cls, config: Path, pair: Pair, train: Path, tune: Path, cache: Path, limit: int | None
    ) -> "Search":
        """Extract the features, unless the cache has them. `limit` caps the training items."""
        files = [*training_files(train, [tune], pair), tune]
        inputs = [config, *files, *filter(None, map(doc_ids_of, files))]
        digest = hashlib.sha256(repr((pair.name, limit)).encode())
        for path in inputs:
            digest.update(path.read_bytes())
        search = cls(config, pair.name, Cache(cache), digest.hexdigest())

        def extract(_: object) -> list[Any]:
            bench = Bench(pair, train, [tune])
            bench.annotate(untrained(config, pair))
            return [[_extract(bench.train, pair, limit), _extract(bench.tests[tune], pair)]]

        search.cache.map(extract, ["features"], search.digest)
        return search

    def evaluate(self, settings: Sequence[Setting], *, jobs: int = 1) -> Iterator[float]:
        return ordered_map(self.score, settings, jobs=jobs)

    def score(self, setting: Setting) -> float:
        return self.cache.map(lambda _: [self._score(setting)], [list(setting)], self.digest)[0]

    def _score(self, setting: Setting) -> float:
        classifier, *parts = _load(self)
        pair, windows = get_pair(self.pair), setting.windows
        train, tune = (
            Dataset.of(
                [(Item.of("", present(windows.names(pair, x))), label, 0) for x, label in part],
                pair.classes,
            )
            for part in parts
        )
        predicted = classifier.load(classifier.fit(train)).predict(tune.items).argmax(axis=1)
        gold, given = ([pair.classes[i] for i in labels] for labels in (tune.labels, predicted))
        return score(gold, given, pair.classes).macro_recall

    def config_with(self, setting: Setting) -> Config:
        section = "components.pronoun_predictor.features.windows"
        values = {f"{section}.{key}": value for key, value in asdict(setting.windows).items()}
        return config_for(self.config, get_pair(self.pair), values)


def _extract(lessons: Lessons, pair: Pair, limit: int | None = None) -> list[Any]:
    items = list(lessons.labelled(pair))
    if limit is not None and limit < len(items):
        items = Random(0).sample(items, limit)
    return [[Surroundings.of(x.slot), pair.classes.index(x.label)] for x in items]


@lru_cache(maxsize=1)
def _load(search: Search) -> tuple[Classifier, list[Any], list[Any]]:
    """Once in each worker, so that a task need not carry the data."""
    (parts,) = search.cache.map(lambda _: [], ["features"], search.digest)
    train, tune = (
        [
            (Surroundings(pronoun, tuple([Word(*w) for w in side] for side in sides)), label)
            for (pronoun, sides), label in part
        ]
        for part in parts
    )
    predictor: Any = untrained(search.config, get_pair(search.pair)).get_pipe("pronoun_predictor")
    return predictor.classifier, train, tune
