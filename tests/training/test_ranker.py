import numpy as np
import pytest

from spacy_pronpred.errors import InputError, PronpredError
from spacy_pronpred.lang import get_pair
from spacy_pronpred.ml.ranker import Question, Ranker
from spacy_pronpred.models import storage
from spacy_pronpred.training.annotated import read_coreference
from spacy_pronpred.training.antecedent_examples import gold_examples, signal_examples
from spacy_pronpred.training.ranker import Example, Settings, train_ranker
from spacy_pronpred.training.signal import gender_signal

PAIR = get_pair("en-fr")
QUESTION = Question.of(["pronoun"], [["subject"], ["object"], ["oblique"], ["none"]])
# No single example tells the subject from the noun that has the same gender.
AMBIGUOUS = [Example(QUESTION, np.float32(fit)) for fit in ([1, 1, 0, 0], [1, 0, 1, 0])] * 100
SETTINGS = Settings(batch_size=4, learn_rate=0.05, width=4)


def test_the_antecedent_is_learned_as_a_latent_variable():
    probabilities = train_ranker(AMBIGUOUS, SETTINGS).predict(QUESTION)
    assert probabilities[0] > 0.8
    assert probabilities.sum() == pytest.approx(1)


def test_a_teachers_doubt_is_learned_as_it_is():
    shares = np.float32([0.6, 0.3, 0, 0.1])
    ranker = train_ranker([Example(QUESTION, shares, taught=True)] * 200, SETTINGS)
    assert ranker.predict(QUESTION) == pytest.approx(shares, abs=0.07)


def test_training_is_repeatable_and_the_weights_survive_storage():
    first, second = (train_ranker(AMBIGUOUS, SETTINGS) for _ in range(2))
    stored = storage.dumps(first.to_state())
    assert stored == storage.dumps(second.to_state())
    restored = Ranker.from_state(storage.loads(stored))
    assert restored.predict(QUESTION) == pytest.approx(first.predict(QUESTION), abs=0.01)


def test_no_examples():
    with pytest.raises(PronpredError, match="no pronoun"):
        train_ranker([], SETTINGS)


def fits(tmp_path, label, *lines):
    """How well each option, nearest first, and then "none" explain the last line's class."""
    path = tmp_path / "task.tsv"
    rows = [f"\t\t{line}" for line in lines[:-1]] + [f"{label}\t{label}\t{lines[-1]}"]
    path.write_text("\n".join(rows) + "\n", encoding="utf-8")
    [example] = signal_examples(gender_signal(path, PAIR), PAIR)
    return example.fit


@pytest.mark.parametrize("label,best", [("il", 0), ("elle", 1)])
def test_the_class_points_to_the_noun_of_its_gender(tmp_path, label, best):
    context = "The lamp hit the wall .\tLa lampe a heurté le mur .\t0-0 1-1 2-3 3-4 4-5"
    fit = fits(tmp_path, label, context, "It fell .\tREPLACE_0 tombe .\t0-0 1-1")
    assert len(fit) == 3
    assert (fit.argmax(), fit.argmin()) == (best, 1 - best)


def test_a_feminine_collective_may_become_ils(tmp_path):
    context = "The family left .\tLa famille est partie .\t0-0 1-1 2-3"
    family, none = fits(tmp_path, "ils", context, "They ran .\tREPLACE_0 couraient .\t0-0 1-1")
    assert family > none / 2


def test_gold_clusters_mark_the_right_option(tmp_path):
    path = tmp_path / "gold.jsonl"
    path.write_text(
        '{"words": ["The", "lamp", "hit", "the", "wall", ".", "It", "fell", "."], '
        '"sentence_starts": [0, 6], "clusters": [[[0, 2], [6, 7]]]}\n'
    )
    [document] = read_coreference(path, PAIR.source)
    [example] = gold_examples(document, PAIR.source)
    assert example.fit.tolist() == [0, 1, 0]


def test_a_bad_record_is_named(tmp_path):
    path = tmp_path / "gold.jsonl"
    path.write_text('\n{"words": []}\n')
    with pytest.raises(InputError, match=r"gold\.jsonl.*2.*clusters"):
        list(read_coreference(path, PAIR.source))
