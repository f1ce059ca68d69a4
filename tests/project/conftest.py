import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def run():
    """Run a command as a user would, with none of our variables set. Returns what it printed."""
    unset = ("PRONPRED_PARSES", "PRONPRED_ENCODINGS", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
    env = {name: value for name, value in os.environ.items() if name not in unset}

    def run(*command, cwd, status=0):
        done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


@pytest.fixture(scope="session")
def new_project(tmp_path_factory, run):
    """Copy the project's files, and return a runner of its workflows there."""

    def new_project():
        folder = tmp_path_factory.mktemp("project")
        shutil.copy(ROOT / "project.yml", folder)
        for name in ("configs", "scripts", "assets/sample"):
            shutil.copytree(ROOT / name, folder / name)

        def project(workflow, status=0, **variables):
            options = [f"--vars.{name}={value}" for name, value in variables.items()]
            command = [sys.executable, "-m", "spacy", "project", "run", workflow, ".", *options]
            return run(*command, cwd=folder, status=status)

        project.folder = folder
        return project

    return new_project


@pytest.fixture(scope="session")
def finished(new_project):
    """A project after `spacy project run all`."""
    project = new_project()
    project("all")
    return project
