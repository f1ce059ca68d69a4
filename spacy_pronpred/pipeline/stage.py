"""What all our components share: batching, requirements, weights and serialisation."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch

from ..bitext.extensions import WRITERS
from ..bitext.slot import Slot, slots_of
from ..errors import PronpredError
from ..lang import Pair, pair_from
from ..models import BUNDLED, storage
from ..models.storage import State

GetExamples = Callable[[], Iterable[Example]]

CONFIG = {"target": None, "weights": "default"}
"""The settings of every stage that has weights. `weights = null` means: to be trained."""

_FILE = "weights.bin"


@cache
def bundled(name: str, *, optional: bool = False) -> State:
    """Bundled weights. Optional ones, which only some languages have, are else empty."""
    path = BUNDLED / f"{name}.bin"
    return {} if optional and not path.exists() else storage.read(path)


class Stage(Pipe):
    """`predict` computes a value for each Doc, and `set_annotations` writes it to `extension`."""

    extension: ClassVar[str]
    needs: Sequence[str] = ()
    """The extensions that it reads, and "parse" for the source's dependencies."""

    def __init__(
        self, nlp: Language, name: str, target: str | None, weights: str | None = "default"
    ) -> None:
        self.name = name
        self.pair = pair_from(str(nlp.lang), target)
        self.weights = weights
        self._state: State | None = None
        self._engine: Any = None

    def __call__(self, doc: Doc) -> Doc:
        self.annotate([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):
            try:
                self.annotate(docs)
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)
            else:
                yield from docs

    def annotate(self, docs: Sequence[Doc]) -> None:
        for doc in docs:
            self._require(doc)
        self.set_annotations(docs, self.predict(docs))

    def predict(self, docs: Sequence[Doc]) -> list[Any]:
        raise NotImplementedError

    def set_annotations(self, docs: Sequence[Doc], values: Sequence[Any]) -> None:
        for doc, value in zip(docs, values, strict=True):
            doc._.set(self.extension, value)

    def has_annotated(self, doc: Doc) -> bool:
        return doc._.get(self.extension) is not None

    def initialize(self, get_examples: GetExamples, *, nlp: Language | None = None) -> None:
        """Nothing to do, unless a subclass learns from the examples."""

    def _require(self, doc: Doc) -> None:
        for need in self.needs:
            if need == "parse":
                if doc._.pronoun_target["slots"] and not doc.has_annotation("DEP"):
                    raise PronpredError(
                        f"{self.name} needs a parsed source: start from a pipeline with a parser, "
                        'or call nlp.add_pipe("pronoun_source") before it'
                    )
            elif (value := doc._.get(need)) is None:
                raise PronpredError(
                    f"{self.name} needs doc._.{need}: "
                    f'call nlp.add_pipe("{WRITERS[need]}") before it'
                )
            elif isinstance(value, dict) and value.get("pair", self.pair.name) != self.pair.name:
                raise PronpredError(
                    f"{self.name} is for {self.pair.name}, but {WRITERS[need]} was for "
                    f"{value['pair']}: give both the same `target`"
                )

    @property
    def state(self) -> State:
        """The weights: trained, loaded, or else bundled and read on first use."""
        if self._state is None:
            if self.weights is None:
                raise PronpredError(
                    f"{self.name} is untrained: train it with `spacy train`, "
                    'or set weights = "default"'
                )
            self._state = self.find_weights(self.weights)
        return self._state

    @state.setter
    def state(self, state: State | None) -> None:
        self._state, self._engine = state, None

    @property
    def engine(self) -> Any:
        """Built on first use. Not named `model`, which spaCy reads of every pipe that is added."""
        if self._engine is None:
            self._engine = self.build(self.state)
        return self._engine

    def bundled_state(self) -> State:
        return {}

    def find_weights(self, weights: str) -> State:
        """The bundled weights, or those in a file that a project step wrote."""
        return self.bundled_state() if weights == "default" else storage.read(Path(weights))

    def build(self, state: State) -> Any:
        """The working model for these weights."""
        return state

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return storage.dumps(self._saved())

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "Stage":
        return self._restore(storage.loads(data))

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        storage.write(self._saved(), Path(path) / _FILE)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "Stage":
        return self._restore(storage.read(Path(path) / _FILE))

    def _saved(self) -> State:
        """Bundled weights are saved too, so that a later release does not change a pipeline."""
        untrained = self._state is None and self.weights is None
        return {"pair": self.pair.name, "state": None if untrained else self.state}

    def _restore(self, saved: State) -> "Stage":
        if saved["pair"] != self.pair.name:
            raise PronpredError(
                f"{self.name} is for {self.pair.name}, but these weights are for {saved['pair']}"
            )
        self.state = saved["state"]
        return self


class DocStage(Stage):
    """A stage that writes one entry for each slot, from the slots of one Doc together."""

    def predict(self, docs: Sequence[Doc]) -> list[Any]:
        slots = [slots_of(doc, self.pair) for doc in docs]
        return regroup(slots, (e for group in slots if group for e in self.describe(group)))

    def describe(self, slots: Sequence[Slot]) -> list[dict[str, Any]]:
        raise NotImplementedError


class SlotStage(DocStage):
    """The same, from the slots of a whole batch at once."""

    def predict(self, docs: Sequence[Doc]) -> list[Any]:
        slots = [slots_of(doc, self.pair) for doc in docs]
        return regroup(slots, self.describe([slot for group in slots for slot in group]))


def regroup(
    slots: Sequence[Sequence[Slot]], entries: Iterable[dict[str, Any]]
) -> list[list[dict[str, Any]]]:
    """Deal entries out to their Docs, each with the index of its pronoun."""
    remaining = iter(entries)
    return [[{"token": slot.token.i, **next(remaining)} for slot in group] for group in slots]


def pair_of(nlp: Language) -> Pair:
    """The pair of a pipeline's last stage, or else the first pair of its language."""
    pairs = [pipe.pair for _, pipe in nlp.components if isinstance(pipe, Stage)]
    return pairs[-1] if pairs else pair_from(str(nlp.lang), None)
