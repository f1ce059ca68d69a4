"""Two text files with a segment on each line, and perhaps a third with the document ids."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path

from ..errors import InputError
from ..lang import Pair
from .document import Bitext, Segment
from .limits import SEGMENT_CHARACTERS
from .located import Located
from .text import read_lines


def open_lines(
    source: Path, target: Path, pair: Pair, encoding: str, doc_ids: Path | None
) -> Bitext:
    paths = [source, target, doc_ids] if doc_ids else [source, target]
    # Reading is quick beside checking, so faults are looked for first. A pipe reads only once.
    if all(path.is_file() for path in paths):
        deque(_rows(paths, encoding), maxlen=0)
    return Bitext(target, pair, partial(_segments, paths, encoding), source_path=source)


def _segments(paths: Sequence[Path], encoding: str) -> Iterator[Segment]:
    for number, (source, target, *ids) in enumerate(_rows(paths, encoding), 1):
        if source.strip() or target.strip():
            document = ids[0].strip() if ids else paths[1].name
            if not document:
                raise InputError("no document id: each segment needs one", paths[2], number)
            yield Segment.of(source, [(number, Located.at(target, number))], document)


def _rows(paths: Sequence[Path], encoding: str) -> Iterator[list[str]]:
    """The files' lines side by side. Blank lines at the end of a file need no partner."""
    counts = [0] * len(paths)
    unpaired = False
    files = (read_lines(path, encoding, limit=SEGMENT_CHARACTERS) for path in paths)
    for row in zip_longest(*files):
        if all(row):
            counts = [row[0][0]] * len(paths)
            yield [text for _, text in row]
            continue
        for index, line in enumerate(row):
            if line and line[1].strip():
                counts[index], unpaired = line[0], True
    if unpaired:
        odd = 1 if counts[0] != counts[1] else 2
        cause = (
            f"unequal line counts: this file has {counts[odd]} and {paths[0]} has {counts[0]}: "
            "they must pair up line by line"
        )
        raise InputError(cause, paths[odd])
