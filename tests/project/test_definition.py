"""What can be told of project.yml and its sample without running a workflow."""

import shlex
from pathlib import Path

import pytest
import srsly
from weasel.util import load_project_config

from spacy_pronpred.formats.inputs import open_bitexts
from spacy_pronpred.lang import PAIRS
from spacy_pronpred.training.folders import documents_folder
from spacy_pronpred.training.prepare import of_one_pair, prepare

ROOT = Path(__file__).parents[2]
PROJECT = srsly.read_yaml(ROOT / "project.yml")


@pytest.mark.parametrize("command", PROJECT["commands"], ids=lambda command: command["name"])
def test_a_command_can_be_skipped_and_names_files_that_exist(command):
    assert command["help"] and command["deps"] and command["outputs"]
    words = [word for line in command["script"] for word in shlex.split(line)]
    files = [word for word in words if word.endswith((".py", ".cfg")) and "$" not in word]
    assert [file for file in files if not (ROOT / file).is_file()] == []


def test_filling_in_the_variables_joins_no_two_items():
    filled = load_project_config(ROOT)["commands"]
    for written, command in zip(PROJECT["commands"], filled, strict=True):
        for key in ("script", "deps", "outputs"):
            assert len(command[key]) == len(written[key]), command[key]


@pytest.mark.parametrize("split", ["train", "tune", "test"])
@pytest.mark.parametrize("name", PAIRS)
def test_the_sample_holds_every_class(name, split):
    pair = PAIRS[name]
    folder = documents_folder(ROOT / "assets" / "sample", pair) / split
    lines = prepare(of_one_pair(open_bitexts([folder], pair=pair)), "text")
    assert {label for line in lines for label in line.labels.split()} == set(pair.classes)
