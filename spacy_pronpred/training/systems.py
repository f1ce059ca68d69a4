"""Named systems: a config, its overrides, and the figures that were published for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language
from spacy.util import load_config, load_model_from_config
from thinc.api import Config

from ..lang import Pair


@dataclass(frozen=True)
class System:
    config: Path | None = None
    overrides: Mapping[str, Any] = field(default_factory=dict)
    published: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """Pair → test set → macro recall."""


def read_systems(path: Path) -> dict[str, System]:
    """The systems of a YAML file, whose configs lie beside it."""
    systems = {}
    for name, entry in srsly.read_yaml(path).items():
        config = entry.pop("config", None)
        systems[name] = System(config and path.parent / config, **entry)
    return systems


def config_for(path: Path, pair: Pair, overrides: Mapping[str, Any] | None = None) -> Config:
    languages = {
        "nlp.lang": pair.source.code,
        "components.pronoun_predictor.target": pair.target.code,
    }
    return load_config(path, {**languages, **(overrides or {})})


def untrained(path: Path, pair: Pair, overrides: Mapping[str, Any] | None = None) -> Language:
    return load_model_from_config(config_for(path, pair, overrides), auto_fill=True)
