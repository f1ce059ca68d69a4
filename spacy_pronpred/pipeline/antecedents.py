"""pronoun_antecedents: the noun phrases that each pronoun may refer to, the likeliest first."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language

from ..bitext.slot import Slot
from ..features.antecedents import LIKELY, Candidate, from_clusters, nearest, resolve
from ..ml.ranker import Ranker
from ..models.storage import State
from .stage import CONFIG, DocStage, bundled

_CLUSTERS = "coref_clusters_"


class PronounAntecedents(DocStage):
    extension = "pronoun_antecedents"
    needs = ("pronoun_target", "parse")

    def __init__(
        self, nlp: Language, name: str, target: str | None, weights: str | None, back_off: bool
    ) -> None:
        super().__init__(nlp, name, target, weights)
        self.back_off = back_off

    def bundled_state(self) -> State:
        return bundled(f"ranker.{self.pair.source.code}")

    def build(self, state: State) -> Ranker:
        return Ranker.from_state(state)

    def describe(self, slots: Sequence[Slot]) -> list[dict[str, Any]]:
        doc, language = slots[0].doc, self.pair.source
        pronouns = [slot.token.i for slot in slots]
        clusters = [list(group) for key, group in doc.spans.items() if key.startswith(_CLUSTERS)]
        if clusters:
            ranked = [from_clusters(doc, pronoun, language, clusters) for pronoun in pronouns]
        else:
            ranked = resolve(doc, pronouns, language, self.engine)
        entries = []
        for pronoun, candidates in zip(pronouns, ranked, strict=True):
            if self.back_off and not (candidates and candidates[0].probability > LIKELY):
                candidates = [found] if (found := nearest(doc, pronoun, language)) else []
            entries.append({"candidates": list(map(_plain, candidates))})
        return entries


def _plain(candidate: Candidate) -> dict[str, Any]:
    return {**candidate._asdict(), "conjuncts": list(candidate.conjuncts)}


@Language.factory(
    "pronoun_antecedents",
    default_config={**CONFIG, "back_off": False},
    requires=["doc._.pronoun_target", "token.dep"],
    assigns=["doc._.pronoun_antecedents"],
)
def make_antecedents(
    nlp: Language, name: str, target: str | None, weights: str | None, back_off: bool
) -> PronounAntecedents:
    return PronounAntecedents(nlp, name, target, weights, back_off)
