"""From a source noun, through the links, to the gender and number of its translation."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from spacy.tokens import Doc

from ..bitext import GAP
from ..lang import Pair, fold
from ..lang.nouns import Noun, is_person, nouns
from .antecedents import LIKELY

UNKNOWN = "unknown"

Dictionary = Mapping[str, Sequence[Any]]
"""Source lemma → its usual translation, and the share of each gender among all of them."""

_EITHER = {"Masc": 0.5, "Fem": 0.5}


class Translated(NamedTuple):
    genders: Mapping[str, float]
    number: str
    word: str | None
    place: tuple[int, int] | None = None
    """Its segment and index, if it stands in the target."""


class Projector:
    def __init__(self, doc: Doc, pair: Pair, dictionary: Dictionary | None = None) -> None:
        self.doc, self.pair, self.dictionary = doc, pair, dictionary or {}
        self.view, self.segments = doc._.pronoun_target["view"], doc._.pronoun_target["segments"]
        self._nouns = nouns(pair.target.code)
        self._noun_tags = {pair.target.tags["NOUN"], pair.target.tags["PROPN"]}
        self.links: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for number, segment in enumerate(self.segments):
            for i, j in sorted(map(tuple, segment.get("links", ()))):
                self.links[segment["start"] + i].append((number, j))

    def translate(self, head: int, before: tuple[int, int] | None = None) -> Translated | None:
        """The noun that a source noun became: in the target, or else in the dictionary.

        In the `check` view only a noun `before` the slot counts, as a later one may agree with it.
        """
        found = self.linked(head, before if self.view == "check" else None)
        token = self.doc[head]
        if found is None and (entry := self.dictionary.get(token.lemma_.lower())):
            found = Translated(entry[1], "", entry[0])
        sexless = self.pair.target.natural_gender and (found is None or "Neut" in found.genders)
        if sexless and is_person(self.pair.source.code, token.text):
            return (found or Translated({}, "", None))._replace(genders=_EITHER)
        return found

    def linked(self, head: int, before: tuple[int, int] | None = None) -> Translated | None:
        places = [place for place in self.links.get(head, ()) if not before or place < before]
        options = []
        for place in places if self.pair.target.head_first else reversed(places):
            noun, sureness = self.noun_at(*place)
            if noun:
                word = self.word_at(*place)
                options.append((sureness, Translated(noun.genders, noun.number, word, place)))
        return max(options, key=lambda option: option[0])[1] if options else None

    def word_at(self, number: int, index: int) -> str:
        segment = self.segments[number]
        return segment.get("written", segment["words"])[index]

    def noun_at(self, number: int, index: int) -> tuple[Noun | None, int]:
        """A target word as a noun, and how much speaks for its being one."""
        word, tag = self.word_at(number, index), self.segments[number]["tags"][index]
        determiners = self.pair.target.determiners
        if word == GAP or not word[:1].isalpha() or fold(word) in determiners:
            return None, 0
        previous = fold(self.word_at(number, index - 1)) if index else ""
        inflected = self.view != "lemmas"
        shown = determiners.get(previous) if inflected else None
        known = self._nouns.lookup(word)
        sureness = 2 * (tag in self._noun_tags) + 2 * bool(known) + (previous in determiners)
        if not sureness or (tag and tag not in self._noun_tags and not known):
            return None, 0
        noun = known or self._nouns.guess(word)
        if shown and (not known or shown in known.genders):  # "le livre" or "la livre"
            noun = Noun({shown: 1.0}, "Sing")
        elif not known and word[0].isupper() and self.pair.target.head_first:
            noun = None  # a name's ending says little
        return (noun if inflected or not noun else noun._replace(number="")), sureness


def of_coordination(conjuncts: Sequence[Translated]) -> Mapping[str, float]:
    """Feminine only if every conjunct is: *Marie et Paul … ils*."""
    feminine = min(conjunct.genders.get("Fem", 0.0) for conjunct in conjuncts)
    return {gender: p for gender, p in (("Fem", feminine), ("Masc", 1 - feminine)) if p}


def mixture(weighted: Iterable[tuple[float, Mapping[str, float]]]) -> dict[str, float]:
    """A distribution in which whatever is not accounted for is unknown."""
    total: dict[str, float] = defaultdict(float)
    for weight, values in weighted:
        for value, share in values.items():
            total[value] += weight * share
    return {**total, UNKNOWN: max(0.0, 1 - sum(total.values()))}


def likeliest(distribution: Mapping[str, float]) -> str:
    """The one best value. It is unknown if none is likely, or if two are level: *l'élève*."""
    known = sorted(((p, v) for v, p in distribution.items() if v != UNKNOWN), reverse=True)
    level = len(known) > 1 and known[0][0] - known[1][0] < 0.01
    return known[0][1] if known and known[0][0] > LIKELY and not level else UNKNOWN


def learn_dictionary(docs: Iterable[Doc], pair: Pair) -> Dictionary:
    words: dict[str, Counter[str]] = defaultdict(Counter)
    genders: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for doc in docs:
        projector = Projector(doc, pair)
        for token in doc:
            if token.pos_ in ("NOUN", "PROPN") and (found := projector.linked(token.i)):
                lemma = token.lemma_.lower()
                # The singular is the form to show.
                words[lemma][found.word or ""] += 1 if found.number == "Plur" else 3
                for gender, share in found.genders.items():
                    genders[lemma][gender] += share
    return {
        lemma: [
            words[lemma].most_common(1)[0][0],
            {gender: round(count / sum(counts.values()), 2) for gender, count in counts.items()},
        ]
        for lemma, counts in sorted(genders.items())
        if lemma.isalpha()
    }
