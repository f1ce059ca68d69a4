"""What the predictor runs for itself: stages that the pipeline lacks, or a trained pipeline."""

from collections.abc import Collection, Sequence
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import Config

from ..bitext.extensions import WRITERS
from ..errors import InputError, PronpredError
from ..lang import Pair
from ..models.storage import State
from .stage import Stage

_FACTORIES = {"parse": "pronoun_source", **WRITERS}


class Supply:
    """Copies of the stages, with their default settings and bundled weights."""

    def __init__(self, pair: Pair) -> None:
        self.pair = pair
        self._stages: dict[str, Stage] = {}

    def run(self, docs: Sequence[Doc], needs: Collection[str]) -> None:
        """Write the annotations that these Docs lack."""
        for need in _FACTORIES:
            if need in needs and (bare := [doc for doc in docs if _lacks(doc, need)]):
                self._stage(need).annotate(bare)

    def _stage(self, need: str) -> Stage:
        if need not in self._stages:
            host = Language()  # no language of its own, as building a tokenizer takes time
            host.lang = self.pair.source.code
            config = {"target": self.pair.target.code}
            self._stages[need] = host.create_pipe(_FACTORIES[need], config=config)  # type: ignore
        return self._stages[need]

    def to_state(self, needs: Collection[str]) -> State:
        """The weights of these stages, and of any other that has run."""
        return {need: self._stage(need).state for need in sorted({*needs, *self._stages})}

    def from_state(self, state: State) -> None:
        for need, weights in state.items():
            self._stage(need).state = weights


def _lacks(doc: Doc, need: str) -> bool:
    return not doc.has_annotation("DEP") if need == "parse" else doc._.get(need) is None


def find_pipeline(name: str, pair: Pair) -> Language:
    """Load a trained pipeline by path or package name, if it is for this pair."""
    if not (spacy.util.is_package(name) or (Path(name) / "config.cfg").is_file()):
        cause = "no such model: give default, accurate, a model-best folder or an installed package"
        raise InputError(cause, name)
    try:
        nlp = spacy.load(name)
    except PronpredError:
        raise
    except Exception as error:  # spaCy raises many kinds for a damaged folder
        raise InputError(f"spaCy cannot load this model: {error}".strip(), name) from None
    predictors = _predictors(nlp)
    if not predictors:
        raise InputError("this pipeline has no pronoun_predictor: train one of configs/", name)
    if (trained := predictors[0].pair) is not pair:
        cause = f"this model is for {trained.name}, not {pair.name}: change the pair or the model"
        raise InputError(cause, name)
    return nlp


def _predictors(nlp: Language) -> list[Stage]:
    stages = (pipe for _, pipe in nlp.pipeline if isinstance(pipe, Stage))
    return [s for s in stages if getattr(s, "extension", "") == "pronoun_predictions"]


def set_balanced(nlp: Language, balanced: bool) -> Language:
    for predictor in _predictors(nlp):
        predictor.balanced |= balanced  # type: ignore[attr-defined]
    return nlp


def pack_pipeline(nlp: Language) -> State:
    return {"config": nlp.config.to_str(), "data": nlp.to_bytes(exclude=["tokenizer"])}


def unpack_pipeline(state: State, balanced: bool) -> Language:
    nlp = spacy.util.load_model_from_config(Config().from_str(state["config"], interpolate=False))
    return set_balanced(nlp.from_bytes(state["data"], exclude=["tokenizer"]), balanced)
