"""Each way of installing, in a clean environment and from outside the checkout."""

import json
import shutil
import sys
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import pytest

from spacy_pronpred.lang import LANGUAGES
from spacy_pronpred.pipeline.annotator import annotator

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
UV = (sys.executable, "-m", "uv", "--quiet")

# No import of ours: spaCy must find the components through the entry points.
ADD_PIPE = """
import spacy
nlp = spacy.blank("en")
nlp.add_pipe("pronoun_predictor")
print(nlp("I bought a lamp. It is broken.")._.pronouns[0].antecedent)
"""
LOAD = """
import spacy
print(spacy.load("en_pronouns")("It is a mistake.")._.pronouns[0].label)
"""


@pytest.fixture(scope="module")
def repository(tmp_path_factory, run):
    """The working tree as a new repository, so that no ignored file can help a build."""
    folder = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *arguments, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def built(repository, run):
    run(sys.executable, "-m", "build", cwd=repository)
    (wheel,), (sdist,) = (repository.glob(f"dist/*{suffix}") for suffix in (".whl", ".tar.gz"))
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{repository.as_uri()}"}


@pytest.fixture
def install(tmp_path, run):
    """Make an environment with these requirements and two language pipelines. Returns its bin."""

    def install(*requirements):
        env = tmp_path / "env"
        run(*UV, "venv", "--python", sys.executable, env, cwd=tmp_path)
        run(*UV, "pip", "install", "--python", env, *requirements, cwd=tmp_path)
        (packages,) = env.glob("lib/*/site-packages")
        for code in ("en", "fr"):
            name = annotator(LANGUAGES[code]).package
            for path in Path(distribution(name).locate_file("")).glob(f"{name}*"):
                (packages / path.name).symlink_to(path)
        return env / "bin"

    return install


def test_the_wheel_is_small_and_holds_every_file_of_the_package(built, repository):
    assert built["wheel"].stat().st_size < 35_000_000
    files = (path for path in (repository / "spacy_pronpred").rglob("*") if path.is_file())
    with zipfile.ZipFile(built["wheel"]) as wheel:
        held = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert held == {path.relative_to(repository).as_posix() for path in files}


@pytest.mark.parametrize("way", ["wheel", "sdist", "git"])
def test_the_main_job_runs_once_installed(way, built, install, run, tmp_path):
    scripts = install(built[way])
    assert run(scripts / "python", "-c", ADD_PIPE, cwd=tmp_path).strip() == "a lamp"

    files = [shutil.copy(ROOT / "assets" / f"demo.{code}.srt", tmp_path) for code in ("en", "fr")]
    check = (scripts / "pronpred", "check", *files)
    report = json.loads(run(*check, "--format", "json", cwd=tmp_path, status=1))
    assert [(found["found"], found["suggestion"]) for found in report["findings"]] == [
        ("Il", "Elle")
    ]

    printed = run(*check, "--model", "accurate", cwd=tmp_path, status=2)
    assert "[accurate]" in printed


def test_a_packaged_pipeline_loads_and_predicts(finished, built, install, run, tmp_path):
    (pipeline,) = finished.folder.glob("packages/en-fr/default/*/dist/*.whl")
    scripts = install(built["wheel"], pipeline)
    assert run(scripts / "python", "-c", LOAD, cwd=tmp_path).strip() == "ce"
