from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .options import DEFAULT_PAIR, DocIds, Jobs, Model, Output, PairName, Scheduler
from .terminal import progress


def predict(
    task: Annotated[Path, Argument(help="A file in the task format.")],
    output: Output = None,
    pair: PairName = DEFAULT_PAIR,
    doc_ids: DocIds = None,
    model: Model = "default",
    balanced: Annotated[bool, Option("--balanced", help="Divide by the class priors.")] = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """Write a task file again, with its classes predicted."""
    from ..formats.output import open_output, refuse_overwrite
    from ..formats.task import read_task
    from ..lang import get_pair
    from ..running.models import ModelName
    from ..running.predict import predict as run

    languages = get_pair(pair)
    refuse_overwrite(output, [task, doc_ids])
    name = ModelName(languages.name, model, balanced)
    lines = run(read_task(task, languages, doc_ids), name, jobs=jobs, scheduler=scheduler)
    with open_output(output) as file:
        file.writelines(f"{line}\n" for line in progress(lines, unit="lines"))
