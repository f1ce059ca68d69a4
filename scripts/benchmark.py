"""Time the command line beside its baselines, in one run. Leave the machine idle meanwhile."""

import cProfile
import gzip
import json
import os
import pstats
import subprocess
import sys
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import typer

PRONPRED = [sys.executable, "-m", "spacy_pronpred.cli"]

SPACY = """
import sys, spacy
for name, path in zip(["en_core_web_sm", "fr_core_news_md"], [*sys.argv[1:], None, None]):
    nlp = spacy.load(name, exclude=["ner"])
    for doc in nlp.pipe(open(path, encoding="utf-8").read().splitlines() if path else []):
        pass
"""

ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "BLIS")}

Segment = tuple[str, str, str]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(command: list[str], repeat: int = 1) -> Cost:
    """The best of several runs, with no cache of parses."""
    plain = {name: value for name, value in os.environ.items() if not name.startswith("PRONPRED")}
    costs = []
    for _ in range(repeat):
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=plain | ONE_THREAD)
        _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            sys.exit(f"failed: {command}")
        costs.append(Cost(time.perf_counter() - start, usage.ru_maxrss / 1024))
    return min(costs)


def read(path: Path) -> list[Segment]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        documents = list(map(json.loads, file))
    return [(en, fr, d["id"]) for d in documents for en, fr in zip(d["en"], d["fr"], strict=True)]


def write(folder: Path, name: str, segments: list[Segment]) -> list[str]:
    """The arguments that check these segments."""
    paths = [folder / f"{name}.{suffix}" for suffix in ("en", "fr", "ids")]
    for path, column in zip(paths, zip(*segments, strict=True), strict=True):
        path.write_text("".join(f"{' '.join(text.split())}\n" for text in column), encoding="utf-8")
    return [str(paths[0]), str(paths[1]), "--doc-ids", str(paths[2])]


def row(what: str, ours: Cost, baseline: Cost) -> None:
    times = (
        f"{ours.seconds:.2f} s | {baseline.seconds:.2f} s | {ours.seconds / baseline.seconds:.2f}"
    )
    print(f"| {what} | {times} | {ours.megabytes / baseline.megabytes:.2f} |", flush=True)


def stages(files: list[str]) -> None:
    """Profiling slows plain Python more than the networks, so those have more than this shows."""
    import spacy_pronpred

    os.environ.pop("PRONPRED_PARSES", None)
    with cProfile.Profile() as profile:
        spacy_pronpred.check(files[0], files[1], doc_ids=files[3])
    stats = pstats.Stats(profile)
    spent: Counter[str] = Counter()
    for (path, _, function), (*_, seconds, _) in stats.stats.items():
        stage = Path(path).stem
        works = (
            ("predict",) if stage in ("source", "aligner", "target") else ("describe", "_classify")
        )
        if Path(path).parent.match("spacy_pronpred/pipeline") and function in works:
            spent[stage] += seconds
    spent["the rest"] = stats.total_tt - spent.total()
    print(", ".join(f"{name} {s / stats.total_tt:.0%}" for name, s in spent.most_common()))


def main(data: Path, large: bool = True) -> None:
    test = read(data / "en-fr/test/ted.jsonl.gz")
    task = [str(data / f"task/TEDdev.en-fr.text{kind}.tsv") for kind in ("", ".lm-baseline")]
    check, spacy = [*PRONPRED, "check"], [sys.executable, "-c", SPACY]
    print("| what | time | baseline | ratio | ratio of peak memory |\n|---|--:|--:|--:|--:|")
    with TemporaryDirectory() as name:
        folder = Path(name)
        files = write(folder, "test", test)
        once = measure([*check, *files])
        row("`check` on `test/`", once, measure([*spacy, *files[:2]]))
        lamp = [("I bought a lamp.", "J'ai acheté une lampe.", "1"), ("It fell.", "Il tombe.", "1")]
        row(
            "`check` on two lines",
            measure([*check, *write(folder, "two", lamp)], 2),
            measure(spacy, 2),
        )
        imported = measure([sys.executable, "-c", "import spacy"], 3)
        row("`--help`", measure([*PRONPRED, "--help"], 3), imported)
        row("`score` on TEDdev", measure([*PRONPRED, "score", *task], 3), imported)
        if large:
            tenfold = write(folder, "ten", test * 10)
            row("ten times `test/`, many documents", measure([*check, *tenfold]), once)
            row("ten times `test/`, one document", measure([*check, *tenfold[:2]]), once)
            many = write(folder, "many", list(islice(cycle(test), 50_000)))
            row(
                "`--jobs 2`, 50,000 segments",
                measure([*check, *many, "--jobs", "2"]),
                measure([*check, *many]),
            )
        stages(files)


if __name__ == "__main__":
    typer.run(main)
