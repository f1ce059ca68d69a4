import os
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path

from ..features.passage import Passage
from ..formats.cache import Cache
from ..lang import OTHER, Pair
from ..ml.encoder import Encoder, Encoding


def stack_item(slot, row): ...
def make_encoder(): ...


@cache
def _encoder() -> Encoder:
    return Encoder.load()


def encode(passages: Sequence[Passage], pair: Pair) -> list[Encoding]:
    """If `PRONPRED_ENCODINGS` names a file, results are kept there between runs."""
    fillers = [word for word in (*pair.classes, *pair.spellings) if word != OTHER]

    def run(inputs: list) -> list[dict]:
        encodings = (asdict(_encoder().encode(*given, fillers)) for given in inputs)
        return [{name: array.astype("float16") for name, array in e.items()} for e in encodings]

    inputs = [passage[:4] for passage in passages]
    path = os.environ.get("PRONPRED_ENCODINGS")
    found = Cache(Path(path)).map(run, inputs, fillers) if path else run(inputs)
    return [Encoding(**{k: v.astype("float32") for k, v in arrays.items()}) for arrays in found]
