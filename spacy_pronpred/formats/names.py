"""What a file's name says of its language, and which other file it belongs with."""

import re
from pathlib import Path
from typing import NamedTuple

from ..lang.identify import CODES
from .text import format_suffix

_TAG = re.compile(
    rf"(?:^|[._ -])(?P<language>{'|'.join(CODES)})"
    r"(?:[-_](?:us|gb|uk|au|ca|be|ch|at|br|(?P=language)))?"
    r"(?:\.(?:sdh|cc|hi))?$"
)


class Name(NamedTuple):
    stem: tuple[str, ...]
    """What a source and its translations have in common."""
    language: str | None


def parse_name(path: Path) -> Name:
    """Read *film.fr.srt*, *film_fr-CA.srt*, *corpus.fr* or *fr/film.srt*."""
    folders = path.parent.parts
    name = path.name.lower().removesuffix(".gz")
    if not _TAG.fullmatch(format_suffix(path)):
        name = name.removesuffix(format_suffix(path))
    if tag := _TAG.search(name):
        stem = (
            *(part for part in folders if not _TAG.fullmatch(part.lower())),
            name[: tag.start()],
        )
        return Name(stem, CODES[tag["language"]])
    for index in reversed(range(len(folders))):
        if tag := _TAG.fullmatch(folders[index].lower()):
            return Name((*folders[:index], *folders[index + 1 :], name), CODES[tag["language"]])
    return Name((*folders, name), None)
