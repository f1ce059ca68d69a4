"""The confidence from which a verdict is reported, for each bundled model and pair."""

import json
from functools import cache

from ..models import BUNDLED

FILE = BUNDLED / "thresholds.json"
"""Chosen on the tuning data by scripts/evaluate_checker.py."""


@cache
def default_threshold(model: str, pair: str) -> float:
    """A model with no threshold of its own gets the default model's."""
    chosen = json.loads(FILE.read_text(encoding="utf-8"))
    return chosen.get(model, {}).get(pair, chosen["default"][pair])
