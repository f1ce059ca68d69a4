import os
from enum import Enum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from .options import DeclaredPair, DocIds, Encoding, Jobs, Model, Output, Scheduler
from .terminal import BAD_INPUT, FOUND, complain, progress


class Format(str, Enum):
    text = "text"
    json = "json"
    html = "html"


def check(
    inputs: Annotated[list[Path], Argument(help="SOURCE TARGET, bilingual files, or folders.")],
    report_format: Annotated[Format, Option("--format", help="Of the report.")] = Format.text,
    output: Output = None,
    pair: DeclaredPair = None,
    model: Model = "default",
    threshold: Annotated[
        float | None, Option(help="Report from this confidence on. [default: the model's]")
    ] = None,
    doc_ids: DocIds = None,
    ignore: Annotated[Path | None, Option(help="A file of finding ids to leave out.")] = None,
    encoding: Encoding = "utf-8",
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """Find wrong pronouns in a translation. Exits with 1 if there are any."""
    from ..checking.checker import check_files
    from ..checking.reports import render
    from ..formats.output import open_output, refuse_overwrite

    inside = [file for path in inputs if output and path.is_dir() for file in path.rglob("*")]
    reports = {f".{kind.value}" for kind in Format}
    refuse_overwrite(
        output, [*inputs, doc_ids, ignore, *(f for f in inside if f.suffix not in reports)]
    )
    with progress(unit="segments") as bar:
        report = check_files(
            inputs,
            pair=pair,
            model=model,
            threshold=threshold,
            doc_ids=doc_ids,
            ignore=ignore,
            encoding=encoding,
            jobs=jobs,
            scheduler=scheduler,
            progress=bar.update,
        )
    for error in report.errors:
        complain(error)
    if report.checked or report.skipped or not report.errors:
        with open_output(output) as file:
            color = file.isatty() and not os.environ.get("NO_COLOR")
            file.write(render(report, report_format.value, color=color))
    raise Exit(BAD_INPUT if report.errors else FOUND if report.findings else 0)
