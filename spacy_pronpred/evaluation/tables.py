"""Scores as tables, in plain text or Markdown."""

from collections.abc import Sequence

from .scorer import Scores


def class_table(scores: Scores, *, markdown: bool = False) -> str:
    """Counts, precision, recall and F1 of each class, then the macro averages."""
    rows: list[Sequence[str | float]] = [
        [name, c.gold, c.predicted, c.correct, c.precision, c.recall, c.f1]
        for name, c in scores.per_class.items()
    ]
    counts = [scores.total, scores.total, scores.correct]
    rows.append(["macro", *counts, scores.macro_precision, scores.macro_recall, scores.macro_f1])
    header = ["class", "gold", "predicted", "correct", "precision", "recall", "F1"]
    return table(header, rows, markdown=markdown)


def confusion_table(scores: Scores, *, markdown: bool = False) -> str:
    """Gold classes down, predicted classes across."""
    rows: list[Sequence[str | float]] = [
        [name, *row, sum(row)] for name, row in zip(scores.classes, scores.confusion, strict=True)
    ]
    rows.append(["total", *(c.predicted for c in scores.per_class.values()), scores.total])
    return table(["gold / predicted", *scores.classes, "total"], rows, markdown=markdown)


def table(
    header: Sequence[str], rows: Sequence[Sequence[str | float]], *, markdown: bool = False
) -> str:
    """A column of names, then right-aligned columns. Floats get two decimals."""
    cells = [[f"{x:.2f}" if isinstance(x, float) else str(x) for x in r] for r in (header, *rows)]
    first, *widths = (max(3, *map(len, column)) for column in zip(*cells, strict=True))
    lines = [[name.ljust(first), *map(str.rjust, figures, widths)] for name, *figures in cells]
    if not markdown:
        return "\n".join("  ".join(line) for line in lines)
    lines.insert(1, ["-" * first, *(":".rjust(width, "-") for width in widths)])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
