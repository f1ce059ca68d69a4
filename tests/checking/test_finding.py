import unicodedata

from spacy_pronpred.checking.finding import finding_id

SOURCE, TARGET = "It is broken, it is.", "Il est cassé, il l’est."


def test_the_recipe_never_changes():
    assert finding_id(SOURCE, TARGET, 0, 0) == "447437b849b7"
    assert finding_id(SOURCE, TARGET, 14, 0) == "ee4ce891f87e"


def test_respacing_and_recomposing_keep_the_id():
    target = unicodedata.normalize("NFD", f" {TARGET}").replace(" ", "\n ")
    assert finding_id(f"{SOURCE} ", target, target.index("il"), 0) == finding_id(
        SOURCE, TARGET, 14, 0
    )


def test_other_words_another_pronoun_or_a_repeat_change_the_id():
    ids = {
        finding_id(SOURCE, TARGET, 0, 0),
        finding_id(SOURCE, TARGET, 14, 0),
        finding_id(SOURCE, TARGET, 0, 1),
        finding_id("It is red.", TARGET, 0, 0),
        finding_id(SOURCE, "Il est rouge.", 0, 0),
    }
    assert len(ids) == 5
