import pytest

from spacy_pronpred.errors import InputError
from spacy_pronpred.evaluation.comparison import END, START, markdown, read_results, update_page


def test_systems_are_scored_in_the_given_order_beside_their_published_figures(tmp_path):
    folder = tmp_path / "en-de" / "test"
    folder.mkdir(parents=True)
    for name, labels in {"gold": "er sie", "a": "er er", "b": "er sie", "c": "es es"}.items():
        (folder / f"{name}.tsv").write_text(f"{labels}\n")
    results = read_results(tmp_path, {"c": {}, "b": {"en-de": {"test": 44.69}}})
    found = [(x.system, x.scores.macro_recall, x.published) for x in results]
    assert found == [("c", 0, None), ("b", 40, 44.69), ("a", 20, None)]
    text = " ".join(markdown(results, "chart.svg").split())
    assert "| `b` | 40.00 | 40.0 to 40.0 | 44.69 | 100.00 | 100.00 |" in text
    assert "not the official data" in text


def test_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="no predictions here"):
        read_results(tmp_path, {})


def test_only_the_text_between_the_markers_is_replaced(tmp_path):
    page = tmp_path / "results.md"
    page.write_text(f"before\n{START}\nold\n{END}\nafter\n")
    for text in ("first", "second"):
        update_page(page, text)
    assert page.read_text() == f"before\n{START}\n\nsecond\n\n{END}\nafter\n"


def test_a_page_with_no_markers_gets_them(tmp_path):
    page = tmp_path / "results.md"
    page.write_text("notes")
    update_page(page, "new")
    assert page.read_text() == f"notes\n\n{START}\n\nnew\n\n{END}\n"


@pytest.mark.parametrize("marker", [START, END])
def test_a_page_with_one_marker_is_left_alone(tmp_path, marker):
    page = tmp_path / "results.md"
    page.write_text(f"{marker}\nnotes\n")
    with pytest.raises(InputError, match="one is missing"):
        update_page(page, "new")
    assert page.read_text() == f"{marker}\nnotes\n"
