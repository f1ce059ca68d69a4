"""The Doc extensions that hold data. All of it is plain JSON; docs/api.md gives the schemas."""

from typing import Any

from spacy.tokens import Doc

from ..errors import PronpredError

VERSION = 1

WRITERS = {
    "pronoun_links": "pronoun_aligner",
    "pronoun_target": "pronoun_target",
    "pronoun_expletives": "pronoun_expletives",
    "pronoun_antecedents": "pronoun_antecedents",
    "pronoun_gender": "pronoun_gender",
    "pronoun_templates": "pronoun_templates",
    "pronoun_lm": "pronoun_lm",
    "pronoun_encoder": "pronoun_encoder",
    "pronoun_predictions": "pronoun_predictor",
}
"""Extension → the factory that writes it, in the order of a pipeline."""

for _name in ("translation", *WRITERS):
    if not Doc.has_extension(_name):
        Doc.set_extension(_name, default=None)


def versioned(doc: Doc, name: str) -> dict[str, Any] | None:
    """The value of an extension that carries a version, if this release can read it."""
    value = doc._.get(name)
    if value is not None and value.get("version", VERSION) > VERSION:
        raise PronpredError(
            f"this Doc was saved in format {value['version']} by a newer release; "
            "upgrade spacy-pronpred"
        )
    return value
