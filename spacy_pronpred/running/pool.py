"""Worker processes on this machine, which never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from threadpoolctl import threadpool_limits

from ..errors import PronpredError
from .collector import collect_seldom

Result = TypeVar("Result")

_THREAD_VARIABLES = [f"{library}_NUM_THREADS" for library in ("OMP", "OPENBLAS", "MKL", "BLIS")]
_SECONDS_TO_SEND = 2
_computing = threading.Event()


@dataclass(frozen=True)
class Pool:
    executor: ProcessPoolExecutor
    capacity: int

    def submit(self, task: Callable[[], Result]) -> Callable[[], Result]:
        with _interrupts_held():
            future: Future[Result] = self.executor.submit(partial(_compute, task))
        return future.result


@contextmanager
def start_pool(jobs: int) -> Iterator[Pool]:
    # A fork would copy the locks of the parent's threads, held or not.
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(jobs, context, _prepare_worker, (lifeline,))
    # At exit the executor would finish every task first, and it does so before `atexit` runs.
    threading._register_atexit(our_end.close)  # type: ignore[attr-defined]
    try:
        # Enough to keep the others busy while the next in order is slow.
        yield Pool(executor, capacity=3 * jobs)
    except BrokenProcessPool:
        raise PronpredError(
            "a worker process died, perhaps for lack of memory: try a lower --jobs"
        ) from None
    finally:
        our_end.close()
        executor.shutdown(cancel_futures=True)
        lifeline.close()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started here inherits the mask, and so is deaf to Ctrl-C while it imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
    threadpool_limits(1)  # for the libraries loaded by now; the variables are for the rest
    os.environ.update(dict.fromkeys(_THREAD_VARIABLES, "1"))
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    wait([lifeline])
    # Stop in a task, not between two: the parent would wait for ever on a half-sent result.
    _computing.wait(_SECONDS_TO_SEND)
    os._exit(1)


def _compute(task: Callable[[], Result]) -> Result:
    _computing.set()
    try:
        return task()
    finally:
        _computing.clear()
