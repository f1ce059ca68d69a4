"""One ordered, lazy map, whether the work is done here, in local processes or on a cluster."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Protocol, TypeVar

from ..errors import PronpredError

Item = TypeVar("Item")
Result = TypeVar("Result")


class Workers(Protocol):
    @property
    def capacity(self) -> int:
        """How many tasks to keep in flight."""

    def submit(self, task: Callable[[], Result]) -> Callable[[], Result]:
        """Start a task, and return a function that waits for its result."""


class _ThisProcess:
    capacity = 1

    def submit(self, task: Callable[[], Result]) -> Callable[[], Result]:
        return task


def ordered_map(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[Result, None, None]:
    """Apply a picklable function to each item, reading only a few items ahead.

    Results and errors come in the same order however the work is spread. The workers start at the
    first result, and stop when the iterator ends, is closed or is dropped.
    """
    if jobs < 1:
        raise PronpredError(f"--jobs must be 1 or more, not {jobs}")
    if jobs > 1 and scheduler is not None:
        raise PronpredError("give --jobs or --scheduler, not both: a cluster has its own workers")
    return _results((partial(function, item) for item in items), jobs, scheduler)


def _results(
    tasks: Iterator[Callable[[], Result]], jobs: int, scheduler: str | None
) -> Generator[Result, None, None]:
    with _start(jobs, scheduler) as workers:
        pending: deque[Callable[[], Result]] = deque()
        unreadable = None
        while True:
            try:
                task = next(tasks)
            except StopIteration:
                break
            except Exception as error:
                unreadable = error  # found by reading ahead, so it must wait for its turn
                break
            pending.append(workers.submit(task))
            while len(pending) >= workers.capacity:
                yield pending.popleft()()
        while pending:
            yield pending.popleft()()
        if unreadable is not None:
            raise unreadable


def _start(jobs: int, scheduler: str | None) -> AbstractContextManager[Workers]:
    if scheduler is not None:
        from .cluster import connect

        return connect(scheduler)
    if jobs > 1:
        from .pool import start_pool

        return start_pool(jobs)
    return nullcontext(_ThisProcess())
