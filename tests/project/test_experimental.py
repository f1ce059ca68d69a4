"""The `experimental` workflow, on a model-written stand-in for OntoGUM and ParCorFull."""

import gzip
import json
from itertools import permutations

import pytest
import spacy
import srsly

pytestmark = pytest.mark.slow
pytest.importorskip("spacy_experimental")

NOUNS = ["lamp", "table", "book", "car", "chair", "bottle"]
PRONOUN = 9


def document(first, second):
    """Here *it* always means the second noun, which our ranker has no reason to believe."""
    return {
        "words": f"The {first} stood by the {second} . Then , it fell .".split(),
        "sentence_starts": [0, 7],
        "clusters": [[[4, 6], [PRONOUN, PRONOUN + 1]]],
        "pronouns": [{"token": PRONOUN, "function": "entity", "antecedents": [[4, 6]]}],
    }


@pytest.fixture(scope="module")
def project(new_project):
    project = new_project()
    folder = project.folder / "data" / "annotated"
    folder.mkdir(parents=True)
    lines = [json.dumps(document(*nouns)) for nouns in permutations(NOUNS, 2)]
    splits = {
        "ontogum.train": lines[::2],
        "ontogum.dev": lines[1::4],
        "parcorfull-it-they": lines[3::4],
    }
    for name, records in splits.items():
        (folder / f"{name}.jsonl.gz").write_bytes(gzip.compress("\n".join(records).encode()))
    project("experimental", data="data", coref_steps=300)
    return project


def test_the_trained_component_is_scored_beside_the_ranker(project):
    coref, ranker = (
        srsly.read_json(project.folder / "metrics" / f"{name}.json")["antecedents"]["accuracy"]
        for name in ("coref", "ranker")
    )
    assert coref == 100 > ranker


def test_the_predictor_follows_its_clusters(project):
    nlp = spacy.load(project.folder / "training" / "coref" / "pipeline")
    doc = nlp("The book stood by the lamp. Then, it fell.")
    assert [span.text for span in doc.spans["coref_clusters_1"]] == ["lamp", "it"]
    (pronoun,) = doc._.pronouns
    assert pronoun.antecedent.text == "the lamp"
