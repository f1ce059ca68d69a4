"""What the target shows around the gap."""

from collections.abc import Sequence
from itertools import pairwise
from math import log

from ..bitext.slot import Slot, Word
from ..lang import OTHER, Language, fold
from ..lang.agreement import agreement
from .published import Features, present

_EDGE = Word("#", "#", "#")
_PREDICATE = 8
"""How far after the gap its verb and complement may stand."""


def words(slot: Slot) -> Features:
    if slot.index is None:
        return
    before, after = [*slot.before[:-5:-1], *[_EDGE] * 4], [*slot.after[:6], *[_EDGE] * 6]
    b, a = ([word.lemma.lower() for word in side] for side in (before, after))
    bt, at = ([word.tag for word in side] for side in (before, after))
    yield from present(
        [
            f"target: {b[0]} ___",
            f"target: {b[1]} {b[0]} ___",
            f"target: {b[1]} … ___",
            f"target: {bt[0]} ___",
            f"target: {bt[1]} {bt[0]} ___",
            f"target: {bt[1]} {b[0]} ___",
            f"target: {b[0]} ___ {a[0]}",
            f"target: {b[0]} ___ {at[0]}",
            f"target: {bt[0]} ___ {a[0]}",
            f"target: {bt[0]} ___ {at[0]}",
            f"target: {bt[1]} {bt[0]} ___ {at[0]} {at[1]}",
            f"target: ___ {a[0]}",
            f"target: ___ {a[0]}, for {slot.pronoun}",
            f"target: ___ {at[0]}, for {slot.pronoun}",
            f"target: ___ {a[0]} {a[1]}",
            f"target: ___ {a[0]} {a[1]} {a[2]}",
            f"target: ___ {a[0]} {at[1]}",
            f"target: ___ {a[0]} {at[1]} {a[2]}",
            f"target: ___ {a[0]} {at[1]} {at[2]}",
            f"target: ___ {at[0]} {at[1]}",
            f"target: ___ {at[0]} {at[1]} {at[2]}",
            f"target: ___ … {a[1]}",
            f"target: ___ … … {a[2]}",
        ]
    )
    yield from ((f"target has {lemma} after the gap", 0.5) for lemma in a)
    yield from ((f"target has {lemma} before the gap", 0.5) for lemma in b)
    if slot.view != "lemmas":
        first, second, last = fold(after[0].form), fold(after[1].form), fold(before[0].form)
        yield from present(
            [f"written: ___ {first}", f"written: ___ {first} {second}", f"written: {last} ___"]
        )
    yield from predicate(slot)


def predicate(slot: Slot) -> Features:
    """The verb and what follows it, whatever clitics and adverbs stand between."""
    language = slot.pair.target
    verb, adverb = language.tags["VERB"], language.tags["ADV"]
    core = [word for word in slot.after[:_PREDICATE] if word.tag != adverb]
    verbs = [n for n, word in enumerate(core) if word.tag == verb]
    last_verb = next((word for word in slot.before[:-4:-1] if word.tag == verb), _EDGE)
    yield f"verb before the gap = {last_verb.lemma}", 1.0
    if not verbs:
        yield f"no verb follows, for {slot.pronoun}", 1.0
        return
    first, second, third = [*core[verbs[0] :], _EDGE, _EDGE][:3]
    main = next(core[n] for n in verbs if n + 1 not in verbs)
    yield from present(
        [
            f"verb = {first.lemma}, for {slot.pronoun}",
            f"main verb = {main.lemma}",
            f"verb = {first.lemma} {second.lemma}",
            f"verb = {first.lemma} {second.tag}, for {slot.pronoun}",
            f"verb = {first.lemma} {second.tag} {third.lemma}",
            f"before the verb: {' '.join(word.lemma for word in core[: verbs[0]][:3])}",
            f"before the verb: {' '.join(word.tag for word in core[: verbs[0]][:4])}",
            f"verb = {first.lemma}, for {slot.token.head.lemma_}",
        ]
    )
    if slot.view != "lemmas":
        yield from _agreeing(slot, core[verbs[0] :], language)


def _agreeing(slot: Slot, predicate: Sequence[Word], language: Language) -> Features:
    """The endings of the verb and its complement: *___ sont cassées*."""
    marks = agreement(language.code).marks
    first = fold(predicate[0].form)
    yield from present([f"verb form = {first}", f"verb ends in {first[-2:]}, for {slot.pronoun}"])
    yield f"verb is {marks(first)[1] or 'unmarked'}, for {slot.pronoun}", 1.0
    agreeing = {language.tags[pos] for pos in ("VERB", "ADJ")}
    for previous, word in pairwise(predicate[:4]):
        shown = " ".join(filter(None, marks(fold(word.form)))) or "unmarked"
        yield f"after {previous.lemma}: {word.tag} {shown}", 1.0
        if word.tag not in agreeing:
            break
        yield f"predicate is {shown}", 1.0


def fitted(slot: Slot) -> Features:
    """The verdicts of the language model and the templates."""
    for label, probability in slot.found_by("pronoun_lm")["scores"].items():
        yield f"language model favours {label}", max(0.0, 1 + log(probability + 1e-9) / 5)
    if label := slot.found_by("pronoun_templates")["label"]:
        yield f"a template names {label}", 1.0


def neighbours(slot: Slot) -> Features:
    """Other pronouns nearby, which may belong to the same chain."""
    pair = slot.pair
    seen = (pair.classify(word.form) for word in slot.history())
    for distance, label in enumerate(seen):
        if label != OTHER:
            yield (
                f"last pronoun in the target = {label}, for {slot.pronoun}",
                1 / (1 + distance / 20),
            )
            break
    for word in slot.after[:15]:
        if (label := pair.classify(word.form)) != OTHER:
            yield f"next pronoun in the target = {label}, for {slot.pronoun}", 1.0
            break
