"""The cues of SRT, WebVTT and ASS files.

pysubs2 reads the times and the ASS events. It keeps no line numbers, and takes WebVTT's notes
for speech, so the file is cut into cues here.
"""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError
from .limits import SEGMENT_CHARACTERS, SUBTITLE_CHARACTERS
from .located import Located
from .markup import plain_cue
from .text import format_suffix, read_lines

SUFFIXES = (".srt", ".vtt", ".ass", ".ssa")

# Either end gives the line away: a mistyped one must not pass for the last cue's text.
_TIMING = re.compile(r"\s*-?\d+:\d[\d:.,]*[-–—\s]*[>→]|.*-->\s*\d+:\d")
_ASS_BLOCK = re.compile(r"\{[^{}]*\}")
_DRAWING = re.compile(r"\\p[1-9]")

_Timed = tuple[int, int, Located]


@dataclass(frozen=True, slots=True)
class Cue:
    number: int
    """Its place in the file, from 1."""
    start: int
    """In milliseconds."""
    end: int
    text: Located


def read_cues(path: Path, encoding: str) -> list[Cue]:
    """The cues that have text, in order of time."""
    kind = format_suffix(path).removeprefix(".")
    read = _events if kind in ("ass", "ssa") else _blocks
    cues = []
    for number, (start, end, marked) in enumerate(read(path, encoding, kind), 1):
        text = plain_cue(marked)
        if text.text:
            cues.append(Cue(number, start, max(end, start + 1), text))
    if not cues:
        raise InputError(f"no subtitles found: the file is empty, or is not {kind.upper()}", path)
    return sorted(cues, key=lambda cue: cue.start)


def _lines(path: Path, encoding: str) -> list[tuple[int, str]]:
    lines, size = [], 0
    for line in read_lines(path, encoding):
        size += len(line[1]) + 1
        if size > SUBTITLE_CHARACTERS:
            cause = f"the file is longer than the limit of {SUBTITLE_CHARACTERS:,} characters"
            raise InputError(f"{cause}: split it", path)
        if line[1].strip():
            lines.append(line)
    return lines


def _blocks(path: Path, encoding: str, kind: str) -> Iterator[_Timed]:
    from pysubs2.formats.subrip import SubripFormat
    from pysubs2.formats.webvtt import WebVTTFormat

    syntax = WebVTTFormat if kind == "vtt" else SubripFormat
    lines = _lines(path, encoding)
    timings = [index for index, (_, line) in enumerate(lines) if _TIMING.match(line)]
    for index, following in zip(timings, [*timings[1:], len(lines)], strict=False):
        (first, timing), *body = lines[index:following]
        stamps = syntax.TIMESTAMP.findall(timing)
        if len(stamps) != 2:
            example = " --> ".join(map(syntax.ms_to_timestamp, (1000, 3500)))
            raise InputError(f"broken cue times: write them as {example}", path, first)
        if kind == "vtt":  # a blank line ends the cue: notes and the next cue's name follow
            body = [line for place, line in enumerate(body, first + 1) if line[0] == place]
        elif body and following < len(lines) and body[-1][1].strip().isdigit():
            body.pop()  # the next cue's number
        _refuse_long(sum(len(line) + 1 for _, line in body), path, first)
        parts = [Located.at(line, number).strip() for number, line in body or [(first, "")]]
        start, end = map(syntax.timestamp_to_ms, stamps)
        yield start, end, Located.join(parts, " ")


def _events(path: Path, encoding: str, kind: str) -> Iterator[_Timed]:
    from pysubs2 import SSAFile

    for number, line in _lines(path, encoding):
        if not line.lstrip().startswith("Dialogue:"):
            continue
        broken = InputError("broken Dialogue line: it needs ten fields, with times", path, number)
        if line.count(",") < 9:
            raise broken
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # about margins and layers
                (event,) = SSAFile.from_string(line.replace("\r", " "), format_=kind)
        except ValueError:
            raise broken from None
        spoken = "" if _DRAWING.search(event.text) else event.text
        _refuse_long(len(spoken), path, number)
        text = Located.at(spoken, number, len(line.rstrip()) - len(spoken) + 1)
        yield event.start, event.end, text.sub(_ASS_BLOCK, "")


def _refuse_long(length: int, path: Path, line: int) -> None:
    if length > SEGMENT_CHARACTERS:
        cause = f"the cue is longer than the limit of {SEGMENT_CHARACTERS:,} characters: split it"
        raise InputError(cause, path, line)
