"""From a published XLM-RoBERTa folder to the files that the encoder runs on."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open

from ...errors import InputError
from .cache import BIASES, CONFIG, EMBEDDINGS, GRAPH, MODEL, TOKENIZER, WEIGHTS
from .checkpoint import WORDS, Checkpoint
from .graph import build_graph
from .pieces import GAP, Splitter

_SAMPLES = [
    (
        "My sister planted two trees behind the house last spring . Do you think that they will "
        "survive the winter ? It is already very cold , and nobody waters them .",
        "Ma sœur a planté deux arbres derrière la maison au printemps dernier . Crois -tu qu' ___ "
        "passeront l' hiver ? ___ fait déjà très froid , et personne ne les arrose .",
    ),
    (
        "In 2009 , the committee published a report on schools in Africa . Well , they said that "
        "it was too long !",
        "2009 veröffentlichte der Ausschuss einen Bericht über Schulen in Afrika . Nun , ___ "
        "sagten , ___ sei zu lang !",
    ),
]
"""Text on which to measure the usual range of each dimension."""


def export(source: Path, folder: Path) -> None:
    try:
        config = json.loads((source / CONFIG).read_bytes())
        splitter = Splitter(source / TOKENIZER)
        samples = [
            splitter.pair(english.split(), words, english.split().index("they"), words.index(GAP))
            for english, translation in _SAMPLES
            for words in [translation.split()]
        ]
        # The file is mapped, and opened twice so that the two halves are not in memory together.
        with safe_open(source / WEIGHTS, "numpy") as file:
            embeddings = _half_precision(file.get_slice(WORDS))
        np.save(folder / EMBEDDINGS, embeddings)
        inputs = [embeddings[sample.ids] for sample in samples]
        del embeddings
        with safe_open(source / WEIGHTS, "numpy") as file:
            checkpoint = Checkpoint(config, file.get_tensor)
            np.save(folder / BIASES, checkpoint.tensor("lm_head.bias"))
            graph = build_graph(checkpoint, checkpoint.ranges(inputs))
    except (SafetensorError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"not a whole copy of {MODEL} ({error}); copy it again", source) from None
    (folder / GRAPH).write_bytes(graph.SerializeToString())
    shutil.copyfile(source / TOKENIZER, folder / TOKENIZER)


def _half_precision(table: Any, step: int = 10_000) -> np.ndarray:
    half = np.empty(table.get_shape(), np.float16)
    for start in range(0, len(half), step):
        stop = min(start + step, len(half))
        half[start:stop] = table[start:stop]
    return half
