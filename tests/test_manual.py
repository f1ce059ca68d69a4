"""The examples of the README and the manual give what they show."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_python_examples(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    example = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted > 0 == failed


def test_the_readme_shows_the_real_report(pronpred, monkeypatch):
    monkeypatch.chdir(ROOT)
    (block,) = blocks("README.md", "console")
    command, shown = block.split("\n", 1)
    printed = pronpred(*shlex.split(command)[2:]).stdout
    # The confidence varies a little with the version of spaCy's pipelines.
    assert re.sub(r"\d+%", "", printed) == re.sub(r"\d+%", "", shown)


def test_the_commands_of_the_task(pronpred, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "assets").symlink_to(ROOT / "assets")
    (block,) = blocks("docs/cli.md", "sh")
    results = [pronpred(*shlex.split(line)[1:]) for line in block.splitlines()]
    assert {result.exit_code for result in results} == {0}
    assert "difference" in results[-1].stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
