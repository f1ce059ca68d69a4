"""How commands end, and what they show while they run."""

import os
import sys
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

import typer

from ..errors import PronpredError

FOUND, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def guarded(command: Callable[..., None]) -> Callable[..., None]:
    """End with a message and an exit status, not a traceback."""

    @wraps(command)
    def run(*args: Any, **kwargs: Any) -> None:
        try:
            command(*args, **kwargs)
        except KeyboardInterrupt:
            raise typer.Exit(INTERRUPTED) from None
        except BrokenPipeError:
            _drop_stdout()
            raise typer.Exit(PIPE_CLOSED) from None
        except (PronpredError, OSError) as error:
            complain(error)
            try:
                sys.stdout.flush()
            except OSError:
                _drop_stdout()
            raise typer.Exit(BAD_INPUT) from None

    return run


def _drop_stdout() -> None:
    """Python flushes stdout once more at exit, and would report that failure too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def complain(error: Exception) -> None:
    from ..checking.reports.controls import printable

    # A message may quote a file's name or text.
    typer.echo("\n".join(map(printable, f"error: {error}".split("\n"))), err=True)


def progress(items: Iterable[Any] | None = None, *, unit: str) -> Any:
    """A progress bar on stderr, if that is a terminal."""
    from tqdm import tqdm

    return tqdm(items, unit=f" {unit}", disable=None, leave=False, delay=1)
