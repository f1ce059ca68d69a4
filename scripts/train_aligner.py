"""Train a word aligner for each couple of languages in the data folder."""

from collections.abc import Iterator
from pathlib import Path

import spacy
import typer

from spacy_pronpred.errors import InputError
from spacy_pronpred.formats.inputs import open_bitexts
from spacy_pronpred.lang import PAIRS, Pair
from spacy_pronpred.ml.aligner import Aligner, Segment
from spacy_pronpred.models import storage

SEGMENTS_PER_FILE = 50_000
"""So that one large corpus of parliamentary debates does not drown out the speech."""


def read_segments(path: Path, pair: Pair) -> Iterator[Segment]:
    """A file's segments, tokenised as the pipeline does it. A large file is sampled evenly."""
    tokenizer = spacy.blank(pair.source.code).tokenizer
    for bitext in open_bitexts([path], pair=pair):
        if isinstance(bitext, InputError):
            raise bitext
        texts = [(s.source, s.target) for s in bitext.segments() if not s.skipped]
        for source, target in texts[:: len(texts) // SEGMENTS_PER_FILE + 1]:
            tokens = tokenizer(" ".join(source.split()))
            yield [token.text for token in tokens], pair.target.tokenize(target)


def training_segments(data: Path, pair: Pair) -> Iterator[Segment]:
    for path in sorted((data / pair.name / "train").glob("*.jsonl*")):
        yield from read_segments(path, pair)


def couples(data: Path) -> list[Pair]:
    pairs = [pair for pair in PAIRS.values() if (data / pair.name / "train").is_dir()]
    if not pairs:
        raise typer.BadParameter(f"{data} has no folder like en-fr/train")
    return pairs


def main(data: Path, out: Path) -> None:
    """Read DATA/en-fr/train and its like, and write OUT/aligner.en-fr.bin and its like."""
    for pair in couples(data):
        path = out / f"aligner.{pair.name}.bin"
        storage.write(Aligner.fit(pair, training_segments(data, pair)).to_state(), path)
        print(f"{path}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    typer.run(main)
