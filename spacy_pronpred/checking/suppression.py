"""Suppression files: the ids of findings that a translator has rejected."""

import re
from pathlib import Path

from ..errors import InputError
from ..formats.text import read_lines
from .finding import ID_LENGTH

VERSION = 1
HEADER = f"# pronpred-ignore {VERSION}"

_HEADER = re.compile(r"#?\s*pronpred-ignore\s+(?:version\s+|v)?(\d{1,9})\b", re.IGNORECASE)
_ID = re.compile(rf"[0-9a-f]{{{ID_LENGTH}}}(?![^\s#])", re.IGNORECASE)


def read_suppressions(path: str | Path) -> frozenset[str]:
    """The ids in a file that has one on each line, perhaps with a note after it."""
    ids = set()
    for number, line in read_lines(path):
        line = line.strip()
        if header := _HEADER.match(line):
            if int(header[1]) > VERSION:
                cause = (
                    f"this suppression file has format version {header[1]}, newer than the "
                    f"version {VERSION} that this release reads: upgrade spacy-pronpred"
                )
                raise InputError(cause, path, number)
        elif match := _ID.match(line):
            if _ID.match(line[ID_LENGTH:].lstrip()):
                raise InputError("two finding ids: put one id on each line", path, number)
            ids.add(match[0].lower())
        elif line and not line.startswith("#"):
            cause = (
                f"{line.split()[0][:40]!r} is not a finding id, which has {ID_LENGTH} hexadecimal "
                "digits: copy it from the report again, or start the line with #"
            )
            raise InputError(cause, path, number)
    return frozenset(ids)
