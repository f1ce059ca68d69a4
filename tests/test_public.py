"""What docs/api.md lists. A name may be added here, but never changed or taken away."""

import inspect
from dataclasses import fields
from importlib.metadata import distribution

import pytest
import spacy
import typer

import spacy_pronpred
from spacy_pronpred.cli import app

SETTINGS = {
    "source": "target",
    "aligner": "target weights",
    "target": "target weights tag_context parse",
    "expletives": "target weights",
    "antecedents": "target weights back_off",
    "gender": "target weights number_from",
    "templates": "target weights top min_share",
    "lm": "target weights order penalty whole_text min_count",
    "encoder": "target weights",
    "predictor": "target weights balanced features classifier scorer",
}
FLAGS = {
    "check": "format output pair model threshold doc-ids ignore encoding jobs scheduler",
    "predict": "output pair doc-ids model balanced jobs scheduler",
    "score": "pair json against output",
    "prepare": "view output pair doc-ids encoding jobs scheduler",
    "contrastive": "model json output pair",
}
REGISTERED = """Antecedent Chain Direct Expletives Fitted Frequent LMRanks LMScores LinearSVC Local
    LogisticRegression Neighbours Nothing Pronoun RandomForest Recent Referent SourceSyntax
    SourceWords TargetWords Template Windows"""


def test_the_package():
    names = ["Finding", "InputError", "Pronoun", "PronpredError", "check", "pair"]
    assert spacy_pronpred.__all__ == names
    assert [getattr(spacy_pronpred, name).__name__ for name in names] == names


def test_arguments_and_fields():
    def arguments(function):
        return " ".join(inspect.signature(function).parameters)

    assert arguments(spacy_pronpred.pair) == "nlp source target view links"
    assert arguments(spacy_pronpred.check) == (
        "source target pair model threshold doc_ids ignore encoding jobs scheduler"
    )
    assert arguments(spacy_pronpred.Pronoun) == (
        "token label scores observed segment start end antecedent antecedent_translation gender "
        "number expletive evidence"
    )
    assert {field.name for field in fields(spacy_pronpred.Finding)} >= set(
        """file segment start end found suggestion confidence antecedent antecedent_translation id
        line column reason also""".split()
    )


def test_factories_and_their_settings():
    points = distribution("spacy-pronpred").entry_points.select(group="spacy_factories")
    assert points.names == {f"pronoun_{name}" for name in SETTINGS}
    nlp = spacy.blank("en")
    for name, keys in SETTINGS.items():
        assert set(nlp.get_factory_meta(f"pronoun_{name}").default_config) == set(keys.split())


def test_feature_sets_and_classifiers():
    spacy.blank("en")
    ours = {name for name in spacy.registry.misc.get_all() if name.startswith("spacy_pronpred.")}
    assert ours == {f"spacy_pronpred.{name}.v1" for name in REGISTERED.split()}


@pytest.mark.parametrize("name", FLAGS)
def test_flags(name):
    parameters = typer.main.get_command(app).commands[name].params
    found = {flag[2:] for p in parameters for flag in p.opts if flag.startswith("--")}
    assert found == set(FLAGS[name].split())
