from spacy_pronpred.lang.lexicon import WordTable
from spacy_pronpred.training.lexicons import french_lexicon, german_lexicon

LEFFF = """\
vert adj vert ms
verte adj vert fs
cours nc cours m
cours nc cour fp
artiste nc artiste s
France np France fs
France np France ms
""".replace(" ", "\t")

WIKTIONARY = """\
lemma,pos,genus,genus 1,genus 2,genus 3,genus 4,nominativ singular,nominativ plural
Haus,Substantiv,n,,,,,Haus,Häuser
Berlin,"Substantiv,Toponym",,,,,,,
-ung,"Affix,Substantiv,Suffix",f,,,,,-ung,-ungen
"""


def test_french_tables():
    tables = {name: WordTable(state) for name, state in french_lexicon(LEFFF).items()}
    assert tables["forms"].get("verte")[:3] == ("Fem", "Sing", (1, ""))
    assert dict(tables["nouns"].get("cours")[0]) == {"Masc": 80, "Fem": 20}
    assert dict(tables["nouns"].get("artiste")[0]).keys() == {"Masc", "Fem"}
    assert dict(tables["names"].get("france")[0]) == {"Fem": 100}


def test_german_tables():
    tables = {name: WordTable(state) for name, state in german_lexicon(WIKTIONARY).items()}
    assert tables["nouns"].get("häuser") == ((("Neut", 100),), "Plur", (5, "aus"))
    assert dict(tables["names"].get("berlin")[0]) == {"Neut": 100}
    assert tables["nouns"].get("-ung") is None
