"""Readers of the annotated data: coreference, the functions of pronouns, treebanks' expletives."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..errors import InputError
from ..formats.text import read_lines
from ..lang import Language
from ..pipeline.annotator import annotator

Offsets = tuple[int, int]

# Corpora write quotes and brackets in the manner of the Penn Treebank; users do not.
_PLAIN = {"``": '"', "''": '"', "-LRB-": "(", "-RRB-": ")"}


@dataclass(frozen=True)
class Coreference:
    doc: Doc
    clusters: list[list[Offsets]]


@dataclass(frozen=True)
class LabelledPronoun:
    token: int
    function: str
    """pleonastic, event, entity or other; a treebank knows only pleonastic and referring."""
    antecedents: tuple[Offsets, ...] = ()


@dataclass(frozen=True)
class Labelled:
    doc: Doc
    pronouns: list[LabelledPronoun]


def read_coreference(path: Path, language: Language) -> Iterator[Coreference]:
    """Documents with clusters of mentions, such as OntoGUM's."""
    for record in _records(path, "words", "sentence_starts", "clusters"):
        clusters = [sorted((start, end) for start, end in spans) for spans in record["clusters"]]
        yield Coreference(_parse(record, language), clusters)


def read_resolved(path: Path, language: Language) -> Iterator[Labelled]:
    """Documents whose pronouns have a function and antecedents, such as ParCorFull's."""
    for record in _records(path, "words", "sentence_starts", "pronouns"):
        pronouns = [
            LabelledPronoun(p["token"], p["function"], tuple((a, b) for a, b in p["antecedents"]))
            for p in record["pronouns"]
        ]
        yield Labelled(_parse(record, language), pronouns)


def read_functions(path: Path, language: Language) -> list[Labelled]:
    """Passages with the function of one pronoun each."""
    records = list(_records(path, "words", "token", "function"))
    docs = _parse_each([record["words"] for record in records], language)
    return [
        Labelled(doc, [LabelledPronoun(record["token"], record["function"])])
        for doc, record in zip(docs, records, strict=True)
    ]


def read_expletives(path: Path, language: Language, pronoun: str) -> list[Labelled]:
    """The sentences of a CoNLL-U file that hold this pronoun, parsed anew by spaCy."""
    sentences, labels = [], []
    for _, lines in groupby(read_lines(path), key=lambda line: bool(line[1].strip())):
        rows = []
        for number, line in lines:
            row = line.split("\t")
            if row[0].isdigit():
                if len(row) != 10:
                    raise InputError("not CoNLL-U: a word needs ten columns", path, number)
                rows.append(row)
        found = [
            LabelledPronoun(index, "pleonastic" if row[7].startswith("expl") else "referring")
            for index, row in enumerate(rows)
            if row[1].lower() == pronoun
        ]
        if found:
            sentences.append([row[1] for row in rows])
            labels.append(found)
    return list(map(Labelled, _parse_each(sentences, language), labels))


def _records(path: Path, *fields: str) -> Iterator[dict[str, Any]]:
    cause = f"each line must be a JSON object with {', '.join(fields)}"
    for number, line in read_lines(path):
        if line.strip():
            try:
                record = json.loads(line)
            except ValueError:
                raise InputError(cause, path, number) from None
            if not isinstance(record, dict) or not all(field in record for field in fields):
                raise InputError(cause, path, number)
            yield record


def _parse(record: dict[str, Any], language: Language) -> Doc:
    words = record["words"]
    bounds = sorted({0, *record["sentence_starts"], len(words)})
    return Doc.from_docs(_parse_each([words[a:b] for a, b in pairwise(bounds)], language))


def _parse_each(segments: list[list[str]], language: Language) -> list[Doc]:
    return annotator(language).parse([[_PLAIN.get(w, w) for w in words] for words in segments])
