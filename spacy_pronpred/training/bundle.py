"""From a pipeline trained with configs/default.cfg to the files that the wheel holds."""

from pathlib import Path
from typing import cast

from spacy.language import Language

from ..models import storage
from ..pipeline.stage import Stage


def bundle(nlp: Language, folder: Path) -> None:
    for name in ("gender", "templates", "lm", "predictor"):
        stage = cast(Stage, nlp.get_pipe(f"pronoun_{name}"))
        state = stage.state
        if name == "predictor":
            features = nlp.config["components"][stage.name]["features"].values()
            state = {**state, "features": [feature_set["@misc"] for feature_set in features]}
        storage.write(state, folder / f"{name}.{stage.pair.name}.bin")
