import json

import pytest

from spacy_pronpred import InputError, Pronoun, check
from spacy_pronpred.checking.flips import Trial, choose_threshold, trials
from spacy_pronpred.checking.verdict import judge
from spacy_pronpred.lang import get_pair
from spacy_pronpred.running import windows
from spacy_pronpred.running.models import ModelName

SOURCE = ["I washed the cups.", "I wonder if they are dry.", "It is raining."]
WRONG = ["J'ai lavé les tasses.", "Je me demande s’ils sont secs.", "Il pleut."]
RIGHT = [WRONG[0], "Je me demande si elles sont sèches.", WRONG[2]]


@pytest.fixture
def files(tmp_path):
    def write(source, target, name="text"):
        paths = [tmp_path / f"{name}.{code}" for code in ("en", "fr")]
        for path, lines in zip(paths, (source, target), strict=True):
            path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return paths

    return write


def test_a_wrong_gender_is_found_with_what_must_change(files):
    (finding,) = check(*files(SOURCE, WRONG), threshold=0.5)
    assert (finding.segment, finding.found, finding.suggestion) == (2, "ils", "elles")
    assert WRONG[1][finding.start : finding.end] == "ils"
    assert (finding.antecedent, finding.antecedent_translation) == ("the cups", "tasses")
    assert finding.also == (("s’ils", "si elles"), ("secs", "sèches"))


def test_the_exit_status_says_whether_anything_was_found(files, pronpred):
    assert pronpred("check", *files(SOURCE, WRONG), "--threshold", 0.5).exit_code == 1
    clean = pronpred("check", *files(SOURCE, RIGHT), "--threshold", 0.5, "--format", "json")
    assert clean.exit_code == 0
    assert json.loads(clean.stdout) == {"checked": 3, "findings": [], "skipped": []}


@pytest.mark.parametrize("target", ["C'est cassé.", "Ça ne marche plus.", "La lampe est cassée."])
def test_another_good_translation_is_no_finding(files, target):
    paths = files(["I bought a lamp.", "It is broken."], ["J'ai acheté une lampe.", target])
    assert check(*paths, threshold=0) == []


def test_a_gendered_pronoun_in_an_impersonal_construction(files):
    (finding,) = check(*files(["It is necessary to leave."], ["Elle faut partir."]))
    assert (finding.found, finding.suggestion, finding.antecedent) == ("Elle", "Il", None)


def test_no_conflict_with_the_antecedent_is_no_verdict(nlp):
    doc, pair = nlp.make_doc("lamp it"), get_pair("en-fr")
    scores = dict.fromkeys(pair.classes, 0.0) | {"il": 0.9, "elle": 0.1}
    known = {"observed": "elle", "antecedent": doc[:1], "number": "Sing"}
    assert judge(Pronoun(doc[1], "il", scores, gender="Fem", **known), pair, False, 1) is None
    assert judge(Pronoun(doc[1], "il", scores, gender="Masc", **known), pair, False, 1)[0] == "il"


def test_a_rejected_finding_stays_silent_after_edits_elsewhere(files, tmp_path):
    (finding,) = check(*files(SOURCE, WRONG), threshold=0.5)
    (tmp_path / "ignore").write_text(f"{finding.id}\n")
    edited = files(["Good morning.", *SOURCE], ["Bonjour.", *WRONG], "edited")
    assert [other.segment for other in check(*edited, threshold=0.5)] == [3]
    assert check(*edited, threshold=0.5, ignore=tmp_path / "ignore") == []


def test_context_never_crosses_a_document(files, tmp_path):
    (tmp_path / "ids").write_text("a\nb\nb\n")
    assert check(*files(SOURCE, WRONG), threshold=0.5, doc_ids=tmp_path / "ids") == []


def test_context_crosses_blank_lines_and_windows(files, monkeypatch):
    monkeypatch.setattr(windows, "CHARACTERS", 1)
    paths = files([SOURCE[0], "", *SOURCE[1:]], [WRONG[0], "", *WRONG[1:]])
    assert [finding.segment for finding in check(*paths, threshold=0.5)] == [3]


def test_one_bad_file_does_not_stop_the_others(files, pronpred, tmp_path):
    files(SOURCE, WRONG, "good")
    bad = files(SOURCE, WRONG[:2], "bad")
    result = pronpred("check", tmp_path, "--threshold", 0.5, "--format", "json")
    assert result.exit_code == 2
    assert "unequal line counts" in result.stderr
    assert [f["file"] for f in json.loads(result.stdout)["findings"]] == [str(tmp_path / "good.fr")]
    with pytest.raises(InputError, match="unequal line counts"):
        check(*bad)


def test_an_input_is_never_the_output(files, pronpred):
    source, target = files(SOURCE, WRONG)
    assert pronpred("check", source, target, "-o", target).exit_code == 2
    assert target.read_text(encoding="utf-8").splitlines() == WRONG


def test_each_pronoun_is_flipped_once():
    found = list(trials([(SOURCE, RIGHT)], ModelName("en-fr")))
    confidence = {trial[:2]: trial.confidence for trial in found}
    assert confidence.keys() == {("elles", "elles"), ("elles", "ils"), ("il", "il"), ("il", "elle")}
    assert confidence["elles", "ils"] > 0.5 > confidence["elles", "elles"]


def test_the_threshold_is_the_lowest_with_few_false_alarms():
    found = [Trial("il", "il", confidence) for confidence in (0.1, 0.2, 0.605, 0.9)]
    assert choose_threshold([*found, Trial("il", "elle", 0.95)], false_alarms=0.25) == 0.61


CASES = {
    ("story.en.txt", "story.fr.txt"): [(2, "Il", "Elle", "lampe"), (5, "ils", "elles", "chaises")],
    ("story.en.txt", "story.de.txt"): [(2, "Es", "Sie", "Lampe")],
    ("film.en.srt", "film.fr.srt"): [(2, "Il", "Elle", "valise")],
    ("manual.xlf",): [("a2", "Il", "Elle", "batterie")],
    ("app.po",): [(1, "il", "elle", "clé")],
}


@pytest.mark.slow
@pytest.mark.parametrize("names", CASES)
def test_the_shared_cases(shared, names):
    def found(model):
        findings = check(*(shared / "cases" / name for name in names), model=model)
        return [(f.segment, f.found, f.suggestion, f.antecedent_translation) for f in findings]

    assert found("accurate") == CASES[names]
    assert set(found("default")) <= set(CASES[names])


def test_agreement_by_sense_is_no_finding(files):
    def found(english, french):
        paths = files(
            [f"I met those {english}.", "They left."], [f"J'ai vu ces {french}.", "Ils partent."]
        )
        return [finding.suggestion for finding in check(*paths, threshold=0.3)]

    assert found("women", "femmes") == ["Elles"]
    assert found("people", "personnes") == []


@pytest.mark.parametrize("placeholder", ["%s", "%1$s", "%(name)s", "{0}", "{{it}}", "${name}"])
def test_placeholders_disturb_neither_words_nor_offsets(files, placeholder):
    source = f"The chair {placeholder} cannot be used because it is broken."
    target = f"La chaise {placeholder} ne peut pas servir car il est cassé."
    (finding,) = check(*files([source], [target]), threshold=0.3)
    assert (finding.antecedent, finding.antecedent_translation) == ("The chair", "chaise")
    assert target[finding.start :] == "il est cassé."
    (shown,) = finding.excerpt.source
    assert (shown.text, shown.text[shown.pronoun[0] :]) == (source, "it is broken.")
