"""Where the encoder comes from, and where its export is kept."""

import logging
import os
import shutil
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from ...errors import InputError, PronpredError

MODEL = "FacebookAI/xlm-roberta-base"
REVISION = "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089"
"""The bundled heads fit these weights and no others."""
EXPORT_VERSION = 2

CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"
GRAPH, EMBEDDINGS, BIASES = "encoder.onnx", "embeddings.npy", "biases.npy"

_SOURCE_FILES = (CONFIG, TOKENIZER, WEIGHTS)
_EXTRA = "onnxruntime onnx tokenizers huggingface_hub safetensors platformdirs filelock".split()

# Its notes are warnings, the lowest level that shows when logging is not set up.
logger = logging.getLogger(__name__)


def require_extra() -> None:
    """Check, without importing them, that the encoder's libraries are installed."""
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        raise PronpredError(
            f"the accurate model needs {', '.join(missing)}: "
            'run pip install ".[accurate]" in a clone of spacy-pronpred'
        )


def exported(source: str | Path | None) -> Path:
    """The folder of the export, which is made if need be. It is either whole or absent."""
    require_extra()
    from platformdirs import user_cache_dir

    source = source or os.environ.get("PRONPRED_ENCODER")
    local = Path(source).expanduser() if source else None
    cache = Path(os.environ.get("PRONPRED_CACHE") or user_cache_dir("spacy-pronpred")).expanduser()
    origin = _fingerprint(local) if local else REVISION
    folder = cache / f"encoder-{EXPORT_VERSION}-{origin[:12]}"
    try:
        if not folder.is_dir():
            _make(folder, local)
    except OSError as error:
        cause = f"cannot save the encoder ({error}); set PRONPRED_CACHE to another folder"
        raise InputError(cause, cache) from None
    return folder


def download() -> Path:
    """The folder of the published model, in Hugging Face's own cache."""
    from huggingface_hub import hf_hub_download

    try:
        paths = [hf_hub_download(MODEL, name, revision=REVISION) for name in _SOURCE_FILES]
    except Exception as error:  # the hub lets through those of its HTTP client, which varies
        raise PronpredError(
            f"cannot download {MODEL} ({type(error).__name__}): check the network and the disk, "
            f"or set PRONPRED_ENCODER to a folder with its {', '.join(_SOURCE_FILES)}"
        ) from error
    return Path(paths[0]).parent


def _make(folder: Path, local: Path | None) -> None:
    from filelock import FileLock

    from .export import export

    folder.parent.mkdir(parents=True, exist_ok=True)
    logger.warning("Preparing the encoder in %s (0.5 GB). This is done once.", folder)
    with FileLock(folder.with_suffix(".lock")):
        if folder.is_dir():  # another process held the lock
            return
        if local is None:
            logger.warning("Fetching %s from Hugging Face (1.1 GB).", MODEL)
            local = download()
        logger.warning("Converting its weights to int8.")
        draft = folder.with_suffix(".part")
        draft.mkdir(exist_ok=True)  # a killed process leaves it behind
        try:
            export(local, draft)
            draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _fingerprint(folder: Path) -> str:
    try:
        files = [(folder / name).stat() for name in _SOURCE_FILES]
    except OSError:
        cause = f"not an encoder's folder: it needs the {', '.join(_SOURCE_FILES)} of {MODEL}"
        raise InputError(cause, folder) from None
    facts = [folder.resolve(), *((file.st_size, file.st_mtime_ns) for file in files)]
    return sha256(repr(facts).encode()).hexdigest()
