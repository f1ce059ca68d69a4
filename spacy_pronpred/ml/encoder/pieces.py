"""From two lists of words to the encoder's pieces, keeping track of the word of each piece."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

import numpy as np

GAP = "___"
MAX_PIECES = 128

_MARKS = 4  # <s> source </s></s> target </s>
_ROOM = 510  # the model has 512 places
_SPACE = "▁"
_CLOSES = re.compile(r"[.,;:!?…%)\]}”]+|n't|'(s|t|re|ve|ll|d|m)|-t-|-[^\W\d_].*", re.IGNORECASE)
_OPENS = re.compile(r"[(\[{„]|-t-|([cçdjlmnst]|\w*qu)'", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Pieces:
    ids: np.ndarray
    source_words: np.ndarray
    """For each piece, the index of its source word, or -1."""
    target_words: np.ndarray
    focus: np.ndarray
    """The places of the slot and of the source pronoun, or of the words asked for."""


class Splitter:
    def __init__(self, path: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = cast(Any, Tokenizer.from_file(str(path)))  # its methods vary by version
        self._options = {}
        if hasattr(self._tokenizer, "compile"):  # from version 1.0, which needs Python 3.11
            self._tokenizer = self._tokenizer.compile()
            self._options = {"encode_special_tokens": True}
        else:
            self._tokenizer.encode_special_tokens = True
        self._special = [self._tokenizer.token_to_id(t) for t in ("<s>", "</s>", "<mask>", "<unk>")]
        self._start, self._end, self._mask, self._unknown = self._special
        self._split_run = lru_cache(maxsize=2**15)(self._split)

    def pair(self, source: Sequence[str], target: Sequence[str], pronoun: int, slot: int) -> Pieces:
        source_ids, source_words, at_pronoun = self._side(source, pronoun, gap=None)
        target_ids, target_words, at_slot = self._side(target, slot, gap=GAP)
        room = MAX_PIECES - _MARKS
        # The gender of the antecedent is in the target, which also takes more pieces.
        source_room = min(len(source_ids), max(room * 45 // 100, room - len(target_ids)))
        first = _window(len(source_ids), at_pronoun, source_room)
        second = _window(len(target_ids), at_slot, room - source_room)
        ids = [self._start, *source_ids[first], self._end, self._end]
        offset = len(ids)
        ids += [*target_ids[second], self._end]
        words = np.full((2, len(ids)), -1)
        words[0, 1 : offset - 2] = source_words[first]
        words[1, offset:-1] = target_words[second]
        focus = [offset + at_slot - second.start, 1 + at_pronoun - first.start]
        return Pieces(np.array(ids, np.int64), words[0], words[1], np.array(focus, np.int64))

    def alone(self, source: Sequence[str], focus: Sequence[int]) -> Pieces:
        """Up to twice `MAX_PIECES` words, with no translation."""
        ids, owners, _ = self._side(source, len(source) // 2, gap=None)
        ids, owners = ids[:_ROOM], owners[:_ROOM]
        words = np.array([-1, *owners, -1])
        places = np.searchsorted(owners, focus, "right")
        all_ids = np.array([self._start, *ids, self._end], np.int64)
        return Pieces(all_ids, words, np.full_like(words, -1), places.astype(np.int64))

    def first_piece(self, word: str) -> int:
        return self._split_run((_plain(word),), True)[0][0]

    def _side(
        self, words: Sequence[str], focus: int, gap: str | None
    ) -> tuple[list[int], list[int], int]:
        """The pieces, the word of each, and the place of the last piece of the word in focus."""
        start = max(0, focus - MAX_PIECES)
        near = [_plain(word) for word in words[start : focus + MAX_PIECES]]
        ids: list[int] = []
        owners: list[int] = []
        for run, glued in _runs(near, gap):
            pieces = [(self._mask, 0)] if run == (gap,) else self._split_run(run, glued)
            ids += [piece for piece, _ in pieces]
            owners += [start + word for _, word in pieces]
            start += len(run)
        return ids, owners, max(0, int(np.searchsorted(owners, focus, "right")) - 1)

    def _split(self, run: tuple[str, ...], bare: bool) -> list[tuple[int, int]]:
        """Each piece of words written as one, with the word in which it starts."""
        text = "".join(run)
        ids = self._tokenizer.encode(text, add_special_tokens=False, **self._options).ids
        spellings = [self._tokenizer.id_to_token(piece) for piece in ids]
        if bare and spellings[:1] == [_SPACE]:
            ids, spellings = ids[1:], spellings[1:]
        starts = np.cumsum([0, *(len(spelling.lstrip(_SPACE)) for spelling in spellings)])
        ends = np.cumsum([len(word.replace(" ", "")) for word in run[:-1]])
        # A user's "<s>" is text, not a mark.
        ids = [self._unknown if piece in self._special else piece for piece in ids]
        owners = np.searchsorted(ends, starts[:-1], "right").tolist()
        return list(zip(ids, owners, strict=True)) or [(self._unknown, 0)]


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).replace("’", "'")


def _runs(words: Sequence[str], gap: str | None) -> Iterator[tuple[tuple[str, ...], bool]]:
    """Words with no space between them, and whether they lean on a gap before. Gaps stand alone."""
    run: list[str] = []
    leans = False
    for word, glued in zip(words, _glued(words), strict=True):
        if run and (not glued or gap in (word, run[-1])):
            yield tuple(run), leans
            run, leans = [], glued
        run.append(word)
    yield tuple(run), leans


def _glued(words: Sequence[str]) -> Iterator[bool]:
    """Whether running text has no space before each word: *do*n't, *qu'*il, *va*-t-il."""
    opened = quoting = False
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        closes, opens = bool(_CLOSES.fullmatch(word)), bool(_OPENS.fullmatch(word))
        if word == '"':
            closes, opens, quoting = quoting, not quoting, not quoting
        elif word == "-" and re.fullmatch(r"\w\w", before[-1:] + after[:1]):
            closes = opens = True
        yield opened or closes
        opened = opens


def _window(length: int, focus: int, room: int) -> slice:
    """Three quarters go to what comes before the focus, where antecedents are."""
    stop = min(length, max(room, focus + 1 + room // 4))
    return slice(max(0, stop - room), stop)
