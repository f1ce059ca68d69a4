"""Training the detector of pleonastic and event pronouns."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from ..errors import PronpredError
from ..features.construction import construction
from ..features.mentions import NOUNS, dummy_subject
from ..features.pleonastic import probability
from ..lang import Language
from ..ml.ranker import hash_features
from ..models.storage import State
from .annotated import Coreference, Labelled

_REGULARISATION = 0.3
_PLEONASTIC_WEIGHT, _TAUGHT_WEIGHT = 2.0, 1.5
"""Pleonastic pronouns are the rarer kind: this puts the best F1 on development data near 0.5."""


class Example(NamedTuple):
    cues: list[str]
    function: str
    weight: float = 1.0


class Taught(NamedTuple):
    cues: list[str]
    pleonastic: float
    """A teacher's probability."""


def labelled_examples(passages: Iterable[Labelled]) -> list[Example]:
    return [
        Example(construction(passage.doc[pronoun.token]), pronoun.function)
        for passage in passages
        for pronoun in passage.pronouns
    ]


def train_detector(
    labelled: Sequence[Example],
    taught: Iterable[Taught],
    documents: Iterable[Coreference],
    language: Language,
) -> State:
    """Two regressions: pleonastic or not, and then event or entity."""
    examples = [
        example._replace(weight=_PLEONASTIC_WEIGHT if example.function == "pleonastic" else 1.0)
        for example in labelled
    ]
    for cues, share in taught:
        examples.append(Example(cues, "pleonastic", _TAUGHT_WEIGHT * share))
        examples.append(Example(cues, "referring", 1 - share))
    pleonastic = _regression(examples, "pleonastic")
    referring = [example for example in labelled if example.function in ("event", "entity")]
    for document in documents:
        referring.extend(_referring(document, language, pleonastic))
    return {"pleonastic": pleonastic, "event": _regression(referring, "event")}


def _referring(document: Coreference, language: Language, pleonastic: State) -> Iterator[Example]:
    """A pronoun in a cluster with a noun is an entity; one that refers to no noun is an event."""
    doc = document.doc
    entities = {
        span
        for cluster in document.clusters
        if any(doc[start:end].root.pos_ in NOUNS for start, end in cluster)
        for span in cluster
    }
    for token in doc:
        if language.in_full(token.text) == dummy_subject(language):
            cues = construction(token)
            if (token.i, token.i + 1) in entities:
                yield Example(cues, "entity")
            elif probability(pleonastic, cues) < 0.5:
                yield Example(cues, "event")


def _regression(examples: Sequence[Example], function: str) -> State:
    wanted = [example.function == function for example in examples]
    if len(set(wanted)) < 2:
        raise PronpredError(f"training needs pronouns that are {function} and others that are not")
    vectorizer = DictVectorizer()
    counts = vectorizer.fit_transform(
        dict.fromkeys(hash_features(example.cues).tolist(), 1) for example in examples
    )
    model = LogisticRegression(C=_REGULARISATION, max_iter=1000)
    model.fit(counts, wanted, [example.weight for example in examples])
    return {
        "keys": np.array(vectorizer.feature_names_, np.uint32),
        "weights": model.coef_[0].astype(np.float32),
        "bias": float(model.intercept_[0]),
    }
