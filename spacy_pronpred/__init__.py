"""Predict and check how pronouns are translated, with spaCy."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import InputError, PronpredError

if TYPE_CHECKING or "spacy" in sys.modules:
    # With spaCy loaded this costs nothing, and it registers the extensions.
    from .bitext.pronoun import Pronoun
    from .bitext.translation import pair
if TYPE_CHECKING:
    from .checking.checker import check
    from .checking.finding import Finding

__all__ = ["Finding", "InputError", "Pronoun", "PronpredError", "check", "pair"]

_HOMES = {
    "Finding": ".checking.finding",
    "Pronoun": ".bitext.pronoun",
    "check": ".checking.checker",
    "pair": ".bitext.translation",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `pronpred --help` need not wait for spaCy."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
