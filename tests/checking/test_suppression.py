from pathlib import Path

import pytest

from spacy_pronpred import InputError
from spacy_pronpred.checking.suppression import read_suppressions

VERSION_1 = Path(__file__).parent.parent / "fixtures" / "ignore-v1.txt"
IDS = {"447437b849b7", "ee4ce891f87e"}


def test_version_1_stays_readable():
    assert read_suppressions(VERSION_1) == IDS


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", " \n\n\t"),
        lambda text: text.split("\n", 1)[1],
        str.upper,
    ],
    ids=["windows", "spaced", "no header", "upper case"],
)
def test_the_way_of_saving_changes_nothing(saved, tmp_path):
    path = tmp_path / "ignore.txt"
    path.write_bytes(saved(VERSION_1.read_text("utf-8")).encode())
    assert read_suppressions(path) == IDS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("# pronpred-ignore 2\n", ":1: .*version 2.*upgrade"),
        ("0123456789ab\n0123456", ":2: '0123456' is not a finding id"),
        ("0123456789abc", ":1: .*not a finding id"),
        ("0123456789xy", ":1: .*not a finding id"),
        ("0123456789ab 0123456789cd", ":1: .*one id on each line"),
    ],
)
def test_a_newer_cut_off_or_altered_file(content, message, tmp_path):
    path = tmp_path / "ignore.txt"
    path.write_text(content)
    with pytest.raises(InputError, match=message):
        read_suppressions(path)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read_suppressions(tmp_path / "ignore.txt")
