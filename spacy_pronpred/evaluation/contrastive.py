"""Contrastive sets: how often the right translation scores strictly highest."""

from collections.abc import Iterable, Iterator, Sequence
from math import log

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from ..bitext.translation import pair as pair_doc
from ..formats.contrastive import Item
from ..lang import Pair

_BATCH = 64


def outcomes(items: Iterable[Item], nlp: Language, pair: Pair) -> Iterator[bool]:
    """For each item, whether the model prefers its correct translation to every wrong one."""
    for batch in minibatch(items, _BATCH):
        docs = nlp.pipe(
            pair_doc(nlp, item.source, [*item.context, translation])
            for item in batch
            for translation in (item.correct, *item.wrong)
        )
        for item in batch:
            correct, *wrong = (_choices(next(docs), pair) for _ in range(1 + len(item.wrong)))
            yield all(_prefers(correct, other) for other in wrong)


def _choices(doc: Doc, pair: Pair) -> list[tuple[str, float]]:
    """The class and log-probability of each pronoun in the last segment."""
    last = len(doc._.translation["segments"]) - 1
    return [
        (label, log(pronoun.scores[label] + 1e-12))
        for pronoun in doc._.pronouns
        if pronoun.segment == last
        for label in [pair.classify(pronoun.observed or "")]
    ]


def _prefers(one: Sequence[tuple[str, float]], other: Sequence[tuple[str, float]]) -> bool:
    return sum(a[1] - b[1] for a, b in zip(one, other, strict=True) if a[0] != b[0]) > 0
