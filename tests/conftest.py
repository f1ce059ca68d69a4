from pathlib import Path

import pytest
import spacy
from typer.testing import CliRunner

from spacy_pronpred.cli import app
from spacy_pronpred.lang import LANGUAGES
from spacy_pronpred.pipeline.annotator import annotator

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def shared():
    """The folder of real data beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("no ../shared beside the checkout")
    return folder


@pytest.fixture(scope="session")
def nlp():
    """The README's pipeline."""
    english = annotator(LANGUAGES["en"]).package
    nlp = spacy.load(english, exclude=["ner"])
    nlp.add_pipe("pronoun_predictor")
    return nlp


@pytest.fixture
def pronpred():
    """Runs the command line in this process, so that models are loaded once for all tests."""

    def run(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert "Traceback" not in result.output
        return result

    return run
