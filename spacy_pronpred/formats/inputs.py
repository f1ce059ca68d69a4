"""From the paths that a user gave to bitexts."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ..errors import InputError
from ..lang import Pair
from .document import Bitext
from .jsonl import open_jsonl


def open_bitexts(
    paths: Sequence[Path],
    *,
    pair: Pair | None = None,
    encoding: str = "utf-8",
    doc_ids: Path | None = None,
) -> Iterator[Bitext | InputError]:
    """Open files and folders. Errors are yielded, so that one bad file does not stop the rest."""
    for path in paths:
        try:
            yield open_jsonl(path, pair, encoding)
        except InputError as error:
            yield error
