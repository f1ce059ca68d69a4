"""Where in the target each source pronoun is translated, or would be.

Nothing here asks which gender a word has: the place of a slot must not give its answer away.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from ..lang import OTHER, PAIRS, Pair, fold
from ..lang.agreement import agreement
from ..ml.aligner.keys import GAP

_NEIGHBOURS = 3
"""How many source words on each side of a pronoun show where its translation is."""
_REACH = 3
"""How far a subject may stand before its verb: *il ne le lui* dit."""


def find_slots(
    pair: Pair,
    source: Sequence[str],
    target: Sequence[str],
    links: Iterable[Sequence[int]],
    pronouns: Sequence[int],
) -> list[tuple[int, bool]]:
    """For each source index in `pronouns`, a target index and whether it is the pronoun's word.

    If it is not, the pronoun has no translation, and an empty gap belongs before that index.
    A linked class word comes first, then a free clitic or class word nearby, then the shortest
    linked word.
    """
    segment = _Segment(pair, source, target, links)
    words: dict[int, int] = {}
    taken: set[int] = set()
    for offer in (
        segment.linked_class_words,
        segment.free_clitics,
        segment.free_class_words,
        segment.other_words,
    ):
        waiting = [pronoun for pronoun in pronouns if pronoun not in words]
        offers = [(cost, pronoun, word) for pronoun in waiting for cost, word in offer(pronoun)]
        for _, pronoun, word in sorted(offers):
            if pronoun not in words and word not in taken:
                words[pronoun] = word
                taken.add(word)
    return [(words[p], True) if p in words else (segment.place(p), False) for p in pronouns]


class _Segment:
    """Offers target words for a pronoun, each with a cost."""

    def __init__(
        self,
        pair: Pair,
        source: Sequence[str],
        target: Sequence[str],
        links: Iterable[Sequence[int]],
    ) -> None:
        self._pair, self._source, self._target = pair, source, target
        self._targets: dict[int, list[int]] = defaultdict(list)
        self._sources: dict[int, list[int]] = defaultdict(list)
        for source_index, target_index in sorted(map(tuple, links)):
            self._targets[source_index].append(target_index)
            self._sources[target_index].append(source_index)
        self._linked = list(self._targets)

    def linked_class_words(self, pronoun: int) -> Iterator[tuple[int, int]]:
        for word in self._targets[pronoun]:
            if self._may_translate(word, pronoun):
                yield abs(word - self.place(pronoun)), word

    def free_clitics(self, pronoun: int) -> Iterator[tuple[int, int]]:
        """The aligner seldom follows an object to the other side of its verb: je *le* vois."""
        language = self._pair.target
        for verb in self._targets[pronoun - 1]:
            for word in reversed(range(max(0, verb - _REACH), verb)):
                spelling = fold(self._target[word])
                if spelling in language.object_clitics:
                    if set(self._sources[word]) <= {pronoun}:
                        yield verb - word, word
                elif spelling not in language.auxiliaries:
                    break

    def free_class_words(self, pronoun: int) -> Iterator[tuple[int, int]]:
        """Class words that no other word needs, beside those linked to the pronoun's neighbours."""
        if any(self._is_object_form(word) for word in self._targets[pronoun]):
            return
        for cost, word in self._nearby(pronoun):
            if self._may_translate(word, pronoun) and not any(
                self._needs(other, pronoun) for other in self._sources[word]
            ):
                yield cost, word

    def other_words(self, pronoun: int) -> Iterator[tuple[int, int]]:
        for word in self._targets[pronoun]:
            spelling = self._neutral(word)
            if not self._has_class(word) and any(map(str.isalnum, spelling)):
                yield len(spelling), word

    def place(self, pronoun: int) -> int:
        """Before the translation of the next linked word, or else after that of the last."""
        after = bisect_left(self._linked, pronoun + 1)
        before = bisect_left(self._linked, pronoun) - 1
        ahead = self._linked[after] - pronoun if after < len(self._linked) else None
        if before >= 0 and (ahead is None or ahead > pronoun - self._linked[before] + 1):
            return self._targets[self._linked[before]][-1] + 1
        if ahead is not None:
            return self._targets[pronoun + ahead][0]
        return pronoun * len(self._target) // len(self._source)

    def _nearby(self, pronoun: int) -> Iterator[tuple[int, int]]:
        for step in range(_NEIGHBOURS + 1):
            for anchor in self._targets[pronoun + step]:
                for distance in range(_REACH + 1):
                    if not self._is_word(anchor - distance):
                        break
                    yield step + distance, anchor - distance
                yield step + 2, self._next_word(anchor)  # tombe-t-elle, dann fällt es
        for anchor in self._targets[pronoun - 1]:
            yield 2, self._next_word(anchor)
            if anchor:
                yield 3, anchor - 1  # sagte er, he said
        if pronoun == 0:
            yield 2, 0
        place = self.place(pronoun)
        for step, start in ((-1, place - 1), (1, place)):
            words = takewhile(self._is_word, range(start, start + step * _REACH, step))
            yield from enumerate(words, _NEIGHBOURS + _REACH)

    def _may_translate(self, word: int, pronoun: int) -> bool:
        """Whether a word has a class and, if it is a demonstrative, stands as a pronoun."""
        if not self._has_class(word):
            return False
        language = self._pair.target
        if fold(self._target[word]) not in language.demonstratives:
            return True
        if set(self._sources[word]) - {pronoun}:
            return False
        before, after = (
            fold(self._target[beside]) if self._is_word(beside) else None
            for beside in (word - 1, word + 1)
        )
        if after in language.auxiliaries or after is None:
            return True
        # "This continued" and "does that work" are pronouns, "that he came" is none.
        opens = before is None or (before in language.auxiliaries and "?" in self._target)
        return opens and bool(self._sources[word]) and not self._has_class(word + 1)

    def _needs(self, index: int, pronoun: int) -> bool:
        """Whether another source word that is linked to a class word has a better claim to it."""
        if not any(map(str.isalnum, self._source[index])):
            return False
        return abs(index - pronoun) > _NEIGHBOURS or self._stands_alone(index)

    def _next_word(self, word: int) -> int:
        joined = word + 1 < len(self._target) and self._neutral(word + 1) == "-"
        return word + 1 + joined

    def _is_word(self, word: int) -> bool:
        if not 0 <= word < len(self._target):
            return False
        return self._has_class(word) or any(map(str.isalnum, self._target[word]))

    def _has_class(self, word: int) -> bool:
        if word >= len(self._target):
            return False
        return self._target[word] == GAP or self._pair.classify(self._target[word]) != OTHER

    def _neutral(self, word: int) -> str:
        language = self._pair.target
        return agreement(language.code).neutral(language.in_full(self._target[word]))

    def _is_object_form(self, word: int) -> bool:
        """Whether a word outside the classes is a pronoun in its own right: *les*, *them*."""
        language = self._pair.target
        spelling = self._neutral(word)
        listed = spelling in language.third_person or spelling in language.determiners
        return listed and not self._has_class(word)

    def _stands_alone(self, index: int) -> bool:
        """Whether a source word has a class word for its own translation: *that*, *there*."""
        word = self._source[index]
        reverse = PAIRS.get(f"{self._pair.target.code}-{self._pair.source.code}")
        return reverse is not None and reverse.classify(word) != OTHER
