"""The feature sets and classifiers that a config can name, under `@misc`."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from typing import NamedTuple

import spacy

from ..bitext.slot import Slot
from ..features import published, referent, source, target
from ..features.published import Features
from ..ml.classifier import Classifier, Direct, Item
from ..ml.forest import Forests, fit_forests
from ..ml.linear import Linear, fit_logistic, fit_svm


class FeatureSet(NamedTuple):
    extract: Callable[[Slot], Features]
    needs: tuple[str, ...] = ()
    """What it reads besides `pronoun_target`: extensions, and "parse" for the source's syntax."""


def item_of(slot: Slot, feature_sets: Iterable[FeatureSet]) -> Item:
    found = chain.from_iterable(feature_set.extract(slot) for feature_set in feature_sets)
    return Item.of(slot.pronoun, found)


_REFERENT = ("parse", "pronoun_expletives", "pronoun_antecedents", "pronoun_gender")

_PLAIN = {
    "Nothing.v1": FeatureSet(lambda slot: iter(())),  # lets an override switch a set off
    "Frequent.v1": FeatureSet(published.frequent),
    "Pronoun.v1": FeatureSet(published.pronoun),
    "LMScores.v1": FeatureSet(published.lm_scores, ("pronoun_lm",)),
    "LMRanks.v1": FeatureSet(published.lm_ranks, ("pronoun_lm",)),
    "Referent.v1": FeatureSet(published.referent, _REFERENT),
    "Local.v1": FeatureSet(published.local, ("parse",)),
    "Template.v1": FeatureSet(published.template, ("pronoun_templates",)),
    "SourceWords.v1": FeatureSet(source.words, ("parse",)),
    "SourceSyntax.v1": FeatureSet(source.syntax, ("parse",)),
    "Expletives.v1": FeatureSet(source.expletives, ("parse", "pronoun_expletives")),
    "TargetWords.v1": FeatureSet(target.words, ("parse",)),
    "Neighbours.v1": FeatureSet(target.neighbours),
    "Fitted.v1": FeatureSet(target.fitted, ("pronoun_templates", "pronoun_lm")),
    "Antecedent.v1": FeatureSet(referent.antecedent, _REFERENT),
    "Recent.v1": FeatureSet(referent.recent),
    "Chain.v1": FeatureSet(referent.chain, ("parse", "pronoun_antecedents")),
}


def _register(name: str, feature_set: FeatureSet) -> None:
    spacy.registry.misc.register(f"spacy_pronpred.{name}", func=lambda: feature_set)


for _name, _feature_set in _PLAIN.items():
    _register(_name, _feature_set)


@spacy.registry.misc("spacy_pronpred.Windows.v1")
def make_windows(
    sizes: list[int] | None = None,
    history: int | None = None,
    positional: bool = True,
    lowercase: bool = False,
    split: bool = True,
    joined: bool = True,
) -> FeatureSet:
    """Tiedemann's features. `sizes` and `history` default to his best for the pair."""
    settings = published.Windows(
        None if sizes is None else tuple(sizes), history, positional, lowercase, split, joined
    )
    return FeatureSet(settings.extract)


@spacy.registry.misc("spacy_pronpred.Direct.v1")
def make_direct() -> Classifier:
    return Classifier(Direct.fit, Direct)


@spacy.registry.misc("spacy_pronpred.LinearSVC.v1")
def make_svm(c: float = 1.0, balanced: bool = False) -> Classifier:
    return Classifier(partial(fit_svm, c=c, balanced=balanced), Linear)


@spacy.registry.misc("spacy_pronpred.LogisticRegression.v1")
def make_logistic(
    c: float = 0.06, min_count: int = 2, min_weight: float = 0.02, balance: float = 0.5
) -> Classifier:
    fit = partial(fit_logistic, c=c, min_count=min_count, min_weight=min_weight, balance=balance)
    return Classifier(fit, Linear)


@spacy.registry.misc("spacy_pronpred.RandomForest.v1")
def make_forest(trees: int = 250, max_depth: int = 500) -> Classifier:
    return Classifier(partial(fit_forests, trees=trees, max_depth=max_depth), Forests)
