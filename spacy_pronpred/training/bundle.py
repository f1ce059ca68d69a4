"""Training a pair's `default` and `accurate` models, into the files that the wheel holds."""

from functools import partial
from pathlib import Path
from typing import cast

from spacy.util import load_config, load_model_from_config, resolve_dot_names

from ..lang import Pair
from ..models import storage
from ..pipeline.encoder import PronounEncoder
from ..pipeline.predictor import PronounPredictor
from .accurate import fit_accurate, sampled
from .sample import VIEWS


def train_bundle(config: Path, pair: Pair, corpus: Path, folder: Path, *, accurate: bool) -> None:
    """What `spacy train` does, but keeping the training slots for the encoder's head."""
    overrides = {
        "nlp.lang": pair.source.code,
        "components.pronoun_predictor.target": pair.target.code,
        "paths.train": str(corpus),
    }
    nlp = load_model_from_config(load_config(config, overrides), auto_fill=True)
    (reader,) = resolve_dot_names(nlp.config.interpolate(), ["corpora.train"])
    get_examples = partial(reader, nlp)
    for _, stage in nlp.pipeline[:-1]:
        stage.initialize(get_examples, nlp=nlp)  # type: ignore[attr-defined]
    predictor = cast(PronounPredictor, nlp.get_pipe("pronoun_predictor"))
    views = predictor.labelled(get_examples, nlp)
    data = {view: predictor.dataset(items) for view, items in views.items()}
    predictor.fit(data)
    features = nlp.config["components"][predictor.name]["features"].values()
    states = {
        **{name: nlp.get_pipe(f"pronoun_{name}").state for name in ("gender", "templates", "lm")},  # type: ignore[attr-defined]
        "predictor": {**predictor.state, "features": [chosen["@misc"] for chosen in features]},
    }
    if accurate:
        encoder = PronounEncoder(nlp, "pronoun_encoder", pair.target.code, weights=None)
        samples = {view: sampled(views[view], data[view], predictor.classifier) for view in VIEWS}
        states["stack"] = fit_accurate(encoder, samples, {v: data[v].priors for v in VIEWS})
        states["encoder"] = encoder.state
    for name, state in states.items():
        storage.write(state, folder / f"{name}.{pair.name}.bin")
