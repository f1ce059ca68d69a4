"""Where a language's words are kept: modules in `lang/xx/`, and a bundled lexicon if it has one."""

from bisect import bisect_left
from collections.abc import Hashable, Mapping
from functools import cache
from importlib import import_module
from os.path import commonprefix
from pathlib import Path
from types import ModuleType
from typing import Any
from unicodedata import normalize

import numpy

from ..errors import PronpredError
from ..models import storage
from . import LANGUAGES, fold

LONGEST_SUFFIX = 6
"""The letters that a guess at a noun's gender looks at."""


class WordTable:
    """Word → one of a few hundred entries. Sorted text, which loads far faster than a dict.

    Words are spelt backwards, so that those with one ending, and mostly one entry, stand together
    and compress well.
    """

    def __init__(self, state: storage.State) -> None:
        self._text = f"\n{state['keys']}\n".encode()
        breaks = numpy.flatnonzero(numpy.frombuffer(self._text, dtype="uint8") == ord("\n"))
        self._breaks = breaks.data
        self._codes = state["codes"]
        self._entries = state["entries"]

    @staticmethod
    def pack(words: Mapping[str, Hashable]) -> storage.State:
        keys = sorted(word[::-1] for word in words)
        entries: dict[Hashable, int] = {}
        codes = [entries.setdefault(words[key[::-1]], len(entries)) for key in keys]
        return {
            "keys": "\n".join(keys),
            "codes": numpy.array(codes, dtype="<u2"),
            "entries": list(entries),
        }

    def get(self, word: str) -> Any:
        key = word[::-1].encode(errors="replace")
        index = bisect_left(range(len(self._codes)), key, key=self._key)
        if index < len(self._codes) and self._key(index) == key:
            return self._entries[self._codes[index]]
        return None

    def _key(self, index: int) -> bytes:
        return self._text[self._breaks[index] + 1 : self._breaks[index + 1]]


def noun_key(word: str) -> str:
    """One spelling for *cœur* and *coeur*, or for *Straße* and *STRASSE*."""
    return normalize("NFC", fold(word)).casefold().replace("œ", "oe").replace("‑", "-")


def edit_between(word: str, other: str) -> tuple[int, str]:
    """How many letters to cut off a word, and what to add, to spell the other."""
    shared = len(commonprefix([word, other]))  # noqa: RUF071  (letters, not paths)
    return len(word) - shared, other[shared:]


def apply_edit(word: str, cut: int, ending: str) -> str:
    return word[: len(word) - cut] + ending


def word_lists(code: str, topic: str) -> ModuleType:
    """The module `lang/<code>/<topic>.py`."""
    if code not in LANGUAGES:
        raise PronpredError(f"unsupported language {code}: use one of {', '.join(LANGUAGES)}")
    return import_module(f".{code}.{topic}", __package__)


@cache
def word_table(lexicon: str | None, name: str) -> WordTable:
    """A table of a bundled lexicon. It is empty if there is no lexicon."""
    return WordTable(_read(lexicon)[name] if lexicon else WordTable.pack({}))


@cache
def _read(lexicon: str) -> storage.State:
    return storage.read(Path(storage.__file__).with_name(lexicon))
