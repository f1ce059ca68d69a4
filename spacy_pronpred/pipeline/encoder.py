"""pronoun_encoder: class probabilities from a frozen multilingual encoder and a trained head."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.util import minibatch
from thinc.api import Model

from ..bitext.slot import Slot
from ..features.passage import Passage
from ..features.reading import Reading
from ..formats.cache import Cache
from ..lang import OTHER, Pair
from ..lang.agreement import GENDERS
from ..ml.classifier import softmax
from ..ml.encoder import Encoder, Encoding, require_extra
from ..ml.head import linear
from ..models.storage import State
from .stage import CONFIG, SlotStage, bundled

_BATCH = 64


class PronounEncoder(SlotStage):
    """Its state holds a head for each view that it serves, and one pointer for all of them."""

    extension = "pronoun_encoder"
    needs = ("pronoun_target", "pronoun_expletives", "pronoun_antecedents", "pronoun_gender")

    def bundled_state(self) -> State:
        return bundled(f"encoder.{self.pair.name}", optional=True)

    def build(self, state: State) -> dict[str, Model]:
        return {name: linear(layer) for name, layer in state.items()}

    def describe(self, slots: Sequence[Slot]) -> list[dict[str, Any]]:
        readings = read([slot for slot in slots if slot.view in self.state])
        return [
            self.interpret(slot, next(readings))
            if slot.view in self.state
            else {"scores": {}, "gender": {}, "candidates": []}
            for slot in slots
        ]

    def interpret(self, slot: Slot, reading: Reading) -> dict[str, Any]:
        scores = softmax(self.engine[slot.view].predict(reading.states[None])[0])
        shares = softmax(self.engine["pointer"].predict(reading.options.features)[:, 0])
        return {
            "scores": dict(zip(self.pair.classes, scores.tolist(), strict=True)),
            "gender": dict(zip(GENDERS, (shares @ reading.options.genders).tolist(), strict=True)),
            "candidates": shares[: -len(GENDERS)].tolist(),
        }


def read(slots: Sequence[Slot]) -> Iterator[Reading]:
    for batch in minibatch(slots, _BATCH):
        passages = [Passage.of(slot) for slot in batch]
        yield from map(Reading.of, batch, passages, encode(passages, batch[0].pair))


def encode(passages: Sequence[Passage], pair: Pair) -> list[Encoding]:
    fillers = [word for word in (*pair.classes, *pair.spellings) if word != OTHER]

    def run(inputs: list[tuple[list[str], list[str], int, int]]) -> list[dict[str, Any]]:
        encodings = (asdict(shared_encoder().encode(*given, fillers)) for given in inputs)
        return [{name: array.astype("float16") for name, array in e.items()} for e in encodings]

    found = remembered(run, [passage[:4] for passage in passages], fillers)
    return [Encoding(**{k: v.astype("float32") for k, v in arrays.items()}) for arrays in found]


def remembered(
    run: Callable[[list[Any]], list[Any]], inputs: list[Any], scope: object
) -> list[Any]:
    """If `PRONPRED_ENCODINGS` names a file, results are kept there between runs."""
    path = os.environ.get("PRONPRED_ENCODINGS")
    return Cache(Path(path)).map(run, inputs, scope) if path else run(inputs)


@cache
def shared_encoder() -> Encoder:
    return Encoder.load()


@Language.factory(
    "pronoun_encoder",
    default_config=CONFIG,
    requires=[f"doc._.{need}" for need in PronounEncoder.needs],
    assigns=["doc._.pronoun_encoder"],
)
def make_encoder(
    nlp: Language, name: str, target: str | None, weights: str | None
) -> PronounEncoder:
    require_extra()
    return PronounEncoder(nlp, name, target, weights)
