import json
import subprocess
import sys
from dataclasses import FrozenInstanceError, replace

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from spacy_pronpred import PronpredError, pair
from spacy_pronpred.lang import LANGUAGES
from spacy_pronpred.pipeline.annotator import Annotator

LAMP = ["I bought a lamp.", "It is broken."], ["J'ai acheté une lampe.", "Il est cassé."]
TEXTS = ["I found the keys. They were wet.", "It is raining.", "Hello.", "I like it. It works."]


def results(doc):
    return [replace(p, token=p.token.i, antecedent=str(p.antecedent)) for p in doc._.pronouns]


def test_a_translation_gives_an_explained_prediction(nlp):
    doc = nlp(pair(nlp, *LAMP))
    (p,) = doc._.pronouns
    assert (p.token.text, p.label, p.observed, p.antecedent.text) == ("It", "elle", "Il", "a lamp")
    assert (p.segment, p.start, p.end) == (1, 0, 2)
    assert (p.antecedent_translation, p.gender, p.number) == ("lampe", "Fem", "Sing")
    assert p.expletive < 0.5
    assert any("Fem" in feature for feature in p.evidence)
    assert p.token._.pronoun == p
    assert doc[0]._.pronoun is None
    with pytest.raises(FrozenInstanceError):
        p.label = "il"


def test_the_source_alone_gives_a_hint(nlp):
    (p,) = nlp("I bought a lamp. It is broken.")._.pronouns
    assert (p.label, p.observed, p.antecedent_translation) == ("elle", None, "lampe")


def test_only_gaps_are_filled_when_there_are_any(nlp):
    source = "I like the chairs because they are light, and it is true."
    target = "J'aime les chaises car ___ sont légères, et c'est vrai."
    (p,) = nlp(pair(nlp, source, target, view="text"))._.pronouns
    assert (p.token.text, p.label, p.observed) == ("they", "elles", None)
    assert target[p.start : p.end] == "___"
    assert len(nlp(pair(nlp, source, target))._.pronouns) == 2


def test_the_users_links_are_kept(nlp):
    source, target = ["It", "falls"], ["Il", "dit", "qu'", "elle", "tombe"]
    doc = nlp(pair(nlp, [source], [target], links=[[(0, 3), (1, 4)]]))
    assert doc._.pronouns[0].observed == "elle"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"source": ["a", "b"], "target": ["a"]}, "unequal segment counts"),
        ({"source": "a", "target": "a", "view": "glance"}, "unknown view"),
        ({"source": [["a"]], "target": [["a"]], "links": [[(0, 1)]]}, "0-1 is out of range"),
        ({"source": ["a"], "target": ["a"], "links": [[(0, 0)]]}, "lists of tokens"),
    ],
)
def test_a_bad_pair_is_refused(nlp, arguments, message):
    with pytest.raises(PronpredError, match=message):
        pair(nlp, **arguments)


@pytest.mark.parametrize(
    ("code", "target", "sources", "targets", "label"),
    [
        (
            "en",
            "de",
            "I saw the table. It stood by the window.",
            "Ich sah den Tisch. Es stand am Fenster.",
            "er",
        ),
        ("fr", None, "Ma sœur est là. Elle parle.", "My sister is here. It is talking.", "she"),
        ("fr", None, "Il y a un problème.", "There is a problem.", "there"),
        ("de", None, "Es gibt ein Problem.", "There is a problem.", "there"),
        ("de", None, "Mein Vater kommt. Er lacht.", "My father is coming. It laughs.", "he"),
    ],
)
def test_every_pair_has_a_model_for_every_view(code, target, sources, targets, label):
    nlp = spacy.blank(code)
    nlp.add_pipe("pronoun_predictor", config={"target": target})
    assert nlp(pair(nlp, sources, targets))._.pronouns[0].label == label
    for view in ("source", "text", "lemmas"):
        (p,) = nlp(pair(nlp, sources, targets, view=view))._.pronouns
        assert sum(p.scores.values()) == pytest.approx(1)


def test_an_unsupported_pair_lists_the_supported_ones():
    with pytest.raises(PronpredError, match="en-es: use one of en-fr, en-de, fr-en, de-en"):
        spacy.blank("en").add_pipe("pronoun_predictor", config={"target": "es"})


def test_a_missing_language_pipeline_gives_the_command():
    absent = replace(LANGUAGES["fr"], pipelines=("fr_core_news_xxl",))
    with pytest.raises(PronpredError, match="spacy download fr_core_news_xxl"):
        Annotator(absent).parse([["Oui"]])


def test_any_installed_size_of_a_pipeline_will_do():
    english = LANGUAGES["en"]
    other = replace(english, pipelines=("en_core_web_xxl", *english.pipelines))
    assert Annotator(other).parse([["It", "works"]])[0][0].dep_ == "nsubj"


