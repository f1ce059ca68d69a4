"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..lang import PAIRS

DEFAULT_PAIR = next(iter(PAIRS))
_PAIRS = ", ".join(PAIRS)

Output = Annotated[Path | None, Option("--output", "-o", help="Write here, not to stdout.")]
PairName = Annotated[str, Option("--pair", help=f"One of {_PAIRS}.")]
DeclaredPair = Annotated[
    str | None,
    Option("--pair", help=f"One of {_PAIRS}. [default: as the file says, or {DEFAULT_PAIR}]"),
]
Model = Annotated[str, Option(help="default, accurate, or a trained pipeline's folder or package.")]
DocIds = Annotated[Path | None, Option(help="A file with the document id of each line.")]
Encoding = Annotated[str, Option(help="The encoding of the input, such as cp1252.")]
Jobs = Annotated[int, Option(min=1, help="How many processes to use.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
