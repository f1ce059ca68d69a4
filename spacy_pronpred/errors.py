"""The errors that we raise on purpose. The command line prints them and exits with 2."""

from os import PathLike


class PronpredError(ValueError):
    """Something that the user can put right. The message says how."""


class InputError(PronpredError):
    """A fault in a file, reported as ``file:line: cause``."""

    def __init__(self, cause: str, path: str | PathLike[str], line: int | None = None) -> None:
        super().__init__(cause, str(path), line)  # all in `args`, to survive a trip from a worker
        self.cause, self.path, self.line = cause, str(path), line

    def __str__(self) -> str:
        place = self.path if self.line is None else f"{self.path}:{self.line}"
        return f"{place}: {self.cause}"
