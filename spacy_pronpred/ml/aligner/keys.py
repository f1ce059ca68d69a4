"""The keys under which the aligner knows words, whichever tokenizer cut them."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from ...lang import OTHER, PAIRS, Language, Pair, fold
from ...lang.agreement import agreement

GAP = "___"
_STEM = 5
"""Letters kept of a word, so that its forms and its lemma share their counts."""
_COGNATE = 4
_QUOTES = dict.fromkeys(["«", "»", "“", "”", "„", "``", "''", "&quot;"], '"')
_SPELLINGS = {**_QUOTES, "‘": "'", "…": "...", "–": "--", "—": "--", "-t": "-", "‑": "-"}


class Keys:
    """Turns one side of a segment into keys.

    Forms that agree with a pronoun share a key. The words of a class keep theirs, unless `hide` is
    set: then they all read as the gap, and no link can betray which of them stood there.
    """

    def __init__(self, language: Language, pair: Pair, *, hide: bool = False) -> None:
        self._language = language
        self._neutral = agreement(language.code).neutral
        self._hide = hide
        self._classes = {
            self._neutral(language.in_full(word))
            for other in PAIRS.values()
            if other.target is language and other.source in (pair.source, pair.target)
            for word in (*other.classes, *other.spellings)
            if word != OTHER
        }
        self._key = lru_cache(maxsize=1 << 17)(self._spell)

    def __call__(self, words: Sequence[str]) -> list[str]:
        keys = list(map(self._key, words))
        if "'t" in keys:  # don 't → do n't
            for index in range(1, len(keys)):
                if keys[index] == "'t" and words[index - 1].endswith(("n", "N")):
                    keys[index - 1 : index + 1] = self._key(words[index - 1][:-1]), "n't"
        if elided := self._language.before_pronoun:  # s'il must read like si elle
            for index, key in enumerate(keys[1:]):
                if key.startswith(GAP) and (word := elided.get(fold(words[index]))):
                    keys[index] = self._key(word)
        return keys

    def _spell(self, word: str) -> str:
        word = unicodedata.normalize("NFC", word)
        word = self._language.in_full(_SPELLINGS.get(word, word))
        if word.startswith(GAP):
            return GAP
        neutral = self._neutral(word)
        if neutral in self._classes:
            return GAP if self._hide else GAP + word
        return neutral[:_STEM]


def hidden(key: str) -> str:
    """What a key becomes when the class words are hidden."""
    return GAP if key.startswith(GAP) else key


@lru_cache(maxsize=1 << 16)
def cognate(key: str) -> str:
    """What names, numbers and borrowed words have in common across languages: *Éric*, *Eric*."""
    letters = unicodedata.normalize("NFKD", key)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))[:_COGNATE]
