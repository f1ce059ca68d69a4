import pytest

from spacy_pronpred.lang.impersonal import is_impersonal

IMPERSONAL = {
    "fr": """_ pleuvoir; _ ne y avoir pas de pain; _ pouvoir y en avoir; _ me falloir du temps;
        _ s' agir de un test; _ être très intéressant de voir; _ suivre|être clair qu' on gagner;
        _ sembler que oui; _ être trois heure; _ faire froid; y avoir -t- _ un pilote ?;
        falloir _ partir ?; être - _ possible de venir; _ exister un solution; si _ vous plaire;
        comment se faire - _ que je comprendre""",
    "de": """_ geben ein problem; heute geben _ brot; weil _ kein brot geben .; _ gehen um geld;
        _ handeln sich um ein test; _ haben gestern regnen; _ sein wichtig , dass wir gehen;
        _ sein schwer , das zu sagen; weil _ wichtig sein , dass wir gehen""",
    "en": """_ be rain; _ seem that we win; _ be not very hard to say; _ be hard for we to say;
        _ be no bread; _ turn out that; _ take year to learn; be _ possible to come""",
}
PERSONAL = {
    "fr": """_; _ être intéressant .; _ être sûr de lui; _ être facile à lire; _ arriver de paris;
        _ sembler fatigué; _ agir vite; _ faire un gâteau; quand il pleuvoir , _ rester là""",
    "de": "_; _ sein wichtig .; _ geben mir kraft; _ gehen nach haus; _ sein rot",
    "en": "_; _ be hard .; _ seem broken; _ be likely to fail; _ be a lamp",
}


def cases(table):
    return [(code, text.strip()) for code, texts in table.items() for text in texts.split(";")]


def judge(code, text):
    before, after = text.split("_")
    return is_impersonal(code, before.split(), after.split())


@pytest.mark.parametrize(("code", "text"), cases(IMPERSONAL))
def test_impersonal_constructions(code, text):
    assert judge(code, text)


@pytest.mark.parametrize(("code", "text"), cases(PERSONAL))
def test_personal_constructions(code, text):
    assert not judge(code, text)
