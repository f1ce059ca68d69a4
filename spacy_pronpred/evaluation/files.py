"""The gold and predicted classes of task files, line by line."""

from pathlib import Path

from ..errors import InputError
from ..formats.task import read_labels
from ..lang import Pair


def gold_labels(path: Path, pair: Pair) -> list[str]:
    labels = [label for _, line in read_labels(path, pair) for label in line]
    if not labels:
        raise InputError("column 1 holds no class: the gold file comes first", path)
    return labels


def predicted_labels(path: Path, gold_path: Path, pair: Pair) -> list[str]:
    """The classes of a system's output, which must have as many on each line as the gold file."""
    gold, predicted = list(read_labels(gold_path, pair)), list(read_labels(path, pair))
    if len(gold) != len(predicted):
        cause = f"unequal line counts: {len(predicted)} here and {len(gold)} in {gold_path}"
        raise InputError(f"{cause}; keep every line, also those with no gap", path)
    for (_, wanted), (number, given) in zip(gold, predicted, strict=True):
        if len(wanted) != len(given):
            cause = f"{len(given)} classes in column 1, but {gold_path} has {len(wanted)}"
            raise InputError(f"{cause}: give one for each gap", path, number)
    return [label for _, line in predicted for label in line]
