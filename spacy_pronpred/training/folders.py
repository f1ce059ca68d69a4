"""The project's folders: parallel documents under `en-fr/train`, and the corpus made of them."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import InputError
from ..lang import Pair


def documents_folder(data: Path, pair: Pair) -> Path:
    """One folder serves both directions: fr-en is read from `en-fr`."""
    for name in (pair.name, f"{pair.target.code}-{pair.source.code}"):
        if (data / name).is_dir():
            return data / name
    raise InputError(f"no folder for {pair.name}: lay it out like assets/sample", data)


def training_files(folder: Path) -> dict[str, Path]:
    paths = sorted((folder / "train").glob("*.jsonl*"))
    if not paths:
        raise InputError("no training file (.jsonl or .jsonl.gz) here", folder / "train")
    return {path.name.rpartition(".jsonl")[0]: path for path in paths}


@contextmanager
def new_corpus(out: Path) -> Iterator[Path]:
    """A folder to fill, which then replaces `out`, so that no earlier file is trained on."""
    files = (path for path in out.rglob("*") if path.is_file() and not path.name.startswith("."))
    if other := next((path for path in files if not _is_ours(path)), None):
        raise InputError(f"this folder would be replaced, but holds {other}: name another", out)
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.parent) as temporary:
        draft = Path(temporary) / "corpus"
        (draft / "train").mkdir(parents=True)
        yield draft
        if out.exists():
            shutil.rmtree(out)
        draft.rename(out)


def _is_ours(path: Path) -> bool:
    return path.name.endswith((".lemmas.tsv", ".text.tsv"))
