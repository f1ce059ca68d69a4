"""Text that remembers where in its file each character stood, while markup is taken out."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Run(NamedTuple):
    """From `start` on, the text stands unbroken in the file at this line and column."""

    start: int
    line: int
    column: int


@dataclass(frozen=True)
class Located:
    text: str
    runs: tuple[Run, ...]

    @classmethod
    def at(cls, text: str, line: int, column: int = 1) -> "Located":
        return cls(text, (Run(0, line, column),))

    @classmethod
    def join(cls, parts: Iterable["Located"], separator: str = "") -> "Located":
        """Join one part or more."""
        texts, runs, length = [], [], 0
        for part in parts:
            texts.append(part.text)
            runs += [Run(length + start, line, column) for start, line, column in part.runs]
            length += len(part.text) + len(separator)
        return cls(separator.join(texts), tuple(runs))

    def slice(self, start: int, end: int) -> "Located":
        first = bisect_right(self.runs, start, key=lambda run: run.start) - 1
        last = bisect_left(self.runs, end, key=lambda run: run.start)
        run = self.runs[first]
        head = Run(0, run.line, run.column + start - run.start)
        rest = (run._replace(start=run.start - start) for run in self.runs[first + 1 : last])
        return Located(self.text[start:end], (head, *rest))

    def strip(self) -> "Located":
        start = len(self.text) - len(self.text.lstrip())
        return self.slice(start, start + len(self.text.strip()))

    def sub(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> "Located":
        """Like `re.sub`. A replacement stands where the match did."""
        parts, done = [], 0
        for match in pattern.finditer(self.text):
            parts.append(self.slice(done, match.start()))
            if text := new if isinstance(new, str) else new(match):
                parts.append(Located(text, self.slice(match.start(), match.start()).runs))
            done = match.end()
        return Located.join([*parts, self.slice(done, len(self.text))]) if parts else self
