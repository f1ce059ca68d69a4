"""Where in the target each source pronoun is translated, or would be.

Nothing here asks which class a word has, only whether it has one: the place of a slot must not
give its answer away.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ..lang import OTHER, PAIRS, Pair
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
    A linked class word comes first, then a free one nearby, then the shortest linked word.
    """
    segment = _Segment(pair, source, target, links)
    words: dict[int, int] = {}
    taken: set[int] = set()
    for offer in (segment.linked_class_words, segment.free_class_words, segment.other_words):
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
            if self._has_class(word):
                yield abs(word - self.place(pronoun)), word

    def free_class_words(self, pronoun: int) -> Iterator[tuple[int, int]]:
        """Class words beside the translation of the pronoun's neighbours, that no other word needs."""
        if any(self._is_object_form(word) for word in self._targets[pronoun]):
            return
        for cost, word in self._nearby(pronoun):
            if self._has_class(word) and all(
                abs(other - pronoun) <= _NEIGHBOURS and not self._stands_alone(other)
                for other in self._sources[word]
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
        if pronoun == 0:
            yield 2, 0

    def _next_word(self, word: int) -> int:
        joined = word + 1 < len(self._target) and self._neutral(word + 1) == "-"
        return word + 1 + joined

    def _is_word(self, word: int) -> bool:
        return word >= 0 and (self._has_class(word) or any(map(str.isalnum, self._target[word])))

    def _has_class(self, word: int) -> bool:
        if word >= len(self._target):
            return False
        return self._target[word] == GAP or self._pair.classify(self._target[word]) != OTHER

    def _neutral(self, word: int) -> str:
        language = self._pair.target
        return agreement(language.code).neutral(language.in_full(self._target[word]))

    def _is_object_form(self, word: int) -> bool:
        """Whether the word has gender or number, and so is a pronoun in its own right: *les*."""
        language = self._pair.target
        spelling = self._neutral(word)
        return len(spelling) <= 4 and any(agreement(language.code).marks(spelling))

    def _stands_alone(self, index: int) -> bool:
        """Whether a source word has a class word for its own translation: *that*, *there*."""
        word = self._source[index]
        reverse = PAIRS.get(f"{self._pair.target.code}-{self._pair.source.code}")
        return reverse is not None and reverse.classify(word) != OTHER
