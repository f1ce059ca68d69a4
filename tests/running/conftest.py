import json
import subprocess
import sys
import time
from dataclasses import dataclass

import pytest


@dataclass
class Cluster:
    address: str
    scheduler: subprocess.Popen
    workers: list[subprocess.Popen]

    def kill_worker(self):
        worker = next(worker for worker in self.workers if worker.poll() is None)
        worker.kill()
        worker.wait()


@pytest.fixture
def cluster(tmp_path_factory):
    """A real Dask scheduler and two workers on loopback, in a folder of their own."""
    distributed = pytest.importorskip("distributed")
    folder = tmp_path_factory.mktemp("cluster")
    contact = folder / "scheduler.json"
    processes = []

    def start(role, *options):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *local, *options]
        with (folder / f"{role}-{len(processes)}.log").open("w") as log:
            processes.append(subprocess.Popen(command, cwd=folder, stdout=log, stderr=log))
        return processes[-1]

    try:
        scheduler = start("scheduler", "--port", "0", "--scheduler-file", contact)
        while not (contact.exists() and contact.read_text().strip().endswith("}")):
            assert scheduler.poll() is None, f"the scheduler did not start: see {folder}"
            time.sleep(0.1)
        address = json.loads(contact.read_text())["address"]
        options = ["--nthreads", "1", "--no-nanny", "--memory-limit", "0"]
        workers = [start("worker", address, *options, "--local-directory", ".") for _ in range(2)]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield Cluster(address, scheduler, workers)
    finally:
        for process in processes:
            process.kill()
            process.wait()
