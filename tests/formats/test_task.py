import gzip
import random

import pytest

from spacy_pronpred import InputError
from spacy_pronpred.formats.task import TaskLine, gap, read_labels, read_task
from spacy_pronpred.lang import get_pair

EN_FR = get_pair("en-fr")
TASK = (
    "\t\tA lamp .\tun|DET lampe|NOM .|.\t0-0 1-1 2-2\n"
    "elles cela\tElles ça\tIt hurts , they say\tREPLACE_3 dire|VER REPLACE_0 blesser|VER\t0-2 3-0\n"
)


def lines(path, doc_ids=None, pair=EN_FR):
    return [row.line for row in read_task(path, pair, doc_ids)]


def random_line(generator):
    words = ["é", "a|b|NOM", "&apos;s", '"', "#", "10\xa0000", "x\u2028y", "REPLACEMENT", "it"]
    source = generator.choices(words, k=generator.randint(1, 8))
    target = generator.choices(words, k=generator.randint(0, 8))
    pronouns = [i for i, word in enumerate(source) if word == "it"]
    for i in pronouns:
        target.insert(generator.randint(0, len(target)), gap(i))
    labels = " ".join(generator.choices(EN_FR.classes, k=len(pronouns)))
    links = [(generator.randrange(len(source)), j) for j in range(len(target))]
    document = generator.choice([None, "7", "a talk"])
    return TaskLine(labels, labels.lower(), tuple(source), tuple(target), tuple(links), document)


def test_writing_and_reading_is_the_identity(write):
    generator = random.Random(0)
    written = [TaskLine("", "", (), (), ()), *(random_line(generator) for _ in range(300))]
    assert lines(write("task.tsv", "".join(f"{line}\n" for line in written))) == written


def test_gaps_come_in_target_order(write):
    path = write("task.tsv", TASK)
    context, line = lines(path)
    assert (context.gaps, line.gaps) == ([], [(3, 0), (0, 2)])
    assert list(read_labels(path, EN_FR)) == [(1, []), (2, ["elles", "cela"])]


@pytest.mark.parametrize(
    ("target", "view"), [("a|b|NOM .|.", "lemmas"), ("un a|B .", "text"), ("REPLACE_0", None)]
)
def test_the_view_follows_from_the_target(target, view):
    assert TaskLine("", "", ("it",), tuple(target.split()), ()).view == view


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("bom.tsv", "\ufeff" + TASK),
        ("crlf.tsv", TASK.replace("\n", "\r\n")),
        ("blank-lines.tsv", TASK.replace("\n", "\n\n")),
        ("empty-columns.tsv", TASK.replace("\n", "\t\t\n")),
        ("task.gz", gzip.compress(TASK.encode(), mtime=0)),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_the_way_of_saving_changes_nothing(name, content, write):
    assert lines(write(name, content)) == lines(write("plain.tsv", TASK))


def test_quotation_marks_in_the_text_are_not_taken_for_quoting(write):
    (line,) = lines(write("task.tsv", '\t\t" Paris?""Paris . "\t" Oui "\t0-0'))
    assert line.source == ('"', 'Paris?""Paris', ".", '"')


def test_documents_come_from_a_side_file_or_column_6(write):
    def documents(content, ids=None):
        return [row.document for row in read_task(write("task.tsv", content), EN_FR, ids)]

    assert documents(TASK) == ["", ""]
    assert documents(TASK.replace("\n", "\tx\n")) == ["x", "x"]
    assert documents(TASK.replace("\n", "\tx\n"), write("ids", "a\nb\n\n")) == ["a", "b"]


@pytest.mark.parametrize("count", [1, 3])
def test_unequal_line_counts(count, write):
    with pytest.raises(InputError, match=f"ids: unequal line counts: {count} document ids for 2"):
        lines(write("task.tsv", TASK), write("ids", "a\n" * count))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\t0-2 3-0", "", "4 columns, but a task file has 5"),
        ("3-0", "3-0\ta\tb", "7 columns"),
        ("REPLACE_3", "REPLACE_5", "REPLACE_5 is out of range for 5 source tokens"),
        ("REPLACE_3", "REPLACE_x", "'REPLACE_x' is no gap"),
        ("REPLACE_3", "REPLACE_1", "REPLACE_1 points at 'hurts'.*count the tokens from 0"),
        ("3-0", "5-0", "the link 5-0 is out of range"),
        ("3-0", "3-4", "the link 3-4 is out of range"),
        ("3-0", "3:0", "'3:0' is not a link"),
        ("It hurts , they say", '"It hurts "" they say"', "a column is quoted"),
        ("0-2 3-0", '"0-2 3-0"', "a column is quoted"),
        ("they", "ils", "REPLACE_3 points at 'ils'.*give --pair fr-en"),
        pytest.param("say", "x" * 100_000, "the source is over the limit", id="long source"),
        pytest.param("dire", "x" * 500_000, "the target is over the limit", id="long target"),
    ],
)
def test_bad_lines(old, new, message, write):
    with pytest.raises(InputError, match=rf"task\.tsv:2: {message}"):
        lines(write("task.tsv", TASK.replace(old, new)))


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ("elles lui", "unknown class 'lui' for en-fr: use ce, "),
        ("elles er", "unknown class 'er'.*--pair en-de"),
        ("elles", "1 classes in column 1 for 2 gaps"),
    ],
)
def test_bad_labels_trouble_only_those_who_read_them(labels, message, write):
    path = write("task.tsv", TASK.replace("elles cela", labels))
    assert len(lines(path)) == 2
    with pytest.raises(InputError, match=f":2: {message}"):
        list(read_labels(path, EN_FR))


def test_spellings_fold_into_classes_and_other_systems_need_only_column_1(write):
    path = write("system.tsv", "ÇA c&apos; C’ NONE other\t\tsource\tREPLACE\n")
    assert list(read_labels(path, EN_FR)) == [(1, ["cela", "ce", "ce", "OTHER", "OTHER"])]


@pytest.mark.parametrize("reader", [read_task, read_labels])
def test_damaged_input_gives_lines_or_our_own_error(reader, write, damaged):
    outcomes = set()
    for data in damaged(TASK.encode()):
        try:
            outcomes.add(type(list(reader(write("task.tsv", data), EN_FR))))
        except InputError:
            outcomes.add(InputError)
    assert outcomes == {list, InputError}


@pytest.mark.slow
def test_the_official_file_loads_as_it_is(shared):
    folder = shared / "data" / "task"
    path = folder / "TEDdev.en-fr.text.tsv"
    read = lines(path, folder / "TEDdev.en-fr.doc-ids")
    assert sum(len(line.gaps) for line in read) == 747
    assert [str(line) for line in read] == path.read_text("utf-8").splitlines()
