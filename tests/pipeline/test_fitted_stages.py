"""The two stages that are fitted on the training text: the language model and the templates."""

import pytest
import spacy

from spacy_pronpred import pair
from spacy_pronpred.pipeline.learning import lessons_for
from spacy_pronpred.training.corpus import make_reader

# Class, removed word, and the target after the gap.
LINES = [
    *[("il", "il|PRON", "pleuvoir|VER .|.")] * 10,
    *[("ce", "c'|PRON", "être|VER beau|ADJ")] * 10,
    *[("OTHER", "qui|PRON", "rester|VER ici|ADV")] * 10,
    *[("OTHER", "NONE", "voilà|VER tout|PRON")] * 10,
]
ALONE = [("on", "on|PRON", "frapper|VER fort|ADV")] * 3


def trained(folder, factory, **config):
    """Each line is a document, but for those of `ALONE`, which share the last one."""
    path = folder / "train.tsv"
    rows = (
        f"{label}\t{word}\tit goes\tREPLACE_0 {rest}\t0-0\t{min(number, len(LINES))}\n"
        for number, (label, word, rest) in enumerate(LINES + ALONE)
    )
    path.write_text("".join(rows), "utf-8")
    nlp = spacy.blank("en")
    nlp.add_pipe("pronoun_aligner")
    nlp.add_pipe("pronoun_target")
    stage = nlp.add_pipe(factory, config={"weights": None, **config})
    lessons = lessons_for(factory, lambda: make_reader(path)(nlp), nlp)
    stage.learn(lessons)
    return nlp, lessons


def found(nlp, rest):
    doc = nlp(pair(nlp, "it goes", f"___ {rest}", view="lemmas"))
    return doc._.get(nlp.pipe_names[-1])[0]


def best(entry):
    return max(entry["scores"], key=entry["scores"].get)


def test_the_language_model_tries_classes_other_words_and_nothing(tmp_path):
    nlp, _ = trained(tmp_path, "pronoun_lm")
    for label, _, rest in set(LINES):
        assert best(found(nlp, rest)) == label
        assert sum(found(nlp, rest)["scores"].values()) == pytest.approx(1)


def test_the_penalty_falls_on_the_empty_filler_alone(tmp_path):
    nlp, _ = trained(tmp_path, "pronoun_lm", penalty=-50.0)
    assert found(nlp, "voilà|VER tout|PRON")["scores"]["OTHER"] < 0.5
    assert found(nlp, "rester|VER ici|ADV")["scores"]["OTHER"] > 0.9


def test_the_language_model_has_no_scores_with_no_translation(tmp_path):
    nlp, _ = trained(tmp_path, "pronoun_lm")
    assert nlp("it goes")._.pronoun_lm == [{"token": 0, "scores": {}}]


def test_templates_can_be_listed_and_name_their_class(tmp_path):
    nlp, _ = trained(tmp_path, "pronoun_templates")
    templates = nlp.get_pipe("pronoun_templates").templates
    assert ("+1:être +2:ADJ", "ce", 10, 1.0) in templates
    assert found(nlp, "être|VER grand|ADJ")["label"] == "ce"
    assert found(nlp, "le|DET chat|NOM")["label"] is None


@pytest.mark.parametrize(
    ("factory", "label"), [("pronoun_lm", best), ("pronoun_templates", lambda x: x["label"])]
)
def test_training_docs_get_values_from_other_documents_alone(tmp_path, factory, label):
    nlp, lessons = trained(tmp_path, factory)
    assert label(found(nlp, ALONE[0][2])) == "on"
    assert label(lessons.docs[-1]._.get(factory)[0]) != "on"
    assert label(lessons.docs[0]._.get(factory)[0]) == "il"
