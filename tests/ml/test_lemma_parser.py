from pathlib import Path

import pytest

from spacy_pronpred.lang import LANGUAGES
from spacy_pronpred.ml.lemma_parser import LemmaParser
from spacy_pronpred.models import storage
from spacy_pronpred.training.lemma_parser import score_parser
from spacy_pronpred.training.lemma_trees import read_trees

WEIGHTS = Path(storage.__file__).with_name("parser.fr.bin")


def tagged(text):
    tokens = [token.rpartition("|") for token in text.split()]
    return [lemma for lemma, _, _ in tokens], [tag for _, _, tag in tokens]


BROKEN = tagged("il|PRON avoir|VER casser|VER le|DET lampe|NOM .|.")
MARKET = tagged("elle|PRON aller|VER au|PRP marché|NOM .|.")


@pytest.fixture(scope="module")
def parser():
    return LemmaParser.from_state(storage.read(WEIGHTS))


def test_parses_lemmas(parser):
    assert parser.parse([BROKEN]) == [
        ([2, 2, 2, 4, 2, 2], ["nsubj", "aux", "ROOT", "det", "obj", "punct"])
    ]


def test_each_sentence_of_a_segment_has_a_root(parser):
    [(heads, _)] = parser.parse([(BROKEN[0] + MARKET[0], BROKEN[1] + MARKET[1])])
    assert heads[6:] == [7, 7, 9, 7, 7]
    assert heads[2] == 2


def test_a_tree_does_not_depend_on_its_batch(parser):
    segments = [BROKEN, ([], []), (["chat"] * 2000, ["NOM"] * 2000), (["", "|"], ["", "?"]), MARKET]
    trees = parser.parse(segments)
    assert [len(heads) for heads, _ in trees] == [6, 0, 2000, 2, 5]
    assert trees == [parser.parse([segment])[0] for segment in segments]
    assert parser.parse([]) == []


def test_state_survives_saving(parser):
    copy = LemmaParser.from_state(storage.loads(storage.dumps(parser.to_state())))
    assert copy.parse([BROKEN, MARKET]) == parser.parse([BROKEN, MARKET])


@pytest.mark.slow
def test_attachment_score_on_the_treebanks(parser, shared):
    french = LANGUAGES["fr"]
    paths = (shared / "data" / "annotated" / "ud").glob("fr_*-ud-test.conllu.gz")
    sentences = [sentence for path in paths for sentence in read_trees(path, french)]
    assert score_parser(parser, sentences, french)["uas"] >= 85
