"""pronoun_lm: class probabilities from an n-gram model of the target's lemmas."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from spacy.language import Language

from ..bitext.slot import Slot
from ..features.gap_filling import around_pronouns, class_probabilities, filled, other_fillers
from ..ml.ngram import NgramModel
from ..models.storage import State
from .learning import FittedStage, Lessons
from .stage import CONFIG, bundled


class PronounLM(FittedStage):
    extension = "pronoun_lm"
    needs = ("pronoun_target",)

    def __init__(
        self,
        nlp: Language,
        name: str,
        target: str | None,
        weights: str | None,
        *,
        order: int,
        penalty: float,
        whole_text: bool,
        min_count: int,
    ) -> None:
        super().__init__(nlp, name, target, weights)
        self.order, self.penalty = order, penalty
        self.whole_text, self.min_count = whole_text, min_count

    def bundled_state(self) -> State:
        return bundled(f"lm.{self.pair.name}")

    def build(self, state: State) -> NgramModel:
        return NgramModel.from_state(state["ngrams"])

    def describe(self, slots: Sequence[Slot]) -> list[dict[str, Any]]:
        gapped = [slot for slot in slots if slot.index is not None]
        rows: Iterator[Any] = iter(())
        if gapped:
            found = class_probabilities(self.engine, gapped, self.state["others"], self.penalty)
            rows = (dict(zip(self.pair.classes, row, strict=True)) for row in found.tolist())
        return [{"scores": {} if slot.index is None else next(rows)} for slot in slots]

    def fitter(self, lessons: Lessons) -> Callable[[int | None], State]:
        removed: dict[int, dict[Any, str | None]] = defaultdict(dict)
        for item in lessons.labelled(self.pair, once=True):
            word = item.removed and self.pair.target.in_full(item.removed)
            removed[id(item.slot.target)][item.slot.index] = word
        others = other_fillers((w for words in removed.values() for w in words.values()), self.pair)
        texts = [
            (text, lessons.fold(number))
            for number in lessons.of_one_view()
            for segment in lessons.docs[number]._.pronoun_target["segments"]
            if any(segment.get("tags", ()))
            for text in self._texts(filled(segment["lemmas"], removed.get(id(segment), {})))
        ]

        def fit(held_out: int | None) -> State:
            kept = [text for text, fold in texts if fold != held_out]
            return {
                "ngrams": NgramModel.fit(kept, self.order, min_count=self.min_count).to_state(),
                "others": others,
            }

        return fit

    def _texts(self, words: Sequence[str]) -> Iterator[Sequence[str]]:
        if self.whole_text:
            yield words
        else:
            yield from around_pronouns(words, self.pair, self.order - 1)


@Language.factory(
    "pronoun_lm",
    default_config={**CONFIG, "order": 5, "penalty": 0.0, "whole_text": True, "min_count": 1},
    requires=["doc._.pronoun_target"],
    assigns=["doc._.pronoun_lm"],
)
def make_lm(
    nlp: Language,
    name: str,
    target: str | None,
    weights: str | None,
    order: int,
    penalty: float,
    whole_text: bool,
    min_count: int,
) -> PronounLM:
    return PronounLM(
        nlp,
        name,
        target,
        weights,
        order=order,
        penalty=penalty,
        whole_text=whole_text,
        min_count=min_count,
    )
