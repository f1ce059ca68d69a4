"""pronoun_predictor: feature sets → classifier → `doc._.pronouns`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..bitext.extensions import VERSION
from ..bitext.slot import Slot, slots_of
from ..errors import PronpredError
from ..features.reading import stack_item
from ..features.referent import preference
from ..features.summary import summary
from ..ml.classifier import Classifier, Dataset, Model
from ..ml.linear import Linear
from ..models.storage import State
from .learning import Labelled, Lessons, forget_lessons, lessons_for
from .registry import FeatureSet, item_of, make_logistic
from .stage import CONFIG, GetExamples, Stage, bundled, regroup
from .supply import Supply, find_pipeline, pack_pipeline, unpack_pipeline


class PronounPredictor(Stage):
    """Its state holds a classifier for each view, or else a whole trained pipeline to run."""

    extension = "pronoun_predictions"

    def __init__(
        self,
        nlp: Language,
        name: str,
        target: str | None,
        weights: str | None,
        *,
        balanced: bool,
        features: Mapping[str, FeatureSet] | None,
        classifier: Classifier | None,
        scorer: Callable[..., dict[str, Any]] | None,
    ) -> None:
        super().__init__(nlp, name, target, weights)
        if weights is None and not features:
            raise PronpredError(f"{name} needs `features` to be trained: see configs/default.cfg")
        if weights is not None and (features or classifier):
            raise PronpredError(f"set weights = null to train {name} with your own features")
        if weights == "accurate":
            from ..ml.encoder import require_extra

            require_extra()
        self.balanced, self.scorer = balanced, scorer
        self.classifier = classifier or make_logistic()
        self._features = list(features.values()) if features else None
        self.supply = Supply(self.pair)

    @property
    def features(self) -> list[FeatureSet]:
        """Those of the config, or those that bundled weights name."""
        return self._features or [spacy.registry.misc.get(n)() for n in self.state["features"]]

    def find_weights(self, weights: str) -> State:
        if weights not in ("default", "accurate"):
            return {"pipeline": pack_pipeline(find_pipeline(weights, self.pair))}
        state = bundled(f"predictor.{self.pair.name}")
        if weights == "accurate":
            state = {**state, "stacks": bundled(f"stack.{self.pair.name}", optional=True)}
        return state

    def build(self, state: State) -> Any:
        if "pipeline" in state:
            return unpack_pipeline(state["pipeline"], self.balanced)
        return {view: self.classifier.load(s["classifier"]) for view, s in state["views"].items()}

    def initialize(self, get_examples: GetExamples, *, nlp: Language | None = None) -> None:
        if self.weights is None:
            self.learn(lessons_for(self.name, get_examples, nlp))
            forget_lessons(nlp)

    def learn(self, lessons: Lessons) -> None:
        self.fit({view: self.dataset(items) for view, items in self._by_view(lessons).items()})

    def labelled(
        self, get_examples: GetExamples, nlp: Language | None
    ) -> dict[str, list[Labelled]]:
        """The training slots of each view, with all that the features need."""
        lessons = lessons_for(self.name, get_examples, nlp)
        forget_lessons(nlp)
        return self._by_view(lessons)

    def _by_view(self, lessons: Lessons) -> dict[str, list[Labelled]]:
        self.supply.run(lessons.docs, self._needs())
        views = defaultdict(list)
        for item in lessons.labelled(self.pair):
            views[item.slot.view].append(item)
        return views

    def dataset(self, items: Sequence[Labelled]) -> Dataset:
        features, classes = self.features, self.pair.classes
        rows = [(item_of(x.slot, features), classes.index(x.label), x.fold) for x in items]
        return Dataset.of(rows, classes)

    def fit(self, views: Mapping[str, Dataset]) -> None:
        self.state = {
            "views": {
                view: {"classifier": self.classifier.fit(data), "priors": data.priors}
                for view, data in views.items()
            }
        }

    def _needs(self) -> set[str]:
        return {"pronoun_links", "pronoun_target", *(n for f in self.features for n in f.needs)}

    def predict(self, docs: Sequence[Doc]) -> list[Any]:
        if "pipeline" in self.state:
            return [doc._.pronoun_predictions for doc in self.engine.pipe(docs)]
        for view in {(doc._.translation or {}).get("view", "source") for doc in docs if len(doc)}:
            if view not in self.state["views"]:
                raise PronpredError(
                    f"this model was trained for the {', '.join(self.state['views'])} view, not "
                    f"for {view}: train it on that view, or use the default model"
                )
        self.supply.run(docs, self._needs())
        stacked = [d for d in docs if d._.pronoun_target["view"] in self.state.get("stacks", ())]
        self.supply.run(stacked, {"pronoun_encoder"})
        groups = [slots_of(doc, self.pair) for doc in docs]
        slots = [slot for group in groups for slot in group]
        entries: dict[int, dict[str, Any]] = {}
        for view in {slot.view for slot in slots}:
            numbers = [number for number, slot in enumerate(slots) if slot.view == view]
            entries.update(zip(numbers, self._classify([slots[n] for n in numbers]), strict=True))
        found = regroup(groups, (entries[number] for number in range(len(slots))))
        return [{"version": VERSION, "pronouns": pronouns} for pronouns in found]

    def _classify(self, slots: Sequence[Slot]) -> list[dict[str, Any]]:
        """For slots of one view."""
        view, classes, features = slots[0].view, self.pair.classes, self.features
        model: Model = self.engine[view]
        items = [item_of(slot, features) for slot in slots]
        rows = model.predict(items)
        if stack := self.state.get("stacks", {}).get(view):
            found = [slot.found_by("pronoun_encoder") for slot in slots]
            rows = Linear(stack).predict(list(map(stack_item, slots, rows, found)))
        rows = rows * [preference(slot) for slot in slots]
        if self.balanced:
            rows = rows / self.state["views"][view]["priors"]
        rows /= rows.sum(axis=1, keepdims=True)
        return [
            {
                "label": classes[best],
                "scores": scores,
                "evidence": model.explain(item, best),
                **summary(slot, scores),
            }
            for slot, item, row, best in zip(slots, items, rows, rows.argmax(1), strict=True)
            for scores in [dict(zip(classes, row.tolist(), strict=True))]
        ]

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """`spacy benchmark accuracy` predicts on bare Docs, so those get their translation back."""
        examples = list(examples)
        bare = [e for e in examples if e.reference._.translation and not e.predicted._.translation]
        for example in bare:
            example.predicted = Doc(example.x.vocab, [token.text for token in example.reference])
            example.predicted._.translation = example.reference._.translation
        self.annotate([example.predicted for example in bare])
        return self.scorer(examples, classes=self.pair.classes) if self.scorer else {}

    def _saved(self) -> State:
        saved = super()._saved()
        if saved["state"] and "views" in saved["state"]:
            stacked = {"pronoun_encoder"} if saved["state"].get("stacks") else set()
            saved["stages"] = self.supply.to_state(self._needs() | stacked if self.weights else ())
        return saved

    def _restore(self, saved: State) -> Stage:
        self.supply.from_state(saved.get("stages", {}))
        return super()._restore(saved)


@Language.factory(
    "pronoun_predictor",
    default_config={
        **CONFIG,
        "balanced": False,
        "features": None,
        "classifier": None,
        "scorer": {"@scorers": "spacy_pronpred.PronounScorer.v1"},
    },
    assigns=["doc._.pronouns", "token._.pronoun"],
    default_score_weights={"pronoun_macro_recall": 1.0, "pronoun_accuracy": 0.0},
)
def make_predictor(
    nlp: Language,
    name: str,
    target: str | None,
    weights: str | None,
    balanced: bool,
    features: dict[str, Any] | None,
    classifier: Any,
    scorer: Callable[..., dict[str, Any]] | None,
) -> PronounPredictor:
    return PronounPredictor(
        nlp,
        name,
        target,
        weights,
        balanced=balanced,
        features=features,
        classifier=classifier,
        scorer=scorer,
    )
