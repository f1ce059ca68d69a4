"""The `pronpred` command: argument parsing and printing. Each command imports its work late."""

import typer

from ..running.collector import collect_seldom
from .check import check
from .contrastive import contrastive
from .predict import predict
from .prepare import prepare
from .score import score
from .terminal import guarded

app = typer.Typer(
    help="Predict and check how pronouns are translated.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for _command in (check, predict, score, prepare, contrastive):
    app.command()(guarded(_command))


def main() -> None:
    collect_seldom()
    app(prog_name="pronpred")
