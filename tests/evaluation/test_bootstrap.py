from math import sqrt

import pytest

from spacy_pronpred.evaluation.bootstrap import interval, paired, signature

GOLD = "a" * 400 + "b" * 100


def right(a, b):
    """Predictions with so many items of each class right."""
    return "a" * a + "b" * (400 - a + b) + "a" * (100 - b)


def test_the_interval_is_the_normal_one_on_large_classes():
    spread = 1.96 * 50 * sqrt(0.8 * 0.2 / 400 + 0.6 * 0.4 / 100)
    assert interval(GOLD, right(320, 60), "ab") == pytest.approx(
        [70 - spread, 70 + spread], abs=0.3
    )


def test_the_order_of_the_items_does_not_matter():
    predicted = right(320, 60)
    assert interval(GOLD, predicted, "ab") == interval(GOLD[::-1], predicted[::-1], "ab")


def test_a_rare_class_is_in_every_resample():
    gold = "a" * 99 + "b"
    assert interval(gold, gold, "ab") == (100, 100)


def test_a_system_does_not_differ_from_itself():
    found = paired(GOLD, right(320, 60), right(320, 60), "ab")
    assert (found.difference, found.interval, found.p_value) == (0, (0, 0), 1)


def test_pairing_finds_a_gain_that_the_separate_intervals_hide():
    better, worse = right(320, 68), right(320, 60)
    assert interval(GOLD, better, "ab")[0] < interval(GOLD, worse, "ab")[1]
    found = paired(GOLD, better, worse, "ab")
    assert found.difference == pytest.approx(4)
    assert found.interval[0] > 0
    assert found.p_value < 0.05
    assert paired(GOLD, worse, better, "ab").difference == pytest.approx(-4)


def test_one_item_is_no_evidence():
    assert paired(GOLD, right(320, 61), right(320, 60), "ab").p_value > 0.3


def test_the_signature_names_the_pair_and_the_resampling():
    assert {"pair:de-en", "bs:10000", "seed:2016"} <= set(signature("de-en").split("|"))
