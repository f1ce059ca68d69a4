import pytest
import spacy
from spacy.cli.evaluate import evaluate
from spacy.cli.train import train

from spacy_pronpred import InputError, PronpredError, pair
from spacy_pronpred.training.corpus import make_reader

LINE = "elle\tElle\tIt is icy .\tREPLACE_0 est glacée .\t0-0 1-1 2-2 3-3\n"


def read(tmp_path, text, **settings):
    (tmp_path / "task.tsv").write_text(text, encoding="utf-8")
    return list(make_reader(tmp_path / "task.tsv", **settings)(spacy.blank("en")))


def test_the_gold_class_is_on_the_reference_alone(tmp_path):
    (example,) = read(tmp_path, LINE)
    assert [(p.label, p.observed) for p in example.reference._.pronouns] == [("elle", "Elle")]
    assert "elle" not in str(example.predicted.user_data).lower()


@pytest.mark.parametrize(("noise", "word"), [(0, "Elle"), (1, "il")])
def test_a_text_file_yields_the_derived_views(tmp_path, noise, word):
    examples = read(tmp_path, LINE, derive=["check", "source"], noise=noise)
    views = {e.x._.translation["view"]: e.x._.translation["segments"][0] for e in examples}
    firsts = {view: segment.get("words", [None])[0] for view, segment in views.items()}
    assert firsts == {"text": "___", "check": word, "source": None}


def test_training_needs_a_class_for_each_gap(tmp_path):
    with pytest.raises(InputError, match=r"task\.tsv:2: 0 classes in column 1 for 1 gaps"):
        read(tmp_path, LINE + LINE.removeprefix("elle"))


@pytest.fixture(scope="module")
def trained(sample, tmp_path_factory, pytestconfig):
    folder, output = sample(), tmp_path_factory.mktemp("trained")
    paths = {"paths.train": str(folder / "train.tsv"), "paths.dev": str(folder / "tune.tsv")}
    train(pytestconfig.rootpath / "configs" / "default.cfg", output, overrides=paths)
    return output / "model-best"


def test_a_model_refuses_another_view_or_pair(trained, sample, pronpred):
    nlp = spacy.load(trained)
    with pytest.raises(PronpredError, match="trained for the lemmas view, not for check"):
        nlp(pair(nlp, "It works.", "Il marche."))
    task = sample("en-de") / "tune.tsv"
    result = pronpred("predict", task, "--pair", "en-de", "--model", trained)
    assert result.exit_code == 2
    assert "this model is for en-fr, not en-de" in result.stderr


def test_spacy_benchmark_keeps_the_translation(sample, tmp_path, pytestconfig):
    folder, trained = sample("en-fr", "text"), tmp_path / "model-best"
    paths = {"paths.train": str(folder / "train.tsv"), "paths.dev": str(folder / "tune.tsv")}
    train(pytestconfig.rootpath / "configs" / "default.cfg", tmp_path, overrides=paths)
    nlp = spacy.load(trained)
    references = [example.reference for example in make_reader(folder / "tune.tsv")(nlp)]
    spacy.tokens.DocBin(docs=references, store_user_data=True).to_disk(tmp_path / "dev.spacy")
    scores = evaluate(str(trained), tmp_path / "dev.spacy", output=None, gold_preproc=False)
    assert scores["pronoun_accuracy"] == pytest.approx(nlp.meta["performance"]["pronoun_accuracy"])
