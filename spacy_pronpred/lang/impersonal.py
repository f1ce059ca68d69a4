"""Whether a subject stands in an impersonal construction: *il* pleut, *es* gibt, *it* seems that.

The rules follow Bawden (2016): some verbs are always impersonal, and other verbs and adjectives
are so before a clause, as in *il est intéressant de*. They read lemmas and never the pronoun.

`lang/xx/impersonal.py` gives `PATTERNS`, and the `WORDS` that they name in capitals. A pattern is
a row of items. An item is `_` for the slot, or lemmas and names joined by `|`, with `+` inside a
phrase and `~` before an ending. It may end in a regular expression's quantifier, or start with `!`
for "none of these". `EXISTENTIALS`, if it gives them, are patterns with another subject: *there*.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from . import LANGUAGES
from .lexicon import word_lists

_REACH = 20
_SLOT = "\0"
_BUILT_IN = {
    "_": f"{_SLOT} ",
    "WORD": r"\w\S* ",
    "NUMBER": r"\d\S* ",
    "BREAK": rf"[^\w\s{_SLOT}]+ ",
    "QUESTION": r"\? ",
}
_ITEM = re.compile(r"(!?)(.+?)([?*]|\{\d+,\d+\})?$")


def is_impersonal(
    code: str, before: Sequence[str], after: Sequence[str], *, existentials: bool = True
) -> bool:
    """`before` and `after` are the folded lemmas of the segment on either side of the subject."""
    pattern = _pattern(code, existentials)
    window = [".", *before[-_REACH:], _SLOT, *after[:_REACH], "."]
    # TreeTagger leaves some choices open, as in "suivre|être".
    lemmas = (LANGUAGES[code].in_full(lemma.rpartition("|")[2]) for lemma in window)
    return pattern.search(f" {' '.join(lemmas)} ") is not None


@cache
def _pattern(code: str, existentials: bool) -> re.Pattern[str]:
    lists = word_lists(code, "impersonal")
    patterns = (*lists.PATTERNS, *(getattr(lists, "EXISTENTIALS", ()) if existentials else ()))
    rows = ("".join(_item(item, lists.WORDS) for item in row.split()) for row in patterns)
    return re.compile(f" (?:{'|'.join(rows)})")


def _item(item: str, words: Mapping[str, str]) -> str:
    negated, choices, quantifier = _ITEM.findall(item)[0]
    group = _choice(choices.split("|"), words)
    return f"(?!{group})" if negated else group + quantifier


def _choice(choices: Sequence[str], words: Mapping[str, str]) -> str:
    # With no choice given twice, a repeated item can match in one way only.
    return f"(?:{'|'.join(dict.fromkeys(_alternatives(choices, words)))})"


def _alternatives(choices: Sequence[str], words: Mapping[str, str]) -> list[str]:
    found = []
    for choice in choices:
        if choice in _BUILT_IN:
            found.append(_BUILT_IN[choice])
        elif choice.isupper():
            found += _alternatives(words[choice].split(), words)
        elif choice.startswith("~"):
            found.append(rf"\w+{choice[1:]} ")
        else:
            found.append("".join(f"{re.escape(word)} " for word in choice.split("+")))
    return found
