"""Our own format, a document on each line: `{"id", "en": [segments], "fr": [segments]}`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..lang import Pair
from .document import Bitext, Segment
from .languages import pick_pair
from .located import Located
from .records import is_texts, read_records

_SHAPE = 'each line must be a document like {"id": "talk", "en": ["…"], "fr": ["…"]}'


def open_jsonl(path: Path, pair: Pair | None, encoding: str) -> Bitext:
    line, first = next(read_records(path, encoding, _SHAPE), (None, {}))
    held = [key for key, value in first.items() if len(key) == 2 and isinstance(value, list)]
    if line is not None and len(held) < 2:
        raise InputError(_SHAPE, path, line)
    pair = pick_pair(pair, None, held, path)
    read = partial(_segments, path, pair, encoding)
    return Bitext(path, pair, read, pair.source.code, pair.target.code)


def _segments(path: Path, pair: Pair, encoding: str) -> Iterator[Segment]:
    document, number = None, 0
    for line, record in read_records(path, encoding, _SHAPE):
        sources = _side(record, pair.source.code, path, line)
        targets = _side(record, pair.target.code, path, line)
        if len(sources) != len(targets):
            cause = (
                f'unequal segment counts: "{pair.source.code}" has {len(sources)} and '
                f'"{pair.target.code}" has {len(targets)}: they must pair up one to one'
            )
            raise InputError(cause, path, line)
        name = str(line if record.get("id") is None else record["id"])
        if name != document:
            document, number = name, 0
        for source, target in zip(sources, targets, strict=True):
            number += 1
            if source.strip() or target.strip():
                yield Segment.of(source, [(f"{name}:{number}", Located.at(target, line))], name)


def _side(record: dict[str, Any], code: str, path: Path, line: int) -> list[str]:
    if not is_texts(record.get(code)):
        raise InputError(f'"{code}" is not a list of strings: {_SHAPE}', path, line)
    return record[code]
