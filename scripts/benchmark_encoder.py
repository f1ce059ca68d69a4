"""Time the encoder beside plain PyTorch fp32 on the same inputs. Needs torch and transformers."""

import os
import resource
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import spacy
import typer

from spacy_pronpred.bitext.slot import slots_of
from spacy_pronpred.features.passage import Passage
from spacy_pronpred.lang import get_pair
from spacy_pronpred.ml.encoder import Encoder
from spacy_pronpred.ml.encoder.cache import download
from spacy_pronpred.training.corpus import gold_docs


def rate(work: Callable[[Passage], object], passages: list[Passage]) -> float:
    work(passages[0])
    start = time.perf_counter()
    for passage in passages:
        work(passage)
    return len(passages) / (time.perf_counter() - start)


def main(task: Path, pronouns: int = 60) -> None:
    """TASK is an en-fr task file. Both run on one thread."""
    os.environ.pop("PRONPRED_ENCODINGS", None)
    pair, nlp = get_pair("en-fr"), spacy.blank("en")
    nlp.add_pipe("pronoun_predictor", config={"weights": "accurate"})
    docs = (nlp(doc) for doc, _ in gold_docs(nlp, task, pair))
    slots = islice((slot for doc in docs for slot in slots_of(doc, pair)), pronouns)
    passages = [Passage.of(slot) for slot in slots]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    encoder = Encoder.load()
    ours = rate(lambda passage: encoder.encode(*passage[:4], pair.classes), passages)

    import torch
    from transformers import AutoModel

    torch.set_num_threads(1)
    model = AutoModel.from_pretrained(download(), add_pooling_layer=False).eval()
    with torch.inference_mode():
        plain = rate(
            lambda p: model(torch.tensor(encoder.splitter.pair(*p[:4]).ids)[None]), passages
        )
    print(f"ONNX Runtime int8: {ours:.1f} pronouns a second; PyTorch fp32: {plain:.1f}")
    print(f"ratio {ours / plain:.2f}; the accurate model peaked at {megabytes:.0f} MB")


if __name__ == "__main__":
    typer.run(main)
