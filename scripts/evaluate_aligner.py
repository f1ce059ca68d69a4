"""Measure the aligners against gold links and the shared task's slots, and beside eflomal."""

import gzip
import json
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer
from train_aligner import couples, read_segments, training_segments

from spacy_pronpred.features.slots import find_slots
from spacy_pronpred.lang import OTHER, Pair
from spacy_pronpred.ml.aligner import Aligner, Link, Segment
from spacy_pronpred.ml.aligner.keys import Keys
from spacy_pronpred.models import storage

Align = Callable[[Sequence[Segment]], list[list[Link]]]


def cpu_seconds() -> float:
    """Of this process and its children, as eflomal runs in one."""
    return sum(os.times()[:4])


def error_rate(align: Align, pair: Pair, path: Path) -> dict[str, Any]:
    """Och and Ney's alignment error rate."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    links = align([(record[pair.source.code], record[pair.target.code]) for record in records])

    def pooled(rows: Iterable[Iterable[Sequence[int]]]) -> set[tuple[int, ...]]:
        return {(number, *link) for number, row in enumerate(rows) for link in row}

    found, sure = pooled(links), pooled(record["sure"] for record in records)
    possible = sure | pooled(record["possible"] for record in records)
    return {
        "segments": len(records),
        "aer": 1 - (len(found & sure) + len(found & possible)) / (len(found) + len(sure)),
        "precision": len(found & possible) / max(len(found), 1),
        "recall": len(found & sure) / len(sure),
    }


def restore(line: str) -> tuple[Segment, dict[int, tuple[str, int]]]:
    """A task line with its words put back, and the class and target index of each pronoun."""
    classes, removed, source, gapped = line.split("\t")[:4]
    answers = zip(classes.split(), removed.split(), strict=True)
    target: list[str] = []
    slots = {}
    for token in gapped.split():
        if token.startswith("REPLACE_"):
            label, word = next(answers)
            slots[int(token.removeprefix("REPLACE_"))] = label, len(target)
            if word == "NONE":
                continue
            token = word
        target.append(token.rpartition("|")[0] or token)
    return (source.split(), target), slots


def slot_recall(align: Align, pair: Pair, path: Path) -> dict[str, Any]:
    """How often we find the official slot, and how often we find a class word where it has none."""
    with path.open(encoding="utf-8") as lines:
        restored = [restore(line) for line in lines if "REPLACE_" in line]
    links = align([segment for segment, _ in restored])
    hits, strays = [], []
    for ((source, target), slots), row in zip(restored, links, strict=True):
        found = find_slots(pair, source, target, row, list(slots))
        for (label, official), (index, linked) in zip(slots.values(), found, strict=True):
            if label == OTHER:
                strays.append(linked and pair.classify(target[index]) != OTHER)
            else:
                hits.append(linked and index == official)
    return {
        "pronouns": len(hits),
        "found": sum(hits),
        "recall": sum(hits) / max(len(hits), 1),
        "other": len(strays),
        "other_given_a_class_word": sum(strays),
    }


def speed(align: Align, segments: Sequence[Segment]) -> dict[str, Any]:
    start = cpu_seconds()
    align(segments)
    return {"segments": len(segments), "cpu_seconds": round(cpu_seconds() - start, 2)}


def train_eflomal(pair: Pair, segments: Iterable[Segment], folder: Path) -> Align:
    """eflomal with priors from the same text and word keys as ours. Its links are intersected."""
    import eflomal

    keys = Keys(pair.source, pair), Keys(pair.target, pair)
    forward, reverse, priors = (folder / name for name in ("forward", "reverse", "priors"))

    def run(segments: Sequence[Segment], known: list[str] | None) -> list[list[str]]:
        sides = [[" ".join(keys[side](s[side])) for s in segments] for side in (0, 1)]
        eflomal.Aligner().align(*sides, str(forward), str(reverse), priors_input=known)
        return sides

    sides = run(list(segments), None)
    with forward.open() as one, reverse.open() as other, priors.open("w", encoding="utf-8") as out:
        eflomal.write_priors(out, *eflomal.calculate_priors(*sides, one, other))

    def align(segments: Sequence[Segment]) -> list[list[Link]]:
        run(segments, priors.read_text(encoding="utf-8").splitlines())
        rows = zip(forward.read_text().splitlines(), reverse.read_text().splitlines(), strict=True)
        agreed = (set(one.split()) & set(other.split()) for one, other in rows)
        return [[(int(s), int(t)) for s, t in (x.split("-") for x in row)] for row in agreed]

    return align


def measure(align: Align, pair: Pair, data: Path) -> dict[str, Any]:
    results = {}
    if (gold := data / "annotated" / f"alignments.{pair.name}.jsonl.gz").exists():
        results["gold_links"] = error_rate(align, pair, gold)
    for path in sorted((data / "task").glob(f"TEDdev.{pair.name}.*.tsv")):
        if (view := path.suffixes[-2][1:]) in ("text", "lemmas"):
            results[f"slots_{view}"] = slot_recall(align, pair, path)
    tests = sorted((data / pair.name / "test").glob("*.jsonl*"))
    results["speed"] = speed(align, [s for path in tests for s in read_segments(path, pair)])
    return results


def main(
    data: Path,
    out: Path,
    models: Annotated[Path, typer.Option(help="The folder with the aligners.")] = Path(
        storage.__file__
    ).parent,
    eflomal: Annotated[bool, typer.Option(help="Train and measure eflomal too.")] = False,
) -> None:
    """Read the gold links, task files and test talks in DATA, and write JSON to OUT."""
    results = {}
    for pair in couples(data):
        aligner = Aligner.from_state(storage.read(models / f"aligner.{pair.name}.bin"), pair)
        results[pair.name] = {"ours": measure(aligner.align, pair, data)}
        if eflomal:
            with TemporaryDirectory() as folder:
                peer = train_eflomal(pair, training_segments(data, pair), Path(folder))
                results[pair.name]["eflomal"] = measure(peer, pair, data)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
