import gzip
import os
from pathlib import Path

import pytest

from spacy_pronpred import InputError
from spacy_pronpred.formats.output import open_output, refuse_overwrite

posix = pytest.mark.skipif(os.name != "posix", reason="needs links and file modes")


def test_a_file_is_replaced_only_when_complete(write, tmp_path):
    path = write("out.txt", "old")
    with open_output(path) as file:
        print("été", file=file, flush=True)
        assert path.read_text() == "old"
    assert path.read_bytes() == "été\n".encode()
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["old.txt", "new.txt", "new.gz"])
@pytest.mark.parametrize("failure", [KeyboardInterrupt(), InputError("broken", "in.txt")])
def test_a_failure_leaves_nothing_half_written(name, failure, write, tmp_path):
    old = write("old.txt", "old")
    with pytest.raises(type(failure)), open_output(tmp_path / name) as file:
        print("half", file=file, flush=True)
        raise failure
    assert list(tmp_path.iterdir()) == [old] and old.read_text() == "old"


def test_running_out_of_room_leaves_the_old_file(write, tmp_path):
    resource = pytest.importorskip("resource")
    path, limits = write("out.txt", "old"), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(InputError, match="cannot be written"), open_output(path) as file:
            file.write("x" * 2000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "old"


@pytest.mark.parametrize("name", ["missing/out.txt", "."])
def test_a_place_that_cannot_be_written(name, tmp_path):
    with pytest.raises(InputError, match="cannot be written"), open_output(tmp_path / name):
        pass


def test_gzip_gives_the_same_bytes_for_the_same_text(tmp_path):
    paths = tmp_path / "a.gz", tmp_path / "b.GZ"
    for path in paths:
        with open_output(path) as file:
            file.write("été")
    assert paths[0].read_bytes() == paths[1].read_bytes()
    assert gzip.decompress(paths[0].read_bytes()).decode() == "été"


def test_no_path_means_stdout(capsys):
    with open_output(None) as file:
        file.write("été")
    assert capsys.readouterr().out == "été"


@posix
def test_a_link_and_a_mode_survive(write, tmp_path):
    path, link = write("out.txt", "old"), tmp_path / "link"
    path.chmod(0o600)
    link.symlink_to(path)
    with open_output(link) as file:
        file.write("new")
    assert link.is_symlink() and path.read_text() == "new"
    assert path.stat().st_mode & 0o777 == 0o600


@posix
def test_a_pipe_is_written_to_and_may_close():
    reader, writer = os.pipe()
    with pytest.raises(BrokenPipeError), open_output(Path(f"/dev/fd/{writer}")) as file:
        print("one", file=file, flush=True)
        assert os.read(reader, 9) == b"one\n"
        os.close(reader)
        print("two", file=file)
    os.close(writer)


@posix
def test_an_input_is_never_the_output(write, tmp_path):
    path, link = write("in.txt", "text"), tmp_path / "link"
    link.symlink_to(path)
    refuse_overwrite(write("out.txt", ""), [path, None, tmp_path / "missing"])
    with pytest.raises(InputError, match="one of the input files"):
        refuse_overwrite(link, [None, path])
