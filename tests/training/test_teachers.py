import pytest

from spacy_pronpred.features.pleonastic import probability
from spacy_pronpred.lang.en import ENGLISH
from spacy_pronpred.pipeline.annotator import annotator
from spacy_pronpred.training.annotated import Coreference, Labelled, LabelledPronoun
from spacy_pronpred.training.pleonastic import Example, Taught, train_detector
from spacy_pronpred.training.teachers import AntecedentTeacher, PleonasticTeacher

NOUNS = "lamp car ball stone chair box bottle plate book phone cup bag".split()


def parse(text):
    return annotator(ENGLISH).parse([text.split()])[0]


def test_the_detector_learns_cues_that_only_a_teacher_labelled():
    labelled = [Example([name], name) for name in ("pleonastic", "event", "entity")] * 5
    taught = [Taught(["cleft"], 0.9), Taught(["broken"], 0.1)] * 50
    detector = train_detector(labelled, taught, [], ENGLISH)["pleonastic"]
    assert probability(detector, ["cleft"]) > 0.8
    assert probability(detector, ["broken"]) < 0.25


@pytest.mark.slow
@pytest.mark.parametrize("antecedent,option", [((0, 2), 1), ((3, 5), 0)])
def test_the_antecedent_teacher_follows_its_gold_data(antecedent, option):
    *seen, new = (parse(f"The {noun} hit the wall and it broke .") for noun in NOUNS)
    teacher = AntecedentTeacher([Coreference(doc, [[antecedent, (6, 7)]]) for doc in seen], ENGLISH)
    [example] = teacher.examples(new)
    assert example.taught
    assert example.fit[option] > 0.7
    assert example.fit.sum() == pytest.approx(1)


@pytest.mark.slow
def test_the_pleonastic_teacher_labels_new_text():
    texts = {"pleonastic": "Now it is hard to find a {} .", "entity": "And it fell on the {} ."}
    passages = [
        Labelled(parse(text.format(noun)), [LabelledPronoun(1, function)])
        for function, text in texts.items()
        for noun in NOUNS
    ]
    teacher = PleonasticTeacher(passages, ENGLISH)
    [empty] = teacher.examples(parse("So it is easy to lose a key ."))
    [full] = teacher.examples(parse("Then it rolled under the bed ."))
    assert empty.pleonastic > 0.5 > full.pleonastic
    assert teacher.examples(parse("They left .")) == []
