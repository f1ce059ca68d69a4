"""pronoun_gender: the gender and number of the antecedent's translation."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language

from ..bitext.slot import Slot
from ..errors import PronpredError
from ..features.gender import Projector, learn_dictionary, mixture, of_coordination
from ..models.storage import State
from .learning import LearningStage, Lessons
from .stage import CONFIG, bundled


class PronounGender(LearningStage):
    extension = "pronoun_gender"
    needs = ("pronoun_target", "pronoun_antecedents")

    def __init__(
        self, nlp: Language, name: str, target: str | None, weights: str | None, number_from: str
    ) -> None:
        if number_from not in ("antecedent", "pronoun"):
            raise PronpredError(f'number_from is "antecedent" or "pronoun", not {number_from!r}')
        super().__init__(nlp, name, target, weights)
        self.number_from = number_from

    def bundled_state(self) -> State:
        return bundled(f"gender.{self.pair.name}")

    def learn(self, lessons: Lessons) -> None:
        for doc in lessons.docs:
            self._require(doc)
        # Inflected text shows gender on the determiners too.
        docs = [lessons.docs[number] for number in lessons.of_one_view("text", "lemmas")]
        self.state = {"dictionary": learn_dictionary(docs, self.pair)}

    def describe(self, slots: Sequence[Slot]) -> list[dict[str, Any]]:
        projector = Projector(slots[0].doc, self.pair, self.state["dictionary"])
        return [self._describe(slot, projector) for slot in slots]

    def _describe(self, slot: Slot, projector: Projector) -> dict[str, Any]:
        ranked = slot.found_by("pronoun_antecedents")["candidates"]
        candidates = [_translate(candidate, slot, projector) for candidate in ranked]
        weighted = [(c["probability"], found) for c, found in zip(ranked, candidates, strict=True)]
        numbers = [(p, {found["number"]: 1.0}) for p, found in weighted if found["number"]]
        if self.number_from == "pronoun":
            number = self.pair.source.third_person.get(slot.pronoun)
            numbers = [(1.0, {number: 1.0})] if number else []
        return {
            "gender": mixture((p, found["gender"]) for p, found in weighted),
            "number": mixture(numbers),
            "candidates": candidates,
        }


def _translate(candidate: dict[str, Any], slot: Slot, projector: Projector) -> dict[str, Any]:
    before = None if slot.index is None else (slot.segment, slot.index)
    found = projector.translate(candidate["head"], before)
    gender = found.genders if found else {}
    number = (found and found.number) or candidate.get("number", "")
    if heads := candidate.get("conjuncts"):
        parts = [part for head in heads if (part := projector.translate(head, before))]
        gender, number = of_coordination(parts) if parts else {}, "Plur"
    return {
        "gender": dict(gender),
        "number": number,
        "word": found and found.word,
        "place": list(found.place) if found and found.place else None,
    }


@Language.factory(
    "pronoun_gender",
    default_config={**CONFIG, "number_from": "antecedent"},
    requires=["doc._.pronoun_target", "doc._.pronoun_antecedents"],
    assigns=["doc._.pronoun_gender"],
)
def make_gender(
    nlp: Language, name: str, target: str | None, weights: str | None, number_from: str
) -> PronounGender:
    return PronounGender(nlp, name, target, weights, number_from)
