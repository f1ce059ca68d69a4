"""The quick tests run a tiny XLM-RoBERTa with random weights, exported as the real one is."""

import json
import string
import sys

import numpy as np
import pytest
import spacy

from spacy_pronpred import InputError, PronpredError, pair
from spacy_pronpred.ml.encoder import Encoder, cache
from spacy_pronpred.ml.encoder.checkpoint import WORDS, Checkpoint
from spacy_pronpred.ml.encoder.pieces import MAX_PIECES

WIDTH, LAYERS, HEADS = 32, 6, 2
SPECIAL = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
PIECES = [*SPECIAL, "▁", "▁it", "▁il", "▁elle", "▁lampe", *string.printable[:94]]
CONFIG = {
    "hidden_size": WIDTH,
    "num_hidden_layers": LAYERS,
    "num_attention_heads": HEADS,
    "layer_norm_eps": 1e-5,
    "pad_token_id": 1,
}
ITEM = (["a", "lamp", ";", "it", "fell"], ["une", "lampe", ";", "___", "tomba"], 3, 3)


def random_weights():
    normal = np.random.default_rng(0).normal
    dense = {"lm_head.dense": (WIDTH, WIDTH)}
    norms = ["roberta.embeddings.LayerNorm", "lm_head.layer_norm"]
    for layer in (f"roberta.encoder.layer.{number}" for number in range(LAYERS)):
        for part in ("self.query", "self.key", "self.value", "output.dense"):
            dense[f"{layer}.attention.{part}"] = (WIDTH, WIDTH)
        dense[f"{layer}.intermediate.dense"] = (2 * WIDTH, WIDTH)
        dense[f"{layer}.output.dense"] = (WIDTH, 2 * WIDTH)
        norms += [f"{layer}.attention.output.LayerNorm", f"{layer}.output.LayerNorm"]
    weights = {
        WORDS: normal(size=(len(PIECES), WIDTH)),
        "roberta.embeddings.position_embeddings.weight": normal(size=(200, WIDTH)),
        "roberta.embeddings.token_type_embeddings.weight": normal(size=(1, WIDTH)),
        "lm_head.bias": normal(size=len(PIECES)),
    }
    for name, shape in dense.items():
        weights |= {
            f"{name}.weight": normal(0, 0.1, shape),
            f"{name}.bias": normal(0, 0.1, shape[0]),
        }
    for name in norms:
        weights |= {f"{name}.weight": normal(1, 0.2, WIDTH), f"{name}.bias": normal(0, 0.1, WIDTH)}
    return {name: array.astype("float32") for name, array in weights.items()}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    safetensors = pytest.importorskip("safetensors.numpy")
    monkeypatch.setenv("PRONPRED_CACHE", str(tmp_path / "cache"))
    flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
    tokenizer = {
        "version": "1.0",
        "added_tokens": [
            {"id": n, "content": piece, "special": True, **flags} for n, piece in enumerate(SPECIAL)
        ],
        "pre_tokenizer": {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always"},
        "model": {"type": "Unigram", "unk_id": 3, "vocab": [[piece, -1.0] for piece in PIECES]},
    }
    (tmp_path / cache.CONFIG).write_text(json.dumps(CONFIG))
    (tmp_path / cache.TOKENIZER).write_text(json.dumps(tokenizer))
    safetensors.save_file(random_weights(), tmp_path / cache.WEIGHTS)
    return tmp_path


def test_int8_stays_close_to_float32(folder):
    encoder, weights = Encoder.load(folder), random_weights()
    pieces = encoder.splitter.pair(*ITEM)
    assert [PIECES[piece] for piece in pieces.ids[pieces.focus]] == ["<mask>", "▁it"]
    *_, (_, exact) = Checkpoint(CONFIG, weights.get).forward(weights[WORDS][pieces.ids])
    encoding = encoder.encode(*ITEM, ["il", "elle"])
    assert encoding.states[:, -1] == pytest.approx(exact[pieces.focus], abs=0.15)
    assert encoding.target_attention.shape == (2, LAYERS * HEADS, 5)


def test_a_survey_reads_several_words_in_one_pass(folder):
    encoder, words = Encoder.load(folder), ["a", "lamp", ";", "it", "fell", ";", "it", "broke"]
    pieces = encoder.splitter.alone(words, [3, 6])
    assert [PIECES[piece] for piece in pieces.ids[pieces.focus]] == ["▁it", "▁it"]
    states, attention = encoder.survey(words, [1, 3, 6])
    assert attention.shape == (3, LAYERS * HEADS, len(words))
    assert encoder.survey(words, [6])[0][0] == pytest.approx(states[2], abs=0.1)


def test_a_long_passage_keeps_both_places(folder):
    words = ["lampe"] * 500
    pieces = Encoder.load(folder).splitter.pair(
        [*words, "it", *words], [*words, "___", "<mask>", *words], 500, 500
    )
    assert len(pieces.ids) == MAX_PIECES
    assert [PIECES[piece] for piece in pieces.ids[pieces.focus]] == ["<mask>", "▁it"]
    assert list(pieces.ids).count(PIECES.index("<mask>")) == 1


def test_the_first_use_speaks_and_outlives_an_interrupted_one(folder, caplog):
    export = cache.exported(folder)
    assert "Preparing the encoder" in caplog.text
    (export / cache.GRAPH).write_bytes(b"cut off")
    export.rename(export.with_suffix(".part"))
    assert Encoder.load(folder).encode(*ITEM, ["il"]).fillers.shape == (1,)
    caplog.clear()
    Encoder.load(folder)
    assert not caplog.text


def test_a_damaged_or_wrong_folder_is_a_clear_error(folder):
    with pytest.raises(InputError, match="not an encoder's folder"):
        Encoder.load(folder / "elsewhere")
    weights = folder / cache.WEIGHTS
    weights.write_bytes(weights.read_bytes()[:1000])
    with pytest.raises(InputError, match="not a whole copy"):
        Encoder.load(folder)


def test_without_the_extra_the_error_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(PronpredError, match=r'pip install "\.\[accurate\]"'):
        spacy.blank("en").add_pipe("pronoun_predictor", config={"weights": "accurate"})


@pytest.mark.slow
def test_the_accurate_model_alone_in_a_batch_and_saved(nlp, tmp_path):
    accurate = spacy.blank("en")
    accurate.add_pipe("pronoun_predictor", config={"weights": "accurate"})
    accurate.to_disk(tmp_path)
    lamp = "I bought a lamp. It is broken.", "J'ai acheté une lampe. Il est cassé."
    keys = "Take the keys. They are here.", "Prends les clés. Ils sont là."
    (alone,) = accurate(pair(accurate, *lamp))._.pronouns
    assert alone.label == "elle"
    assert alone.scores != nlp(pair(nlp, *lamp))._.pronouns[0].scores
    loaded = spacy.load(tmp_path)
    *_, last = loaded.pipe([pair(loaded, *keys), pair(loaded, *lamp)])
    assert last._.pronouns[0].scores == pytest.approx(alone.scores)
    assert accurate(lamp[0])._.pronouns[0].label == nlp(lamp[0])._.pronouns[0].label
