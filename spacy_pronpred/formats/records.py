"""Files with a JSON object on each line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..errors import InputError
from .limits import LOADED_CHARACTERS
from .text import read_lines


def read_records(path: Path, encoding: str, shape: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object with its line number. `shape` tells the user what a line must look like."""
    for line, text in read_lines(path, encoding, limit=LOADED_CHARACTERS):
        if not text.strip():
            continue
        try:
            record = json.loads(text)
            json.dumps(record, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            cause = "a string holds half of a surrogate pair, which is no character: remove it"
            raise InputError(cause, path, line) from None
        except (ValueError, RecursionError) as error:
            cause = f"broken JSON ({getattr(error, 'msg', error)}): {shape}"
            raise InputError(cause, path, line) from None
        if not isinstance(record, dict):
            raise InputError(shape, path, line)
        yield line, record


def is_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(text, str) for text in value)
