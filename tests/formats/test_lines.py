import gzip
import os
import threading

import pytest

from spacy_pronpred import InputError
from spacy_pronpred.formats.limits import SEGMENT_CHARACTERS

DESK = ("desk.en.txt", "desk.fr.txt")


def test_blank_lines_keep_their_numbers_and_do_not_end_the_document(read, find):
    first, second = read(*DESK)
    assert (first.id, second.id) == (1, 3)
    assert first.document == second.document
    assert find("elle", *DESK) == (3, 36, 3, 37)


@pytest.mark.parametrize("stray", ["\r", "\f", "\v", "\x1c", "\x85", "\u2028", "\u2029"])
def test_a_stray_line_break_leaves_the_lines_paired(stray, write, rows, find):
    paths = write("a", "One, it.\nTwo.\n"), write("b", f"Un,{stray}il.\nDeux.\n")
    assert rows(*paths) == [(1, "One, it.", "Un, il."), (2, "Two.", "Deux.")]
    assert find("il", *paths) == (1, 4, 1, 5)


def test_offsets_count_the_spaces_that_the_model_does_not_see(write, rows, find):
    paths = write("a", " Yes,  it "), write("b", "\t Oui,   il\xa0! ")
    assert rows(*paths) == [(1, "Yes, it", "Oui, il\xa0!")]
    assert find("il", *paths) == (1, 9, 1, 10)


@pytest.mark.parametrize("mark", ["\u200b", "\u200e", "\u202a", "\ufeff"])
def test_an_invisible_mark_does_not_stick_to_a_word(mark, write, rows, find):
    paths = write("a", f"- {mark}It is{mark}"), write("b", f"- {mark}Il est{mark}")
    assert rows(*paths) == [(1, "- It is", "- Il est")]
    assert find("Il", *paths) == (1, 3, 1, 4)


def test_a_line_with_one_side_is_skipped_not_dropped(write, rows):
    paths = write("a", "One\n\nThree"), write("b", "\nDeux\nTrois\n\n \n")
    assert rows(*paths) == [
        (1, "One", "untranslated"),
        (2, "", "no source text"),
        (3, "Three", "Trois"),
    ]


def test_empty_files_have_no_segments(write, read):
    assert read(write("a", ""), write("b", "")) == []


def test_unequal_line_counts(write, read):
    with pytest.raises(InputError, match=r"b: unequal line counts: this file has 1 and .*a has 2"):
        read(write("a", "One\nTwo\n"), write("b", "Un\n"))


def test_document_ids(write, read):
    segments = read(*DESK, doc_ids=write("ids", "x\n\n y \n"))
    assert [segment.document for segment in segments] == ["x", "y"]


@pytest.mark.parametrize(
    ("ids", "message"), [("x\n", "ids: unequal line counts"), ("\nx\nx\n", "ids:1: no document id")]
)
def test_bad_document_ids(ids, message, write, read):
    with pytest.raises(InputError, match=message):
        read(*DESK, doc_ids=write("ids", ids))


@pytest.mark.parametrize(
    ("encoding", "line"), [("cp1252", 2), ("utf-16", 1), ("utf-16-le", 1), ("mac-roman", 2)]
)
def test_another_encoding_must_be_named(encoding, line, write, rows):
    source = write("a", "Yes\nSummer\n".encode(encoding))
    target = write("b", "Oui\nL’été\n".encode(encoding))
    with pytest.raises(InputError, match=f":{line}: .*not UTF-8 text.*--encoding"):
        rows(source, target)
    assert rows(source, target, encoding=encoding)[1] == (2, "Summer", "L’été")


@pytest.mark.parametrize("name", ["klingon", "hex", ""])
def test_an_unknown_encoding(name, read):
    with pytest.raises(InputError, match="unknown encoding"):
        read(*DESK, encoding=name)


def test_lines_that_end_with_cr_alone(edited, read):
    with pytest.raises(InputError, match="CR alone"):
        read("desk.en.txt", edited("desk.fr.txt", "\n", "\r"))


@pytest.mark.parametrize("content", [b"plain", gzip.compress(b"Un\n" * 99)[:-9]])
def test_damaged_gzip(content, write, read):
    with pytest.raises(InputError, match="cut off or not a gzip file"):
        read(write("a", "One\n" * 99), write("b.gz", content))


def test_a_segment_of_2000_words_is_read_whole(write, read):
    (segment,) = read(write("a", "word " * 2000), write("b", "mot " * 2000))
    assert len(segment.source.split()) == len(segment.target.split()) == 2000


def test_a_line_past_the_limit_is_refused_in_its_own_file(write, read):
    target = write("b", "Un\n" + "x" * SEGMENT_CHARACTERS)
    assert len(read(write("a", "One\nTwo"), target)) == 2
    with pytest.raises(InputError, match=r"a:2: .*limit of 100,000 characters"):
        read(write("a", "One\n" + "x" * (SEGMENT_CHARACTERS + 1)), target)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_read_once(tmp_path, write, rows):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=["One\n"], daemon=True).start()
    assert rows(pipe, write("b", "Un\n")) == [(1, "One", "Un")]
