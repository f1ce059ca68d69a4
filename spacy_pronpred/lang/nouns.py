"""The gender and number of nouns, and which of them name people."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from . import fold, names
from .lexicon import LONGEST_SUFFIX, apply_edit, noun_key, word_lists, word_table

READINGS = {
    "Masc": {"Masc": 1.0},
    "Fem": {"Fem": 1.0},
    "Neut": {"Neut": 1.0},
    "Masc|Fem": {"Masc": 0.5, "Fem": 0.5},
    "Masc|Neut": {"Masc": 0.5, "Neut": 0.5},
    "Masc>Fem": {"Masc": 0.9, "Fem": 0.1},
    "Fem>Masc": {"Fem": 0.9, "Masc": 0.1},
    "Masc>Neut": {"Masc": 0.85, "Neut": 0.15},
    "Neut>Masc": {"Neut": 0.85, "Masc": 0.15},
    "Fem>Neut": {"Fem": 0.85, "Neut": 0.15},
    "Neut>Fem": {"Neut": 0.85, "Fem": 0.15},
}
"""The headings of the word lists. *Livre* is Masc>Fem: mostly a book, sometimes a pound."""

_LONGEST_NOUN = 80
_SHORTEST_PART = 3
_TELLING_HEAD = 5
"""A head this long does not end a word by chance, as *Ort* ends *Support*."""


class Noun(NamedTuple):
    genders: dict[str, float]
    """Masc, Fem or Neut → its share. The shares sum to 1."""
    number: str
    """Sing, Plur, or empty if the form does not tell."""


@dataclass(frozen=True)
class NounLists:
    """What `lang/xx/nouns.py` gives. A list is one string of words in lower case."""

    genders: Mapping[str, str]
    """Reading → singular nouns that the lexicon lacks, leaves open or weighs wrongly."""
    persons: str
    person_endings: tuple[str, ...]
    not_persons: str
    """Things with a person's ending: *piste*."""
    plurals: Mapping[str, str]
    """Plural ending → the singular's, for listed words."""
    lexicon: str | None = None
    first_names: Mapping[str, str] = field(default_factory=dict)
    """Reading → the names on which this language departs from `names`."""
    person_reading: str | None = None
    """The reading of a person noun that has no other."""
    thing_reading: str | None = None
    """The guess for any common noun, in a language where things have no gender of their own."""
    capitalises_nouns: bool = False
    links: tuple[str, ...] = ()
    """What may join the parts of a closed compound: Arbeit*s*zimmer."""
    head_first: bool = False
    """Whether a hyphenated compound takes after its first part: *un timbre-poste*."""
    prefixes: str = ""
    """First parts that are never the head: *une sous-culture*."""
    verb_stems: str = ""
    """First parts that make a compound masculine: *un porte-monnaie*."""


class _Entry(NamedTuple):
    genders: Mapping[str, float]
    number: str
    lemma: str


