"""What the encoder makes of the pronouns of an untranslated text, several in each pass."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..pipeline.encoder import remembered, shared_encoder

# In words.
_BEFORE, _AFTER = 60, 15
_WIDEST_GROUP, _WIDEST_GAP = 120, 75


class Surveyed(NamedTuple):
    start: int
    """The first token that was read."""
    states: np.ndarray
    """[layers, width]"""
    attention: np.ndarray
    """[heads, tokens from `start`]"""


def survey(doc: Doc, pronouns: Iterable[int]) -> dict[int, Surveyed]:
    groups = _groups(pronouns)
    starts = [max(0, group[0] - _BEFORE) for group in groups]
    passages = [
        ([token.text for token in doc[start : group[-1] + 1 + _AFTER]], [i - start for i in group])
        for start, group in zip(starts, groups, strict=True)
    ]
    found = remembered(_run, passages, "survey")
    return {
        pronoun: Surveyed(start, states.astype("float32"), attention.astype("float32"))
        for start, group, arrays in zip(starts, groups, found, strict=True)
        for pronoun, states, attention in zip(group, *arrays, strict=True)
    }


def _groups(pronouns: Iterable[int]) -> list[list[int]]:
    groups: list[list[int]] = []
    for i in sorted(pronouns):
        if groups and i - groups[-1][0] <= _WIDEST_GROUP and i - groups[-1][-1] <= _WIDEST_GAP:
            groups[-1].append(i)
        else:
            groups.append([i])
    return groups


def _run(passages: list[tuple[list[str], list[int]]]) -> list[list[np.ndarray]]:
    found = (shared_encoder().survey(*passage) for passage in passages)
    return [[array.astype("float16") for array in arrays] for arrays in found]
