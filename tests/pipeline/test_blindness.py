"""No prediction may depend on what its view hides."""

from itertools import product

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_pronpred import pair

CONTEXTS = [
    ("I bought a lamp.", "J'ai acheté une lampe."),
    ("Look at the trucks and the wall.", "Regarde les camions et le mur."),
]
PREDICATES = [
    ("broken", "cassé", "cassée"),
    ("new", "neuf", "neuve"),
    ("beautiful", "beau", "belle"),
    ("old", "vieux", "vieille"),
    ("white", "blanc", "blanche"),
    ("open", "ouvert", "ouverte"),
    ("dangerous", "dangereux", "dangereuse"),
    ("light", "léger", "légère"),
    ("ready", "prêt", "prête"),
    ("lost", "perdu", "perdue"),
    ("dry", "sec", "sèche"),
    ("gone", "parti", "partie"),
]
FRAMES = [
    ("It is {}.", "Il est {}.", "Elle est {}."),
    ("I think it was {}.", "Je pense qu’il était {}.", "Je pense qu’elle était {}."),
    ("Is it {}?", "Est-il {} ?", "Est-elle {} ?"),
    ("Has it been {}?", "A-t-il été {} ?", "A-t-elle été {} ?"),
    ("Ask if it is {}.", "Demande s'il est {}.", "Demande si elle est {}."),
    ("It fell and it is {}.", "Il est tombé et il est {}.", "Elle est tombée et elle est {}."),
    ("It is all {} itself.", "Il est lui-même tout {}.", "Elle est elle-même toute {}."),
    ("It is the most {}.", "Il est le plus {}.", "Elle est la plus {}."),
    ("They are {}.", "Ils sont {}s.", "Elles sont {}s."),
]


def gendered_pairs(step=1):
    for context, words, frames in list(product(CONTEXTS, PREDICATES, FRAMES))[::step]:
        english, *french = map(str.format, frames, words)
        for target in french:
            plural = target.replace("xs.", "x.").replace("beaus", "beaux")
            yield [context[0], english], [context[1], plural]


def assert_alike(nlp, texts):
    docs = list(nlp.pipe(pair(nlp, source, target) for source, target in texts))
    for masculine, feminine in zip(docs[::2], docs[1::2], strict=True):
        for one, other in zip(masculine._.pronouns, feminine._.pronouns, strict=True):
            assert one.observed != other.observed, masculine._.translation
            assert one.scores == pytest.approx(other.scores), feminine._.translation


def test_hundreds_of_pairs_score_alike_in_either_gender(nlp):
    assert_alike(nlp, gendered_pairs())


@pytest.mark.slow
def test_the_accurate_model_is_blind_too():
    nlp = spacy.blank("en")
    nlp.add_pipe("pronoun_predictor", config={"weights": "accurate"})
    assert_alike(nlp, gendered_pairs())


def test_a_sentence_that_runs_into_the_next_segment_is_blind_there(nlp):
    source = ["I bought a lamp.", "It is really", "broken."]
    endings = [["Il est vraiment", "cassé."], ["Elle est vraiment", "cassée."]]
    assert_alike(nlp, [(source, ["J'ai acheté une lampe.", *ending]) for ending in endings])


def test_german_possessives_do_not_show_the_gender():
    nlp = spacy.blank("en")
    nlp.add_pipe("pronoun_predictor", config={"target": "de"})
    source = ["I have a lamp.", "It lost its shade."]
    endings = ["Er verlor seinen Schirm.", "Sie verlor ihren Schirm."]
    assert_alike(nlp, [(source, ["Ich habe eine Lampe.", ending]) for ending in endings])


FRENCH = st.sampled_from("la lampe le mur est sont tombe et , . très cassée neuf que".split())
ENGLISH = st.sampled_from("the lamp wall is are falls and , . very it they It".split())
HIDDEN = st.sampled_from(["il", "elle", "ils", "elles", "ce", "ça", "on"])


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.lists(FRENCH, max_size=6), st.lists(FRENCH, max_size=6), HIDDEN, HIDDEN)
def test_a_hidden_word_never_changes_a_prediction(nlp, before, after, one, other):
    def scores(word, view):
        target, links = [[*before, word, *after]], [[(0, len(before))]]
        doc = nlp(pair(nlp, [["It", "falls"]], target, links=links, view=view))
        return doc._.pronouns[0].scores

    for view in ("check", "text"):
        assert scores(one, view) == scores(other, view)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.lists(ENGLISH, max_size=10), st.lists(FRENCH | HIDDEN | st.text(max_size=3), max_size=10))
def test_scores_sum_to_one_and_offsets_point_at_the_word(nlp, source, words):
    target = " ".join(words)
    found = nlp(pair(nlp, " ".join(source), target))._.pronouns
    assert len(found) == sum(word.lower() in ("it", "they") for word in source)
    for p in found:
        assert sum(p.scores.values()) == pytest.approx(1)
        assert p.observed is None or target[p.start : p.end] == p.observed
