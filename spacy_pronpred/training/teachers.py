"""Models over the encoder, too slow for everyday use, that label plain text for the fast ones.

From the same few thousand gold pronouns they learn far more than a model of words and trees does.
"""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from spacy.tokens import Doc

from ..features.construction import construction
from ..features.discourse import Discourse
from ..features.mentions import Mention, dummy_subject
from ..lang import Language
from .annotated import Coreference, Labelled
from .antecedent_examples import choices, gold_examples
from .pleonastic import Taught
from .ranker import Example
from .survey import Surveyed, survey

# Chosen on held-out parts of the annotated data.
_ATTENTION_DECAY, _STATE_DECAY = 30.0, 600.0
_PLEONASTIC_C = 0.003
_SCALE = 20
"""Of the features other than attention, which are thus all but free of the decay."""


class AntecedentTeacher:
    """Scores a mention by the attention that the pronoun gives it, and "none" by its state."""

    def __init__(self, documents: Iterable[Coreference], language: Language) -> None:
        self._language = language
        rows, states, fits = [], [], []
        for document in documents:
            seen = _survey_all(document.doc, language)
            for _, pronoun, options in choices(document.doc, language):
                rows.append(_option_features(seen[pronoun.start], options))
                states.append(seen[pronoun.start].states[1])
            fits += [example.fit for example in gold_examples(document, language)]
        self._scaler = StandardScaler().fit(states)
        self._options, self._none = _fit_choices(rows, self._scaler.transform(states), fits)

    def examples(self, doc: Doc) -> Iterator[Example]:
        seen = _survey_all(doc, self._language)
        for anaphora, pronoun, options in choices(doc, self._language):
            scores = _option_features(seen[pronoun.start], options) @ self._options
            state = seen[pronoun.start].states[1]
            scores[-1] += (state - self._scaler.mean_) / self._scaler.scale_ @ self._none
            shares = softmax(scores).astype("float32")
            yield Example(anaphora.question(pronoun, options), shares, taught=True)


class PleonasticTeacher:
    """A regression on the pronoun's states."""

    def __init__(self, passages: Iterable[Labelled], language: Language) -> None:
        self._language = language
        states, wanted = [], []
        for passage in passages:
            seen = survey(passage.doc, (pronoun.token for pronoun in passage.pronouns))
            states += [seen[pronoun.token].states.ravel() for pronoun in passage.pronouns]
            wanted += [pronoun.function == "pleonastic" for pronoun in passage.pronouns]
        regression = LogisticRegression(C=_PLEONASTIC_C, class_weight={True: 2}, max_iter=1000)
        self._model = make_pipeline(StandardScaler(), regression).fit(states, wanted)

    def examples(self, doc: Doc) -> list[Taught]:
        language, seen = self._language, _survey_all(doc, self._language)
        pronouns = [i for i in seen if language.in_full(doc[i].text) == dummy_subject(language)]
        if not pronouns:
            return []
        shares = self._model.predict_proba([seen[i].states.ravel() for i in pronouns])[:, 1]
        return [Taught(construction(doc[i]), p) for i, p in zip(pronouns, shares, strict=True)]


def _survey_all(doc: Doc, language: Language) -> dict[int, Surveyed]:
    """Both teachers ask for the same pronouns, so that one finds the other's work in the cache."""
    return survey(doc, (pronoun.start for pronoun in Discourse(doc, language).pronouns()))


def _option_features(seen: Surveyed, options: Sequence[Mention]) -> np.ndarray:
    """A row for each option, and one for "none"."""
    heads = len(seen.attention)
    rows = np.zeros((len(options) + 1, 2 * heads + 4), "float32")
    for rank, option in enumerate(options):
        head = option.head.i - seen.start
        if head >= 0:
            phrase = seen.attention[:, max(option.start - seen.start, 0) : option.end - seen.start]
            attention = np.concatenate([seen.attention[:, head], phrase.sum(axis=1)])
            rows[rank, : 2 * heads] = np.log1p(100 * attention)
        rows[rank, -4:-1] = head < 0, bool(option.pronoun), np.log1p(rank)
    rows[-1, -1] = 1
    rows[:, -4:] *= _SCALE
    return rows


def _fit_choices(
    rows: Sequence[np.ndarray], states: np.ndarray, fits: Sequence[np.ndarray]
) -> list[np.ndarray]:
    """The weights of the options' features and of the state that make a right option likeliest."""
    features, right = np.concatenate(rows), np.concatenate(fits)
    sizes = np.array([len(fit) for fit in fits])
    firsts, nones, width = sizes.cumsum() - sizes, sizes.cumsum() - 1, features.shape[1]
    decay = np.repeat([_ATTENTION_DECAY, _STATE_DECAY], [width, states.shape[1]])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = (features @ weights[:width].astype("float32")).astype("float64")
        scores[nones] += states @ weights[width:]
        odds = np.exp(scores.clip(-50, 50))
        total, good = np.add.reduceat(odds, firsts), np.add.reduceat(odds * right, firsts)
        errors = odds / total.repeat(sizes) - odds * right / good.repeat(sizes)
        gradient = np.concatenate([errors.astype("float32") @ features, errors[nones] @ states])
        return np.log(total / good).sum() + decay @ weights**2 / 2, gradient + decay * weights

    found = minimize(loss, 0 * decay, jac=True, method="L-BFGS-B", options={"maxiter": 300})
    return np.split(found.x, [width])
