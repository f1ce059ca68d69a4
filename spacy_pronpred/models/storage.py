"""The weights format: a versioned header, then gzipped MessagePack. Reading it runs no code."""

import gzip
import zlib
from pathlib import Path
from typing import Any

import srsly

from ..errors import InputError

FORMAT_VERSION = 1
_MAGIC = b"pronpred weights "

State = dict[str, Any]
"""Plain data and numeric NumPy arrays, nested at will."""


def dumps(state: State) -> bytes:
    packed = gzip.compress(srsly.msgpack_dumps(state), compresslevel=6, mtime=0)
    return b"%s%d\n%s" % (_MAGIC, FORMAT_VERSION, packed)


def loads(data: bytes, origin: str | Path = "<bytes>") -> State:
    header, _, packed = data.partition(b"\n")
    version = header.removeprefix(_MAGIC)
    if not header.startswith(_MAGIC) or not version.isdigit():
        raise InputError("not a spacy-pronpred weights file", origin)
    if int(version) > FORMAT_VERSION:
        raise InputError(
            f"saved in format {int(version)} by a newer release; upgrade spacy-pronpred", origin
        )
    try:
        return srsly.msgpack_loads(gzip.decompress(packed))
    except (OSError, EOFError, ValueError, zlib.error):
        raise InputError("the weights are cut off or altered; copy them again", origin) from None


def write(state: State, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".part")
    draft.write_bytes(dumps(state))
    draft.replace(path)


def read(path: Path) -> State:
    try:
        return loads(path.read_bytes(), path)
    except OSError as error:
        raise InputError(f"cannot read the weights: {error.strerror}", path) from None
