"""XLIFF and TMX, and the XML reader under them."""

import pytest

from spacy_pronpred import InputError
from spacy_pronpred.formats.limits import SEGMENT_CHARACTERS, UNIT_SIZE, XML_DEPTH


@pytest.fixture
def xliff(write):
    def xliff(target, prolog=""):
        return write(
            "one.xlf",
            f'{prolog}<xliff version="1.2"><file source-language="en" target-language="fr">\n'
            f'<trans-unit id="u"><source>It</source>\n<target>{target}</target></trans-unit>'
            "</file></xliff>",
        )

    return xliff


def test_xliff_1(rows, find):
    assert rows("guide-1.xlf") == [
        ("u1", "Open the door & wait.", "Ouvrez la porte & attendez."),
        ("u2", "Push hard.", "Poussez fort."),
        ("u2", "It is heavy.", "Elle est très lourde."),
        ("u3", "It is red.", "untranslated"),
        ("u4", "ACME", "marked as not to be translated"),
    ]
    assert find("attendez", "guide-1.xlf") == ("u1", 18, 7, 94)
    assert find("Elle", "guide-1.xlf") == ("u2", 14, 14, 100)


def test_xliff_2(rows, find):
    assert rows("guide-2.xlf") == [
        ("u1", "Open the door.", "Ouvrez la porte."),
        ("u1", "It is heavy.", "Elle est très lourde."),
        ("u1", "It is red.", "untranslated"),
    ]
    assert find("Elle", "guide-2.xlf") == ("u1", 17, 13, 29)
    assert find("très", "guide-2.xlf") == ("u1", 25, 13, 49)


def test_segment_marks_that_do_not_match_leave_the_unit_whole(edited, rows):
    path = edited("guide-1.xlf", 'mid="2"><x', 'mid="3"><x')
    assert rows(path)[1] == ("u2", "Push hard. It is heavy.", "Poussez fort. Elle est très lourde.")


def test_an_xliff_file_is_a_document_unless_it_lists_messages(read, edited):
    def documents(path):
        return len({segment.document for segment in read(path)})

    assert (documents("guide-1.xlf"), documents("guide-2.xlf")) == (1, 2)
    assert documents(edited("guide-1.xlf", '"html"', '"po"')) == 4


@pytest.mark.parametrize(
    ("target", "plain", "offset", "line", "column"),
    [
        ("qu’<x id='1'/>il part", "qu’il part", 3, 3, 23),
        ("Oui.<x id='1'/>il part", "Oui. il part", 4, 3, 24),
        ("&lt;b&gt;il&lt;/b&gt; part", "il part", 0, 3, 18),
        ("<![CDATA[Oui<br>il part]]>", "Oui il part", 3, 3, 25),
        ("&#x1F389; &amp;amp; il part", "🎉 & il part", 4, 3, 29),
        ("Oui,\n   il <!-- non -->part", "Oui, il part", 8, 4, 4),
        ("{0} &lt;nom&gt; il part", "{0} <nom> il part", 10, 3, 25),
    ],
)
def test_markup_disturbs_no_word_or_offset(target, plain, offset, line, column, xliff, read, find):
    path = xliff(target)
    assert read(path)[0].target == plain
    assert find("il part", path) == ("u", offset, line, column)


def test_tmx_units_are_not_each_others_context(read, rows, find):
    assert rows("memory.tmx") == [
        ("t1", "The page loads when it is ready.", "La page s’ouvre quand elle est prête."),
        (2, "It is red.", "untranslated"),
    ]
    assert find("elle", "memory.tmx") == ("t1", 21, 10, 84)
    first, second = read("memory.tmx")
    assert first.document != second.document


def test_the_pair_picks_from_a_memory_of_several_languages(rows):
    assert rows("memory.tmx", pair="de-en")[0][1:] == (
        "Die Seite lädt, wenn sie bereit ist.",
        "The page loads when it is ready.",
    )


@pytest.mark.parametrize("encoding", ["UTF-16", "windows-1252"])
def test_xml_declares_its_own_encoding(encoding, edited, read):
    assert read(edited("memory.tmx", "UTF-8", encoding, encoding)) == read("memory.tmx")


def test_xml_that_is_not_in_its_declared_encoding(edited, read):
    path = edited("memory.tmx", "UTF-8", "UTF-8", "cp1252")
    with pytest.raises(InputError, match=r":8: not in the encoding.*--encoding"):
        read(path)
    assert read(path, encoding="cp1252") == read("memory.tmx")


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("guide-1.xlf", "door</g>", "door", r":6: broken XML at column \d+ \(mismatched tag"),
        ("guide-1.xlf", "&amp;", "&", ":6: broken XML"),
        ("guide-1.xlf", "&amp;", "&nbsp;", ":6: broken XML.*undefined entity"),
        ("guide-1.xlf", "<g id", "<g\xa0id", ":6: broken XML"),
        ("guide-2.xlf", "</xliff>", "", "broken XML.*cut off"),
        ("guide-2.xlf", "xliff", "html", ":2: not XLIFF"),
        ("guide-2.xlf", "UTF-8", "klingon", "encoding"),
        ("guide-2.xlf", '"fr"', '"ja"', "en-ja.*en-fr"),
        ("memory.tmx", "tmx", "html", ":3: not TMX"),
    ],
)
def test_bad_xml(name, old, new, message, edited, read):
    with pytest.raises(InputError, match=message):
        read(edited(name, old, new))


@pytest.mark.parametrize(
    "doctype",
    [
        '[<!ENTITY a "il"><!ENTITY word "&a;&a;&a;">]',
        '[<!ENTITY word SYSTEM "{text}">]',
        '[<!ENTITY % outside SYSTEM "{dtd}"> %outside;]',
        'SYSTEM "{dtd}"',
    ],
)
def test_entities_are_never_fetched_or_expanded(doctype, xliff, write, read):
    text, dtd = write("word.txt", "il"), write("word.dtd", '<!ENTITY word "il">')
    prolog = f"<!DOCTYPE xliff {doctype.format(text=text.as_uri(), dtd=dtd.as_uri())}>"
    with pytest.raises(InputError, match="is never expanded"):
        read(xliff("&word;", prolog))


def test_the_limit_on_depth(xliff, read):
    def nested(depth):
        return xliff("<g>" * (depth - 4) + "il" + "</g>" * (depth - 4))

    assert read(nested(XML_DEPTH))[0].target == "il"
    with pytest.raises(InputError, match=r":3: .*deeper than the limit of 100"):
        read(nested(XML_DEPTH + 1))


@pytest.mark.parametrize(
    ("template", "size", "limit"),
    [
        ("{}", SEGMENT_CHARACTERS + 1, "100,000 characters"),
        ("{}", 2 * UNIT_SIZE, "1,000,000 bytes"),
        ("<x id='{}'/>", 2 * UNIT_SIZE, "1,000,000 bytes"),
    ],
)
def test_the_limits_on_size(template, size, limit, xliff, read):
    with pytest.raises(InputError, match=f":3: .*limit of {limit}"):
        read(xliff(template.format("x" * size)))


def test_an_embedded_original_does_not_count_against_the_limit(edited, read):
    original = f"<header><internal-file>{'A' * 2 * UNIT_SIZE}</internal-file></header><body>"
    assert read(edited("guide-1.xlf", "<body>", original)) == read("guide-1.xlf")