class Nouns:
    def __init__(self, lists: NounLists) -> None:
        self._lists = lists
        self._common = word_table(lists.lexicon, "nouns")
        self._proper = word_table(lists.lexicon, "names")
        self._suffixes = word_table(lists.lexicon, "suffixes")
        self._persons = _keys(lists.persons)
        self._not_persons = _keys(lists.not_persons)
        self._prefixes = _keys(lists.prefixes)
        self._verb_stems = _keys(lists.verb_stems)
        self._listed = _by_word(lists.genders)
        self._first_names = _by_word(names.FIRST_NAMES) | _by_word(lists.first_names)

    def lookup(self, word: str) -> Noun | None:
        """What the lexicon says of a noun as written, inflected or not, or of a compound's head."""
        if genders := self._first_name(word):
            return Noun(dict(genders), "Sing")
        entry = self._entry(word)
        return Noun(dict(entry.genders), entry.number) if entry else None

    def guess(self, word: str) -> Noun | None:
        """What the ending suggests, for a noun that `lookup` lacks. None if it is not telling."""
        # Names do not follow the endings of common nouns.
        if word.isupper() or not (word.islower() or self._lists.capitalises_nouns):
            return None
        if self._lists.thing_reading:
            return Noun(dict(READINGS[self._lists.thing_reading]), "")
        return self._by_ending(noun_key(word))

    def is_person(self, word: str) -> bool:
        if self._first_name(word):
            return True
        key = noun_key(word)
        entry = self._entry(word)
        lemmas = [key, entry.lemma] if entry else [key, *self._singulars(key)]
        if self._not_persons.intersection(lemmas):
            return False
        return any(map(self._names_person, lemmas))

    def _by_ending(self, key: str) -> Noun | None:
        for length in range(min(LONGEST_SUFFIX, len(key) - 1), 0, -1):
            if entry := self._suffixes.get(key[-length:]):
                genders, number = entry
                return Noun(_shares(genders), number) if genders else None
        return None

    def _names_person(self, lemma: str) -> bool:
        if lemma in self._not_persons or len(lemma) > _LONGEST_NOUN:
            return False
        if lemma in self._persons or lemma.endswith(self._lists.person_endings):
            return True
        return any(
            head in self._persons and self._is_modifier(lemma.removesuffix(head))
            for head in self._heads(lemma)
        )

    def _first_name(self, word: str) -> Mapping[str, float] | None:
        key = fold(word)
        if key in names.ALSO_WORDS and not word.istitle():
            return None
        # Jean-Marie is a man, and Marie-Pierre a woman.
        parts = key.split("-")
        known = all(part in self._first_names for part in parts)
        return self._first_names[parts[0]] if known else None

    def _entry(self, word: str) -> _Entry | None:
        if len(word) > _LONGEST_NOUN:
            return None
        key = noun_key(word)
        common = self._simple(key)
        if key not in self._listed and (name := self._proper.get(key)):
            # "Paris" is not the plural of "pari".
            looks_proper = word[0].isupper() and not self._lists.capitalises_nouns
            if not common or (looks_proper and common.number != "Sing"):
                return _Entry(_shares(name[0]), name[1], key)
        return common or self._hyphenated(key) or self._closed(key)

    def _simple(self, key: str) -> _Entry | None:
        if found := self._common.get(key):
            genders, number, edit = found
            lemma = apply_edit(key, *edit)
            # "Livres" follows "livre", but "morte" does not follow "mort".
            listed = self._listed.get(key) or (len(genders) > 1 and self._listed.get(lemma))
            return _Entry(listed or _shares(genders), number, lemma)
        candidates = [(key, "Sing"), *((singular, "Plur") for singular in self._singulars(key))]
        for lemma, number in candidates:
            if lemma in self._listed:
                return _Entry(self._listed[lemma], number, lemma)
        if self._lists.person_reading:
            for lemma, number in candidates:
                if self._names_person(lemma):
                    return _Entry(READINGS[self._lists.person_reading], number, lemma)
        return None

    def _hyphenated(self, key: str) -> _Entry | None:
        if "-" not in key:
            return None
        if not self._lists.head_first:
            return self._entry(key.rpartition("-")[2])
        first, _, rest = key.partition("-")
        if first in self._prefixes:
            return self._entry(rest)
        if first in self._verb_stems and rest not in self._prefixes:
            return _Entry(READINGS["Masc"], "", key)
        return self._simple(first)

    def _closed(self, key: str) -> _Entry | None:
        for head in self._heads(key):
            if not (entry := self._simple(head)):
                continue
            if self._is_modifier(key.removesuffix(head)):
                return entry
            if len(head) >= _TELLING_HEAD:
                # The ending knows better where they differ: "Instruktionen" are no "Ionen".
                guess = self._by_ending(key)
                if not guess or any(guess.genders.get(g, 0) > 0.5 for g in entry.genders):
                    return entry
        return None

    def _heads(self, key: str) -> Iterator[str]:
        """The ends of a word that could head a closed compound, the longest first."""
        if self._lists.links:
            yield from (key[i:] for i in range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1))

    def _is_modifier(self, start: str) -> bool:
        stems = (start.removesuffix(link) for link in self._lists.links)
        return any(stem in self._prefixes or self._common.get(stem) for stem in stems)

    def _singulars(self, key: str) -> Iterator[str]:
        for plural, singular in self._lists.plurals.items():
            if key.endswith(plural):
                yield key.removesuffix(plural) + singular


def _keys(words: str) -> frozenset[str]:
    return frozenset(noun_key(words).split())


def _by_word(lists: Mapping[str, str]) -> dict[str, Mapping[str, float]]:
    return {word: READINGS[reading] for reading, words in lists.items() for word in _keys(words)}


def _shares(weights: list[tuple[str, int]]) -> dict[str, float]:
    total = sum(weight for _, weight in weights)
    return {gender: weight / total for gender, weight in weights}


@cache
def nouns(code: str) -> Nouns:
    return Nouns(word_lists(code, "nouns").NOUNS)


def is_person(code: str, word: str) -> bool:
    """Whether a noun or first name stands for a person, and so for *he* or *she*, not *it*."""
    return nouns(code).is_person(word)
