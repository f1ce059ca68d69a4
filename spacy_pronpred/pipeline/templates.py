"""pronoun_templates: the class that a context template names."""

from collections.abc import Callable, Sequence
from typing import Any

from spacy.language import Language

from ..bitext.slot import Slot
from ..features.templates import Matcher, Template, contexts, mine
from ..models.storage import State
from .learning import FittedStage, Lessons
from .stage import CONFIG, bundled


class PronounTemplates(FittedStage):
    extension = "pronoun_templates"
    needs = ("pronoun_target",)

    def __init__(
        self, nlp: Language, name: str, target: str | None, weights: str | None, **settings: Any
    ) -> None:
        super().__init__(nlp, name, target, weights)
        self.settings = settings

    @property
    def templates(self) -> Sequence[Template]:
        """What it learned, the most relevant first."""
        return self.engine.templates

    def bundled_state(self) -> State:
        return bundled(f"templates.{self.pair.name}")

    def build(self, state: State) -> Matcher:
        return Matcher([Template(*row) for row in state["templates"]])

    def describe(self, slots: Sequence[Slot]) -> list[dict[str, Any]]:
        matches = [self.engine(contexts(slot)) for slot in slots]
        return [{"label": m and m.label, "context": m and m.context} for m in matches]

    def fitter(self, lessons: Lessons) -> Callable[[int | None], State]:
        items = [
            (contexts(x.slot), x.label, x.fold) for x in lessons.labelled(self.pair, once=True)
        ]

        def fit(held_out: int | None) -> State:
            kept = [(found, label) for found, label, fold in items if fold != held_out]
            return {"templates": [list(template) for template in mine(kept, **self.settings)]}

        return fit


@Language.factory(
    "pronoun_templates",
    default_config={**CONFIG, "top": 10_000, "min_share": 0.95},
    requires=["doc._.pronoun_target"],
    assigns=["doc._.pronoun_templates"],
)
def make_templates(
    nlp: Language, name: str, target: str | None, weights: str | None, top: int, min_share: float
) -> PronounTemplates:
    return PronounTemplates(nlp, name, target, weights, top=top, min_share=min_share)
