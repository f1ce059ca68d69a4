"""Tags and parses from whichever of spaCy's pipelines is installed for a language."""

import os
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import spacy
from spacy.pipeline import Lemmatizer
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..errors import PronpredError
from ..formats.cache import Cache
from ..lang import Language

Columns = dict[str, Any]
"""A segment's annotations, under the names that `Doc` takes them by."""

_UNUSED = ["ner", "senter", "tokenizer"]
_BATCH = 64


@spacy.registry.tokenizers("spacy_pronpred.Pretokenized.v1")
def make_no_tokenizer() -> Any:
    """Our input is tokenized already, and building the French tokenizer takes seconds."""
    return lambda nlp: lambda text: Doc(nlp.vocab, text.split())


class Annotator:
    """Annotates each segment by itself, so that a result does not depend on its neighbours.

    If `PRONPRED_PARSES` names a file, results are kept there between runs.
    """

    def __init__(self, language: Language) -> None:
        self.language = language
        self._loaded: dict[bool, spacy.Language] = {}
        self._vocab = Vocab()

    @cached_property
    def package(self) -> str:
        for name in self.language.pipelines:
            if spacy.util.is_package(name):
                return name
        raise PronpredError(
            f"no spaCy pipeline for {self.language.name} is installed: "
            f"run `python -m spacy download {self.language.pipelines[0]}`"
        )

    def parse(self, segments: Sequence[Sequence[str]]) -> list[Doc]:
        return [
            Doc(self._vocab, list(words), **columns)
            for words, columns in zip(segments, self.columns(segments, parse=True), strict=True)
        ]

    def columns(self, segments: Sequence[Sequence[str]], *, parse: bool) -> list[Columns]:
        """Lemmas and parts of speech; with `parse`, morphology and dependencies too."""
        plain = [[word.replace("’", "'") for word in words] for words in segments]
        if not plain:
            return []
        if not (path := os.environ.get("PRONPRED_PARSES")):
            return self._annotate(plain, parse)
        scope = [self.package, spacy.util.get_package_version(self.package), parse]
        return Cache(Path(path)).map(lambda new: self._annotate(new, parse), plain, scope)

    def _annotate(self, segments: Sequence[list[str]], parse: bool) -> list[Columns]:
        nlp = self._pipeline(parse)
        docs = nlp.pipe((Doc(nlp.vocab, words) for words in segments), batch_size=_BATCH)
        return [_columns(doc, parse) for doc in docs]

    def _pipeline(self, parse: bool) -> spacy.Language:
        if parse not in self._loaded:
            self._loaded[parse] = spacy.load(
                self.package,
                exclude=_UNUSED if parse else [*_UNUSED, "parser"],
                config={"nlp": {"tokenizer": {"@tokenizers": "spacy_pronpred.Pretokenized.v1"}}},
            )
            _hasten_lemmatizer(self._loaded[parse])
        return self._loaded[parse]


def _hasten_lemmatizer(nlp: spacy.Language) -> None:
    """spaCy's rules search a list of all lemmas for each guess. A set gives the same answers."""
    for _, component in nlp.pipeline:
        if isinstance(component, Lemmatizer) and component.lookups.has_table("lemma_index"):
            index = component.lookups.get_table("lemma_index")
            for pos in list(index):
                index[pos] = frozenset(index[pos])


def _columns(doc: Doc, parse: bool) -> Columns:
    columns: Columns = {"lemmas": [t.lemma_ for t in doc], "pos": [t.pos_ for t in doc]}
    if parse:
        columns["tags"] = [t.tag_ for t in doc]
        columns["morphs"] = [str(t.morph) for t in doc]
        columns["heads"] = [t.head.i for t in doc]
        columns["deps"] = [t.dep_ for t in doc]
    return columns


@cache
def annotator(language: Language) -> Annotator:
    return Annotator(language)
