"""The workers of a Dask cluster. When one dies, Dask gives its tasks to the others."""

import logging
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar
from uuid import uuid4

from ..errors import PronpredError

try:
    from distributed import Client, Future, KilledWorker
    from distributed import TimeoutError as DaskTimeoutError
except ImportError:
    raise PronpredError(
        '--scheduler needs Dask: run pip install ".[dask]" in a clone of spacy-pronpred'
    ) from None

Result = TypeVar("Result")

_SECONDS_FOR_SCHEDULER = 5
_SECONDS_FOR_WORKER = 30
_SECONDS_BETWEEN_CHECKS = 2
_LOGGERS = ("distributed", "distributed.client", "tornado.application", "asyncio")
"""Dask gives some of them a level of their own, which a parent's would not override."""


@dataclass
class Cluster:
    client: Client
    address: str
    capacity: int = 0

    def submit(self, task: Callable[[], Result]) -> Callable[[], Result]:
        self._count_workers()
        with self._scheduler_needed():
            future = self.client.submit(task, key=f"pronpred-{uuid4().hex}")
        return partial(self._result, future)

    def _result(self, future: Future) -> Any:
        while not future.done():
            with self._scheduler_needed(), suppress(DaskTimeoutError):
                future.exception(_SECONDS_BETWEEN_CHECKS)
            self._count_workers()
        try:
            if future.status != "error":
                with self._scheduler_needed():
                    return future.result()
            raise future.exception()
        except KilledWorker:
            raise PronpredError(
                f"workers of {self.address} keep dying, perhaps for lack of memory: see their logs"
            ) from None
        except ModuleNotFoundError as error:
            raise PronpredError(
                f"a worker of {self.address} lacks {error.name}: install the same packages there"
            ) from None

    def _count_workers(self) -> None:
        """Follow the cluster's size. Dask alone would wait for ever on an empty one."""
        with self._scheduler_needed():
            try:
                self.client.wait_for_workers(1, _SECONDS_FOR_WORKER)
            except DaskTimeoutError:
                raise PronpredError(
                    f"the Dask cluster has no workers: start one with dask worker {self.address}"
                ) from None
            self.capacity = 3 * max(1, sum(self.client.nthreads().values()))

    @contextmanager
    def _scheduler_needed(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self.client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            raise PronpredError(f"lost the Dask scheduler at {self.address}") from None


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    if not address.strip():
        raise PronpredError("--scheduler needs an address, such as tcp://HOST:8786")
    with _quiet():
        try:
            client = Client(address, timeout=_SECONDS_FOR_SCHEDULER, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise PronpredError(f"cannot reach a Dask scheduler at {address}: {error}") from None
        try:
            yield Cluster(client, address)
        finally:
            if not sys.is_finalizing():  # by then its thread has gone, and closing would hang
                client.close()


@contextmanager
def _quiet() -> Iterator[None]:
    """Whichever part of Dask notices a lost connection logs a traceback. We give one line."""
    levels = {logger: logger.level for logger in map(logging.getLogger, _LOGGERS)}
    for logger in levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
