import re
import sys
from pathlib import Path

import pytest
import srsly

pytestmark = pytest.mark.slow

PAGE = (Path(__file__).parents[2] / "docs" / "training.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


def test_the_examples_of_training_run(new_project, run):
    folder = new_project().folder
    (folder / "functions.py").write_text(*blocks("python"), encoding="utf-8")
    activate = f'PATH="{Path(sys.executable).parent}:$PATH"'
    printed = run("sh", "-ec", "\n".join([activate, *blocks("sh")]), cwd=folder)
    assert "macro recall" in printed
    best = folder / "training" / "bayes" / "model-best"
    assert "my.Bayes.v1" in (best / "config.cfg").read_text(encoding="utf-8")
    assert srsly.read_json(best / "meta.json")["performance"]["pronoun_accuracy"] > 0
