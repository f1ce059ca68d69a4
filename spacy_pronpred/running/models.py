"""The pipeline that a `--model` names, loaded once in each process."""

from functools import cache
from typing import NamedTuple

import spacy
from spacy.language import Language

from ..lang import get_pair
from ..pipeline.supply import find_pipeline, set_balanced


class ModelName(NamedTuple):
    """All that a worker needs to load a model."""

    pair: str
    weights: str = "default"
    balanced: bool = False


@cache
def load_model(name: ModelName) -> Language:
    pair = get_pair(name.pair)
    if name.weights not in ("default", "accurate"):
        return set_balanced(find_pipeline(name.weights, pair), name.balanced)
    nlp = spacy.blank(pair.source.code)
    config = {"target": pair.target.code, "weights": name.weights, "balanced": name.balanced}
    nlp.add_pipe("pronoun_predictor", config=config)
    return nlp
