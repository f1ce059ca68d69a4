import numpy as np
import pytest

from spacy_pronpred.ml.classifier import Dataset, Item
from spacy_pronpred.ml.linear import Linear, fit_logistic, fit_svm
from spacy_pronpred.models import storage

CLASSES = ["il", "elle", "on"]


@pytest.fixture(scope="module")
def data():
    """*Elle* follows *lampe* seven times in ten, and *mur* once. *On* never occurs."""
    chance = np.random.default_rng(0)
    nouns = chance.choice(["lampe", "mur"], 3000, p=[0.2, 0.8])
    labels = chance.random(3000) < np.where(nouns == "lampe", 0.7, 0.1)
    rows = zip(nouns, labels.astype(int), chance.integers(5, size=3000), strict=True)
    return Dataset.of([(Item("it", {noun: 1.0}), *rest) for noun, *rest in rows], CLASSES)


def test_probabilities_are_calibrated_though_rare_classes_count_more(data):
    state = fit_logistic(data, c=0.1, min_count=1, min_weight=0, balance=1)
    scores = Linear(state).predict([Item("it", {"lampe": 1.0}), Item("it", {"mur": 1.0})])
    assert scores == pytest.approx(np.array([[0.3, 0.7, 0], [0.9, 0.1, 0]]), abs=0.07)


def test_the_svm_explains_itself_and_stores_no_text(data):
    state = fit_svm(data, c=1, balanced=False)
    item = Item("it", {"lampe": 1.0, "unseen": 1.0})
    model = Linear(storage.loads(storage.dumps(state)))
    assert model.predict([item]).argmax() == 1
    assert model.explain(item, 1) == ["lampe"]
    assert "lampe" not in repr(state)
