import pytest

from spacy_pronpred import InputError
from spacy_pronpred.formats.limits import UNIT_SIZE


def test_messages_plurals_and_what_is_skipped(rows, find):
    assert rows("messages.po") == [
        (
            1,
            'The "%s" table is locked: it is busy.',
            'La table "%s" est verrouillée : elle est occupée.',
        ),
        ("2[0]", "One row", "Une ligne"),
        ("2[1]", "%d rows", "%d lignes"),
        (3, "It is red.", "untranslated"),
        (4, "It is blue.", "marked as fuzzy"),
    ]
    assert find("elle", "messages.po") == (1, 32, 13, 5)
    assert find("est", "messages.po") == (1, 14, 12, 18)


def test_messages_are_not_each_others_context(read):
    assert len({segment.document for segment in read("messages.po")}) == 5


def test_a_placeholder_does_not_swallow_the_next_word(write, rows, find):
    path = write("a.po", 'msgid "%sit failed"\nmsgstr "%sil a échoué"')
    assert rows(path) == [(1, "%s it failed", "%s il a échoué")]
    assert find("il", path) == (1, 2, 2, 11)


def test_the_header_gives_the_charset(edited, read):
    assert read(edited("messages.po", "UTF-8", "ISO-8859-1", "latin-1")) == read("messages.po")


def test_entries_need_no_blank_line_between_them(edited, rows):
    assert rows(edited("messages.po", "\n\n", "\n")) == rows("messages.po")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Une ligne"', '"Une ligne', ":17: broken PO"),
        ('"Une ligne"', '"Une "ligne""', ":17: broken PO"),
        ('msgid "One row"\n', "", "broken PO"),
        ('msgstr "Il était bleu."', "", ":29: broken PO: the last entry has no msgstr"),
        ("fr_FR", "pl", "en-pl"),
        pytest.param('"One row"', f'"{"x" * 999}"\n' * (UNIT_SIZE // 999), "limit", id="long"),
    ],
)
def test_bad_catalogues(old, new, message, edited, read):
    with pytest.raises(InputError, match=message):
        read(edited("messages.po", old, new))
