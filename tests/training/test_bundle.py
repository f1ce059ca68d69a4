import shutil

import pytest
import spacy

from spacy_pronpred import pair
from spacy_pronpred.lang import get_pair
from spacy_pronpred.models import storage
from spacy_pronpred.training.bundle import train_bundle


@pytest.mark.slow
def test_the_bundle_holds_every_view_of_both_models(sample, pronpred, tmp_path, pytestconfig):
    corpus, root = tmp_path / "corpus", pytestconfig.rootpath
    corpus.mkdir()
    shutil.copy(sample() / "train.tsv", corpus)
    pronpred(
        "prepare", root / "assets/sample/en-fr/train", "--view", "text", "-o", corpus / "t.tsv"
    )
    train_bundle(root / "configs/default.cfg", get_pair("en-fr"), corpus, tmp_path, accurate=True)

    state = storage.read(tmp_path / "predictor.en-fr.bin")
    assert state["views"].keys() == {"lemmas", "text", "check", "source"}
    assert storage.read(tmp_path / "stack.en-fr.bin").keys() == {"lemmas", "text", "check"}
    nlp = spacy.blank("en")
    nlp.add_pipe("pronoun_predictor").state = state
    assert nlp(pair(nlp, "It is a mistake.", "C'est une erreur."))._.pronouns[0].label == "ce"
