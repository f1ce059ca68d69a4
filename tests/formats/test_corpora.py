"""JSONL and WIT3."""

import pytest

from spacy_pronpred import InputError

TALKS = [
    ("Look at the sea.", "Regardez la mer."),
    ("It is icy.", "Elle est glacée."),
    ("Thank you.", "Merci."),
]
SET = ("set.en.xml", "set.fr.xml")
TAGS = ("train.tags.en-fr.en", "train.tags.en-fr.fr")


@pytest.mark.parametrize(
    ("paths", "documents", "place"),
    [
        (["talks.jsonl"], ["sea", "sea", "7"], ("sea:3", 5, 1, 6)),
        (SET, ["12", "12", "34"], ("12:2", 5, 7, 19)),
        (TAGS, ["12", "12", "34"], (5, 5, 5, 6)),
    ],
)
def test_talks_are_documents(paths, documents, place, read, find):
    segments = read(*paths)
    assert [(segment.source, segment.target) for segment in segments] == TALKS
    assert [segment.document for segment in segments] == documents
    assert find("est", *paths) == place


def test_jsonl_serves_both_directions(read):
    assert [(s.target, s.source) for s in read("talks.jsonl", pair="fr-en")] == TALKS


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('["Merci."]', "[]", ':2: unequal segment counts: "en" has 1 and "fr" has 0'),
        ('["Merci."]', '"Merci."', ':2: "fr" is not a list of strings'),
        ('["Merci."]', "[null]", ':2: "fr" is not a list of strings'),
        ('["Merci."]}', '["Merci."]', ":2: broken JSON"),
        ("Merci", "\\ud83c", ":2: .*surrogate"),
        ('"fr"', '"text"', ":1: each line must be a document"),
        ('"fr"', '"es"', "unsupported language pair: this holds en, es"),
        pytest.param('["Merci."]', "[" * 100_000, ":2: broken JSON", id="deep"),
    ],
)
def test_bad_jsonl(old, new, message, edited, read):
    with pytest.raises(InputError, match=message):
        read(edited("talks.jsonl", old, new))


@pytest.mark.parametrize(
    ("paths", "lost"), [(SET, '<seg id="2"> Elle est glacée. </seg>'), (TAGS, "Elle est glacée.\n")]
)
def test_talks_out_of_step(paths, lost, edited, read):
    with pytest.raises(InputError, match="out of step at talk 12 / 34"):
        read(paths[0], edited(paths[1], lost, ""))
