"""pronoun_source: parse the source where a pronoun needs it, if no parser has."""

from collections.abc import Sequence
from typing import Any

import numpy
from spacy.language import Language
from spacy.tokens import Doc

from ..bitext.context import near, source_pronouns
from ..bitext.translation import translation_of
from .annotator import Columns, annotator
from .stage import Stage

_ATTRIBUTES = {"lemmas": "LEMMA", "pos": "POS", "tags": "TAG", "deps": "DEP"}


class SourceParser(Stage):
    def has_annotated(self, doc: Doc) -> bool:
        return doc.has_annotation("DEP")

    def predict(self, docs: Sequence[Doc]) -> list[Any]:
        spans = [[] if self.has_annotated(doc) else self._needed(doc) for doc in docs]
        words = [[token.text for token in span] for group in spans for span in group]
        parses = iter(annotator(self.pair.source).columns(words, parse=True))
        return [[(span.start, next(parses)) for span in group] for group in spans]

    def _needed(self, doc: Doc) -> list[Any]:
        segments = translation_of(doc)["segments"]
        numbers = near(source_pronouns(doc, segments, self.pair))
        return [doc[segments[n]["start"] : segments[n]["end"]] for n in numbers]

    def set_annotations(self, docs: Sequence[Doc], values: Sequence[Any]) -> None:
        for doc, parses in zip(docs, values, strict=True):
            if parses:
                _write(doc, parses)


def _write(doc: Doc, parses: Sequence[tuple[int, Columns]]) -> None:
    names: list[int | str] = [*_ATTRIBUTES.values(), "MORPH", "HEAD"]
    array: Any = numpy.zeros((len(doc), len(names)), dtype="uint64")
    add = doc.vocab.strings.add
    morphs = {morph for _, columns in parses for morph in columns["morphs"]}
    keys = {morph: doc.vocab.morphology.add(morph) for morph in morphs}
    for start, columns in parses:
        rows = array[start : start + len(columns["heads"])]
        for column, key in enumerate(_ATTRIBUTES):
            rows[:, column] = [add(value) for value in columns[key]]
        rows[:, -2] = [keys[morph] for morph in columns["morphs"]]
        rows[:, -1] = (numpy.array(columns["heads"]) - numpy.arange(len(rows))).astype("uint64")
    doc.from_array(names, array)


@Language.factory(
    "pronoun_source",
    default_config={"target": None},
    assigns=["token.lemma", "token.pos", "token.tag", "token.morph", "token.dep", "token.head"],
)
def make_source(nlp: Language, name: str, target: str | None) -> SourceParser:
    return SourceParser(nlp, name, target)
