"""Parallel text labels antecedents for free: *elle* refers to a noun translated as feminine."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import spacy
from spacy.tokens import Doc

from ..features.gender import Projector
from ..lang import Pair
from ..lang.nouns import Noun
from ..pipeline.supply import Supply
from .corpus import gold_docs


def gender_signal(
    path: Path, pair: Pair
) -> Iterator[tuple[Doc, dict[int, str], Callable[[int], Noun | None]]]:
    """For each Doc of a task file: its parsed source, its gold classes, and its nouns' genders."""
    supply = Supply(pair)
    for doc, gold in gold_docs(spacy.blank(pair.source.code), path, pair):
        supply.run([doc], {"parse", "pronoun_links", "pronoun_target"})
        labels = {token: label for token, (label, _) in gold.items()}
        yield doc, labels, partial(_noun, Projector(doc, pair))


def _noun(projector: Projector, head: int) -> Noun | None:
    found = projector.translate(head)
    return found and Noun(dict(found.genders), found.number)
