"""Training inside `initialize`, where spaCy has not yet run any component on the examples."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary
from zlib import crc32

from spacy.language import Language
from spacy.tokens import Doc

from ..bitext.slot import Slot, slots_of
from ..errors import PronpredError
from ..lang import Pair
from ..models.storage import State
from .stage import DocStage, GetExamples, SlotStage

FOLDS = 5


class Labelled(NamedTuple):
    slot: Slot
    label: str
    removed: str | None
    fold: int


@dataclass
class Lessons:
    """The training Docs, which gather annotations as one stage after another is initialized."""

    get_examples: GetExamples
    docs: list[Doc] = field(default_factory=list)
    gold: list[dict[int, dict[str, Any]]] = field(default_factory=list)
    done: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        for example in self.get_examples():
            if stored := example.reference._.pronoun_predictions:
                doc = example.predicted.copy()
                doc._.translation = doc._.translation or example.reference._.translation
                self.docs.append(doc)
                self.gold.append({entry["token"]: entry for entry in stored["pronouns"]})
        if not any(self.gold):
            raise PronpredError(
                "the training data has no labelled pronoun: give task files with column 1 filled"
            )

    def fold(self, number: int) -> int:
        """All views of a text share a fold."""
        name = (self.docs[number]._.translation or {}).get("name", number)
        return crc32(str(name).encode()) % FOLDS

    def labelled(self, pair: Pair, *, once: bool = False) -> Iterator[Labelled]:
        for number in self.of_one_view() if once else range(len(self.docs)):
            for slot in slots_of(self.docs[number], pair):
                if entry := self.gold[number].get(slot.token.i):
                    yield Labelled(slot, entry["label"], entry.get("observed"), self.fold(number))

    def of_one_view(self, *preferred: str) -> list[int]:
        """The Docs of one view with a target, so that no text counts twice."""
        order = (*preferred, "lemmas", "text", "check")
        views = [doc._.pronoun_target["view"] for doc in self.docs]
        chosen = next((view for view in order if view in views), None)
        return [number for number, view in enumerate(views) if view == chosen]


_LESSONS: WeakKeyDictionary[Language, Lessons] = WeakKeyDictionary()


def lessons_for(name: str, get_examples: GetExamples, nlp: Language | None) -> Lessons:
    """The examples, annotated by every component before the named one, frozen or not."""
    if nlp is None:
        return Lessons(get_examples)
    lessons = _LESSONS.get(nlp)
    if lessons is None or lessons.get_examples is not get_examples or name in lessons.done:
        lessons = _LESSONS[nlp] = Lessons(get_examples)
    for other, component in nlp.components:
        if other == name:
            break
        if other not in lessons.done:
            run = getattr(component, "pipe", None)
            lessons.docs = list(run(lessons.docs) if run else map(component, lessons.docs))
            lessons.done.add(other)
    return lessons


def forget_lessons(nlp: Language | None) -> None:
    if nlp is not None:
        _LESSONS.pop(nlp, None)


class LearningStage(DocStage):
    """A stage that learns from the training Docs, unless it is given weights."""

    def initialize(self, get_examples: GetExamples, *, nlp: Language | None = None) -> None:
        if self.weights is None:
            self.learn(lessons_for(self.name, get_examples, nlp))

    def learn(self, lessons: Lessons) -> None:
        """Set the state. A stage that also annotates the Docs adds its name to `lessons.done`."""
        raise NotImplementedError


class FittedStage(LearningStage, SlotStage):
    """A stage that is fitted on the same text as the classifier above it.

    The training Docs get out-of-fold values, or the classifier would trust them far too much.
    """

    def learn(self, lessons: Lessons) -> None:
        for doc in lessons.docs:
            self._require(doc)
        fit = self.fitter(lessons)
        for fold in range(FOLDS):
            docs = [doc for n, doc in enumerate(lessons.docs) if lessons.fold(n) == fold]
            if docs:
                self.state = fit(fold)
                self.annotate(docs)
        self.state = fit(None)
        lessons.done.add(self.name)

    def fitter(self, lessons: Lessons) -> Callable[[int | None], State]:
        """A function that fits on all folds but one."""
        raise NotImplementedError
