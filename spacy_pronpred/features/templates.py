"""Bawden's context templates: target contexts that all but decide the class."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import sqrt
from typing import NamedTuple

from ..bitext.slot import Slot, Word

_EDGE = Word("#", "#", "#")


class Template(NamedTuple):
    context: str
    label: str
    occurrences: int
    share: float
    """Of the context's occurrences, those that have this class."""

    @property
    def relevance(self) -> float:
        return self.share * sqrt(self.occurrences)


def contexts(slot: Slot) -> set[str]:
    """Every way to describe the slot's context, each word by its lemma or by its tag."""
    if slot.index is None:
        return set()
    return {
        " ".join(parts)
        for shape in _shapes(slot)
        for parts in product(*(_readings(place, word) for place, word in shape))
    }


def _readings(place: str, word: Word) -> tuple[str, str]:
    return f"{place}:{word.lemma.lower()}", f"{place}:{word.tag}"


def _shapes(slot: Slot) -> Iterator[list[tuple[str, Word]]]:
    """The paper's seven shapes. The last four need a parsed target."""
    before = ("-1", slot.before[-1] if slot.before else _EDGE)
    after = list(zip(("+1", "+2", "+3"), [*slot.after[:3], _EDGE, _EDGE, _EDGE], strict=False))
    yield after[:2]
    yield [before, *after[:2]]
    yield [before, *after]
    if "heads" in slot.target:
        head, function = slot.target["heads"][slot.index], slot.target["labels"][slot.index]
        word = governor(slot, slot.index)
        yield [("governor", word)]
        yield [(f"governor({function})", word)]
        yield [("governor", word), ("its-governor", governor(slot, head))]
        yield [before, (f"governor({function})", word)]


def governor(slot: Slot, index: int | None) -> Word:
    """The head of a word of the slot's target segment."""
    target = slot.target
    if index is None or "heads" not in target or (head := target["heads"][index]) == index:
        return _EDGE
    return Word(target["words"][head], target["lemmas"][head], target["tags"][head])


def mine(
    items: Iterable[tuple[Iterable[str], str]], *, top: int, min_share: float
) -> list[Template]:
    """The most relevant pairs of context and class, less those that are not reliable."""
    pairs = Counter((context, label) for found, label in items for context in found)
    totals: Counter[str] = Counter()
    for (context, _), count in pairs.items():
        totals[context] += count
    # In a small corpus, contexts seen once would fill the list, each of them "always" right.
    templates = [
        Template(context, label, count, count / totals[context])
        for (context, label), count in pairs.items()
        if count > 1
    ]
    templates.sort(key=lambda template: (-template.relevance, template))
    return [template for template in templates[:top] if template.share > min_share]


class Matcher:
    def __init__(self, templates: Sequence[Template]) -> None:
        self.templates = templates
        self._ranks = {template.context: rank for rank, template in enumerate(templates)}

    def __call__(self, found: Iterable[str]) -> Template | None:
        """The most relevant template among these contexts."""
        rank = min((self._ranks[c] for c in found if c in self._ranks), default=None)
        return None if rank is None else self.templates[rank]
