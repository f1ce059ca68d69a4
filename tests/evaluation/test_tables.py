from spacy_pronpred.evaluation.scorer import score
from spacy_pronpred.evaluation.tables import class_table, confusion_table

SCORES = score(["il", "il", "elle"], ["il", "elle", "elle"], ["il", "elle"])


def test_gold_runs_down_and_predictions_across():
    assert confusion_table(SCORES, markdown=True).splitlines() == [
        "| gold / predicted |  il | elle | total |",
        "| ---------------- | --: | ---: | ----: |",
        "| il               |   1 |    1 |     2 |",
        "| elle             |   0 |    1 |     1 |",
        "| total            |   1 |    2 |     3 |",
    ]


def test_the_class_table_ends_with_the_macro_averages():
    assert class_table(SCORES).splitlines() == [
        "class  gold  predicted  correct  precision  recall     F1",
        "il        2          1        1     100.00   50.00  66.67",
        "elle      1          2        1      50.00  100.00  66.67",
        "macro     3          3        2      75.00   75.00  66.67",
    ]
