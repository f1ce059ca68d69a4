"""Parallel documents → the task format."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

import spacy
from spacy.tokens import Doc

from ..bitext import GAP
from ..bitext.translation import tokenize
from ..bitext.views import Hidden, hide
from ..errors import InputError
from ..features.slots import find_slots
from ..formats.document import Bitext
from ..formats.task import NOTHING, TaskLine, gap
from ..lang import OTHER, Pair, get_pair
from ..pipeline.aligner import PronounAligner
from ..pipeline.annotator import annotator
from ..pipeline.target import tag
from ..running.windows import batches, windows
from ..running.workers import ordered_map

Text = tuple[str, str, str]
"""A segment's source, target and document id."""


def of_one_pair(opened: Iterable[Bitext | InputError]) -> list[Bitext]:
    """The files for one task file. Any fault is raised, as a corpus with a hole would mislead."""
    bitexts: list[Bitext] = []
    for bitext in opened:
        if isinstance(bitext, InputError):
            raise bitext
        if bitexts and bitext.pair is not bitexts[0].pair:
            cause = f"this is {bitext.pair.name}, but {bitexts[0].path} is {bitexts[0].pair.name}"
            raise InputError(f"{cause}: prepare each pair by itself", bitext.path)
        bitexts.append(bitext)
    return bitexts


def prepare(
    bitexts: Sequence[Bitext], view: str, *, jobs: int = 1, scheduler: str | None = None
) -> Iterator[TaskLine]:
    """Stream a task line for each translated segment."""
    pieces = batches(windows(_texts(bitexts), lambda text: text[2], lambda text: len(text[0])))
    work = ([text for window in batch for text in window.items] for batch in pieces)
    if bitexts:
        make = partial(_prepare, bitexts[0].pair.name, view)
        for lines in ordered_map(make, work, jobs=jobs, scheduler=scheduler):
            yield from lines


def _texts(bitexts: Sequence[Bitext]) -> Iterator[Text]:
    """Where two files meet, equal ids are told apart, so that context does not cross."""
    last = None
    for number, bitext in enumerate(bitexts, 1):
        taken = last
        for segment in bitext.segments():
            if not segment.skipped:
                last = "_".join(segment.document.split()) or "1"
                last += f"#{number}" * (last == taken)
                yield segment.source, segment.target, last


@cache
def _tools(pair: Pair) -> tuple[spacy.Language, PronounAligner]:
    nlp = spacy.blank(pair.source.code)
    return nlp, PronounAligner(nlp, "pronoun_aligner", pair.target.code)


def _prepare(pair_name: str, view: str, texts: Sequence[Text]) -> list[TaskLine]:
    pair = get_pair(pair_name)
    nlp, aligner = _tools(pair)
    sources = [[t.text for t in tokenize(nlp, " ".join(source.split()))] for source, _, _ in texts]
    targets = [[_harmless(word) for word in pair.target.tokenize(t)] for _, t, _ in texts]
    links = aligner.engine.align(list(zip(sources, targets, strict=True)))
    pronouns = [[i for i, word in enumerate(s) if pair.source_pronoun(word)] for s in sources]
    slots = [
        dict(zip(found, find_slots(pair, source, target, linked, found), strict=True))
        for source, target, linked, found in zip(sources, targets, links, pronouns, strict=True)
    ]
    if view == "lemmas":
        numbers = [number for number, found in enumerate(slots) if found]
        parses = annotator(pair.source).parse([sources[number] for number in numbers])
        for number, doc in zip(numbers, parses, strict=True):
            slots[number] = {i: s for i, s in slots[number].items() if _is_subject(doc, i, pair)}
    hidden = [
        hide(target, list(found.values()), view, pair.target)
        for target, found in zip(targets, slots, strict=True)
    ]
    shown: Iterable[list[str]] = (h.words for h in hidden)
    if view == "lemmas":
        tagged = tag([h.words for h in hidden], pair.target)
        shown = ([f"{a}|{b}" for a, b in zip(*columns, strict=True)] for columns in tagged)
    rows = zip(texts, sources, targets, links, slots, hidden, shown, strict=True)
    return [_line(pair, view, text[2], *row) for text, *row in rows]


def _harmless(word: str) -> str:
    """A word of the text must not be read back as a gap."""
    return "_" if word == GAP else word.replace("REPLACE_", "Replace_")


def _is_subject(doc: Doc, i: int, pair: Pair) -> bool:
    language = pair.source
    always = language.in_full(doc[i].text) in language.always_subjects
    return always or doc[i].dep_ in language.subject_labels


def _line(
    pair: Pair,
    view: str,
    document: str,
    source: list[str],
    target: list[str],
    links: list[tuple[int, int]],
    slots: dict[int, tuple[int, bool]],
    hidden: Hidden,
    shown: list[str],
) -> TaskLine:
    labels, removed = [], []
    moved = {(i, hidden.moved[j]) for i, j in links}
    for position, (i, (j, linked)) in sorted(zip(hidden.gaps, slots.items(), strict=True)):
        shown[position] = gap(i)
        moved.add((i, position))  # an inserted gap is linked too, or it would give itself away
        labels.append(pair.classify(target[j]) if linked else OTHER)
        tagged = f"{target[j].lower()}|PRON" if linked and view == "lemmas" else None
        removed.append(tagged or target[j] if linked else NOTHING)
    columns = (" ".join(labels), " ".join(removed), tuple(source), tuple(shown))
    return TaskLine(*columns, tuple(sorted(moved)), document)
