"""What else must change when a pronoun does: *s'il est cassé* → *si elle est cassée*.

A wrong edit is worse than a missing one, so the rules stop at the first word they are unsure of.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from . import LANGUAGES, fold
from .agreement import agreement
from .lexicon import word_lists

_VOWELS = tuple("aeiouyàâéèêëîïôùûœh")


class Edit(NamedTuple):
    """The tokens from `first` up to `end`, and the text to put in their place."""

    first: int
    end: int
    text: str


@dataclass(frozen=True)
class Concord:
    """What `lang/xx/concord.py` gives. The words are folded forms, not lemmas."""

    reflexives: frozenset[str] = frozenset()
    """Words that take up the subject anywhere in its clause: *lui-même*."""
    clause_openers: frozenset[str] = frozenset()
    elisions: Mapping[str, tuple[str, tuple[str, ...]]] = field(default_factory=dict)
    """Word → its elided form, and the pronouns before which it takes that form."""
    copulas: frozenset[str] = frozenset()
    """Verbs after which an adjective or participle agrees with the subject."""
    auxiliaries: frozenset[str] = frozenset()
    """Verbs that can lead on to a copula: *a* été, *doit* être."""
    fillers: frozenset[str] = frozenset()
    """Adverbs and clitics within a verb group."""
    adverb_endings: tuple[str, ...] = ()
    intensifiers: frozenset[str] = frozenset()
    """Adjectives that are adverbs before another one: *fort* utile."""
    floating: frozenset[str] = frozenset()
    """Quantifiers that agree from within the verb group: ils sont *tous* là."""
    agreeing_adverbs: frozenset[str] = frozenset()
    """Adverbs that agree before a consonant only: *toute* petite, *tout* émue."""
    reflexive_clitics: frozenset[str] = frozenset()
    indirect: frozenset[str] = frozenset()
    """Participles that do not agree with a reflexive subject: elle s'est *demandé*."""
    determiners: frozenset[str] = frozenset()
    invariable: frozenset[str] = frozenset()
    """Words that look like adjectives and are seldom one after a copula: *sur*, *devant*."""
    fixed_phrases: frozenset[tuple[str, str]] = frozenset()
    """Two words that never change: elle est *bon marché*."""
    filler_phrases: frozenset[tuple[str, str]] = frozenset()
    """Adverbs of two words: *un peu*."""
    coordinators: frozenset[str] = frozenset()


def knock_on(code: str, words: Sequence[str], index: int, new: str, gender: str) -> list[Edit]:
    """The further edits, in order, when the pronoun `words[index]` becomes `new` of that gender.

    An elision changes the spacing, so one before the pronoun covers it too: *s'il* → *si elle*.
    Verbs are never conjugated, so a change of number gets no more than that elision.
    """
    concord: Concord = word_lists(code, "concord").CONCORD
    elision = _elision(concord, words, index, fold(new))
    edits = [elision] if elision else []
    numbers = LANGUAGES[code].third_person
    old_number, number = numbers.get(fold(words[index]), ""), numbers.get(fold(new), "")
    if not gender or old_number != number:
        return edits
    clause = _Clause(code, concord, words, index)
    for position in sorted({*clause.predicates(), *clause.reflexives()}):
        if form := agreement(code).inflect(fold(words[position]), gender, number):
            plain = Edit(position, position + 1, _cased_like(words[position], form))
            edits.append(_elision(concord, words, position, form) or plain)
    return edits


def _elision(concord: Concord, words: Sequence[str], index: int, new: str) -> Edit | None:
    previous = fold(words[index - 1]) if index else ""
    for full, (elided, pronouns) in concord.elisions.items():
        wanted = elided if new in pronouns else full
        if previous in (full, elided) and previous != wanted:
            apostrophe = "’" if any("’" in word for word in words) else "'"
            start = wanted.replace("'", apostrophe) if wanted == elided else f"{wanted} "
            text = _cased_like(words[index - 1] + words[index], start + new)
            return Edit(index - 1, index + 1, text)
    return None


def _cased_like(model: str, word: str) -> str:
    if model.isupper():
        return word.upper()
    return word.capitalize() if model[0].isupper() else word


class _Clause:
    """The words around a subject. Methods yield the positions of those that agree with it."""

    def __init__(self, code: str, concord: Concord, words: Sequence[str], subject: int) -> None:
        self._concord = concord
        self._agreement = agreement(code)
        self._written = words
        self._words = [fold(word) for word in words]
        self._subject = subject

    def reflexives(self) -> Iterator[int]:
        for position in range(self._subject + 1, len(self._words)):
            word = self._words[position]
            if self._is_break(position) or word in self._concord.clause_openers:
                return
            if word in self._concord.reflexives:
                yield position

    def predicates(self) -> Iterator[int]:
        concord = self._concord
        inverted = self._at(self._subject - 1).endswith(("-", "‑"))
        linked = inverted and self._at(self._subject - 2) in concord.copulas
        reflexive = inverted and self._at(self._subject - 3) in concord.reflexive_clitics
        for position in range(self._subject + 1, len(self._words)):
            word = self._words[position]
            if word in concord.reflexive_clitics:
                reflexive = True
            elif word in concord.floating:
                yield position
            elif word in concord.copulas:
                # "Restée seule" agrees itself, but "a semblé" does not.
                if linked and self._agrees(position):
                    yield position
                linked = True
            elif linked and word in concord.agreeing_adverbs:
                if self._agrees(position + 1) and not self._at(position + 1).startswith(_VOWELS):
                    yield position
            elif word in concord.auxiliaries:
                linked = False
            elif not self._is_filler(position):
                indirect = reflexive and self._has_object(position)
                if linked and not indirect and self._agrees(position):
                    yield from self._coordinated(position)
                return

    def _coordinated(self, position: int) -> Iterator[int]:
        yield position
        while self._at(position + 1) in self._concord.coordinators:
            position += 2
            while self._is_filler(position):
                position += 1
            # With more to come it may start a clause: "il est parti et fait le tour".
            closed = self._is_break(position + 1) or (
                self._at(position + 1) in self._concord.coordinators
            )
            if not (closed and self._agrees(position)):
                return
            yield position

    def _agrees(self, position: int) -> bool:
        word, concord = self._at(position), self._concord
        if not word or word in concord.invariable or word in concord.determiners:
            return False
        if (word, self._at(position + 1)) in concord.fixed_phrases:
            return False
        # A name keeps its form: "il est Parfait".
        return not self._written[position].istitle() and any(self._agreement.marks(word))

    def _has_object(self, position: int) -> bool:
        """Then the reflexive is indirect, and nothing agrees: *elle s'est cassé la jambe*."""
        participle = self._agreement.neutral(self._at(position))
        following = self._at(position + 1)
        return participle in self._concord.indirect or following in self._concord.determiners

    def _is_filler(self, position: int) -> bool:
        word, concord = self._at(position), self._concord
        if word in concord.intensifiers:
            return self._agrees(position + 1)
        return (
            word in concord.fillers
            or (word, self._at(position + 1)) in concord.filler_phrases
            or word in concord.reflexives
            or word.endswith(concord.adverb_endings)
        )

    def _is_break(self, position: int) -> bool:
        return not any(map(str.isalnum, self._at(position)))

    def _at(self, position: int) -> str:
        return self._words[position] if 0 <= position < len(self._words) else ""
