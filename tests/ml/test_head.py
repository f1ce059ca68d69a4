import numpy as np

from spacy_pronpred.ml.head import Options, fit_classes, fit_pointer, linear


def test_the_head_learns_from_a_faint_dimension_beside_a_loud_one():
    chance = np.random.default_rng(0)
    labels = chance.integers(2, size=2000)
    states = np.c_[chance.normal(500, 100, 2000), labels / 10].astype("float32")
    predicted = linear(fit_classes(states, labels, 3)).predict(states).argmax(axis=1)
    assert (predicted == labels).mean() > 0.95


def test_the_pointer_finds_the_antecedent_from_its_gender_alone():
    chance = np.random.default_rng(0)
    right, genders = chance.integers(4, size=2000), chance.integers(2, size=(2000, 4))
    options = [
        Options(np.eye(4, dtype="f")[best, :, None], chance.random((4, 1), "f"), np.eye(2)[row])
        for best, row in zip(right, genders, strict=True)
    ]
    pointer = linear(fit_pointer(options, genders[np.arange(2000), right]))
    assert [pointer.predict(option.features).argmax() for option in options] == list(right)
