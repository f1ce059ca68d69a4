import random

import pytest

from spacy_pronpred import InputError
from spacy_pronpred.formats.limits import SEGMENT_CHARACTERS, SUBTITLE_CHARACTERS

FILM = [
    (1, "Where is the key?", "Où est la clé ?"),
    (2, "I think that it fell off.", "Je crois qu’elle est tombée."),
]


def stamp(seconds):
    return f"00:{int(seconds // 60):02}:{seconds % 60:06.3f}".replace(".", ",")


@pytest.fixture
def srt(write):
    def srt(name, *cues):
        blocks = (
            f"{number}\n{stamp(start)} --> {stamp(end)}\n{text}\n\n"
            for number, (start, end, text) in enumerate(cues, 1)
        )
        return write(f"{name}.srt", "".join(blocks))

    return srt


def scene(word, delay=0):
    generator, time = random.Random(0), 20 + delay
    for number in range(60):
        length = generator.uniform(0.8, 4)
        yield time, time + length, f"{word}{number}"
        time += length + generator.uniform(0.1, 1)


@pytest.mark.parametrize(
    ("target", "line", "column"), [("srt", 8, 7), ("vtt", 18, 21), ("ass", 8, 75)]
)
def test_markup_notes_and_drawings_are_not_text(target, line, column, rows, find):
    paths = "film.en.srt", f"film.fr.{target}"
    assert rows(*paths) == FILM
    assert find("elle", *paths) == (2, 12, line, column)


def test_context_crosses_cues(read):
    assert len({segment.document for segment in read("film.en.srt", "film.fr.srt")}) == 1


def test_a_word_is_placed_in_its_own_cue_when_one_is_split_in_two(srt, rows, find):
    source = srt("a", (1, 5, "I know that it is late."))
    target = srt("b", (1, 3, "Je sais"), (3, 5, "qu’il est tard."))
    assert rows(source, target) == [(1, "I know that it is late.", "Je sais qu’il est tard.")]
    assert find("il", source, target) == (2, 3, 7, 4)


def test_a_slight_overlap_does_not_join_neighbours(srt, rows):
    source = srt("a", (1, 3, "One"), (3, 5, "Two"))
    target = srt("b", (1.3, 3.3, "Un"), (3.3, 5.3, "Deux"))
    assert rows(source, target) == [(1, "One", "Un"), (2, "Two", "Deux")]


def test_cues_out_of_order_keep_their_numbers(srt, rows):
    source = srt("a", (1, 3, "One"), (4, 5, "Two"))
    target = srt("b", (4, 5, "Deux"), (1, 3, "Un"))
    assert rows(source, target) == [(2, "One", "Un"), (1, "Two", "Deux")]


def test_cues_with_no_partner_are_skipped_not_dropped(srt, rows):
    source = srt("a", (1, 3, "One"), (4, 5, "[music]"))
    target = srt("b", (1, 3, "Un"), (8, 9, "Fin"))
    assert rows(source, target)[1:] == [
        ("source cue 2", "[music]", "no target cue at this time"),
        (2, "", "no source cue at this time"),
    ]


@pytest.mark.parametrize("delay", [-1.5, 0, 0.9])
def test_a_small_steady_delay_is_made_up_for(delay, srt, rows):
    paired = rows(srt("a", *scene("a")), srt("b", *scene("b", delay)))
    assert paired == [(n + 1, f"a{n}", f"b{n}") for n in range(60)]


def test_a_large_delay_is_named(srt, read):
    with pytest.raises(InputError, match=r"do not overlap.* 7\.0 s later"):
        read(srt("a", *scene("a")), srt("b", *scene("b", 7)))


def test_times_that_do_not_overlap(srt, read):
    with pytest.raises(InputError, match=r"b\.srt: the times of most cues do not overlap"):
        read(srt("a", (1, 3, "One")), srt("b", (61, 63, "Un")))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n\n", "\n"),
        ("\n\n", "\n \n\n\n"),
        ("2\n00", "00"),
        ("2\n00", "57 \n00"),
        (",", "."),
        (" --> ", "-->"),
        ("240 --> ", "240 –> "),
        ("240 --> ", "240 → "),
        ("06,040", "06,040 X1:40 X2:600 Y1:20 Y2:50"),
    ],
)
def test_srt_as_people_type_it(old, new, edited, rows):
    assert rows("film.en.srt", edited("film.fr.srt", old, new)) == FILM


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("film.fr.srt", "00:00:06,040", "soon", ":6: broken cue times"),
        ("film.fr.srt", "00:00:03,240", "soon", ":6: broken cue times"),
        ("film.fr.vtt", "00:03.080", "", ":9: broken cue times"),
        ("film.fr.ass", "0:00:01.04", "soon", ":6: broken Dialogue line"),
        ("film.fr.ass", "Anne,0,0,0,,", "", ":6: broken Dialogue line"),
        ("film.fr.ass", "Dialogue", "Comment", "no subtitles found"),
        pytest.param("film.fr.srt", "Je", "x" * SEGMENT_CHARACTERS, ":6: .*limit", id="long"),
    ],
)
def test_broken_subtitles(name, old, new, message, edited, read):
    with pytest.raises(InputError, match=message):
        read("film.en.srt", edited(name, old, new))


def test_a_file_past_the_limit(write, read):
    huge = write("huge.srt", ("x" * 9_999 + "\n") * (SUBTITLE_CHARACTERS // 10_000 + 1))
    with pytest.raises(InputError, match="limit of 20,000,000 characters"):
        read("film.en.srt", huge)
