"""pronoun_expletives: pronouns that refer to nothing, on either side."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language

from ..bitext.slot import Slot
from ..features.pleonastic import detect
from ..lang import fold
from ..lang.impersonal import is_impersonal
from ..models.storage import State
from .stage import CONFIG, DocStage, bundled


class PronounExpletives(DocStage):
    extension = "pronoun_expletives"
    needs = ("pronoun_target", "parse")

    def bundled_state(self) -> State:
        """Empty for a language that has rules in place of a learned detector."""
        return bundled(f"pleonastic.{self.pair.source.code}", optional=True)

    def describe(self, slots: Sequence[Slot]) -> list[dict[str, Any]]:
        pronouns = [slot.token.i for slot in slots]
        found = detect(slots[0].doc, pronouns, self.pair.source, self.state or None)
        return [
            {"impersonal": _impersonal(slot), **{name: float(p) for name, p in functions.items()}}
            for slot, functions in zip(slots, found, strict=True)
        ]


def _impersonal(slot: Slot) -> bool | None:
    if slot.index is None:
        return None
    before, after = ([fold(word.lemma) for word in side] for side in (slot.before, slot.after))
    return is_impersonal(slot.pair.target.code, before, after)


@Language.factory(
    "pronoun_expletives",
    default_config=CONFIG,
    requires=["doc._.pronoun_target", "token.dep"],
    assigns=["doc._.pronoun_expletives"],
)
def make_expletives(
    nlp: Language, name: str, target: str | None, weights: str | None
) -> PronounExpletives:
    return PronounExpletives(nlp, name, target, weights)
