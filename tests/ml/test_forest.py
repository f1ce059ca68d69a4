import random

import numpy
from sklearn.ensemble import RandomForestClassifier

from spacy_pronpred.ml.classifier import Dataset, Item, Vocabulary
from spacy_pronpred.ml.forest import Forests, fit_forests
from spacy_pronpred.models import storage

CLASSES = ["il", "never", "elle", "ils", "elles"]


def dataset(size, seed):
    """Gender mostly decides the class, given the pronoun. The rest is noise."""
    chance, rows = random.Random(seed), []
    for _ in range(size):
        pronoun, feminine = chance.choice(["it", "they"]), chance.random() < 0.4
        features = {f"feminine = {feminine}": 1.0, f"verb = {chance.randrange(30)}": 1.0}
        features["distance"] = chance.randrange(1, 4) / 2
        feminine ^= chance.random() < 0.1
        label = {"it": [0, 2], "they": [3, 4]}[pronoun][feminine]
        rows.append((Item(pronoun, features), label, 0))
    return Dataset.of(rows, CLASSES)


TRAIN, TEST = dataset(400, 0), dataset(600, 1)
MODEL = Forests(storage.loads(storage.dumps(fit_forests(TRAIN, trees=15, max_depth=500))))


def test_stored_forests_predict_as_scikit_learn_does():
    ours = MODEL.predict(TEST.items)
    for pronoun in ("it", "they"):
        train, test = ([item.pronoun == pronoun for item in d.items] for d in (TRAIN, TEST))
        data = TRAIN.where(numpy.array(train))
        vocabulary = Vocabulary.fit(data.items, min_count=2)
        forest = RandomForestClassifier(15, max_depth=500, random_state=0)
        forest.fit(vocabulary.matrix(data.items), data.labels)
        theirs = numpy.zeros_like(ours)
        theirs[:, forest.classes_] = forest.predict_proba(vocabulary.matrix(TEST.items))
        numpy.testing.assert_allclose(ours[test], theirs[test], atol=1 / 255)  # a leaf's rounding


def test_a_pronoun_with_no_forest_gets_the_priors():
    item = Item("she", {"feminine = True": 1.0})
    assert MODEL.predict([item]).tolist() == [TRAIN.priors.tolist()]
    assert MODEL.explain(item, 0) == []


def test_the_evidence_starts_with_what_decides():
    item = Item("it", {"verb = 3": 1.0, "feminine = True": 1.0})
    assert CLASSES[MODEL.predict([item]).argmax()] == "elle"
    assert MODEL.explain(item, 2)[0] == "feminine = True"
