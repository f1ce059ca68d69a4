"""Random forests, one for each source pronoun: fitted by scikit-learn, stored as plain arrays."""

from collections.abc import Sequence
from typing import Any

import numpy

from ..models.storage import State
from .classifier import Dataset, Item, Vocabulary

_BATCH = 256
_EVIDENCE = 4


def fit_forests(data: Dataset, *, trees: int, max_depth: int) -> State:
    pronouns = numpy.array([item.pronoun for item in data.items])
    forests = {
        str(pronoun): _fit(data.where(pronouns == pronoun), trees, max_depth)
        for pronoun in numpy.unique(pronouns)
    }
    return {"forests": forests, "priors": data.priors}


def _fit(data: Dataset, trees: int, max_depth: int) -> State:
    from sklearn.ensemble import RandomForestClassifier

    vocabulary = Vocabulary.fit(data.items, min_count=2)
    forest = RandomForestClassifier(trees, max_depth=max_depth, random_state=0)
    forest.fit(vocabulary.matrix(data.items), data.labels)
    grown = [estimator.tree_ for estimator in forest.estimators_]
    shares = numpy.concatenate([tree.value[tree.children_left < 0, 0] for tree in grown])
    leaves = numpy.zeros((len(shares), len(data.classes)), "uint8")
    leaves[:, forest.classes_] = numpy.round(255 * shares)
    # Trees are grown depth first: the left child follows its parent, so only the right is stored.
    jumps = [tree.children_right - numpy.arange(tree.node_count) for tree in grown]
    return {
        "keys": vocabulary.keys,
        "importance": forest.feature_importances_.astype("float32"),
        "roots": numpy.cumsum([0, *(tree.node_count for tree in grown[:-1])]),
        "features": numpy.concatenate([tree.feature for tree in grown]).astype("int32"),
        "thresholds": numpy.concatenate([tree.threshold for tree in grown]).astype("float32"),
        "jumps": numpy.concatenate(jumps).clip(min=0).astype("int32"),
        "leaves": leaves,
    }


class Forests:
    def __init__(self, state: State) -> None:
        self.priors = state["priors"]
        self.forests = {pronoun: _Forest(forest) for pronoun, forest in state["forests"].items()}

    def predict(self, items: Sequence[Item]) -> numpy.ndarray:
        scores = numpy.tile(self.priors, (len(items), 1))
        for pronoun, forest in self.forests.items():
            rows = [row for row, item in enumerate(items) if item.pronoun == pronoun]
            for start in range(0, len(rows), _BATCH):
                batch = rows[start : start + _BATCH]
                scores[batch] = forest.predict([items[row] for row in batch])
        return scores

    def explain(self, item: Item, label: int) -> list[str]:
        """The item's features that the forest relies on most, for whichever class."""
        if (forest := self.forests.get(item.pronoun)) is None:
            return []
        _, columns, values = forest.vocabulary.look_up([item])
        ranks = numpy.argsort(-forest.state["importance"][columns] * values, kind="stable")
        return [list(item.features)[i] for i in ranks[:_EVIDENCE]]


class _Forest:
    def __init__(self, state: dict[str, Any]) -> None:
        self.state = state
        self.vocabulary = Vocabulary(state["keys"])
        self.leaf_of = numpy.cumsum(state["features"] < 0, dtype="int32") - 1

    def predict(self, items: Sequence[Item]) -> numpy.ndarray:
        state = self.state
        table = numpy.zeros((len(items), len(state["keys"])), "float32")
        rows, columns, values = self.vocabulary.look_up(items)
        numpy.add.at(table, (rows, columns), values)
        nodes = numpy.tile(state["roots"], len(items))
        walking = numpy.arange(len(nodes))
        while len(walking := walking[state["features"][nodes[walking]] >= 0]):
            at = nodes[walking]
            value = table[walking // len(state["roots"]), state["features"][at]]
            nodes[walking] += numpy.where(value <= state["thresholds"][at], 1, state["jumps"][at])
        leaves = state["leaves"][self.leaf_of[nodes]].reshape(len(items), len(state["roots"]), -1)
        votes = leaves.sum(axis=1, dtype="float64")
        return votes / votes.sum(axis=1, keepdims=True)
