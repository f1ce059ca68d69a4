import json

import pytest


@pytest.fixture
def score(pronpred, tmp_path):
    """Scores files that have these bytes: the gold one, the predictions, and then a rival's."""

    def run(*contents, options=()):
        paths = [tmp_path / f"{number}.tsv" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content.encode())
        against = ["--against", *paths[2:]] if paths[2:] else []
        return pronpred("score", *paths[:2], *against, *options)

    return run


GOLD = "il elle\t\n\t\ncela\t\nce\t\n"


def test_spellings_a_bom_and_crlf_change_nothing(score):
    result = score(GOLD, "\ufeffIl ELLE\t\r\n\t\r\nça\t\r\nc’\t\r\n\r\n", options=["--json"])
    found = json.loads(result.stdout)
    assert (found["accuracy"], found["macro_recall"]) == (100, 50)


def test_both_averages_are_shown_when_a_class_is_absent(score):
    shown = " ".join(score(GOLD, GOLD).stdout.split())
    assert "macro recall 50.00 (95% interval 50.00 to 50.00)" in shown
    assert "100.00 over the classes that occur" in shown


def test_against_gives_the_paired_difference(score):
    result = score(GOLD, GOLD, GOLD.replace("elle", "il"), options=["--json"])
    assert json.loads(result.stdout)["against"]["difference"] == 12.5


@pytest.mark.parametrize(
    ("gold", "predicted", "message"),
    [
        (GOLD, "il elle\t\n", "1.tsv: unequal line counts: 1 here and 4"),
        (GOLD, GOLD.replace("il elle", "il"), "1.tsv:1: 1 classes in column 1"),
        (GOLD, GOLD.replace("cela", "er"), "1.tsv:3: unknown class 'er'"),
        ("\t\n", "\t\n", "the gold file comes first"),
    ],
)
def test_bad_files_are_named(score, gold, predicted, message):
    result = score(gold, predicted)
    assert result.exit_code == 2
    assert message in result.stderr
