import runpy
from functools import cache

import pytest
import typer
from spacy.cli.train import train
from typer.testing import CliRunner

from spacy_pronpred.cli import app
from spacy_pronpred.formats.task import read_task
from spacy_pronpred.lang import get_pair
from spacy_pronpred.running.models import ModelName
from spacy_pronpred.running.predict import predict


@pytest.fixture(scope="session")
def sample(tmp_path_factory, pytestconfig):
    """A pair's folder with train.tsv and tune.tsv, prepared from the sample."""

    @cache
    def prepare(pair="en-fr", view="lemmas"):
        folder = tmp_path_factory.mktemp(pair)
        languages = "en-fr" if "fr" in pair else "en-de"
        for split in ("train", "tune"):
            given = pytestconfig.rootpath / "assets" / "sample" / languages / split
            output = folder / f"{split}.tsv"
            arguments = ["prepare", given, "--pair", pair, "--view", view, "-o", output]
            assert CliRunner().invoke(app, list(map(str, arguments))).exit_code == 0
        return folder

    return prepare


@pytest.fixture
def train_and_predict(tmp_path, sample):
    """What `spacy train` and then `pronpred predict` give for the sample's tune.tsv."""

    def run(config, pair="en-fr", overrides=None):
        folder, output = sample(pair), tmp_path / "trained"
        paths = {"paths.train": str(folder / "train.tsv"), "paths.dev": str(folder / "tune.tsv")}
        train(config, output, overrides={**paths, **(overrides or {})})
        rows = read_task(folder / "tune.tsv", get_pair(pair))
        lines = predict(rows, ModelName(pair, str(output / "model-best")))
        return [label for line in lines for label in line.labels.split()]

    return run


@pytest.fixture(scope="session")
def script(pytestconfig):
    """Runs one of scripts/ in this process."""

    def run(name, *arguments):
        names = runpy.run_path(str(pytestconfig.rootpath / "scripts" / f"{name}.py"))
        if (commands := names.get("app")) is None:
            commands = typer.Typer()
            commands.command()(names["main"])
        return CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)

    return run
