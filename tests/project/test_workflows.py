import gzip
import sys
from pathlib import Path

import pytest
import spacy
import srsly

from spacy_pronpred import pair

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def scores(project, path):
    return srsly.read_json(project.folder / "metrics" / path)


def test_all_trains_a_pipeline_that_has_learned_the_sample(finished):
    for view in ("lemmas", "text"):
        assert scores(finished, f"en-fr/default/test.{view}.json")["accuracy"] > 50
    nlp = spacy.load(finished.folder / "training/en-fr/default/model-best")
    doc = pair(nlp, "It is a mistake.", "___ est une erreur.", view="text")
    assert [p.label for p in nlp(doc)._.pronouns] == ["ce"]
    assert (finished.folder / "cache" / "parses.db").exists()


def test_a_second_run_skips_everything(finished):
    printed = finished("all")
    assert printed.count("Skipping") == 4
    assert "Running command" not in printed


def test_another_pair_system_view_and_choice_of_files(new_project):
    project = new_project()
    for step in ("prepare", "train", "evaluate"):
        project(step, pair="de-en", system="linear", views="text", leave_out="de-en/chat")
    trained_on = project.folder / "corpus/de-en/train"
    assert [path.name for path in trained_on.iterdir()] == ["talks.text.tsv"]
    assert "there" in scores(project, "de-en/linear/test.text.json")["classes"]


def test_wmt16_runs_on_the_official_layout(finished, new_project):
    project = new_project()
    printed = project("wmt16", status=2)
    assert "IWSLT15.en-fr.data.filtered: not found" in printed
    assert "Traceback" not in printed

    stand_ins = {
        "IWSLT15": "train/talks",
        "NCv9": "train/chat",
        "Europarl": "tune",
        "TEDdev": "test",
    }
    for number, (name, ours) in enumerate(stand_ins.items()):
        text = (finished.folder / f"corpus/en-fr/{ours}.lemmas.tsv").read_text(encoding="utf-8")
        columns = zip(*(line.rsplit("\t", 1) for line in text.splitlines()), strict=True)
        for kind, lines in zip(("data.filtered", "doc-ids"), columns, strict=True):
            opener, suffix = (gzip.open, ".gz") if number % 2 else (open, "")
            with opener(project.folder / f"assets/{name}.en-fr.{kind}{suffix}", "wb") as file:
                file.write("".join(f"{line}\n" for line in lines).encode())

    project("wmt16", system="linear")
    tests = [(p.folder / "corpus/en-fr/test.lemmas.tsv").read_bytes() for p in (project, finished)]
    assert tests[0] == tests[1]
    assert scores(project, "en-fr/linear/test.lemmas.json")["accuracy"] > 25
    assert list(project.folder.glob("packages/en-fr/linear/*/dist/*.whl"))


def test_the_comparison_reports_each_system(finished):
    finished("compare")
    finished("compare-oracle")
    finished("report")
    report = (finished.folder / "metrics" / "results.md").read_text(encoding="utf-8")
    systems = srsly.read_yaml(ROOT / "configs" / "systems.yml").keys() - {"accurate"}
    assert [name for name in systems if f"`{name}`" not in report] == []


def test_the_search_writes_a_config_that_trains(finished):
    finished("search")
    assert scores(finished, "en-fr/linear-searched/test.lemmas.json")["accuracy"] > 25


def test_the_sample_cannot_replace_the_bundled_weights(new_project):
    printed = new_project()("bundle", status=1)
    assert "assets/sample/annotated" in printed
    assert "Running command" not in printed


def test_the_demo_predicts_and_finds_the_mistake(run, tmp_path):
    printed = run(sys.executable, ROOT / "scripts" / "demo.py", cwd=tmp_path)
    (lamp,) = (line.split() for line in printed.splitlines() if "___ est cassée" in line)
    assert lamp[3] == "elle" and lamp[4].endswith("%")
    assert "demo.fr.srt:16:" in printed
