"""Install spaCy's pipeline for each language named, unless this environment has one."""

import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

import typer

from spacy_pronpred.lang import LANGUAGES

CONDA_VERSION = "3.8.0"
"""conda-forge has none for spaCy 3.7, which loads these with a warning."""


def from_conda_forge(name: str) -> bool:
    if not shutil.which("micromamba"):
        return False
    prefix = Path(sys.prefix) / "pipelines" / name
    shutil.rmtree(prefix, ignore_errors=True)  # what an interrupted run left
    create = ["micromamba", "create", "--quiet", "--yes", "--no-deps", "--channel", "conda-forge"]
    if subprocess.call([*create, "--prefix", prefix, f"spacy-model-{name}={CONDA_VERSION}"]):
        return False
    folder = next(prefix.rglob(f"{name}-*.dist-info")).parent
    Path(sysconfig.get_path("purelib"), f"{name}.pth").write_text(f"{folder}\n", encoding="utf-8")
    return True


def main(languages: list[str]) -> None:
    for code in languages:
        names = LANGUAGES[code].pipelines
        if any(map(find_spec, names)) or from_conda_forge(names[0]):
            continue
        if status := subprocess.call([sys.executable, "-m", "spacy", "download", names[0]]):
            raise typer.Exit(status)


if __name__ == "__main__":
    typer.run(main)
