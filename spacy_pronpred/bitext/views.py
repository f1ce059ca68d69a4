"""Hiding what a view may not see. Training and prediction both come through here."""

from collections.abc import Sequence
from typing import NamedTuple

from ..lang.agreement import agreement
from ..lang.language import Language, fold, in_case_of
from . import GAP

_CLOSERS = "\"'’”»)]♪ "


class Hidden(NamedTuple):
    words: list[str]
    """What the view shows, with `GAP` at each slot."""
    written: list[str]
    """The same before agreement was blinded."""
    gaps: list[int]
    """Where each slot now stands."""
    moved: list[int]
    """Where each of the original words now stands."""


def ends_sentence(words: Sequence[str]) -> bool:
    """Whether no sentence runs on from these words into the next segment."""
    ending = "".join(words[-4:]).rstrip(_CLOSERS)
    return not ending or (ending[-1] in ".?!" and not ending.endswith(".."))


def hide(
    words: Sequence[str],
    slots: Sequence[tuple[int, bool]],
    view: str,
    language: Language,
    *,
    runs_on: bool = False,
) -> Hidden:
    """Put a gap at each slot: over its word if it is linked, else before the word at its index.

    The `check` view also loses all gender from the first gap on, or from the start if a sentence
    with a pronoun `runs_on` into this segment: a wrong *il* brings a wrong *cassé* with it.
    """
    places = [(index, 1, -1) for index in range(len(words))]
    for number, (index, linked) in enumerate(slots):
        if linked:
            places[index] = (index, 1, number)
        else:
            places.append((index, 0, number))
    places.sort()
    shown = [words[index] if number < 0 else GAP for index, _, number in places]
    moved = [position for position, (_, original, _) in enumerate(places) if original]
    where = {number: position for position, (_, _, number) in enumerate(places)}
    # Two pronouns may share a gap in a task file.
    gaps = [moved[i] if linked else where[number] for number, (i, linked) in enumerate(slots)]
    if view != "check":
        return Hidden(shown, shown, gaps, moved)
    for gap in filter(None, gaps):
        before = shown[gap - 1]  # "s'il" and "si elle" must look alike
        full = language.before_pronoun.get(fold(before)) or language.in_full(before)
        shown[gap - 1] = before if full == fold(before) else in_case_of(before, full)
    first = 0 if runs_on else min(gaps, default=len(shown))
    blind = [_neutral(word, language) for word in shown[first:]]
    return Hidden(shown[:first] + blind, shown, gaps, moved)


def _neutral(word: str, language: Language) -> str:
    return in_case_of(word, agreement(language.code).neutral(fold(word)))
