import json
import subprocess
import sys

import pytest

DOCUMENT = {
    "id": "shop",
    "en": ["I like the chairs.", "They are light.", "It is raining, and it is true.", "Take it."],
    "fr": ["J'aime les chaises.", "Elles sont légères.", "Il pleut, et c'est vrai.", "Prends-le."],
}


@pytest.fixture
def task(tmp_path, pronpred):
    def prepare(view="text"):
        (tmp_path / "shop.jsonl").write_text(json.dumps(DOCUMENT), encoding="utf-8")
        path = tmp_path / f"{view}.tsv"
        assert (
            pronpred("prepare", tmp_path / "shop.jsonl", "--view", view, "-o", path).exit_code == 0
        )
        return path

    return prepare


def columns(text):
    return [line.split("\t") for line in text.splitlines()]


def test_prepare_keeps_objects_in_the_text_view_only(task):
    text, lemmas = (columns(task(view).read_text(encoding="utf-8")) for view in ("text", "lemmas"))
    assert [row[0] for row in text] == ["", "elles", "il ce", "OTHER"]
    assert [row[0] for row in lemmas] == ["", "elles", "il ce", ""]
    assert text[1][1:4] == ["Elles", "They are light .", "REPLACE_0 sont légères ."]
    assert lemmas[1][1] == "elles|PRON"
    assert lemmas[1][3].startswith("REPLACE_0 être|VER")
    assert {row[5] for row in text} == {"shop"}


def test_predict_fills_column_1_and_score_reads_it(task, pronpred, tmp_path):
    gold, output = task(), tmp_path / "out.tsv"
    assert pronpred("predict", gold, "-o", output).exit_code == 0
    assert output.read_text(encoding="utf-8") == gold.read_text(encoding="utf-8")
    scores = json.loads(pronpred("score", gold, output, "--json").stdout)
    assert (scores["accuracy"], scores["macro_recall"]) == (100, 50)


@pytest.mark.parametrize("view", ["text", "lemmas"])
@pytest.mark.parametrize("junk", [["", ""], ["on ils", "NONE on"]])
def test_predict_never_reads_columns_1_and_2(task, pronpred, view, junk):
    path = task(view)
    expected = [row[0] for row in columns(pronpred("predict", path).stdout)]
    rows = columns(path.read_text(encoding="utf-8"))
    path.write_text("".join("\t".join(junk + row[2:]) + "\n" for row in rows), encoding="utf-8")
    assert [row[0] for row in columns(pronpred("predict", path).stdout)] == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--pair", "de-en"], "text.tsv:2: REPLACE_0 points at 'They'"),
        (["--pair", "en-it"], "use one of en-fr, en-de, fr-en, de-en"),
        (["--model", "nowhere"], "nowhere: no such model"),
    ],
)
def test_bad_input_leaves_the_old_output(task, pronpred, tmp_path, options, message):
    output = tmp_path / "out.tsv"
    output.write_text("old")
    result = pronpred("predict", task(), "-o", output, *options)
    assert (result.exit_code, output.read_text()) == (2, "old")
    assert message in result.stderr


def test_contrastive_counts_strict_wins(pronpred, tmp_path):
    item = {"source": ["I bought a lamp.", "It is broken."], "context": ["J'ai acheté une lampe."]}
    choices = [("Elle est cassée.", "Il est cassé."), ("Il est cassé.", "Elle est cassée.")]
    choices += [("Elle est cassée.", "Elle est cassée."), ("Elle est cassée.", "Il est cassée.")]
    lines = [json.dumps({**item, "correct": right, "wrong": [wrong]}) for right, wrong in choices]
    (tmp_path / "set.jsonl").write_text("\n".join(lines), encoding="utf-8")
    result = pronpred("contrastive", tmp_path / "set.jsonl", "--json")
    assert json.loads(result.stdout)["accuracy"] == 50


def test_help_imports_no_heavy_library():
    code = "import sys, spacy_pronpred.cli; print({'spacy', 'numpy'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_it_is_a_spacy_command_too():
    command = [sys.executable, "-m", "spacy", "pronpred", "--help"]
    assert "contrastive" in subprocess.check_output(command, text=True)
