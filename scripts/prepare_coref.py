"""Turn OntoGUM into the files that spacy-experimental's coreference component trains on."""

from pathlib import Path

import typer
from spacy.tokens import Doc, DocBin

from spacy_pronpred.cli.terminal import guarded
from spacy_pronpred.lang.en import ENGLISH
from spacy_pronpred.training.annotated import Coreference, read_coreference


def with_heads(document: Coreference) -> Doc:
    """The component links single words, so a mention is reduced to its head."""
    doc = document.doc
    for number, cluster in enumerate(document.clusters, 1):
        heads = sorted({doc[start:end].root.i for start, end in cluster})
        doc.spans[f"coref_clusters_{number}"] = [doc[head : head + 1] for head in heads]
    return doc


def main(data: Path, out: Path) -> None:
    """Read DATA/annotated/ontogum.{train,dev}.jsonl.gz, and write OUT/{train,dev}.spacy."""
    out.mkdir(parents=True, exist_ok=True)
    for split in ("train", "dev"):
        documents = read_coreference(data / "annotated" / f"ontogum.{split}.jsonl.gz", ENGLISH)
        DocBin(docs=map(with_heads, documents)).to_disk(out / f"{split}.spacy")


if __name__ == "__main__":
    typer.run(guarded(main))
