"""What must hold for every reader."""

import gzip
import json
import random
import re
from dataclasses import replace
from xml.sax.saxutils import escape

import pytest

from spacy_pronpred import InputError

BITEXTS = [
    ("desk.en.txt", "desk.fr.txt"),
    ("film.en.srt", "film.fr.srt"),
    ("film.en.srt", "film.fr.vtt"),
    ("film.en.srt", "film.fr.ass"),
    ("guide-1.xlf",),
    ("guide-2.xlf",),
    ("memory.tmx",),
    ("messages.po",),
    ("talks.jsonl",),
    ("set.en.xml", "set.fr.xml"),
    ("train.tags.en-fr.en", "train.tags.en-fr.fr"),
]
every_format = pytest.mark.parametrize("names", BITEXTS, ids=lambda names: names[-1])

SAVED = {
    "bom": lambda name, data: (name, b"\xef\xbb\xbf" + data),
    "crlf": lambda name, data: (name, data.replace(b"\n", b"\r\n")),
    "no last line end": lambda name, data: (name, data.rstrip()),
    "blank lines at the end": lambda name, data: (name, data + b"\n \n"),
    "upper-case name": lambda name, data: (name.upper(), data),
    "gzip": lambda name, data: (f"{name}.gz", gzip.compress(data)),
}


@every_format
@pytest.mark.parametrize("how", SAVED)
def test_the_way_of_saving_changes_no_text_or_place(names, how, samples, write, read):
    target = write(*SAVED[how](names[-1], (samples / names[-1]).read_bytes()))
    saved, plain = read(*names[:-1], target), read(*names)
    assert [replace(s, document="") for s in saved] == [replace(s, document="") for s in plain]


@every_format
def test_damaged_input_gives_segments_or_our_own_error(names, samples, write, read, damaged):
    refused = 0
    for data in damaged((samples / names[-1]).read_bytes()):
        try:
            segments = read(*names[:-1], write(names[-1], data))
        except InputError:
            refused += 1
            continue
        for segment in segments:
            assert (segment.source + segment.target).encode() or segment.skipped
            place = segment.locate(max(len(segment.target) - 1, 0))
            assert place.offset >= 0 and place.column >= 1
            assert 1 <= place.line <= len(data.splitlines()) + 1
    assert refused


WORDS = ["il", "Elle", "qu’ils", "é", "🎉", "œuf,", "e\u0301", "%s", "a&b", "1<2", '"oui"']
TAGS = [("<i>", "</i>"), ("<b><u>", "</u></b>")]
XML_TAGS = [('<g id="1">', "</g>"), ("<bpt>&lt;a&gt;</bpt>", "<ept>x</ept>"), ("<!-- -->", "")]
CUE = "1\n00:00:01,000 --> 00:00:03,000\n{}\n"
DIALOGUE = "[Events]\nDialogue: 0,0:00:01.00,0:00:03.00,Default,,0,0,0,,{}\n"
UNIT = (
    '<xliff><file><trans-unit id="u"><source>It</source>'
    "<target>{}</target></trans-unit></file></xliff>"
)
VARIANT = (
    '<tmx><tu><tuv lang="en"><seg>It</seg></tuv>\n<tuv lang="fr"><seg>{}</seg></tuv></tu></tmx>'
)
WRITERS = {
    # The file, its source, how a word is escaped, its tags, and its ways of writing a space.
    "txt": ("{}", ("a.txt", "It"), str, [], ["\t", "\u2028"]),
    "srt": (CUE, ("a.srt", CUE), str, [*TAGS, ("{\\i1}", "")], ["\n", "\r\n"]),
    "vtt": (f"WEBVTT\n\n{CUE}".replace(",", "."), ("a.srt", CUE), escape, TAGS, ["\n"]),
    "ass": (DIALOGUE, ("a.srt", CUE), str, [("{\\i1}", "{\\i0}")], ["\\N", "\\h"]),
    "xlf": (UNIT, None, escape, XML_TAGS, ["\n", "\r\n", "&#32;"]),
    "tmx": (VARIANT, None, escape, XML_TAGS, ["\n"]),
    "po": (
        'msgid "It"\nmsgstr "{}"',
        None,
        lambda word: json.dumps(word, ensure_ascii=False)[1:-1],
        TAGS,
        ["\\n", ' "\n"'],
    ),
}


@pytest.mark.parametrize("suffix", WRITERS)
def test_places_point_at_the_word_in_the_plain_text_and_in_the_file(suffix, write, read):
    template, source, escaped, tags, spaces = WRITERS[suffix]
    generator = random.Random(suffix)
    sources = [write(*source)] if source else []
    for _ in range(60):
        words = generator.choices(WORDS, k=generator.randint(1, 12))
        plain = marked = ""
        for word in words:
            opening, closing = generator.choice([("", ""), *tags])
            space = generator.choice([" ", "  ", *spaces]) if plain else ""
            plain += ("  " if space == "  " else " " * bool(space)) + word
            marked += space + opening + escaped(word) + closing
        content = template.format(marked)
        (segment,) = read(*sources, write(f"b.{suffix}", content))
        assert segment.target.split() == words
        for word in re.finditer(r"\w+", segment.target):
            place = segment.locate(word.start())
            assert plain.startswith(word[0], place.offset)
            assert content.split("\n")[place.line - 1].startswith(word[0], place.column - 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("names", "tag"),
    [
        (["tico19.en-fr.tmx"], r"^<tu\b"),
        (["IWSLT16.TED.dev2010.fr-en.fr.xml", "IWSLT16.TED.dev2010.fr-en.en.xml"], "^<seg "),
        (["train.tags.en-fr.en", "train.tags.en-fr.fr"], "^[^<\n]"),
    ],
)
def test_real_files_are_read_whole_with_exact_places(names, tag, shared, read):
    paths = [shared / "data" / "formats" / name for name in names]
    content = paths[-1].read_text("utf-8")
    segments, lines = read(*paths), content.split("\n")
    assert len(segments) == len(re.findall(tag, content, re.MULTILINE)) > 50
    for segment in segments:
        assert not segment.skipped
        for word in re.finditer(r"\w+", segment.target):
            place = segment.locate(word.start())
            assert lines[place.line - 1].startswith(word[0], place.column - 1)
