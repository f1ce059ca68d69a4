import json
import sqlite3
from contextlib import closing
from math import prod

import pytest

from spacy_pronpred.evaluation.files import gold_labels
from spacy_pronpred.evaluation.scorer import score
from spacy_pronpred.lang import get_pair
from spacy_pronpred.training.search import (
    CHOICES,
    Search,
    Setting,
    best,
    coordinate_search,
    full_grid,
)

EN_FR = get_pair("en-fr")
PAPER = Setting.published(EN_FR)
PEAK = Setting(0, 5, 2, 4, 7, positional=False, lowercase=True, tags="split")


def nearness(settings):
    return [sum(a == b for a, b in zip(setting, PEAK, strict=True)) for setting in settings]


def test_the_full_grid_is_the_papers():
    trials = full_grid(nearness)
    assert len(trials) == prod(map(len, CHOICES.values())) == 6**4 * 11 * 2 * 2 * 3
    assert best(trials) == PEAK


def test_the_coordinate_search_climbs_and_tries_nothing_twice():
    tried = []

    def evaluate(settings):
        tried.extend(settings)
        return nearness(settings)

    assert best(coordinate_search(evaluate, PAPER)) == PEAK
    assert len(tried) == len(set(tried)) < 100


def test_a_tie_keeps_the_published_setting():
    assert best(coordinate_search(lambda settings: [50.0] * len(settings), PAPER)) == PAPER


@pytest.fixture
def prepare(sample, tmp_path, pytestconfig):
    config = pytestconfig.rootpath / "configs" / "linear.cfg"
    files = sample() / "train.tsv", sample() / "tune.tsv", tmp_path / "search.db"
    return lambda limit=None: Search.prepare(config, EN_FR, *files, limit)


def stored(folder):
    with closing(sqlite3.connect(folder / "search.db")) as database:
        return database.execute("SELECT COUNT(*) FROM results").fetchone()[0]


def test_an_interrupted_search_resumes(prepare, tmp_path):
    settings = [PAPER, PEAK, PAPER._replace(history=0)]
    started = prepare().evaluate(settings)
    first = next(started)
    started.close()
    assert stored(tmp_path) == 2  # the features, and one score
    # A score that no training could give shows that the stored one is used.
    resumed = prepare()
    resumed.cache.map(lambda _: [-1.0], [list(PEAK)], resumed.digest)
    assert list(resumed.evaluate(settings))[:2] == [first, -1.0]
    assert stored(tmp_path) == 4


def test_other_data_does_not_get_the_old_scores(prepare):
    assert prepare().score(PAPER) != prepare(limit=1).score(PAPER)


def test_two_workers_score_as_one(prepare, tmp_path):
    settings = [PAPER, PEAK]
    shared = list(prepare().evaluate(settings, jobs=2))
    (tmp_path / "search.db").unlink()
    assert list(prepare().evaluate(settings)) == shared


def test_the_written_config_trains_to_the_best_score(sample, script, train_and_predict, tmp_path):
    tune = sample() / "tune.tsv"
    result = script("search", "windows", "en-fr", sample() / "train.tsv", tune, tmp_path)
    assert result.exit_code == 0
    trials = json.loads((tmp_path / "search.json").read_text())
    found = train_and_predict(tmp_path / "linear-searched.cfg")
    recall = score(gold_labels(tune, EN_FR), found, EN_FR.classes).macro_recall
    assert recall == pytest.approx(max(trial["macro_recall"] for trial in trials))


def test_the_penalty_changes_the_baseline(sample, script):
    result = script("search", "penalty", "en-fr", sample() / "train.tsv", sample() / "tune.tsv")
    rows = [line.split() for line in result.stdout.splitlines()[1:]]
    assert len({tuple(figures) for _, *figures in rows}) > 1
