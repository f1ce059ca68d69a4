from enum import Enum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .options import DeclaredPair, DocIds, Encoding, Jobs, Output, Scheduler
from .terminal import progress


class View(str, Enum):
    lemmas = "lemmas"
    text = "text"


def prepare(
    inputs: Annotated[list[Path], Argument(help="JSONL, two line-parallel files, WIT3, a folder.")],
    view: Annotated[View, Option(help="How the target is written.")] = View.lemmas,
    output: Output = None,
    pair: DeclaredPair = None,
    doc_ids: DocIds = None,
    encoding: Encoding = "utf-8",
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """Turn parallel documents into a task file."""
    from ..formats.inputs import open_bitexts
    from ..formats.output import open_output, refuse_overwrite
    from ..lang import get_pair
    from ..training.prepare import of_one_pair
    from ..training.prepare import prepare as run

    given = get_pair(pair) if pair else None
    bitexts = of_one_pair(open_bitexts(inputs, pair=given, encoding=encoding, doc_ids=doc_ids))
    refuse_overwrite(output, [doc_ids, *(p for b in bitexts for p in (b.path, b.source_path))])
    lines = run(bitexts, view.value, jobs=jobs, scheduler=scheduler)
    with open_output(output) as file:
        file.writelines(f"{line}\n" for line in progress(lines, unit="segments"))
