"""Whether a source pronoun stands for nothing (*it rains*), for an event or for an entity."""

from collections.abc import Sequence

from scipy.special import expit
from spacy.tokens import Doc, Token

from ..lang import Language, fold, relations
from ..lang.impersonal import is_impersonal
from ..ml.ranker import hash_features, look_up
from ..models.storage import State
from .construction import construction, words_after, words_before
from .mentions import dummy_subject

_BY_EVIDENCE = (0.05, 0.7, 0.95)
"""With no detector: the probability of "pleonastic" when none, one or both of the parser and the
word lists say so. These are not fitted, for want of labelled data."""


def detect(
    doc: Doc, pronouns: Sequence[int], language: Language, state: State | None
) -> list[dict[str, float]]:
    """Each pronoun's probabilities of "pleonastic", "event" and "entity".

    `state` is a trained detector. Without one, rules decide and nothing counts as an event.
    """
    functions = []
    for index in pronouns:
        pronoun = doc[index]
        if language.in_full(pronoun.text) != dummy_subject(language):
            pleonastic = event = 0.0
        elif state is None:
            pleonastic, event = _by_rule(pronoun, language), 0.0
        else:
            cues = construction(pronoun)
            pleonastic = probability(state["pleonastic"], cues)
            # The treebanks that it learned from do not mark weather, time or *it turns out*.
            if _is_listed(pronoun, language):
                pleonastic = max(pleonastic, _BY_EVIDENCE[1])
            event = (1 - pleonastic) * probability(state["event"], cues)
        entity = max(1 - pleonastic - event, 0.0)
        functions.append({"pleonastic": pleonastic, "event": event, "entity": entity})
    return functions


def probability(regression: State, cues: Sequence[str]) -> float:
    """Apply a logistic regression, stored as sorted `keys`, their `weights` and a `bias`."""
    places, found = look_up(regression["keys"], hash_features(sorted(set(cues))))
    return float(expit(regression["weights"][places[found]].sum() + regression["bias"]))


def _by_rule(pronoun: Token, language: Language) -> float:
    return _BY_EVIDENCE[_is_listed(pronoun, language) + (pronoun.dep_ in relations.EXPLETIVES)]


def _is_listed(pronoun: Token, language: Language) -> bool:
    before = [fold(word.lemma_) for word in words_before(pronoun)]
    after = [fold(word.lemma_) for word in words_after(pronoun)]
    return is_impersonal(language.code, before, after, existentials=False)
