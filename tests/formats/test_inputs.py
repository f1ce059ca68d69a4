"""Which files go together, and in which languages."""

import pytest

from spacy_pronpred import InputError
from spacy_pronpred.formats.inputs import open_bitexts
from spacy_pronpred.lang import get_pair

ENGLISH = "The lamp that you have on the table is broken, and it can not be mended there."
FRENCH = "La lampe que vous avez sur cette table est cassée, et elle ne marche pas dans le noir."
GERMAN = "Die Lampe auf dem Tisch ist kaputt, und sie wird auch nicht mehr repariert."
SPANISH = "Pero yo creo que ella tiene las lámparas y los libros, y hay muy poca luz."


def opened(*paths, pair=None):
    """Each bitext's pair and files, or the error."""
    return [
        str(it)
        if isinstance(it, InputError)
        else (it.pair.name, it.source_path and it.source_path.name, it.path.name)
        for it in open_bitexts(paths, pair=pair and get_pair(pair))
    ]


def test_a_folder_of_every_format(samples):
    assert [files for _, *files in opened(samples)] == [
        ["desk.en.txt", "desk.fr.txt"],
        ["film.en.srt", "film.fr.ass"],
        ["film.en.srt", "film.fr.srt"],
        ["film.en.srt", "film.fr.vtt"],
        [None, "guide-1.xlf"],
        [None, "guide-2.xlf"],
        [None, "memory.tmx"],
        [None, "messages.po"],
        ["set.en.xml", "set.fr.xml"],
        [None, "talks.jsonl"],
        ["train.tags.en-fr.en", "train.tags.en-fr.fr"],
    ]


@pytest.mark.parametrize(
    ("source", "target", "pair"),
    [
        ("film.en.srt", "film.fr.srt", "en-fr"),
        ("film.srt", "film.de.srt", "en-de"),
        ("Film_ENG.SRT", "Film_fr-CA.SRT", "en-fr"),
        ("film.en.sdh.srt", "film.french.vtt", "en-fr"),
        ("en/ep1.srt", "de/ep1.srt", "en-de"),
        ("corpus.en.gz", "corpus.fr.gz", "en-fr"),
    ],
)
def test_names_pair_the_files_of_a_folder(source, target, pair, write, tmp_path):
    names = write(source, "").name, write(target, "").name
    for other in ("README.txt", "poster.png", ".git/a.po", "._film.fr.srt", "pom.xml"):
        write(other, "<project/>")
    assert opened(tmp_path) == [(pair, *names)]


def test_the_pair_picks_from_a_folder_of_several_languages(write, tmp_path):
    for code in ("en", "fr", "de", "es"):
        write(f"a.{code}.txt", "")
    assert [pair for pair, *_ in opened(tmp_path)] == ["en-de", "en-fr"]
    assert opened(tmp_path, pair="de-en") == [("de-en", "a.de.txt", "a.en.txt")]


def test_one_bad_file_does_not_stop_the_others(samples, write, tmp_path):
    paths = write("a.xlf", "<xliff"), tmp_path / "b.po", write("c.fr.srt", "")
    missing, alone, broken, good = opened(*paths, samples / "memory.tmx")
    assert "b.po: no such file" in missing
    assert "c.fr.srt: this file holds one language and has no partner" in alone
    assert "a.xlf:1: broken XML" in broken
    assert good == ("en-fr", None, "memory.tmx")


def test_a_folder_with_nothing_to_read(tmp_path):
    (error,) = opened(tmp_path)
    assert "no translation found" in error


@pytest.mark.parametrize(
    ("paths", "options", "message"),
    [
        (["desk.en.txt", "film.fr.srt"], {}, "give two files of one kind"),
        (["desk.en.txt", "missing.txt"], {}, r"missing\.txt: no such file"),
        (["desk.fr.txt", "desk.en.txt"], {}, "swapped languages.*--pair fr-en"),
        (["set.fr.xml", "set.en.xml"], {"pair": "en-fr"}, "swapped languages"),
        (["guide-1.xlf"], {"pair": "fr-en"}, "swapped languages"),
        (["messages.po"], {"pair": "en-de"}, "wrong languages"),
        (["talks.jsonl"], {"pair": "en-de"}, "wrong languages"),
        (["messages.po"], {"doc_ids": "ids"}, "--doc-ids goes with"),
    ],
)
def test_files_that_do_not_fit(paths, options, message, read):
    with pytest.raises(InputError, match=message):
        read(*paths, **options)


@pytest.mark.parametrize(
    ("source", "target", "message"),
    [
        (FRENCH, ENGLISH, "b: swapped languages.*--pair fr-en"),
        ("J’ai une lampe.\nIl est cassé.", "I have a lamp.\nIt is broken.", "swapped languages"),
        (ENGLISH, GERMAN, "b: wrong language: the target is in German, not French"),
        (ENGLISH, ENGLISH, "b: wrong language: the target is in English"),
        (SPANISH, FRENCH, "a: wrong language: the source is in Spanish"),
        (ENGLISH, "Лампа на столе сломана. " * 6, "another script"),
    ],
)
def test_text_in_the_wrong_language(source, target, message, write, read):
    with pytest.raises(InputError, match=message):
        read(write("a", source), write("b", target))


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("OK", "OK"),
        ("C'est la vie!", "C’est la vie !"),
        ("Des Moines", "The Who"),
        (ENGLISH, FRENCH),
    ],
)
def test_little_or_borrowed_text_is_not_refused(source, target, write, rows):
    assert rows(write("a", source), write("b", target)) == [(1, source, target)]
