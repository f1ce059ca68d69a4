import pytest

from spacy_pronpred.lang import LANGUAGES, fold
from spacy_pronpred.lang.knock_on import knock_on

GENDERS = {"il": "Masc", "ils": "Masc", "elle": "Fem", "elles": "Fem", "she": "Fem", "sie": "Fem"}


def rewrite(text, new, code="fr"):
    """Replace the first third-person subject, and make the edits that follow."""
    language = LANGUAGES[code]
    words, spans = language.tokenize(text), language.spans(text)
    index = next(i for i, word in enumerate(words) if fold(word) in {*GENDERS, "he", "er"})
    edits = knock_on(code, words, index, new, GENDERS.get(fold(new), ""))
    assert edits == sorted(edits)
    if not any(first <= index < end for first, end, _ in edits):
        edits.append((index, index + 1, new))
    for first, end, replacement in sorted(edits, reverse=True):
        text = text[: spans[first][0]] + replacement + text[spans[end - 1][1] :]
    return text


@pytest.mark.parametrize(
    ("masculine", "feminine"),
    [
        ("il est cassé.", "elle est cassée."),
        ("il n'est pas très beau", "elle n'est pas très belle"),
        ("ils ont été complètement détruits", "elles ont été complètement détruites"),
        ("il doit être vieux", "elle doit être vieille"),
        ("ils sont heureux", "elles sont heureuses"),
        ("il a semblé surpris", "elle a semblé surprise"),
        ("il est resté seul", "elle est restée seule"),
        ("il est grand, fort et gentil.", "elle est grande, forte et gentille."),
        ("il est fort intéressant", "elle est fort intéressante"),
        ("il est un peu effrayant", "elle est un peu effrayante"),
        ("il est tout petit", "elle est toute petite"),
        ("il est tout ému", "elle est tout émue"),
        ("ils sont tous partis", "elles sont toutes parties"),
        ("il s'est levé tôt", "elle s'est levée tôt"),
        ("Est-il cassé ?", "Est-elle cassée ?"),
        ("A-t-il été vendu ?", "A-t-elle été vendue ?"),
        ("il parle de lui-même", "elle parle d'elle-même"),
        ("il est lui-même surpris", "elle est elle-même surprise"),
        ("il est parti et fait le tour", "elle est partie et fait le tour"),
        ("S'il est prêt", "Si elle est prête"),
        ("s’ils l’ont vu", "si elles l’ont vu"),
        ("S'IL EST CASSÉ", "SI ELLE EST CASSÉE"),
        ("parce qu'il est neuf", "parce qu'elle est neuve"),
    ],
)
def test_french_agreement_follows_the_pronoun_both_ways(masculine, feminine):
    plural = "s" * ("ils" in masculine)
    assert rewrite(masculine, f"elle{plural}") == feminine
    assert rewrite(feminine, f"il{plural}") == masculine


@pytest.mark.parametrize(
    "rest",
    [
        "a cassé le vase",
        "a été un bon ami",
        "est sur la table",
        "est devant nous",
        "est rouge",
        "est très bon marché",
        "s'est cassé la jambe",
        "s'est demandé pourquoi",
        "semble avoir fini",
        "dit que le vase est cassé",
        "a vu le roi lui-même",
        "dort. Paul est fatigué",
        "",
    ],
)
def test_words_that_do_not_agree_stay(rest):
    assert rewrite(f"il {rest}", "elle") == f"elle {rest}"


def test_a_consonant_undoes_the_elision():
    assert rewrite("Lorsqu’il tombe", "cela") == "Lorsque cela tombe"


def test_a_change_of_number_leaves_the_predicate():
    assert rewrite("s'il est cassé", "elles") == "si elles est cassé"


def test_english_and_german():
    assert rewrite("he hurt himself", "she", "en") == "she hurt herself"
    assert rewrite("he met the king himself", "she", "en") == "she met the king himself"
    assert rewrite("er ist kaputt", "sie", "de") == "sie ist kaputt"
