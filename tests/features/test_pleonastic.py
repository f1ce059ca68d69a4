import pytest

from spacy_pronpred.features.pleonastic import detect
from spacy_pronpred.lang import LANGUAGES
from spacy_pronpred.pipeline.annotator import annotator
from spacy_pronpred.pipeline.stage import bundled


def functions(sentence, code="en"):
    """Of the sentence's first word."""
    [doc] = annotator(LANGUAGES[code]).parse([sentence.split()])
    state = bundled(f"pleonastic.{code}", optional=True) or None
    [found] = detect(doc, [0], LANGUAGES[code], state)
    assert sum(found.values()) == pytest.approx(1)
    return found


@pytest.mark.parametrize(
    "code,sentence,pleonastic",
    [
        ("en", "It is important to sleep well .", True),
        ("en", "It seems that nobody came .", True),
        ("en", "It turns out that we were wrong .", True),
        ("en", "It is raining .", True),
        ("en", "It was snowing that day .", True),
        ("en", "It turns out , people like it .", True),
        ("en", "It is broken .", False),
        ("en", "It has four legs .", False),
        ("en", "It was somebody else .", False),
        ("en", "I was there when it happened , sadly .", False),
        ("fr", "Il faut partir .", True),
        ("fr", "Il mange une pomme .", False),
        ("de", "Es regnet .", True),
        ("de", "Es schläft im Bett .", False),
    ],
)
def test_pleonastic(code, sentence, pleonastic):
    assert (functions(sentence, code)["pleonastic"] > 0.5) == pleonastic


def test_they_is_always_an_entity():
    assert functions("They say that it works .")["entity"] == 1


def test_what_happens_is_more_of_an_event():
    assert functions("It happened again .")["event"] > functions("It has four legs .")["event"]
