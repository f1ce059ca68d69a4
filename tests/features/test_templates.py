import pytest
import spacy

from spacy_pronpred import pair
from spacy_pronpred.bitext.slot import slots_of
from spacy_pronpred.features.templates import Matcher, Template, contexts, mine
from spacy_pronpred.lang import get_pair


@pytest.fixture
def slot():
    nlp = spacy.blank("en")
    nlp.add_pipe("pronoun_aligner")
    nlp.add_pipe("pronoun_target")
    target = "je|PRON dire|VER que|KON ___ être|VER facile|ADJ de|PRP"
    doc = nlp(pair(nlp, "I say that it is easy to", target, view="lemmas"))
    return slots_of(doc, get_pair("en-fr"))[0]


def by_lemma(found):
    return {context for context in found if context.islower()}


def test_an_unparsed_target_has_the_three_linear_shapes(slot):
    assert by_lemma(contexts(slot)) == {
        "+1:être +2:facile",
        "-1:que +1:être +2:facile",
        "-1:que +1:être +2:facile +3:de",
    }


def test_a_parse_adds_the_other_four(slot):
    linear = contexts(slot)
    slot.target["heads"] = [1, 1, 4, 4, 1, 4, 5]
    slot.target["labels"] = ["nsubj", "ROOT", "mark", "nsubj", "ccomp", "xcomp", "mark"]
    assert by_lemma(contexts(slot) - linear) == {
        "governor:être",
        "governor(nsubj):être",
        "governor:être its-governor:dire",
        "-1:que governor(nsubj):être",
    }


def test_lemmas_and_tags_mix(slot):
    assert "-1:KON +1:être +2:ADJ +3:de" in contexts(slot)
    assert len(contexts(slot)) == 2**2 + 2**3 + 2**4


ITEMS = [
    *[({"mixed"}, "il")] * 81,
    *[({"mixed"}, "ce")] * 19,
    *[({"nearly"}, "il")] * 49,
    ({"nearly"}, "ce"),
    *[({"level"}, "cela")] * 19,
    ({"level", "once"}, "ce"),
    *[({"rare"}, "on")] * 4,
]


def test_templates_are_ranked_by_share_times_the_root_of_their_count():
    found = [(t.context, t.label, t.relevance) for t in mine(ITEMS, top=3, min_share=0)]
    assert found == [
        ("mixed", "il", pytest.approx(0.81 * 9)),
        ("nearly", "il", pytest.approx(0.98 * 7)),
        ("level", "cela", pytest.approx(0.95 * 19**0.5)),
    ]


def test_only_repeated_contexts_above_the_share_are_kept():
    assert [t.context for t in mine(ITEMS, top=100, min_share=0.95)] == ["nearly", "rare"]


def test_the_top_is_cut_before_the_filter():
    assert [t.context for t in mine(ITEMS, top=2, min_share=0.95)] == ["nearly"]


def test_the_most_relevant_match_wins():
    match = Matcher([Template("a", "il", 9, 1.0), Template("b", "ce", 4, 1.0)])
    assert [m and m.label for m in map(match, (["b", "a"], ["b", "c"], ["c"]))] == [
        "il",
        "ce",
        None,
    ]
