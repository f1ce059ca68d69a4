"""The HTML report in a real browser."""

import re
import shutil

import pytest

from spacy_pronpred.checking.finding import Excerpt, Finding, Marked, Report, Skipped
from spacy_pronpred.checking.reports import render
from spacy_pronpred.checking.suppression import read_suppressions

pytestmark = pytest.mark.slow

MARKUP = '"></textarea></script><img src=x onerror="document.title=\'ran\'">'


def finding(number, confidence, tail=""):
    excerpt = Excerpt(
        (Marked("A lamp.", None, (0, 6)), Marked(f"It is on.{tail}", (0, 2))),
        (Marked("Une lampe.", None, (4, 9)), Marked(f"Il est allumé.{tail}", (0, 2))),
    )
    return Finding(
        *(f"a{tail}.txt", number, 0, 2, "Il", "Elle", confidence, "A lamp", "lampe"),
        id=f"{number:012x}",
        line=number,
        column=1,
        reason="it refers to “lampe”",
        also=(("allumé", "allumée"),),
        excerpt=excerpt,
    )


REPORT = Report(
    9,
    [finding(1, 0.95), finding(2, 0.6, "x" * 200), finding(3, 0.8, MARKUP)],
    [Skipped("a.txt", 4, "untranslated")],
)


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("no chromium on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture
def show(browser, tmp_path):
    """Opens the page. It must raise no error and ask for no other file."""
    path, events, pages = tmp_path / "report.html", [], []

    def show(report=REPORT, **options):
        path.write_text(render(report, "html"), "utf-8")
        pages.append(page := browser.new_page(**options))
        page.on("request", lambda request: events.append(request.url))
        page.on("pageerror", lambda error: events.append(error))
        page.on("console", lambda message: events.append(message.text))
        page.goto(path.as_uri())
        return page

    yield show
    for page in pages:
        page.close()
    assert set(events) == {path.as_uri()}


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_source_and_target_stand_side_by_side(show):
    marks = show().locator("article").first.locator("mark")
    assert marks.all_inner_texts() == ["A lamp", "lampe", "It", "Il"]
    source, target = (marks.nth(n).bounding_box() for n in (2, 3))
    assert source["y"] == target["y"] and source["x"] < target["x"]


def test_the_keyboard_filters_and_moves(show):
    page = show()
    assert page.inner_text("#shown") == "3 of 3 shown"
    press(page, "Tab", *["PageUp"] * 8)
    assert page.inner_text("#shown") == "2 of 3 shown"
    assert page.locator("article:visible .id").all_inner_texts() == [f"{n:012x}" for n in (1, 3)]
    visited = []
    for key in "jjjkk":
        press(page, key)
        visited.append(int(page.inner_text("article:focus .id")))
    assert visited == [1, 3, 3, 1, 1]
    press(page, "f", "End")
    assert page.locator("article:visible").count() == 0


def test_rejected_findings_make_a_suppression_file(show, tmp_path):
    page = show()
    assert page.is_hidden("#rejected")
    press(page, *"jxjxxjx")
    (tmp_path / "ignore.txt").write_text(page.input_value("#suppressions"), "utf-8")
    assert read_suppressions(tmp_path / "ignore.txt") == {f"{n:012x}" for n in (1, 3)}


def test_markup_from_a_file_is_shown_as_text(show):
    page = show()
    assert page.locator("td").last.inner_text().endswith(MARKUP)
    assert page.locator("img").count() == 0 and page.title().startswith("Pronoun check")


def luminance(colour):
    channels = (int(value) / 255 for value in re.findall(r"\d+", colour))
    return sum(w * c**2.2 for w, c in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_both_colour_schemes_are_legible(scheme, show):
    page = show(color_scheme=scheme)
    for selector in ("body", "article", ".pronoun", ".antecedent"):
        colours = page.eval_on_selector(
            selector, "e => [getComputedStyle(e).color, getComputedStyle(e).backgroundColor]"
        )
        text, background = (luminance(colour) + 0.05 for colour in colours)
        assert (text / background if scheme == "dark" else background / text) >= 4.5


def test_a_phone_needs_no_sideways_scrolling(show):
    page = show(viewport={"width": 360, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_findings_show_without_scripts(show):
    page = show(java_script_enabled=False)
    assert page.locator("article:visible").count() == 3 and page.is_hidden("#filter")


def test_a_page_with_no_findings(show):
    assert show(Report(9)).inner_text("#count") == "No findings in 9 segments"
