"""Placeholders such as `%s` and `{name}`, which a parser would take for words."""

import re
from typing import NamedTuple

_PLACEHOLDER = re.compile(
    r"%(?:\d{1,2}\$|\(\w{1,40}\))?[-#+.\d]{0,6}l{0,2}[sdiufx@]\b|(?<!\d)%\d\b"
    r"|\$?\{\{?[\w.:!]{0,40}\}\}?"
)


def blanked(text: str) -> str:
    """With spaces in their place, so that offsets still hold."""
    return _PLACEHOLDER.sub(lambda match: " " * len(match[0]), text)


def plain(text: str) -> str:
    """Without them and with single spaces: the source as the model reads it."""
    return " ".join(blanked(text).split())


class Source(NamedTuple):
    """The source as a report quotes it."""

    shown: str
    """With single spaces."""
    places: list[int]
    """Where each character of the `plain` text stands in `shown`."""

    @classmethod
    def of(cls, text: str) -> "Source":
        shown = " ".join(text.split())
        words = re.finditer(r"\S+", blanked(shown))
        places = [place for word in words for place in range(word.start(), word.end() + 1)]
        return cls(shown, places)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Offsets in the `plain` text → offsets in `shown`."""
        return self.places[start], self.places[end - 1] + 1
