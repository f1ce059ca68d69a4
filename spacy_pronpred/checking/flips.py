"""Measuring the checker: plant wrong genders in a good translation, and see what it finds."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from spacy.tokens import Doc

from ..bitext.translation import pair as pair_doc
from ..lang import Pair, get_pair
from ..lang.knock_on import Edit, knock_on
from ..lang.language import in_case_of
from ..running.models import ModelName, load_model
from .inspection import verdicts

ONE_IN = 5

Document = tuple[Sequence[str], Sequence[str]]
"""Source and target segments."""


class Trial(NamedTuple):
    right: str
    shown: str
    confidence: float
    """That the shown pronoun is wrong."""


def trials(
    documents: Iterable[Document], model: ModelName, rounds: int = ONE_IN
) -> Iterator[Trial]:
    """Every pronoun with a gender as it stands, and then flipped: another fifth in each round."""
    nlp, pair, chance = load_model(model), get_pair(model.pair), random.Random(0)
    for source, target in documents:
        doc = nlp(pair_doc(nlp, source, target))
        right = {
            number: label
            for number, pronoun in enumerate(doc._.pronouns)
            for label in [pair.classify(pronoun.observed or "")]
            if pair.gender_shown(label, pair.source.in_full(pronoun.token.text))
        }
        yield from _judged(doc, right, right, pair)
        plan = {n: (chance.randrange(ONE_IN), chance.choice(pair.rivals(right[n]))) for n in right}
        for turn in range(rounds):
            if wrong := {n: label for n, (when, label) in plan.items() if when == turn}:
                flipped = nlp(pair_doc(nlp, source, _flipped(doc, wrong, pair)))
                yield from _judged(flipped, right, wrong, pair)


def _judged(doc: Doc, right: dict[int, str], shown: dict[int, str], pair: Pair) -> list[Trial]:
    found = {number: verdict.confidence for number, _, verdict in verdicts(doc, pair)}
    return [Trial(right[number], shown[number], found.get(number, 0.0)) for number in shown]


def _flipped(doc: Doc, wrong: dict[int, str], pair: Pair) -> list[str]:
    """The target with these pronouns, and with the words that agree with them made to agree."""
    links = doc._.pronoun_links
    edits: dict[int, dict[tuple[int, int], str]] = defaultdict(dict)
    for number, label in wrong.items():
        slot = links["slots"][number]
        index, segment = slot["index"], links["segments"][slot["segment"]]
        word, offsets = in_case_of(segment["words"][index], label), segment["offsets"]
        changes = knock_on(
            pair.target.code, segment["words"], index, word, pair.agreement[label][0]
        )
        if not any(first <= index < end for first, end, _ in changes):
            changes.append(Edit(index, index + 1, word))
        for first, end, text in changes:
            edits[slot["segment"]][offsets[first][0], offsets[end - 1][1]] = text
    texts = [segment["text"] for segment in doc._.translation["segments"]]
    for number, changed in edits.items():
        for (start, end), text in sorted(changed.items(), reverse=True):
            texts[number] = texts[number][:start] + text + texts[number][end:]
    return texts


def choose_threshold(found: Sequence[Trial], false_alarms: float) -> float:
    """The lowest, from one half, at which no more than this share of right pronouns is flagged."""
    right = [trial for trial in found if trial.right == trial.shown]
    steps = (percent / 100 for percent in range(50, 100))
    return next((step for step in steps if flagged(right, step) <= false_alarms), 0.99)


def flagged(found: Sequence[Trial], threshold: float) -> float:
    return sum(trial.confidence >= threshold for trial in found) / max(1, len(found))
