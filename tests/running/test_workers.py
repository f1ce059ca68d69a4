import itertools
import multiprocessing
import operator
import os
import signal
import socket
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from spacy_pronpred.errors import InputError, PronpredError
from spacy_pronpred.models import storage
from spacy_pronpred.running.workers import ordered_map

double = partial(operator.mul, 2)


@pytest.fixture(params=["here", "pool", pytest.param("cluster", marks=pytest.mark.slow)])
def spread(request):
    if request.param == "cluster":
        return {"scheduler": request.getfixturevalue("cluster").address}
    return {"jobs": 2} if request.param == "pool" else {}


def run_python(code, *arguments):
    return subprocess.Popen(
        [sys.executable, "-c", code, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background jobs, as in CI, ignore Ctrl-C and hand that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def test_results_come_in_order_from_an_endless_input(spread):
    numbers = itertools.count()
    results = ordered_map(double, ([n, (n,)] for n in numbers), **spread)
    assert list(itertools.islice(results, 30)) == [[n, (n,)] * 2 for n in range(30)]
    assert next(numbers) <= 36
    del results
    assert not multiprocessing.active_children()


def test_our_errors_arrive_as_they_are(spread):
    with pytest.raises(InputError, match=r"^absent\.bin: cannot read the weights"):
        list(ordered_map(storage.read, [Path("absent.bin")], **spread))


def test_a_fault_in_the_input_waits_for_the_results_before_it(spread):
    def items():
        yield from (1, 2)
        raise InputError("a column is missing", "task.tsv", 3)

    results = ordered_map(double, items(), **spread)
    assert [next(results), next(results)] == [2, 4]
    with pytest.raises(InputError, match=r"task\.tsv:3"):
        next(results)


@pytest.mark.parametrize("options", [{"jobs": 0}, {"jobs": 2, "scheduler": "tcp://127.0.0.1:1"}])
def test_senseless_options_are_refused_at_once(options):
    with pytest.raises(PronpredError, match="--jobs"):
        ordered_map(double, [], **options)


def test_a_worker_has_one_blas_thread(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "4")
    assert list(ordered_map(os.getenv, ["OPENBLAS_NUM_THREADS"], jobs=2)) == ["1"]


def test_a_dead_worker_process_is_a_clear_error():
    with pytest.raises(PronpredError, match="worker process died"):
        list(ordered_map(os._exit, [1, 1], jobs=2))


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("stop", ["ctrl-c at the start", "ctrl-c", "kill", "abandon"])
def test_stopping_leaves_no_traceback_and_no_process(stop):
    process = run_python(
        """
import sys, time
from spacy_pronpred.running.workers import ordered_map

def items():
    yield 0
    if "start" in sys.argv[1]:
        print(flush=True)
    yield from [600] * 20

try:
    results = ordered_map(time.sleep, items(), jobs=2)
    print(next(results), flush=True)
    if sys.argv[1] != "abandon":
        next(results)
except KeyboardInterrupt:
    pass
""",
        stop,
    )
    process.stdout.readline()
    if stop.startswith("ctrl-c"):
        os.killpg(process.pid, signal.SIGINT)
    elif stop == "kill":
        process.kill()
    # The workers share these pipes, which close only when the last of them has gone.
    _, errors = process.communicate(timeout=60)
    assert "Traceback" not in errors, errors


def test_without_dask_the_error_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "spacy_pronpred.running.cluster", raising=False)
    with pytest.raises(PronpredError, match=r'pip install "\.\[dask\]"'):
        list(ordered_map(double, [1], scheduler="tcp://127.0.0.1:1"))


@pytest.mark.slow
def test_an_unreachable_scheduler_is_a_clear_error():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(PronpredError, match=f"cannot reach a Dask scheduler at {address}"):
            list(ordered_map(double, [1], scheduler=address))


@pytest.mark.slow
def test_a_worker_killed_midway_loses_nothing(cluster):
    def slowly(n):
        time.sleep(0.05)
        return n, os.getpid()

    results = ordered_map(slowly, range(60), scheduler=cluster.address)
    first = list(itertools.islice(results, 20))
    cluster.kill_worker()
    assert [n for n, _ in [*first, *results]] == list(range(60))
    assert len({pid for _, pid in first}) == 2


@pytest.mark.slow
def test_losing_every_worker_is_a_clear_error(cluster, monkeypatch):
    monkeypatch.setattr("spacy_pronpred.running.cluster._SECONDS_FOR_WORKER", 1)
    results = ordered_map(double, range(60), scheduler=cluster.address)
    next(results)
    cluster.kill_worker()
    cluster.kill_worker()
    with pytest.raises(PronpredError, match="no workers"):
        list(results)


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["ctrl-c", "scheduler lost", "abandon"])
def test_a_cluster_run_that_stops_leaves_no_traceback(cluster, stop):
    process = run_python(
        """
import sys, time
from spacy_pronpred.errors import PronpredError
from spacy_pronpred.running.workers import ordered_map

try:
    results = ordered_map(time.sleep, [0, *[3] * 200], scheduler=sys.argv[1])
    print(next(results), flush=True)
    if sys.argv[2] != "abandon":
        list(results)
except (KeyboardInterrupt, PronpredError) as error:
    print(error)
""",
        cluster.address,
        stop,
    )
    process.stdout.readline()
    if stop == "ctrl-c":
        process.send_signal(signal.SIGINT)
    elif stop == "scheduler lost":
        cluster.scheduler.kill()
    output, errors = process.communicate(timeout=90)
    assert ("lost the Dask scheduler" in output) == (stop == "scheduler lost")
    assert "Traceback" not in errors, errors


@pytest.mark.slow
def test_a_scheduler_lost_with_a_message_unsent_leaves_no_traceback(cluster):
    process = run_python(
        """
import os, signal, sys, time
from spacy_pronpred.running.cluster import connect

with connect(sys.argv[1]) as cluster:
    # Dask sends messages in batches. A longer pause keeps one waiting while the scheduler dies.
    cluster.client.scheduler_comm.interval = 1
    for _ in range(2):
        cluster.submit(int)
    os.kill(int(sys.argv[2]), signal.SIGKILL)
    time.sleep(2)
""",
        cluster.address,
        str(cluster.scheduler.pid),
    )
    _, errors = process.communicate(timeout=90)
    assert process.returncode == 0
    assert "Traceback" not in errors, errors
