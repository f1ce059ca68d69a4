"""Training the encoder's head, and the stack that joins it with the default model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy

from ..features.reading import Reading, stack_item
from ..lang.agreement import GENDERS
from ..ml.classifier import Classifier, Dataset
from ..ml.head import fit_classes, fit_pointer
from ..ml.linear import fit_logistic
from ..models.storage import State
from ..pipeline.encoder import PronounEncoder, read
from ..pipeline.learning import FOLDS, Labelled
from .sample import sample


class Sampled(NamedTuple):
    item: Labelled
    reading: Reading
    scores: numpy.ndarray
    """The default model's, out of fold."""


def sampled(items: Sequence[Labelled], data: Dataset, classifier: Classifier) -> list[Sampled]:
    """`data` holds the default model's features for these items, which are all of one view."""
    scores = numpy.zeros((len(items), len(data.classes)))
    for fold in numpy.unique(data.folds):
        held_out = data.folds == fold
        model = classifier.load(classifier.fit(data.where(~held_out)))
        scores[held_out] = model.predict(data.where(held_out).items)
    chosen = sample(items)
    readings = read([items[number].slot for number in chosen])
    return [Sampled(items[n], r, scores[n]) for n, r in zip(chosen, readings, strict=True)]


def fit_accurate(
    encoder: PronounEncoder,
    views: Mapping[str, Sequence[Sampled]],
    priors: Mapping[str, numpy.ndarray],
) -> State:
    """Train the encoder's head, and return the stack of each view."""
    rows: dict[str, list] = {view: [] for view in views}
    classes = encoder.pair.classes
    for fold in range(FOLDS):
        encoder.state = _fit_head({v: [s for s in views[v] if s.item.fold != fold] for v in views})
        for view, found in views.items():
            for (slot, label, *_), reading, scores in (s for s in found if s.item.fold == fold):
                item = stack_item(slot, scores, encoder.interpret(slot, reading))
                rows[view].append((item, classes.index(label), fold))
    encoder.state = _fit_head(views)
    return {view: _fit_stack(Dataset.of(rows[view], classes), priors[view]) for view in views}


def _fit_head(views: Mapping[str, Sequence[Sampled]]) -> State:
    state, options, genders = {}, [], []
    for view, found in views.items():
        pair = found[0].item.slot.pair
        states = numpy.stack([s.reading.states for s in found])
        labels = numpy.array([pair.classes.index(s.item.label) for s in found])
        state[view] = fit_classes(states, labels, len(pair.classes))
        for item, reading, _ in found:
            if gender := pair.gender_shown(item.label, item.slot.pronoun):
                options.append(reading.options)
                genders.append(GENDERS.index(gender))
    return {**state, "pointer": fit_pointer(options, numpy.array(genders))}


def _fit_stack(data: Dataset, priors: numpy.ndarray) -> State:
    """The sample has too many of the rare classes, which the bias takes back."""
    state = fit_logistic(data, c=0.3, min_count=1, min_weight=0.0, balance=0.0)
    return {**state, "bias": state["bias"] + numpy.log(priors / data.priors)}
