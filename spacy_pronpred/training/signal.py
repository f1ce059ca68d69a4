"""Parallel text labels antecedents for free: *elle* refers to a noun translated as feminine."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import spacy
from spacy.tokens import Doc

from ..bitext.visible import visible
from ..features.gender import Projector, Translated
from ..lang import Pair
from ..pipeline.supply import Supply
from .corpus import gold_docs

_NOMINAL = frozenset({"NOUN", "PROPN", "NUM", "PRON"})


class Signal(NamedTuple):
    doc: Doc
    """The parsed source."""
    labels: Mapping[int, str]
    """Pronoun → its class."""
    nouns: Mapping[int, Translated]
    """Noun → what it became in the target."""


def gender_signal(path: Path, pair: Pair) -> Iterator[Signal]:
    for doc, labels in parsed_texts(path, pair):
        # The lexicon finds the target's nouns, and tagging it would double the time.
        doc._.pronoun_target = visible(doc._.pronoun_links, pair).to_json()
        projector = Projector(doc, pair)
        heads = (token.i for token in doc if token.pos_ in _NOMINAL)
        nouns = {head: noun for head in heads if (noun := projector.translate(head))}
        yield Signal(doc, labels, nouns)


def parsed_texts(path: Path, pair: Pair) -> Iterator[tuple[Doc, dict[int, str]]]:
    """Read a task file. Lemmas show no number, so one in that view gives nothing."""
    supply = Supply(pair)
    for doc, gold in gold_docs(spacy.blank(pair.source.code), path, pair):
        if doc._.translation["view"] != "text":
            return
        supply.run([doc], {"parse", "pronoun_links"})
        yield doc, {token: label for token, (label, _) in gold.items()}
