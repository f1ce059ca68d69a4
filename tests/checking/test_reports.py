import json
import re
from dataclasses import replace
from html.parser import HTMLParser
from itertools import pairwise

import pytest

from spacy_pronpred import InputError
from spacy_pronpred.checking.finding import Excerpt, Finding, Marked, Report, Skipped
from spacy_pronpred.checking.reports import render

LAMP = Finding(
    file="story.fr.txt",
    segment=2,
    start=0,
    end=2,
    found="Il",
    suggestion="Elle",
    confidence=0.934,
    antecedent="a lamp",
    antecedent_translation="lampe",
    id="0123456789ab",
    line=2,
    column=1,
    reason="it refers to “lampe”, which is feminine singular",
    also=(("cassé", "cassée"),),
    excerpt=Excerpt(
        (Marked("I bought a lamp.", antecedent=(9, 15)), Marked("It is broken.", (0, 2))),
        (Marked("J’ai acheté une lampe.", antecedent=(16, 21)), Marked("Il est cassé.", (0, 2))),
    ),
)


def quoting(*targets):
    sources = tuple(Marked("Source.") for _ in targets)
    return Report(1, [replace(LAMP, excerpt=Excerpt(sources, targets))])


def everywhere(text):
    """A report with this text in every place that a user's files can fill."""
    names = "file segment found suggestion antecedent antecedent_translation reason".split()
    side = (Marked(f"{text} il", (len(text) + 1, len(text) + 3), (0, len(text))), Marked(text))
    finding = replace(
        LAMP, **dict.fromkeys(names, text), also=((text, text),), excerpt=Excerpt(side, side)
    )
    return Report(1, [finding], [Skipped(text, text, text)], errors=[InputError(text, text)])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, [name for name, _ in attributes]))

    def handle_data(self, data):
        self.texts.append(data)


def test_text_reads_like_a_compilers():
    report = Report(1200, [LAMP], [Skipped("story.fr.txt", 7, "untranslated")], suppressed=2)
    assert render(report, "text").splitlines() == [
        "story.fr.txt:2:1: Il should probably be Elle (confidence 93%)",
        "  source | I bought a lamp.",
        "         |          ------",
        "         | It is broken.",
        "         | ^^",
        "  target | J’ai acheté une lampe.",
        "         |                 -----",
        "         | Il est cassé.",
        "         | ^^",
        "     why = it refers to “lampe”, which is feminine singular",
        "    also = cassé → cassée",
        "      id = 0123456789ab (segment 2)",
        "",
        "story.fr.txt: skipped 1 segment, untranslated:",
        "    7",
        "",
        "1 finding in 1,200 segments; 2 findings suppressed; 1 segment skipped",
    ]


def test_a_clean_report_is_one_line():
    assert render(Report(1), "text") == "No findings in 1 segment\n"


def test_the_count_owns_up_to_files_that_failed():
    report = Report(3, errors=[InputError("broken XML", "a.xlf", 2)])
    assert render(report, "text") == "No findings in 3 segments; 1 file not checked\n"
    assert "a.xlf:2: broken XML" in render(report, "html")


def test_colour_adds_nothing_but_colour():
    report = Report(2, [LAMP], [Skipped("a.po", 1, "untranslated")])
    coloured = render(report, "text", color=True)
    assert "\x1b[1;31mIl\x1b[0m" in coloured
    assert re.sub("\x1b\\[[\\d;]+m", "", coloured) == render(report, "text")


@pytest.mark.parametrize(
    ("before", "cells"), [("é ", 2), ("e\u0301 ", 2), ("🎉 ", 3), ("東京 ", 5)]
)
def test_carets_stand_under_the_word(before, cells):
    report = quoting(Marked(f"{before}il part", (len(before), len(before) + 2)))
    assert f"         | {' ' * cells}^^" in render(report, "text").splitlines()


@pytest.mark.parametrize("word", ["mot ", "x", "peut-être, "])
def test_a_long_segment_is_cut_down_to_its_marks(word):
    filler = word * 2000
    text = f"{filler} lampe {filler} il {filler}"
    noun, pronoun = text.index("lampe"), text.index(" il ") + 1
    report = quoting(Marked(text, (pronoun, pronoun + 2), (noun, noun + 5)))
    lines = render(report, "text").splitlines()
    assert len(lines) < 25 and max(map(len, lines)) <= 100
    marked = [
        above[mark.start() : mark.end()]
        for above, line in pairwise(lines)
        if re.fullmatch(r" +\| [-^ ]+", line)
        for mark in re.finditer(r"[-^]+", line)
    ]
    assert marked == ["lampe", "il"]


def test_segments_between_antecedent_and_pronoun_are_left_out():
    between = [Marked(f"Entre {n}.") for n in range(4)]
    text = render(quoting(Marked("lampe", None, (0, 5)), *between, Marked("il", (0, 2))), "text")
    assert "Entre" not in text and "         | …\n" in text


@pytest.mark.parametrize("format", ["text", "html"])
def test_every_skipped_segment_is_listed(format):
    skipped = [Skipped("a.po", segment, "untranslated") for segment in (1, 2, 3, 5, "6[0]", 7)]
    shown = render(Report(0, skipped=[*skipped, Skipped("a.po", 4, "marked as fuzzy")]), format)
    assert "6 segments, untranslated" in shown and "1–3, 5, 6[0], 7" in shown
    assert "1 segment, marked as fuzzy" in shown and "7 segments skipped" in shown


def test_json_has_the_documented_fields():
    assert json.loads(render(Report(2, [LAMP], [Skipped("a.xlf", "u3", "why")]), "json")) == {
        "checked": 2,
        "findings": [
            {
                "file": "story.fr.txt",
                "segment": 2,
                "start": 0,
                "end": 2,
                "found": "Il",
                "suggestion": "Elle",
                "confidence": 0.934,
                "antecedent": "a lamp",
                "antecedent_translation": "lampe",
                "id": "0123456789ab",
                "line": 2,
                "column": 1,
                "reason": "it refers to “lampe”, which is feminine singular",
                "also": [["cassé", "cassée"]],
            }
        ],
        "skipped": [{"file": "a.xlf", "segment": "u3", "reason": "why"}],
    }


@pytest.mark.parametrize("format", ["text", "json", "html"])
def test_control_characters_never_reach_the_reader(format):
    controls = "\x1b\x07\x9b\r\x7f\u202e\u2028\udcff"
    shown = render(everywhere(f"a{controls}\nb"), format)
    assert not set(controls) & set(shown)
    assert shown.count("\n") == render(everywhere("a" * 11), format).count("\n")


def test_json_keeps_control_characters_as_data():
    text = "é\x1b\x9b\n\u2028"
    assert json.loads(render(everywhere(text), "json"))["findings"][0]["file"] == text


def test_markup_in_a_users_text_stays_text():
    text = "\"'></title></textarea></script><img src=x onerror=alert(1)> {{ 7 * 7 }} &amp;"
    page = Page(render(everywhere(text), "html"))
    assert page.tags == Page(render(everywhere("harmless"), "html")).tags
    assert text in page.texts


def test_the_page_marks_both_sides_and_needs_no_other_file():
    html = render(Report(2, [LAMP]), "html")
    assert re.findall(r'<td>.*<mark class="(\w+)">(.*)</mark>', html) == [
        ("antecedent", "a lamp"),
        ("antecedent", "lampe"),
        ("pronoun", "It"),
        ("pronoun", "Il"),
    ]
    assert not re.search(r"\b(src|href)=|url\(|@import", html)
