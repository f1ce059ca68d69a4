"""What the ranker learns from: gold coreference, and agreement in parallel text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

import numpy as np
from spacy.tokens import Doc

from ..features.anaphora import UNKNOWN_AGREEMENT, Anaphora, agreement
from ..features.discourse import Discourse
from ..features.gender import of_coordination
from ..features.mentions import Mention, spanned_mention
from ..lang import Language, Pair
from .annotated import Coreference
from .ranker import Example
from .signal import Signal

_UNANCHORED = frozenset({"on", "man", "you", "there"})
"""Classes that take up no noun."""

# How likely a class is under an option, where a noun of the right gender has 1.
_MISFIT = 0.03
_UNKNOWN = 0.4
_OTHER_NUMBER = 0.3
_BY_SENSE = 0.5
_NONE_DEFAULT = 0.6
_NONE_MARKED = 0.1
_BALANCE = 0.7


def choices(doc: Doc, language: Language) -> Iterator[tuple[Anaphora, Mention, list[Mention]]]:
    """Each pronoun that has mentions to choose from, with those."""
    anaphora = Anaphora(Discourse(doc, language))
    for pronoun in anaphora.discourse.pronouns():
        if options := anaphora.options(pronoun):
            yield anaphora, pronoun, options


def gold_examples(document: Coreference, language: Language) -> Iterator[Example]:
    """Any mention of a pronoun's cluster is right, and "none" if no option is."""
    doc = document.doc
    cluster_of = {
        (mention.head.i, mention.conjuncts): number
        for number, cluster in enumerate(document.clusters)
        for start, end in cluster
        if (mention := spanned_mention(doc[start:end], language))
    }

    def cluster(mention: Mention) -> int | None:
        own = cluster_of.get((mention.head.i, mention.conjuncts))
        if own is None and mention.attachment.role == "predicate":
            # The corpus leaves predicates out, but they give the gender: it is *a lamp*.
            subjects = mention.attachment.governor.lefts
            subject = next((w for w in subjects if w.dep_ in language.subject_labels), None)
            return cluster_of.get((subject.i, ())) if subject else None
        return own

    for anaphora, pronoun, options in choices(doc, language):
        wanted = cluster_of.get((pronoun.start, ()))
        right = [wanted is not None and cluster(option) == wanted for option in options]
        fit = np.array([*right, not any(right)], np.float32)
        yield Example(anaphora.question(pronoun, options), fit)


def signal_examples(signal: Iterable[Signal], pair: Pair) -> list[Example]:
    """A mention fits as far as it agrees with the pronoun, and its translation with the class."""
    found = []
    for passage in signal:
        discourse = Discourse(passage.doc, pair.source)
        anaphora = Anaphora(discourse)
        for index, label in passage.labels.items():
            pronoun = discourse.pronoun(index)
            telling = label in _UNANCHORED or _gender(pronoun, label, pair)
            if telling and (options := anaphora.options(pronoun)):
                fit = [
                    agreement(pronoun, option) * _fit(pronoun, option, passage, pair)
                    for option in options
                ]
                fit.append(UNKNOWN_AGREEMENT * _fit_of_none(pronoun, label, pair))
                example = Example(anaphora.question(pronoun, options), np.array(fit, np.float32))
                found.append((pronoun.pronoun, label, example))
    # Unless *elles* weighs about as much as *ils*, any masculine noun will seem a good guess.
    counts = Counter((word, label) for word, label, _ in found if label not in _UNANCHORED)
    totals = Counter(word for word, label, _ in found if label not in _UNANCHORED)
    return [
        replace(example, weight=min(totals[word] / counts[word, label] / 2, 5) ** _BALANCE)
        if label not in _UNANCHORED
        else example
        for word, label, example in found
    ]


def translated_genders(heads: Iterable[int], passage: Signal) -> Mapping[str, float]:
    """The gender of a noun's translation, or of a coordination's. Empty if it is unknown."""
    nouns = [passage.nouns[head] for head in heads if head in passage.nouns]
    if len(nouns) < 2:
        return nouns[0].genders if nouns else {}
    return of_coordination(nouns)


def _gender(pronoun: Mention, label: str | None, pair: Pair) -> str | None:
    """The gender that a class demands: "any" if only the source pronoun has one."""
    if label is None or label not in pair.agreement:
        return None
    gender, number = pair.agreement[label]
    # *They* becomes *sie* whatever its gender.
    if gender and (number or pronoun.number != "Plur"):
        return gender
    return "any" if pronoun.gender else None


def _fit(pronoun: Mention, option: Mention, passage: Signal, pair: Pair) -> float:
    labels = passage.labels
    label = labels[pronoun.start]
    if label in _UNANCHORED:
        return 1.0 if option.pronoun and labels.get(option.start) == label else _NONE_MARKED
    gender = _gender(pronoun, label, pair)
    if gender == "any":
        return 1.0
    if option.pronoun:
        earlier = _gender(option, labels.get(option.start), pair)
        return _UNKNOWN if earlier in (None, "any") else 1.0 if earlier == gender else _MISFIT
    number = pair.agreement[label][1]
    if number == "Plur" and option.number == "Sing":
        # Agreement is by sense here, whatever the noun's gender: *la famille … ils*.
        return _BY_SENSE if label == pair.frequent[pronoun.pronoun] else _MISFIT
    genders = translated_genders(option.conjuncts or [option.head.i], passage)
    if not genders:
        return _UNKNOWN
    noun = None if option.conjuncts else passage.nouns.get(option.head.i)
    clash = noun and noun.number and number and noun.number != number
    return max(genders.get(gender or "", 0.0) * (_OTHER_NUMBER if clash else 1.0), _MISFIT)


def _fit_of_none(pronoun: Mention, label: str, pair: Pair) -> float:
    if label in _UNANCHORED:
        return 1.0
    default = label in (pair.impersonal, pair.frequent.get(pronoun.pronoun))
    return _NONE_DEFAULT if default else _NONE_MARKED
