"""The noun phrases and pronouns of a parsed source that a pronoun might take up."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from spacy.tokens import Span, Token

from ..lang import PAIRS, Language, relations

NOUNS = frozenset({"NOUN", "PROPN"})


class Attachment(NamedTuple):
    role: str
    governor: Token
    """The word that the phrase depends on, looking past a preposition."""
    preposition: str


@dataclass(frozen=True, eq=False)
class Mention:
    head: Token
    start: int
    end: int
    sentence: int
    number: str
    gender: str
    """Grammatical gender in the source language, or empty."""
    attachment: Attachment
    pronoun: str = ""
    """The word, if this is a pronoun."""
    conjuncts: tuple[int, ...] = ()


def find_mentions(words: Span, sentence: int, language: Language) -> list[Mention]:
    """The mentions among some words of a sentence, in the order of their heads."""
    found = []
    for token in words:
        if _is_anaphor(token, language):
            found.append(pronoun_mention(token, sentence, language))
        elif _is_nominal(token, language):
            start, end = _extent(token)
            number, gender = _feature(token, "Number"), _feature(token, "Gender")
            found.append(Mention(token, start, end, sentence, number, gender, _attach(token)))
            if coordination := _coordination(found[-1], language):
                found.append(coordination)
    return found


def spanned_mention(span: Span, language: Language) -> Mention | None:
    """Our mention for a phrase that someone else has marked."""
    root = span.root.i
    found = find_mentions(span.doc[root : root + 1], 0, language)
    within = [mention for mention in found if max(mention.conjuncts, default=root) < span.end]
    return within[-1] if within else None


def pronoun_mention(token: Token, sentence: int, language: Language) -> Mention:
    word = language.in_full(token.text)
    attachment = _attach(token)
    number = language.third_person.get(word, "")
    if not number and attachment.role == "subject":
        number = _feature(token.head, "Number")  # sie *ist*, sie *sind*
    number = number or _feature(token, "Number")
    gender, own_number = _agreement(language).get(word, (_feature(token, "Gender"), ""))
    if number == "Plur" and own_number != "Plur":
        gender = ""  # *elles* is feminine, but plural *sie* is not
    return Mention(token, token.i, token.i + 1, sentence, number, gender, attachment, word)


def predicate(word: Token) -> Token:
    """What is said of a verb's subject: the verb, or its complement if it is only an auxiliary."""
    while word.pos_ == "AUX":
        complement = next((c for c in word.children if c.dep_ in relations.COMPLEMENTS), None)
        if complement is None:
            break
        word = complement
    return word


@cache
def dummy_subject(language: Language) -> str:
    """The one pronoun that can be pleonastic: *it*, *il*, *es*."""
    return next(pair.impersonal for pair in PAIRS.values() if pair.target is language)


@cache
def _agreement(language: Language) -> dict[str, tuple[str, str]]:
    return {
        word: agreement
        for pair in PAIRS.values()
        if pair.target is language
        for word, agreement in pair.agreement.items()
    }


def _feature(token: Token, name: str) -> str:
    values = token.morph.get(name, [])
    return values[0] if len(values) == 1 else ""


def _extent(head: Token) -> tuple[int, int]:
    parts = [child for child in head.children if child.dep_ in relations.PHRASE_PARTS]
    end = head.i + 1
    for part in parts:
        if part.i == end:
            end += 1
    return min([head.i, *(part.left_edge.i for part in parts)]), end


def _attach(head: Token) -> Attachment:
    while head.dep_ in relations.CONJUNCTS or head.dep_ in relations.COORDINATORS:
        if head.head.i == head.i or head.head.pos_ not in {*NOUNS, "CCONJ"}:
            break
        head = head.head
    governor = head.head
    if governor.pos_ == "ADP":
        role = "modifier" if governor.head.pos_ in NOUNS else "oblique"
        return Attachment(role, governor.head, governor.text.lower())
    role, preposition = relations.ROLES.get(head.dep_, "other"), ""
    for child in head.lefts:
        if child.dep_ == "case":
            preposition = child.text.lower()
        elif child.dep_ == "cop":
            role = "predicate"
    return Attachment(role, governor, preposition)


def _is_anaphor(token: Token, language: Language) -> bool:
    return (
        token.pos_ == "PRON"
        and language.in_full(token.text) in language.third_person
        and token.dep_ != "det"
        and _feature(token, "PronType") != "Rel"
    )


def _is_nominal(token: Token, language: Language) -> bool:
    if token.pos_ in NOUNS:
        return token.dep_ not in relations.NOUN_PARTS or token.head.pos_ not in NOUNS
    if token.pos_ == "PRON":
        return token.text.lower() in language.collectives or _feature(token, "PronType") == "Ind"
    return token.pos_ == "NUM" and token.dep_ in relations.ROLES


def _coordination(first: Mention, language: Language) -> Mention | None:
    if first.head.dep_ in relations.CONJUNCTS:
        return None
    heads = [first.head]
    for head in heads:
        for child in head.rights:
            # TIGER hangs the next conjunct under the conjunction.
            below = child.rights if child.dep_ in relations.COORDINATORS else [child]
            heads.extend(word for word in below if word.dep_ in relations.CONJUNCTS)
    heads = sorted(head for head in heads if _is_nominal(head, language))
    if len(heads) < 2:
        return None
    genders = {_feature(head, "Gender") for head in heads}
    # One masculine is enough: *le mur et la porte, ils*.
    gender = "Masc" if "Masc" in genders else genders.pop() if len(genders) == 1 else ""
    conjuncts = tuple(head.i for head in heads)
    end = _extent(heads[-1])[1]
    return replace(first, end=end, number="Plur", gender=gender, conjuncts=conjuncts)
