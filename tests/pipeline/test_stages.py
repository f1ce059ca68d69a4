import pytest
import spacy
from spacy.language import Language

from spacy_pronpred import PronpredError, pair
from spacy_pronpred.bitext.extensions import WRITERS

LAMP = ["I bought a lamp.", "It is broken."], ["J'ai acheté une lampe.", "Il est cassé."]
STAGES = {name: factory for name, factory in WRITERS.items() if factory != "pronoun_encoder"}


def pipeline(*factories):
    nlp = spacy.blank("en")
    for factory in factories:
        nlp.add_pipe(factory)
    return nlp


def test_stages_added_by_hand_predict_as_the_predictor_alone():
    whole, alone = pipeline("pronoun_source", *STAGES.values()), pipeline("pronoun_predictor")
    doc = whole(pair(whole, *LAMP))
    assert all(doc._.get(name) for name in STAGES)
    assert doc._.pronouns[0].scores == alone(pair(alone, *LAMP))._.pronouns[0].scores
    assert not any(whole.analyze_pipes()["problems"].values())


@pytest.mark.parametrize(
    ("factories", "missing"),
    [
        (["target"], "aligner"),
        (["aligner", "expletives"], "target"),
        (["aligner", "templates"], "target"),
        (["aligner", "lm"], "target"),
        (["aligner", "target", "antecedents"], "source"),
        (["source", "aligner", "target", "gender"], "antecedents"),
    ],
)
def test_a_stage_names_the_one_that_is_missing(factories, missing):
    nlp = pipeline(*(f"pronoun_{name}" for name in factories))
    with pytest.raises(PronpredError, match=f'add_pipe\\("pronoun_{missing}"\\)'):
        nlp(pair(nlp, *LAMP))


def test_stages_for_different_pairs_are_refused():
    nlp = pipeline("pronoun_aligner")
    nlp.add_pipe("pronoun_target", config={"target": "de"})
    with pytest.raises(PronpredError, match="same `target`"):
        nlp(pair(nlp, *LAMP))


@Language.component("point_at_the_bag")
def point_at_the_bag(doc):
    bag = {"start": 0, "end": 2, "head": 1, "probability": 1.0, "number": "Sing"}
    slots = doc._.pronoun_target["slots"]
    doc._.pronoun_antecedents = [{"token": slot["token"], "candidates": [bag]} for slot in slots]
    return doc


@Language.component("cluster_with_the_bag")
def cluster_with_the_bag(doc):
    doc.spans["coref_clusters_1"] = [doc[0:2], doc[6:7]]
    return doc


@pytest.mark.parametrize("own", ["point_at_the_bag", "cluster_with_the_bag"])
def test_the_users_own_stage_is_used_instead(own):
    nlp = pipeline("pronoun_aligner", "pronoun_target", own, "pronoun_predictor")
    source = ["My bag holds a lamp.", "It is broken."]
    (p,) = nlp(pair(nlp, source, ["Mon sac contient une lampe.", "Il est cassé."]))._.pronouns
    assert (p.antecedent.text, p.antecedent_translation, p.gender) == ("My bag", "sac", "Masc")


def test_the_target_construction_is_impersonal_or_not(nlp):
    source = ["It is raining.", "It is important to sleep.", "It is broken."]
    target = ["Il pleut.", "Il est important de dormir.", "Il est cassé."]
    found = nlp(pair(nlp, source, target))._.pronoun_expletives
    assert [entry["impersonal"] for entry in found] == [True, True, False]


@pytest.mark.parametrize(("way", "number"), [("antecedent", "Sing"), ("pronoun", "Plur")])
def test_number_comes_from_the_antecedent_or_the_pronoun(way, number):
    nlp = pipeline("pronoun_source", "pronoun_aligner", "pronoun_target", "pronoun_antecedents")
    nlp.add_pipe("pronoun_gender", config={"number_from": way})
    source, target = ["The family left.", "They ran."], ["La famille est partie.", "Elle courait."]
    (found,) = nlp(pair(nlp, source, target))._.pronoun_gender
    assert found["number"].get(number, 0) > 0.2
    assert found["gender"]["Fem"] > 0.2


def test_a_saved_pipeline_predicts_the_same(tmp_path):
    nlp = pipeline("pronoun_aligner", "pronoun_predictor")
    expected = nlp(pair(nlp, *LAMP))._.pronouns[0].scores
    nlp.to_disk(tmp_path)
    copy = pipeline("pronoun_aligner", "pronoun_predictor").from_bytes(nlp.to_bytes())
    for loaded in (spacy.load(tmp_path), copy):
        assert loaded(pair(loaded, *LAMP))._.pronouns[0].scores == expected


def test_an_untrained_stage_refuses_to_predict(tmp_path):
    nlp = pipeline("pronoun_aligner", "pronoun_target")
    nlp.add_pipe("pronoun_lm", config={"weights": None})
    nlp.to_disk(tmp_path)
    loaded = spacy.load(tmp_path)
    with pytest.raises(PronpredError, match="pronoun_lm is untrained"):
        loaded(pair(loaded, *LAMP))
