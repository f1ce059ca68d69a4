import pytest
import spacy
from spacy.tokens import Doc

from spacy_pronpred.features.antecedents import LIKELY, from_clusters, nearest, resolve
from spacy_pronpred.lang import LANGUAGES
from spacy_pronpred.ml.ranker import Ranker
from spacy_pronpred.pipeline.annotator import annotator
from spacy_pronpred.pipeline.stage import bundled

ENGLISH = LANGUAGES["en"]


def parse(text, code="en"):
    """A Doc of sentences that are divided by bars, and the index of its starred word."""
    sentences = [sentence.split() for sentence in text.replace("*", "").split("|")]
    starred = [word.startswith("*") for word in text.replace("|", " ").split()].index(True)
    return Doc.from_docs(annotator(LANGUAGES[code]).parse(sentences)), starred


def ranked(text, code="en"):
    doc, pronoun = parse(text, code)
    ranker = Ranker.from_state(bundled(f"ranker.{code}"))
    [candidates] = resolve(doc, [pronoun], LANGUAGES[code], ranker)
    return doc, candidates


def phrase(doc, candidate):
    return doc[candidate.start : candidate.end].text


@pytest.mark.parametrize(
    "code,text,antecedent",
    [
        ("en", "I bought a lamp . | *It is broken .", "a lamp"),
        ("en", "Where is my suitcase ? | *It 's in the car .", "my suitcase"),
        ("en", "I put the flowers in a vase . | *They smell good .", "the flowers"),
        ("en", "The team played well . | *They won .", "The team"),
        ("en", "Someone left a bag . | *They will come back .", "Someone"),
        ("fr", "Mon frère a acheté une lampe . | *Elle est cassée .", "une lampe"),
        ("fr", "Mon frère a acheté une lampe . | *Il est content .", "Mon frère"),
        ("de", "Der Mann kaufte eine Lampe . | *Sie ist kaputt .", "eine Lampe"),
        ("de", "Der Mann kaufte eine Lampe . | *Er ist zufrieden .", "Der Mann"),
    ],
)
def test_best_candidate(code, text, antecedent):
    doc, candidates = ranked(text, code)
    assert phrase(doc, candidates[0]) == antecedent
    assert candidates[0].probability > LIKELY


def test_a_chain_leads_to_a_noun_out_of_the_rankers_reach():
    noun, pronoun = "I bought a lamp . | ", "Now *it flickers ."
    doc, candidates = ranked(noun + "It fell down . | It broke . | It smoked . | " + pronoun)
    assert phrase(doc, candidates[0]) == "a lamp"
    doc, candidates = ranked(noun + "I sat . | I waited . | I slept . | I woke . | " + pronoun)
    assert candidates == []
    doc, candidates = ranked(noun + "It fell . | I sat . | I slept . | It broke . | " + pronoun)
    assert phrase(doc, candidates[0]) == "a lamp"


def test_a_coordination_is_plural():
    doc, [best, *_] = ranked("The cat and the dog came in . | *They were hungry .")
    assert phrase(doc, best) == "The cat and the dog"
    assert best.number == "Plur"
    assert [doc[head].text for head in best.conjuncts] == ["cat", "dog"]


def test_it_takes_up_no_plural():
    doc, candidates = ranked("The books lay on the table . | *It was dusty .")
    assert [phrase(doc, candidate) for candidate in candidates] == ["the table"]


def test_a_pleonastic_pronoun_leaves_most_to_none():
    def total(sentence):
        return sum(c.probability for c in ranked(f"I bought a lamp . | {sentence}")[1])

    assert total("*It is important to read in good light .") < 0.5 < total("*It is broken .") <= 1


def test_no_noun_means_no_candidate():
    assert ranked("*It works .")[1] == []


def test_back_off_takes_the_last_noun_phrase_of_the_previous_sentence():
    doc, pronoun = parse("The lamp stood on the table . | My friend said *it was new .")
    assert phrase(doc, nearest(doc, pronoun, ENGLISH)) == "the table"
    assert nearest(*parse("My friend said *it was new ."), ENGLISH) is None


def test_a_cluster_gives_its_nearest_noun_phrase():
    doc, pronoun = parse("I bought a lamp . | The thing fell . | It broke . | *It smoked .")
    cluster = [doc[2:4], doc[5:7], doc[9:10], doc[12:13]]
    [found] = from_clusters(doc, pronoun, ENGLISH, [[doc[0:1]], cluster])
    assert (phrase(doc, found), found.probability) == ("The thing", 1.0)
    assert from_clusters(doc, pronoun, ENGLISH, [cluster[2:]]) == []
    assert from_clusters(doc, pronoun, ENGLISH, [cluster[:2]]) == []


def test_a_cluster_may_name_its_noun_later():
    doc, pronoun = parse("When *it fell , the lamp broke .")
    [found] = from_clusters(doc, pronoun, ENGLISH, [[doc[1:2], doc[4:6]]])
    assert phrase(doc, found) == "the lamp"


@pytest.mark.parametrize("back_off,expected", [(False, []), (True, ["the table"])])
def test_clusters_replace_the_ranker_in_the_component(back_off, expected):
    nlp = spacy.blank("en")
    nlp.add_pipe("pronoun_aligner")
    nlp.add_pipe("pronoun_target")
    nlp.add_pipe("pronoun_antecedents", config={"back_off": back_off})
    doc, _ = parse("The lamp stood on the table . | *It was new .")
    doc.spans["coref_clusters_1"] = [doc[0:2]]
    [entry] = nlp(doc)._.pronoun_antecedents
    assert [doc[c["start"] : c["end"]].text for c in entry["candidates"]] == expected
