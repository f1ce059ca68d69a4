"""The noun phrases that a source pronoun refers to: by the ranker, by nearness or by clusters."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..lang import Language
from ..ml.ranker import Ranker
from .anaphora import SENTENCES_BACK, UNKNOWN_AGREEMENT, Anaphora, agreement
from .discourse import Discourse
from .mentions import NOUNS, Mention, find_mentions, spanned_mention

LIKELY = 0.05
"""The probability above which the best candidate is worth showing as the antecedent."""

MOST_CANDIDATES = 8
_CHAIN_SENTENCES = 8
_CHAIN_LINKS = 12
_NEGLIGIBLE = 0.005


class Candidate(NamedTuple):
    start: int
    end: int
    head: int
    probability: float
    number: str
    """Sing, Plur or empty."""
    conjuncts: tuple[int, ...] = ()
    """The heads of the parts, if this is a coordination."""


def resolve(
    doc: Doc, pronouns: Sequence[int], language: Language, ranker: Ranker
) -> list[list[Candidate]]:
    """Each pronoun's candidates, best first. What their probabilities leave of 1 is "none"."""
    if not pronouns:
        return []
    chains = _Chains(Discourse(doc, language), ranker)
    return [chains.candidates(pronoun) for pronoun in pronouns]


def nearest(doc: Doc, pronoun: int, language: Language) -> Candidate | None:
    """Bawden's back-off: the last noun phrase of the previous sentence."""
    end = _sentence_start(doc, pronoun)
    if end == 0 or not doc[end - 1].dep:
        return None
    mentions = find_mentions(doc[_sentence_start(doc, end - 1) : end], 0, language)
    nouns = [mention for mention in mentions if mention.head.pos_ in NOUNS]
    return _candidate(nouns[-1], 1.0) if nouns else None


def from_clusters(
    doc: Doc, pronoun: int, language: Language, clusters: Sequence[Sequence[Span]]
) -> list[Candidate]:
    """The noun phrase of the pronoun's cluster that is nearest before it, or else after it."""
    for cluster in clusters:
        if any(span.start == pronoun and len(span) == 1 for span in cluster):
            for span in sorted(cluster, key=lambda s: (s.start > pronoun, abs(s.end - pronoun))):
                mention = spanned_mention(doc[span.start : span.end], language)
                if mention and not mention.pronoun:
                    return [_candidate(mention, 1.0)]
    return []


def _sentence_start(doc: Doc, index: int) -> int:
    while index > 0 and not doc[index].is_sent_start and doc[index - 1].dep:
        index -= 1
    return index


class _Chains:
    """Follows pronouns back to nouns, asking the ranker once for each pronoun on the way."""

    def __init__(self, discourse: Discourse, ranker: Ranker) -> None:
        self._discourse, self._ranker = discourse, ranker
        self._anaphora = Anaphora(discourse)
        self._links: dict[int, list[tuple[Mention, float]]] = {}

    def candidates(self, pronoun: int) -> list[Candidate]:
        earliest = self._discourse.sentence_of(pronoun) - _CHAIN_SENTENCES + SENTENCES_BACK
        nouns: dict[Mention, float] = defaultdict(float)
        pending: dict[int, float] = defaultdict(float, {pronoun: 1.0})
        for _ in range(_CHAIN_LINKS):
            if not pending:
                break
            # Links point backwards, so the last pronoun has by now received all its share.
            last = max(pending)
            share = pending.pop(last)
            for mention, probability in self._links_of(last):
                if not mention.pronoun:
                    nouns[mention] += share * probability
                elif mention.sentence >= earliest and share * probability > _NEGLIGIBLE:
                    pending[mention.start] += share * probability
        best = sorted(nouns.items(), key=lambda item: -item[1])[:MOST_CANDIDATES]
        return [_candidate(mention, share) for mention, share in best if share > _NEGLIGIBLE]

    def _links_of(self, index: int) -> list[tuple[Mention, float]]:
        if index not in self._links:
            pronoun = self._discourse.pronoun(index)
            self._links[index] = []
            if options := self._anaphora.options(pronoun):
                odds = self._ranker.predict(self._anaphora.question(pronoun, options))
                odds = odds * np.array(
                    [*(agreement(pronoun, o) for o in options), UNKNOWN_AGREEMENT]
                )
                self._links[index] = list(zip(options, (odds / odds.sum()).tolist(), strict=False))
        return self._links[index]


def _candidate(mention: Mention, probability: float) -> Candidate:
    return Candidate(
        mention.start, mention.end, mention.head.i, probability, mention.number, mention.conjuncts
    )
