"""A file that keeps costly results between training runs: parses and encodings."""

import hashlib
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import srsly


@dataclass(frozen=True)
class Cache:
    path: Path

    def map(
        self, compute: Callable[[list[Any]], list[Any]], items: Sequence[Any], scope: object
    ) -> list[Any]:
        """`compute(items)`, called only for the new items. Items and results are plain data.

        `scope` is whatever else the results depend on, such as a model's version.
        """
        # Each call of srsly's own functions scans the entry points, so there must be few.
        packer = srsly.msgpack.Packer(use_bin_type=True)
        keys = [hashlib.sha256(packer.pack([scope, item])).digest()[:16] for item in items]
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, timeout=600)) as database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute(
                "CREATE TABLE IF NOT EXISTS results (key BLOB PRIMARY KEY, value BLOB)"
            )
            query = "SELECT key, value FROM results WHERE key = ?"
            known = dict(row for key in keys for row in database.execute(query, [key]).fetchall())
            if new := {k: item for k, item in zip(keys, items, strict=True) if k not in known}:
                results = map(packer.pack, compute(list(new.values())))
                rows = list(zip(new, results, strict=True))
                with database:
                    database.executemany("INSERT OR IGNORE INTO results VALUES (?, ?)", rows)
                known.update(rows)
        packed = b"".join([packer.pack_array_header(len(keys)), *map(known.__getitem__, keys)])
        return srsly.msgpack_loads(packed)
