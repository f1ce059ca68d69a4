"""What users have stored must open in every later release. Never regenerate these fixtures."""

import shutil
from pathlib import Path

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import DocBin

from spacy_pronpred import InputError, PronpredError, pair
from spacy_pronpred.models import BUNDLED, storage

FIXTURES = Path(__file__).parents[1] / "fixtures"
WEIGHTS = (FIXTURES / "pipeline-v1/pronoun_predictor/weights.bin").read_bytes()


def stored_doc(nlp):
    (doc,) = DocBin().from_disk(FIXTURES / "docs-v1.spacy").get_docs(nlp.vocab)
    return doc


def test_a_pipeline_of_format_1_predicts():
    nlp = spacy.load(FIXTURES / "pipeline-v1")
    source = ["It is a mistake.", "They are gone."]
    doc = nlp(pair(nlp, source, ["___ est une erreur.", "___ sont partis."], view="text"))
    assert [p.label for p in doc._.pronouns] == ["ce", "ils"]


def test_a_doc_of_format_1_opens_whole(nlp):
    doc = stored_doc(nlp)
    (p,) = doc._.pronouns
    assert (p.token.text, p.label, p.observed, p.antecedent.text) == ("It", "elle", "Il", "a lamp")
    assert (p.segment, p.start, p.end, p.gender, p.number) == (1, 0, 2, "Fem", "Sing")
    assert nlp(doc)._.pronouns[0].label == "elle"


def test_a_doc_of_a_newer_format_is_refused():
    doc = stored_doc(spacy.blank("en"))
    doc._.pronoun_predictions["version"] += 1
    with pytest.raises(PronpredError, match="newer release"):
        _ = doc._.pronouns


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (WEIGHTS.replace(b"weights 1", b"weights 2", 1), "format 2 by a newer release"),
        (WEIGHTS[:-20], "cut off or altered"),
        (WEIGHTS[:200] + bytes([WEIGHTS[200] ^ 1]) + WEIGHTS[201:], "cut off or altered"),
        (b"", "not a spacy-pronpred weights file"),
    ],
    ids=["newer", "cut off", "altered", "empty"],
)
def test_bad_weights_are_named(tmp_path, data, message):
    folder = shutil.copytree(FIXTURES / "pipeline-v1", tmp_path / "model")
    (folder / "pronoun_predictor/weights.bin").write_bytes(data)
    with pytest.raises(InputError, match=f"weights.bin: .*{message}"):
        spacy.load(folder)


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 60), st.integers(0, 8), st.binary(max_size=8))
def test_any_damage_gives_the_same_weights_or_our_error(place, length, junk):
    state = {"pair": "en-fr", "state": {"bias": [0.5, 1.5]}}
    data = storage.dumps(state)
    try:
        loaded = storage.loads(data[:place] + junk + data[place + length :])
    except InputError:
        return
    assert loaded == state


def test_the_bundled_weights_are_small():
    assert 0 < sum(path.stat().st_size for path in BUNDLED.glob("*.bin")) < 30_000_000