def test_balanced_favours_the_rare_classes(nlp):
    balanced = spacy.blank("en")
    balanced.add_pipe("pronoun_predictor", config={"balanced": True})
    plain, even = (n(pair(n, *LAMP))._.pronouns[0].scores for n in (nlp, balanced))
    assert even["elle"] / even["ce"] > 2 * plain["elle"] / plain["ce"]
    assert sum(even.values()) == pytest.approx(1)


def test_add_pipe_needs_no_import_and_no_network():
    code = """
import sys, spacy
def offline(event, _):
    assert event not in ("socket.connect", "socket.getaddrinfo"), event
sys.addaudithook(offline)
nlp = spacy.blank("en")
nlp.add_pipe("pronoun_predictor")
print(nlp("The boys left. They were tired.")._.pronouns[0].label)
assert not {"torch", "onnxruntime", "sklearn"} & sys.modules.keys()
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "ils\n", done.stderr


def test_a_doc_survives_saving_and_other_processes(nlp):
    doc = nlp(pair(nlp, *LAMP))
    json.dumps(list(doc.user_data.values()))
    assert results(Doc(nlp.vocab).from_bytes(doc.to_bytes())) == results(doc)
    stored = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes())
    assert results(next(stored.get_docs(nlp.vocab))) == results(doc)
    sent = nlp.pipe([pair(nlp, *LAMP), pair(nlp, *LAMP)], n_process=2, batch_size=1)
    assert [results(other) for other in sent] == [results(doc)] * 2


def test_an_unprocessed_pair_survives_a_docbin(nlp):
    stored = DocBin(docs=[pair(nlp, *LAMP)], store_user_data=True).to_bytes()
    doc = next(DocBin().from_bytes(stored).get_docs(nlp.vocab))
    assert results(nlp(doc)) == results(nlp(pair(nlp, *LAMP)))


@pytest.mark.parametrize("text", ["", "Hello", "   ", "\n", "The lamp is broken."])
def test_nothing_to_predict_is_an_empty_list(nlp, text):
    assert nlp(text)._.pronouns == []
    assert nlp(pair(nlp, text, text))._.pronouns == []
    assert nlp(pair(nlp, [], []))._.pronouns == []


def test_a_batch_changes_no_score(nlp):
    def docs():
        return [*map(nlp.make_doc, TEXTS), pair(nlp, *LAMP)]

    alone = [[p.scores for p in nlp(doc)._.pronouns] for doc in docs()]
    for order in (1, -1):
        batch = list(nlp.pipe(docs()[::order]))[::order]
        for doc, expected in zip(batch, alone, strict=True):
            assert [p.scores for p in doc._.pronouns] == [pytest.approx(e) for e in expected]


def test_a_noun_that_no_lexicon_has_takes_its_gender_from_its_form(nlp):
    source = ["We saw the blorpification.", "It was slow."]
    target = ["Nous avons vu la blorpification.", "Il était lent."]
    assert nlp(pair(nlp, source, target))._.pronouns[0].gender == "Fem"


def test_no_antecedent_is_unknown_and_not_masculine(nlp):
    (p,) = nlp(pair(nlp, "They left.", "Ils sont partis."))._.pronouns
    assert (p.antecedent, p.gender) == (None, "unknown")


def test_a_segment_of_2000_words_loses_no_pronoun(nlp):
    source = " ".join(["I bought a lamp and it is broken now."] * 225)
    target = " ".join(["J'ai acheté une lampe et elle est cassée maintenant."] * 225)
    found = nlp(pair(nlp, source, target))._.pronouns
    assert [p.observed for p in found] == ["elle"] * 225
    assert len({p.start for p in found}) == 225


def test_a_pronoun_with_no_link_is_still_listed(nlp):
    for target in ("Bonne idée.", ""):
        (p,) = nlp(pair(nlp, "It is a good idea.", target))._.pronouns
        assert (p.observed, p.start) == (None, None)


@pytest.mark.parametrize(
    ("source", "target", "word"),
    [
        ("Does it fall?", "Tombe-t-elle ?", "elle"),
        ("I know that it works.", "Je sais qu’il marche.", "il"),
        ("Ask if they come.", "Demande s'ils viennent.", "ils"),
        ("What they say is true.", "Ce que l'on dit est vrai.", "on"),
        ("It is true.", "C’est vrai.", "C’"),
        ("IT IS RAINING.", "IL PLEUT.", "IL"),
    ],
)
def test_the_pronoun_is_found_with_exact_offsets(nlp, source, target, word):
    (p,) = nlp(pair(nlp, source, target))._.pronouns
    assert p.observed == target[p.start : p.end] == word


def test_a_german_clitic_is_found_on_either_side():
    english, german = spacy.blank("en"), spacy.blank("de")
    english.add_pipe("pronoun_predictor", config={"target": "de"})
    german.add_pipe("pronoun_predictor")
    (p,) = english(pair(english, "How is it going?", "Wie geht's?"))._.pronouns
    assert (p.observed, p.start, p.end) == ("'s", 8, 10)
    (p,) = german(pair(german, "Wie geht's?", "How is it going?"))._.pronouns
    assert (p.token.text, p.observed) == ("'s", "it")
