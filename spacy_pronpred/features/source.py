"""What the source sentence says of its pronoun."""

from collections.abc import Iterator

from spacy.tokens import Token

from ..bitext.slot import Slot
from .published import Features, present

_EDGE = "#"
_NEAR = 12


def words(slot: Slot) -> Features:
    left, right = slot.source(2, 4)
    before = [t.lower_.replace("’", "'") for t in left[::-1]] + [_EDGE] * 2
    after = [t.lower_.replace("’", "'") for t in right] + [_EDGE] * 4
    tags = [t.tag_ for t in right] + [_EDGE] * 4
    it = slot.pronoun
    yield from present(
        [
            f"pronoun = {it}",
            f"pronoun as written = {slot.token.text}, {'first' if not left else 'later'}",
            f"source: {before[0]} {it}",
            f"source: {before[1]} {before[0]} {it}",
            f"source: {before[0]} {it} {after[0]}",
            f"source: {it} {after[0]}",
            f"source: {it} {after[0]} {after[1]}",
            f"source: {it} {after[0]} {after[1]} {after[2]}",
            f"source: {it} … {after[1]}",
            f"source: {it} … … {after[2]}",
            f"source: {it} {after[0]} {tags[1]}",
            f"source: {it} {tags[0]} {tags[1]} {tags[2]}",
            f"source: {it} {after[0]} {tags[1]} {tags[2]} {tags[3]}",
            f"source: {left[-1].tag_ if left else _EDGE} {it} {tags[0]}",
        ]
    )


def syntax(slot: Slot) -> Features:
    token, it = slot.token, slot.pronoun
    head = token.head
    form = " ".join(head.morph.get("Number", []) + head.morph.get("Person", []))
    yield from present(
        [
            f"source role = {token.dep_}",
            f"source role = {token.dep_} of {head.lemma_}",
            f"source: {it} as {token.dep_} of {head.tag_}",
            f"source: {it} with verb {head.lemma_}",
            f"source clause = {head.dep_}",
            f"source clause under {head.head.lemma_} as {head.dep_}",
            f"source verb form = {it}, {form}",
        ]
    )
    dependants = [c for c in head.children if c.i != token.i and abs(c.i - head.i) <= _NEAR]
    frame = " ".join(c.dep_ for c in dependants if c.i > head.i and not c.is_punct)
    yield from present([f"source frame = {frame}", f"source frame = {head.lemma_} {frame}"])
    for child in dependants:
        yield from present(_dependant(child, it))


def _dependant(child: Token, it: str) -> Iterator[str]:
    if child.is_punct:
        return
    yield f"source verb has {child.dep_} {child.pos_}, with {it}"
    yield f"source verb has {child.dep_} {child.lemma_.lower()}"
    if child.i > child.head.i:
        first = child.left_edge.lower_
        yield f"source verb has {child.dep_} that starts with {first}"


def expletives(slot: Slot) -> Features:
    found = slot.found_by("pronoun_expletives")
    for function in ("pleonastic", "event", "entity"):
        yield f"source pronoun is {function}: {slot.pronoun}", found[function]
    if found["impersonal"]:
        yield "impersonal construction", 1.0
        yield f"impersonal construction, with {slot.pronoun}", 1.0
