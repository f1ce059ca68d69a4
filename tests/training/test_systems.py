"""The published systems, from their configs to the page that compares them."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from spacy.util import dict_to_dot, load_config

from spacy_pronpred.evaluation.files import gold_labels
from spacy_pronpred.lang import get_pair
from spacy_pronpred.training.systems import read_systems

CONFIGS = Path(__file__).parents[2] / "configs"
SYSTEMS = {name: s for name, s in read_systems(CONFIGS / "systems.yml").items() if s.config}
EN_FR = get_pair("en-fr")


@pytest.fixture(scope="module")
def compared(tmp_path_factory, sample, script):
    output = tmp_path_factory.mktemp("systems")
    arguments = sample() / "train.tsv", output, sample() / "tune.tsv"
    assert script("compare", "run", "en-fr", *arguments).exit_code == 0
    assert script("oracle", *arguments).exit_code == 0
    return output


def labels(compared, name):
    return gold_labels(compared / "en-fr" / "tune" / f"{name}.tsv", EN_FR)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.slow] if system.overrides else [])
        for name, system in SYSTEMS.items()
    ],
)
def test_spacy_train_gives_what_the_comparison_reports(compared, train_and_predict, name):
    system = SYSTEMS[name]
    assert train_and_predict(system.config, overrides=system.overrides) == labels(compared, name)


@pytest.mark.parametrize("pair", ["en-de", "fr-en", "de-en"])
def test_linear_trains_for_the_other_pairs(sample, train_and_predict, pair):
    source, target = pair.split("-")
    overrides = {"nlp.lang": source, "components.pronoun_predictor.target": target}
    found = train_and_predict(CONFIGS / "linear.cfg", pair, overrides)
    gold = gold_labels(sample(pair) / "tune.tsv", get_pair(pair))
    right = sum(a == b for a, b in zip(found, gold, strict=True))
    assert right > len(gold) / len(get_pair(pair).classes)


def test_frequent_knows_two_classes(compared):
    assert set(labels(compared, "frequent")) == {"il", "ils"}


def test_the_two_limsi_configs_differ_in_number_alone():
    first, second = (dict_to_dot(load_config(CONFIGS / f"limsi{n}.cfg")) for n in (1, 2))
    different = {key for key in {*first, *second} if first.get(key) != second.get(key)}
    assert different == {"components.pronoun_gender.number_from"}


def test_the_oracle_gets_agreement_right(compared):
    found = zip(labels(compared, "gold"), labels(compared, "limsi-oracle"), strict=True)
    feminine = [gold == predicted for gold, predicted in found if gold in ("elle", "elles")]
    assert feminine
    assert all(feminine)


def test_the_report_and_its_chart_hold_every_system(compared, script, tmp_path):
    page, chart = tmp_path / "results.md", tmp_path / "systems.svg"
    assert script("compare", "report", compared, page).exit_code == 0
    drawn = set(ElementTree.parse(chart).getroot().itertext())
    for name in [*SYSTEMS, "limsi-oracle"]:
        assert f"| `{name}` " in page.read_text("utf-8")
        assert name in drawn
    before = page.read_bytes(), chart.read_bytes()
    script("compare", "report", compared, page)
    assert (page.read_bytes(), chart.read_bytes()) == before


def test_an_unknown_system_or_a_mixture_of_views_is_refused(sample, script, tmp_path):
    text = tmp_path / "text.tsv"
    text.write_text("il\til\tit rains\tREPLACE_0 pleut\t0-0\n")
    start = "compare", "run", "en-fr", sample() / "train.tsv", tmp_path
    for rest, message in [
        ([text, "--system", "limsi3"], "no system limsi3"),
        ([text], "no task file in the text view"),
        ([sample() / "tune.tsv", text], "not in the lemmas view"),
    ]:
        result = script(*start, *rest)
        assert result.exit_code == 2
        assert message in result.stderr


def test_the_ablation_leaves_out_each_feature_set(sample, script):
    result = script("compare", "ablate", "en-fr", sample() / "train.tsv", sample() / "tune.tsv")
    rows = [line.split("|")[1].strip() for line in result.stdout.splitlines()[2:]]
    sets = load_config(CONFIGS / "default.cfg")["components"]["pronoun_predictor"]["features"]
    assert rows == ["nothing", *sets]
