from dataclasses import replace

import pytest
import spacy

from spacy_pronpred import PronpredError, pair
from spacy_pronpred.bitext.slot import slots_of
from spacy_pronpred.features.published import Windows, lm_ranks, referent
from spacy_pronpred.lang import get_pair

NARROW = Windows((0, 1, 1, 0), 0, positional=True, lowercase=False, split=True, joined=True)


@pytest.fixture
def slot():
    nlp = spacy.blank("en")
    nlp.add_pipe("pronoun_aligner")
    nlp.add_pipe("pronoun_target")
    source = ["Marie has a lamp .", "But It Is very old ."]
    target = [
        "Marie|NAM avoir|VER un|DET lampe|NOM .|.",
        "Mais|KON ___ être|VER très|ADV vieux|ADJ .|.",
    ]
    return slots_of(nlp(pair(nlp, source, target, view="lemmas")), get_pair("en-fr"))[0]


def names(features):
    return [name for name, _ in features]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, ["source +1 = Is", "target -1 = Mais", "target -1 tag = KON", "target -1 = Mais|KON"]),
        ({"joined": False}, ["source +1 = Is", "target -1 = Mais", "target -1 tag = KON"]),
        ({"split": False}, ["source +1 = Is", "target -1 = Mais|KON"]),
        ({"split": False, "lowercase": True}, ["source +1 = is", "target -1 = mais|KON"]),
        ({"split": False, "positional": False}, ["source + = Is", "target - = Mais|KON"]),
    ],
)
def test_each_switch_of_the_windows(slot, change, expected):
    assert names(replace(NARROW, **change).extract(slot))[1:] == expected


def test_history_takes_the_nearest_candidates_across_segments(slot):
    windows = replace(NARROW, sizes=(0, 0, 0, 0), history=3, split=False)
    assert names(windows.extract(slot)) == [
        "pronoun = It",
        "history 1 = lampe|NOM",
        "history 2 = un|DET",
        "history 3 = Marie|NAM",
    ]


def test_the_papers_settings_are_the_default(slot):
    paper = replace(NARROW, sizes=(1, 3, 1, 3), history=2)
    default = replace(NARROW, sizes=None, history=None)
    assert names(default.extract(slot)) == names(paper.extract(slot))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"sizes": (1, 2)}, "four numbers"),
        ({"sizes": (1, 2, -1, 0)}, "from 0 to 10"),
        ({"history": 11}, "from 0 to 10"),
        ({"split": False, "joined": False}, "split or joined"),
    ],
)
def test_impossible_windows_are_refused(change, message):
    with pytest.raises(PronpredError, match=message):
        replace(NARROW, **change)


def test_the_five_language_model_features(slot):
    slot.doc._.pronoun_lm = [{"token": slot.token.i, "scores": {"ce": 0.15, "il": 0.85, "on": 0}}]
    assert names(lm_ranks(slot)) == [
        "language model = il",
        "language model = il, ce",
        "language model over 90% = -",
        "language model over 80% = il",
        "language model over 50% = il",
    ]


@pytest.mark.parametrize(
    ("impersonal", "gender", "expected"),
    [
        (False, {"Fem": 0.7, "Masc": 0.3}, ["gender = Fem", "number = Sing"]),
        (False, {"unknown": 1.0}, ["gender = unknown", "number = Sing"]),
        (True, {"Fem": 1.0}, ["gender = impersonal", "number = impersonal"]),
    ],
)
def test_an_impersonal_construction_overrides_the_referent(slot, impersonal, gender, expected):
    slot.doc._.pronoun_expletives = [{"token": slot.token.i, "impersonal": impersonal}]
    slot.doc._.pronoun_gender = [{"token": slot.token.i, "gender": gender, "number": {"Sing": 1}}]
    assert names(referent(slot)) == expected
