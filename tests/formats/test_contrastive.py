import json

import pytest

from spacy_pronpred import InputError
from spacy_pronpred.formats.contrastive import Item, pair_of, read_contrastive
from spacy_pronpred.lang import get_pair

ITEM = {
    "source": ["You have a lamp.", "It is not on the table, and that can not be."],
    "context": ["Du hast eine Lampe."],
    "correct": "Sie ist nicht auf dem Tisch, und das kann nicht sein.",
    "wrong": ["Er ist nicht auf dem Tisch, und das kann nicht sein."],
}


def test_items_and_their_pair(write):
    path = write("set.jsonl", f"\ufeff{json.dumps({'id': 1, **ITEM})}\r\n\r\n")
    items = list(read_contrastive(path))
    assert items == [Item(**ITEM)]
    assert pair_of(items, None, path).name == "en-de"
    with pytest.raises(InputError, match="the target is in German, not French"):
        pair_of(items, get_pair("en-fr"), path)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ([], "each line must be an item"),
        ({"source": ["It"]}, "each line must be an item"),
        ({**ITEM, "wrong": []}, "each line must be an item"),
        ({**ITEM, "wrong": "Er"}, "each line must be an item"),
        ({**ITEM, "correct": None}, "each line must be an item"),
        ({**ITEM, "context": []}, "unequal segment counts"),
        ({**ITEM, "correct": "\ud83c"}, ".*surrogate"),
        ({**ITEM, "correct": "x" * 100_001}, ".*limit of 100,000 characters"),
    ],
)
def test_bad_items(record, message, write):
    path = write("set.jsonl", f"{json.dumps(ITEM)}\n{json.dumps(record)}\n")
    with pytest.raises(InputError, match=f":2: {message}"):
        list(read_contrastive(path))


def test_damaged_input_gives_items_or_our_own_error(write, damaged):
    outcomes = set()
    for data in damaged(f"{json.dumps(ITEM)}\n".encode() * 2):
        try:
            outcomes.add(type(list(read_contrastive(write("set.jsonl", data)))))
        except InputError:
            outcomes.add(InputError)
    assert outcomes == {list, InputError}
