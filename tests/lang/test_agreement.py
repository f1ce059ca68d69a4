import pytest

from spacy_pronpred.lang.agreement import agreement

# Stems, under their masculine and feminine endings in the singular and the plural.
FRENCH = {
    ",e,s,es": """cassé allé né tombé arrivé fermé créé fatigué googlé parti fini sorti rempli venu
        vendu perdu connu vu lu cru reçu écrit fait dit construit ouvert couvert mort peint atteint
        grand petit fort lourd vert noir bleu joli vrai seul plein sain certain humain prêt haut
        chaud froid important intéressant content différent présent meilleur dur pur sûr""",
    "s,se,s,ses": "pri mi compri assi permi surpri gri mauvai françai préci",
    "x,se,x,ses": "heureu sérieu dangereu curieu nombreu jalou précieu délicieu",
    "f,ve,fs,ves": "acti neu vi naï positi négati créati sporti",
    "l,lle,ls,lles": "nature rée crue essentie parei nu genti",
    "n,nne,ns,nnes": "bo ancie moye europée migno",
    "er,ère,ers,ères": "premi derni lég ch fi enti étrang",
    "al,ale,aux,ales": "norm ég soci loc origin mondi",
    "et,ète,ets,ètes": "compl secr inqui concr discr",
    "teur,trice,teurs,trices": "créa protec destruc",
    "eau,elle,eaux,elles": "b nouv",
    "c,che,cs,ches": "blan fran",
    "s,sse,s,sses": "gro ba épai gra",
}
IRREGULAR = """vieux/vieille vieil/vieille bel/belle fou/folle doux/douce faux/fausse sec/sèche
    frais/fraîche long/longue public/publique dû/due favori/favorite il/elle ils/elles eux/elles
    lui/elle celui/celle ceux/celles lui-même/elle-même tous/toutes le/la un/une
    franco-allemand/franco-allemande transnational/transnationale prudentiels/prudentielles"""


def french_pairs():
    yield from (pair.split("/") for pair in IRREGULAR.split())
    for endings, stems in FRENCH.items():
        for stem in stems.split():
            forms = [stem + ending for ending in endings.split(",")]
            yield from (forms[:2], forms[2:])


def test_french_genders_meet():
    neutral = agreement("fr").neutral
    pairs = list(french_pairs())
    assert len(pairs) > 250
    assert [pair for pair in pairs if neutral(pair[0]) != neutral(pair[1])] == []


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "he she it him her his its"),
        ("en", "himself herself itself"),
        ("de", "er sie es ihn"),
        ("de", "seinen ihren"),
    ],
)
def test_pronouns_meet(code, words):
    assert len({agreement(code).neutral(word) for word in words.split()}) == 1


@pytest.mark.parametrize("word", ["lampe", "idée", "poubelle", "rouge", "mange", "", "42"])
def test_other_words_stay(word):
    assert agreement("fr").neutral(word) == word


def test_marks():
    marks = agreement("fr").marks
    assert marks("cassées") == ("Fem", "Plur")
    assert marks("heureux") == ("Masc", "")
    assert marks("son") == ("", "Sing")


def test_french_inflection_gives_the_usual_spelling():
    inflect = agreement("fr").inflect
    for endings, stems in FRENCH.items():
        for stem in stems.split():
            forms = [stem + ending for ending in endings.split(",")]
            assert [inflect(forms[0], "Fem"), inflect(forms[2], "Fem", "Plur")] == forms[1::2]
            assert [inflect(forms[1], "Masc"), inflect(forms[3], "Masc", "Plur")] == forms[::2]


def test_inflect():
    inflect = agreement("fr").inflect
    assert inflect("heureux", "Fem", "Plur") == "heureuses"
    assert inflect("belle", "Masc") == "beau"
    assert inflect("rouge", "Fem") is None
