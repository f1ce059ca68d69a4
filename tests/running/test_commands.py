"""The commands give the same output however their work is spread."""

import json
import signal
import subprocess
import sys
import time

import pytest

from spacy_pronpred.running import windows

NOUNS = [("cups", "tasses"), ("glasses", "verres"), ("plates", "assiettes"), ("pots", "pots")]


@pytest.fixture
def corpus(tmp_path):
    documents = [
        {
            "id": number,
            "en": [f"I washed the {english}.", "They are dry."],
            "fr": [f"J'ai lavé les {french}.", "Ils sont secs."],
        }
        for number, (english, french) in enumerate(NOUNS * 6)
    ]
    path = tmp_path / "corpus.jsonl"
    path.write_text("\n".join(map(json.dumps, documents)) + "\n", encoding="utf-8")
    return path


@pytest.fixture
def outputs(corpus, pronpred, monkeypatch):
    monkeypatch.setattr(windows, "CHARACTERS", 200)

    def run(*options, between=lambda: None):
        task = corpus.with_name("task.tsv")
        task.write_text(pronpred("prepare", corpus, *options).stdout, encoding="utf-8")
        between()
        report = pronpred("check", corpus, "--threshold", 0.5, "--format", "json", *options).stdout
        assert len(json.loads(report)["findings"]) == 12
        return report, pronpred("predict", task, *options).stdout

    return run


@pytest.mark.slow
def test_two_jobs(outputs):
    assert outputs("--jobs", 2) == outputs()


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker(outputs, cluster):
    assert outputs("--scheduler", cluster.address, between=cluster.kill_worker) == outputs()


def start(corpus, *options):
    corpus.write_text(corpus.read_text(encoding="utf-8") * 2000, encoding="utf-8")
    command = [sys.executable, "-m", "spacy_pronpred.cli", "prepare", "--view", "text", corpus]
    return subprocess.Popen(
        [*command, *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def test_ctrl_c_leaves_no_file_and_no_traceback(corpus):
    with start(corpus, "-o", corpus.with_name("out.tsv")) as process:
        while process.poll() is None and not any(
            p.stat().st_size for p in corpus.parent.glob(".*")
        ):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)
    assert list(corpus.parent.iterdir()) == [corpus]


def test_a_closed_pipe_ends_quietly(corpus):
    with start(corpus) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
