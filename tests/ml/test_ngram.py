import random

import numpy as np
import pytest

from spacy_pronpred.errors import PronpredError
from spacy_pronpred.ml.ngram import _END, _START, NgramModel, _hash
from spacy_pronpred.models import storage

TEXT = [s.split() for s in ["il pleut", "il pleut fort", "je crois que elle dort", "viens ici"] * 3]
WORDS = list("abcdef")


def random_text():
    rng = random.Random(0)
    return [rng.choices(WORDS, [9, 5, 3, 2, 1, 1], k=rng.randint(0, 9)) for _ in range(300)]


def test_the_filler_seen_in_that_context_wins():
    gaps = [([], ["pleut"]), (["je", "crois", "que"], ["dort"]), (["viens"], ["ici"])]
    scores = NgramModel.fit(TEXT).gap_scores(gaps, [("il",), ("elle",), (), ("que", "elle")])
    assert scores.argmax(axis=1).tolist() == [0, 1, 2]


@pytest.mark.parametrize("min_count", [1, 3])
@pytest.mark.parametrize("order", [2, 3, 5])
@pytest.mark.parametrize("left", ["", "a", "aaba", "ffefe", "a?"])
def test_the_next_word_has_a_distribution(left, order, min_count):
    model = NgramModel.fit(random_text(), order, min_count=min_count)
    endings = [*map(_hash, [*WORDS, "unseen"]), _END]
    rows = np.array([[_START, *map(_hash, left), last] for last in endings], np.uint64)
    assert np.exp(model._log_probabilities(rows)[:, -1]).sum() == pytest.approx(1, abs=0.005)


def test_fillers_differ_as_their_whole_sentences_do():
    model = NgramModel.fit(random_text())
    left, right, fillers = list("abacab"), list("baadab"), [(), ("a",), ("c", "b"), ("?",)]
    local = model.gap_scores([(left, right)], fillers)[0]
    whole = model.gap_scores([([], [])], [(*left, *filler, *right) for filler in fillers])[0]
    assert local - local[0] == pytest.approx(whole - whole[0], abs=1e-4)


def test_a_word_seen_after_one_word_only_is_unlikely_elsewhere():
    text = [["san", "francisco"]] * 9 + [[word, "glasses"] for word in WORDS]
    scores = NgramModel.fit(text, 2).gap_scores([(["?"], ["?"])], [("francisco",), ("glasses",)])
    assert scores[0, 1] > scores[0, 0]


@pytest.mark.parametrize("order", [1, 5, 9])
def test_saved_weights_score_the_same_and_hold_no_text(order):
    model = NgramModel.fit(iter(TEXT), order)
    loaded = NgramModel.from_state(storage.loads(storage.dumps(model.to_state())))
    arguments = [([], ["pleut"]), (["jamais", "vu"], [])], [("il",), ()]
    assert np.isfinite(model.gap_scores(*arguments)).all()
    assert np.array_equal(loaded.gap_scores(*arguments), model.gap_scores(*arguments))
    assert "pleut" not in repr(model.to_state())


def test_no_gaps_and_no_text():
    assert NgramModel.fit(TEXT).gap_scores([], [("il",), ()]).shape == (0, 2)
    with pytest.raises(PronpredError, match="no text"):
        NgramModel.fit([])
