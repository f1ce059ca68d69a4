import pytest

from spacy_pronpred import InputError
from spacy_pronpred.lang import get_pair
from spacy_pronpred.training.folders import documents_folder, new_corpus, training_files


def names(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def test_one_folder_serves_both_directions(tmp_path):
    (tmp_path / "en-fr").mkdir()
    assert documents_folder(tmp_path, get_pair("fr-en")) == tmp_path / "en-fr"
    with pytest.raises(InputError, match="no folder for de-en"):
        documents_folder(tmp_path, get_pair("de-en"))


def test_training_files_are_named_without_their_suffixes(tmp_path):
    (tmp_path / "train").mkdir()
    with pytest.raises(InputError, match="no training file"):
        training_files(tmp_path)
    for name in ("news.v2.jsonl.gz", "ted.jsonl", "SOURCES.md"):
        (tmp_path / "train" / name).touch()
    assert list(training_files(tmp_path)) == ["news.v2", "ted"]


def test_a_new_corpus_replaces_the_old_one_when_it_is_complete(tmp_path):
    out = tmp_path / "en-fr"
    for name in ("old", "new"):
        with new_corpus(out) as corpus:
            (corpus / "train" / f"{name}.text.tsv").touch()
    with pytest.raises(KeyboardInterrupt), new_corpus(out) as corpus:
        (corpus / "train" / "cut.text.tsv").touch()
        raise KeyboardInterrupt
    assert names(tmp_path) == ["en-fr", "en-fr/train", "en-fr/train/new.text.tsv"]


def test_a_folder_with_other_files_is_not_replaced(tmp_path):
    (tmp_path / "thesis.tex").touch()
    with pytest.raises(InputError, match=r"thesis\.tex"), new_corpus(tmp_path):
        pass
    assert names(tmp_path) == ["thesis.tex"]
