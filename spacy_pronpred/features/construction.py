"""Cues to whether a pronoun refers at all: *it* is easy *to see*, *it* seems *that*."""

from itertools import takewhile

from spacy.tokens import Token

from ..lang import fold, relations
from .mentions import predicate

_REACH = 12
_LINKING = frozenset({"PART", "SCONJ"})
_FUNCTION_WORDS = _LINKING | {"ADP", "PRON"}


def words_after(pronoun: Token) -> list[Token]:
    """The next few words of the pronoun's sentence."""
    following = pronoun.doc[pronoun.i + 1 : pronoun.i + _REACH]
    return list(takewhile(lambda word: word.dep and not word.is_sent_start, following))


def words_before(pronoun: Token) -> list[Token]:
    """The few words of the pronoun's sentence that lead up to it."""
    doc, start = pronoun.doc, pronoun.i
    while (
        start > max(pronoun.i - _REACH, 0) and not doc[start].is_sent_start and doc[start - 1].dep
    ):
        start -= 1
    return list(doc[start : pronoun.i])


def construction(pronoun: Token) -> list[str]:
    verb, label = pronoun.head, pronoun.dep_
    said = predicate(verb)
    lemma = said.lemma_.lower()
    ahead = words_after(pronoun)
    lemmas = [word.lemma_.lower() for word in ahead]
    tags = [word.tag_ for word in ahead]
    clauses = _clauses(pronoun, verb) | _clauses(pronoun, said)
    cues = [
        f"label {label}",
        f"verb {label} {verb.lemma_.lower()}",
        f"said {label} {lemma}",
        f"said tag {label} {said.tag_}",
        f"after {' '.join(fold(word.text) for word in words_before(pronoun)[-1:])}",
        *(f"next {size} {' '.join(lemmas[:size])}" for size in (1, 2, 3)),
        *(f"tags {size} {' '.join(tags[:size])}" for size in (2, 3, 4)),
        f"clauses {said.pos_} {bool(clauses)}",
    ]
    for kind, opening in sorted(clauses):
        cues += [
            f"clause {kind} {opening}",
            f"clause {label} {said.pos_} {kind} {opening}",
            f"clause of {lemma} {kind}",
        ]
    # The parser often misattaches a postponed subject, so its first word counts by itself too.
    for distance, word in enumerate(takewhile(lambda word: word.pos_ != "PUNCT", ahead)):
        if word.pos_ in _LINKING or word.tag_.startswith("W"):
            link = fold(word.text)
            cues.append(f"ahead {link} {distance // 2}")
            cues.append(f"ahead {said.pos_} {word.nbor(-1).pos_} {link}")
            cues.append(f"ahead of {lemma} {link}")
    return cues


def _clauses(pronoun: Token, parent: Token) -> set[tuple[str, str]]:
    """The label and the opening function word of each clause under a word, after the pronoun."""
    return {
        (child.dep_, fold(child.left_edge.text) if child.left_edge.pos_ in _FUNCTION_WORDS else "")
        for child in parent.rights
        if child.dep_ in relations.CLAUSES and child.i > pronoun.i
    }
