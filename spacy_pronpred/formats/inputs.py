"""From the paths that a user gave to bitexts."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from ..errors import InputError
from ..lang import LANGUAGES, PAIRS, Pair
from . import cues
from .document import Bitext
from .elements import read_root
from .jsonl import open_jsonl
from .lines import open_lines
from .names import parse_name
from .po import open_po
from .subtitles import open_subtitles
from .text import format_suffix
from .tmx import open_tmx
from .wit3 import has_tags, open_wit3_tags, open_wit3_xml
from .xliff import open_xliff

_BILINGUAL: dict[str, Callable[[Path, Pair | None, str], Bitext]] = {
    "XLIFF": open_xliff,
    "TMX": open_tmx,
    "PO": open_po,
    "JSONL": open_jsonl,
}
_BY_SUFFIX = {
    **dict.fromkeys((".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff"), "XLIFF"),
    **dict.fromkeys(cues.SUFFIXES, "subtitles"),
    **{".tmx": "TMX", ".po": "PO", ".jsonl": "JSONL"},
}
_BY_ROOT = {"xliff": "XLIFF", "tmx": "TMX", "mteval": "WIT3 XML"}
_DEFAULT = next(iter(PAIRS.values()))

_Job = tuple[Path, ...]
"""A bilingual file, or a source and its target."""


def open_bitexts(
    paths: Sequence[Path],
    *,
    pair: Pair | None = None,
    encoding: str = "utf-8",
    doc_ids: Path | None = None,
) -> Iterator[Bitext | InputError]:
    """Open files and folders. Errors are yielded, so that one bad file does not stop the rest."""
    formats: dict[Path, str] = {}
    for path in paths:
        yield from _survey(path, encoding, formats)
    halves = [path for path in formats if formats[path] not in _BILINGUAL]
    jobs: list[_Job] = [(path,) for path in formats if formats[path] in _BILINGUAL]
    two_files = len(paths) == 2 and not any(path.is_dir() for path in paths)
    if two_files and halves == list(paths):
        jobs.append(tuple(paths))
    elif not two_files or formats.keys() == set(paths):  # else the other's error says it all
        couples, alone = _pair_up({path: formats[path] for path in halves}, pair, paths)
        jobs += couples
        yield from (_no_partner(path) for path in alone)
    if doc_ids and jobs and [formats[job[0]] for job in jobs] != ["text"]:
        yield InputError("--doc-ids goes with one pair of line-parallel text files", doc_ids)
        return
    order = {path: index for index, path in enumerate(formats)}
    for job in sorted(jobs, key=lambda job: order[job[-1]]):
        try:
            yield _open(job, formats, pair, encoding, doc_ids)
        except InputError as error:
            yield error


def _survey(path: Path, encoding: str, formats: dict[Path, str]) -> Iterator[InputError]:
    """Note the format of a file, or of each file in a folder that we can read."""
    try:
        in_folder = path.is_dir()
        if not in_folder:
            path.stat()
    except OSError as error:
        missing = isinstance(error, FileNotFoundError)
        yield InputError("no such file" if missing else f"cannot be read: {error.strerror}", path)
        return
    found = False
    for file in _files_in(path) if in_folder else [path]:
        try:
            if name := _format(file, encoding, in_folder):
                formats[file], found = name, True
        except InputError as error:
            found = True
            yield error
    if not found:
        known = ", ".join(sorted({*_BY_SUFFIX.values(), *_BY_ROOT.values(), "text"}, key=str.lower))
        yield InputError(
            f"no translation found: we read {known}, with the language in the names of text files",
            path,
        )


def _files_in(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and path.is_file()
    )


def _format(path: Path, encoding: str, in_folder: bool) -> str | None:
    suffix = format_suffix(path)
    if suffix == ".xml":
        return _BY_ROOT.get(read_root(path, encoding).name)
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    # A folder holds other text too: README.txt, notes.md.
    is_text = suffix.removeprefix(".") in (*LANGUAGES, "txt") and parse_name(path).language
    return "text" if is_text or not in_folder else None


def _pair_up(
    formats: dict[Path, str], pair: Pair | None, named: Sequence[Path]
) -> tuple[list[_Job], list[Path]]:
    """The sources and targets that their names bring together, and the files left wanting."""
    families: dict[object, list[tuple[Path, str | None]]] = defaultdict(list)
    for path, name in formats.items():
        stem, language = parse_name(path)
        families[stem, name].append((path, language))
    source = (pair or _DEFAULT).source
    wanted = {p.target.code for p in ([pair] if pair else PAIRS.values()) if p.source is source}
    couples: list[_Job] = []
    alone = []
    for family in families.values():
        # An original often has no language in its name: film.srt, film.fr.srt.
        sources = [path for code in (source.code, None) for path, it in family if it == code]
        targets = [path for path, language in family if sources and language in wanted]
        for target in targets:
            alike = (path for path in sources if path.suffix == target.suffix)
            couples.append((next(alike, sources[0]), target))
        # A third language in a folder is no fault, but a file that the user named must be read.
        unused = [path for path, _ in family if not targets or path not in (*sources, *targets)]
        alone += [path for path in unused if path in named or not targets]
    return couples, alone


def _no_partner(path: Path) -> InputError:
    cause = (
        "this file holds one language and has no partner: give SOURCE TARGET, or name the two "
        "files like NAME.en.srt and NAME.fr.srt (with --pair if the source is not English)"
    )
    return InputError(cause, path)


def _open(
    job: _Job, formats: dict[Path, str], pair: Pair | None, encoding: str, doc_ids: Path | None
) -> Bitext:
    name = formats[job[0]]
    if name in _BILINGUAL:
        return _BILINGUAL[name](job[0], pair, encoding)
    source, target = job
    if formats[target] != name:
        cause = f"this is {formats[target]} but {source} is {name}: give two files of one kind"
        raise InputError(cause, target)
    if name == "WIT3 XML":
        return open_wit3_xml(source, target, pair, encoding)
    pair = pair or _pair_by_name(source, target)
    if name == "subtitles":
        return open_subtitles(source, target, pair, encoding)
    if doc_ids is None and has_tags(source, encoding):
        return open_wit3_tags(source, target, pair, encoding)
    return open_lines(source, target, pair, encoding, doc_ids)


def _pair_by_name(source: Path, target: Path) -> Pair:
    """Names can choose the target language, but not the direction: the files may be swapped."""
    names = parse_name(source), parse_name(target)
    named = PAIRS.get(f"{names[0].language or _DEFAULT.source.code}-{names[1].language}")
    if named is None or names[0].stem != names[1].stem:
        return _DEFAULT
    if named.source is not _DEFAULT.source:
        cause = (
            f"swapped languages: by their names the source is in {named.source.name} and the "
            f"target in {named.target.name}: put the source first, or give --pair {named.name}"
        )
        raise InputError(cause, target)
    return named
