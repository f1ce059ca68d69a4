import pytest

from spacy_pronpred.errors import InputError
from spacy_pronpred.lang import LANGUAGES
from spacy_pronpred.training.lemma_parser import score_parser, train_parser
from spacy_pronpred.training.lemma_trees import read_trees

FRENCH = LANGUAGES["fr"]
TREEBANK = """\
# text = Elle va au parc.
1 Elle lui PRON _ _ 2 nsubj _ _
2 va aller VERB _ _ 0 root _ _
3-4 au _ _ _ _ _ _ _ _
3 à à ADP _ _ 5 case _ _
4 le le DET _ _ 5 det _ _
5 parc parc NOUN _ _ 2 obl:arg _ _
6 . . PUNCT _ _ 2 punct _ _
""".replace(" ", "\t")


@pytest.fixture
def sentences(tmp_path):
    path = tmp_path / "fr.conllu"
    path.write_text(f"\ufeff{TREEBANK}\n\n{TREEBANK}", encoding="utf-8", newline="\r\n")
    return read_trees(path, FRENCH)


def test_contractions_are_one_token_and_pronouns_keep_their_form(sentences):
    assert len(sentences) == 2
    assert sentences[0] == (
        (["elle", "aller", "à", "parc", "."], ["PRON", "VER", "PRP", "NOM", "PUN"]),
        ([1, 1, 3, 1, 1], ["nsubj", "ROOT", "case", "obl", "punct"]),
    )


def test_a_short_line_is_reported_with_its_place(tmp_path):
    path = tmp_path / "fr.conllu"
    path.write_text("# text\n1\tElle\n")
    with pytest.raises(InputError, match=r"fr\.conllu:2: not CoNLL-U"):
        read_trees(path, FRENCH)


def test_the_parser_learns_from_them(sentences):
    *_, parser = train_parser(sentences * 20, FRENCH, epochs=12)
    assert score_parser(parser, sentences, FRENCH)["las"] == 100
