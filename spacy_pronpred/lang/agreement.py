"""The forms that agree with a pronoun in gender. Every word is folded: see `fold`."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from .lexicon import WordTable, apply_edit, word_lists, word_table

GENDERS = ("Masc", "Fem", "Neut")


class Form(NamedTuple):
    gender: str
    number: str
    neutral: str
    others: Sequence[tuple[str, str, str]] = ()
    """The gender, number and spelling of its counterparts."""


class Agreement:
    """What `lang/xx/forms.py` and the language's lexicon say of a form.

    Rows spell one word in the order of `GENDERS`, as in *celui/celle*, and are listed by number.
    """

    def __init__(
        self,
        rows: Mapping[str, str],
        neutral: Mapping[str, str],
        marks: Mapping[str, tuple[str, str]],
        suffixes: Mapping[str, str],
        table: WordTable,
    ) -> None:
        self._neutral = {word: form for form, words in neutral.items() for word in words.split()}
        self._marks = marks
        self._suffixes = list(_rows(suffixes))
        self._table = table
        self._listed: dict[str, Form] = {}
        for number, row in _rows(rows):
            for word in row:
                self._listed.setdefault(word, _form(word, row, number))
        self._find = lru_cache(maxsize=1 << 16)(self._look_up)

    def neutral(self, word: str) -> str:
        """One spelling for all genders, whatever the context: *cassée* → *cassé*."""
        word = self._find(word).neutral
        return self._neutral.get(word, word)

    def marks(self, word: str) -> tuple[str, str]:
        """The gender and number that a form shows by itself, each empty if it shows none.

        A form that is both an adjective and a finite verb, like *content*, counts as the adjective.
        """
        return self._marks.get(word) or self._find(word)[:2]

    def inflect(self, word: str, gender: str, number: str = "") -> str | None:
        """The form in another gender, or None if it stays as it is or is unknown.

        `number` settles what the word leaves open: *heureux* → *heureuse* or *heureuses*.
        """
        others = [other for other in self._find(word).others if other[0] == gender]
        best = min(others, key=lambda other: other[1] != (number or "Sing"), default=None)
        return best[2] if best and best[2] != word else None

    def _look_up(self, word: str) -> Form:
        if word in self._listed:
            return self._listed[word]
        if entry := self._table.get(word):
            gender, number, neutral, others = entry
            spelt = [(g, n, apply_edit(word, cut, ending)) for g, n, cut, ending in others]
            return Form(gender, number, apply_edit(word, *neutral), spelt)
        start, hyphen, last = word.rpartition("-")
        if start and (form := self._find(last)).others:  # franco-allemande
            spelt = [(g, n, start + hyphen + other) for g, n, other in form.others]
            return form._replace(neutral=start + hyphen + form.neutral, others=spelt)
        for number, endings in self._suffixes:
            for ending in endings:
                if word.endswith(ending) and word != ending:
                    row = [word.removesuffix(ending) + other for other in endings]
                    form = _form(word, row, number)
                    if word == form.neutral:
                        return form
                    return form._replace(neutral=self._find(form.neutral).neutral)
        return Form("", "", word)


def _rows(rows: Mapping[str, str]) -> Iterator[tuple[str, list[str]]]:
    return ((number, row.split("/")) for number, text in rows.items() for row in text.split())


def _form(word: str, row: Sequence[str], number: str) -> Form:
    others = [(gender, number, other) for gender, other in zip(GENDERS, row, strict=False)]
    gender = GENDERS[row.index(word)] if row.count(word) == 1 else ""
    return Form(gender, number, row[0], others)


@cache
def agreement(code: str) -> Agreement:
    forms = word_lists(code, "forms")
    table = word_table(forms.LEXICON, "forms")
    return Agreement(forms.ROWS, forms.NEUTRAL, forms.MARKS, forms.SUFFIXES, table)
