import pytest

from spacy_pronpred.errors import PronpredError
from spacy_pronpred.lang.nouns import is_person, nouns


def likeliest(noun):
    assert sum(noun.genders.values()) == pytest.approx(1)
    return max(noun.genders, key=noun.genders.get)


@pytest.mark.parametrize(
    ("code", "gender", "words"),
    [
        ("fr", "Masc", "livre livres cours espace million cœur coeur Paris porte-bébés moment-là"),
        ("fr", "Masc", "Jean Jean-Marie Pierre camion-poubelle"),
        ("fr", "Fem", "lampe LAMPES fin part période vidéo mort morte fois pierre Chine france"),
        ("fr", "Fem", "sous-culture porte-là mini-lampe ide\u0301e Marie-Pierre"),
        ("de", "Masc", "Tag Teil Ärzten See Hausarzt Klimaschutzbericht"),
        ("de", "Fem", "Lampe STRASSE Straßen Handy-App Datenschutzkonferenz Schweiz Anna"),
        ("de", "Neut", "Haus Häusern Mädchen Leben Becken Berlin Roboterauto"),
        ("en", "Masc", "father men Bill sons ex-boyfriend"),
        ("en", "Fem", "wives actresses Mary mary"),
    ],
)
def test_gender_of_nouns_as_written(code, gender, words):
    found = {word: likeliest(nouns(code).lookup(word)) for word in words.split()}
    assert found == dict.fromkeys(words.split(), gender)


@pytest.mark.parametrize(("code", "word"), [("fr", "livre"), ("fr", "élève"), ("en", "teacher")])
def test_ambiguous_nouns_keep_both_genders(code, word):
    assert nouns(code).lookup(word).genders.keys() == {"Masc", "Fem"}


@pytest.mark.parametrize(
    ("code", "words"),
    [("fr", "cheval chevaux prix"), ("de", "Haus Häuser Lehrer"), ("en", "child children")],
)
def test_number(code, words):
    for word, number in zip(words.split(), ["Sing", "Plur", ""], strict=False):
        assert nouns(code).lookup(word).number == number


@pytest.mark.parametrize(
    ("code", "word", "gender"),
    [
        ("fr", "zorglubation", "Fem"),
        ("fr", "blorpismes", "Masc"),
        ("de", "Zorbung", "Fem"),
        ("de", "Instruktionen", "Fem"),
        ("en", "lamp", "Neut"),
    ],
)
def test_unknown_nouns_are_guessed(code, word, gender):
    assert nouns(code).lookup(word) is None
    assert likeliest(nouns(code).guess(word)) == gender


@pytest.mark.parametrize("code", ["en", "fr", "de"])
@pytest.mark.parametrize(
    "word",
    ["", "-", "--", "42", "Xqzq", "XQZ", "a\nb\ud800Q", pytest.param("Q-" * 5000, id="long")],
)
def test_there_is_no_default_gender(code, word):
    assert nouns(code).lookup(word) is None
    assert nouns(code).guess(word) is None
    assert not is_person(code, word)


def test_a_result_is_the_callers_to_change():
    nouns("fr").lookup("livre").genders.clear()
    assert nouns("fr").lookup("livre").genders


@pytest.mark.parametrize(
    ("code", "persons", "things"),
    [
        ("en", "teachers people biologist co-founder Bill", "lamp bill specimen Google"),
        ("fr", "femme directrices pianistes victime Pierre sœur", "piste moteur pierre dialogue"),
        ("de", "Mädchen Lehrerinnen Hausarzt Kinder Anna", "Drucker Sekunde Schraubenmutter"),
    ],
)
def test_persons(code, persons, things):
    assert [word for word in f"{persons} {things}".split() if is_person(code, word)] == (
        persons.split()
    )


def test_unsupported_language():
    with pytest.raises(PronpredError, match="unsupported language es"):
        nouns("es")
