import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, precision_recall_fscore_support

from spacy_pronpred.errors import PronpredError
from spacy_pronpred.evaluation.scorer import Scores, score
from spacy_pronpred.lang import get_pair

# Each paper's confusion matrix, with the precision, recall, F1 and accuracy printed for it.
PAPERS = {
    "Tiedemann, table 2": (
        "en-fr",
        """57 1 0 5 2 1 0 2, 4 8 0 8 1 1 0 1, 1 1 2 0 20 1 0 0, 1 11 0 40 2 5 2 0,
        0 0 9 4 56 0 0 2, 0 4 0 9 0 14 0 4, 0 0 2 0 2 0 5 0, 0 2 1 1 0 3 3 75""",
        (57.11, 57.50, 56.99, 68.90),
    ),
    "Tiedemann, table 5": (
        "en-de",
        "0 3 10 0 2, 1 89 26 0 8, 2 7 77 0 15, 0 1 6 1 0, 1 26 23 0 85",
        (60.43, 44.69, 45.24, 65.80),
    ),
    "Tiedemann, table 6": (
        "fr-en",
        """22 0 6 0 0 0 0 4, 0 15 3 0 0 0 0 0, 6 5 35 3 1 0 3 4, 0 0 1 77 0 0 0 2,
        0 0 1 1 0 0 1 0, 0 0 0 2 1 1 0 0, 0 0 0 1 0 0 46 1, 4 1 5 10 1 0 2 63""",
        (70.54, 62.98, 63.72, 78.96),
    ),
    "Bawden, table 3": (
        "en-fr",
        """54 1 0 11 0 0 0 2, 0 13 1 6 0 2 0 1, 1 2 3 1 13 1 0 4, 2 7 0 44 1 2 1 4,
        0 1 9 0 56 0 0 5, 0 5 0 7 0 13 1 5, 0 0 0 0 2 0 5 2, 2 2 0 2 2 0 2 75""",
        (62.31, 60.58, 60.43, 70.51),
    ),
}
GERMAN_ENGLISH = """30 0 1 0 0 0 0 0 0, 0 11 3 5 1 0 0 0 1, 5 2 95 8 0 1 0 2 1,
    2 2 6 61 4 0 0 1 2, 0 1 2 11 89 0 0 0 3, 0 1 7 0 0 2 0 1 2, 0 0 0 0 0 0 0 0 0,
    0 0 4 0 0 0 0 12 0, 1 0 8 7 12 0 0 0 76"""


def scores_of(pair, matrix):
    classes = get_pair(pair).classes
    items = [
        (gold, predicted)
        for gold, row in zip(classes, matrix.split(","), strict=True)
        for predicted, count in zip(classes, row.split(), strict=True)
        for _ in range(int(count))
    ]
    return score(*zip(*items, strict=True), classes)


def headline(scores):
    return scores.macro_precision, scores.macro_recall, scores.macro_f1, scores.accuracy


@pytest.mark.parametrize("name", PAPERS)
def test_the_papers_matrices_give_their_figures(name):
    pair, matrix, printed = PAPERS[name]
    assert tuple(round(x, 2) for x in headline(scores_of(pair, matrix))) == printed


def test_a_class_with_no_gold_item_counts_as_zero():
    scores = scores_of("de-en", GERMAN_ENGLISH)
    assert round(scores.macro_recall, 2) == 62.01
    assert round(scores.macro_recall_present, 2) == 69.76
    assert round(scores.accuracy, 2) == 77.85


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from("abcd")), min_size=1))
def test_it_agrees_with_scikit_learn(items):
    gold, predicted = map(list, zip(*items, strict=True))
    *theirs, _ = precision_recall_fscore_support(
        gold, predicted, labels=list("abcd"), average="macro", zero_division=0
    )
    expected = [100 * x for x in (*theirs, accuracy_score(gold, predicted))]
    assert headline(score(gold, predicted, "abcd")) == pytest.approx(expected)


def test_bad_labels_are_refused():
    with pytest.raises(PronpredError, match="2 gold labels but 1 predictions"):
        score("ab", "a", "ab")
    with pytest.raises(PronpredError, match="unknown class 'c'"):
        score("ab", "ac", "ab")
    with pytest.raises(PronpredError, match="one row and one column"):
        Scores.from_confusion([[1, 2]], "ab")


@pytest.mark.slow
def test_the_official_scorers_known_answer(shared, pronpred):
    task = shared / "data" / "task"
    files = task / "TEDdev.en-fr.text.tsv", task / "TEDdev.en-fr.text.lm-baseline.tsv"
    found = json.loads(pronpred("score", *files, "--json").stdout)
    names = "macro_recall", "macro_precision", "macro_f1", "accuracy"
    assert [round(found[name], 2) for name in names] == [49.58, 57.70, 50.72, 66.67]
    assert (found["correct"], found["total"]) == (498, 747)
