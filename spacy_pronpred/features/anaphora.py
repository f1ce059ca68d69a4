"""What the ranker is told about a pronoun and each mention that it might take up.

Roles and clause types have the same names in all languages, so that what annotated English
teaches about salience carries over to French and German.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass
from itertools import islice

from spacy.tokens import Token

from ..lang import relations
from ..lang.nouns import is_person
from ..ml.ranker import Question
from .construction import construction
from .discourse import Discourse
from .mentions import NOUNS, Mention, predicate

SENTENCES_BACK = 3
_MOST_OPTIONS = 24
_DEEPEST = 8
_STEPS = (1, 2, 3, 4, 6, 8, 11, 15, 20, 27, 36, 50, 70)
_PROMINENT = frozenset({"subject", "object", "predicate", "possessor"})
_GENDERED = frozenset({"Masc", "Fem"})
UNKNOWN_AGREEMENT = 0.5
_CLASH = 0.005
"""How likely a pronoun is to differ in gender from its noun's tag, which may be wrong."""


@dataclass(frozen=True)
class _Profile:
    """What is known of a mention whatever the pronoun."""

    kind: str
    lemma: str
    determiner: str
    said: str
    """Its role and what is said of it: *subject break*."""
    verb: Token
    clause: str
    ancestors: tuple[int, ...]
    features: list[str]


class Anaphora:
    """Puts the pronouns of one Doc as questions to the ranker."""

    def __init__(self, discourse: Discourse) -> None:
        self.discourse = discourse
        self._profiles: dict[Mention, _Profile] = {}

    def options(self, pronoun: Mention) -> list[Mention]:
        """The mentions that the pronoun might take up, nearest first."""
        options: list[Mention] = []
        for sentence in self.discourse.window(pronoun.sentence, SENTENCES_BACK):
            mentions = self.discourse.mentions(sentence)
            before = bisect_left(mentions, pronoun.start, key=lambda mention: mention.head.i)
            nearest = (mentions[index] for index in range(before - 1, -1, -1))
            possible = (mention for mention in nearest if self._is_possible(pronoun, mention))
            options.extend(islice(possible, _MOST_OPTIONS - len(options)))
        return options

    def question(self, pronoun: Mention, options: list[Mention]) -> Question:
        """The choice among these options and, last, none of them."""
        own = self._profile(pronoun)
        profiles = [self._profile(option) for option in options]
        repeats = Counter(profile.lemma for profile in profiles)
        seen: Counter[str] = Counter()
        rows = []
        for rank, (option, profile) in enumerate(zip(options, profiles, strict=True)):
            role, back = option.attachment.role, pronoun.sentence - option.sentence
            numbers = f"{pronoun.number} {option.number}"
            place = f"{numbers} {role}"
            rows.append(
                [
                    *profile.features,
                    *_relation(pronoun, own, option, profile),
                    f"rank {_step(rank)}",
                    f"rank of number {numbers} {_step(seen[numbers])}",
                    f"rank of role {place} {min(seen[place], 3)}",
                    f"rank in sentence {back} {min(seen[f'{numbers} {back}'], 4)}",
                    f"repeats {bool(option.pronoun)} {min(repeats[profile.lemma], 4)}",
                    f"nearer namesakes {bool(option.pronoun)} {min(seen[profile.lemma], 2)}",
                    f"nearer pronouns {bool(option.pronoun)} {min(seen['pronoun ' + numbers], 2)}",
                ]
            )
            seen.update([numbers, place, f"{numbers} {back}", profile.lemma])
            if option.pronoun and role == "subject":
                seen["pronoun " + numbers] += 1
        context = self._context(pronoun, own)
        none = ["none", *(f"none {feature}" for feature in context)]
        none += (f"none {own.kind} {cue}" for cue in construction(pronoun.head))
        return Question.of(context, [*rows, none])

    def _is_possible(self, pronoun: Mention, mention: Mention) -> bool:
        if mention.end > pronoun.start:
            return False
        if not pronoun.number or mention.number in ("", pronoun.number):
            return True
        if pronoun.number == "Sing" or mention.pronoun:
            return False
        # *They* for one: a collective anywhere, a name nearby, another noun if it is prominent.
        if mention.head.lemma_.lower() in self.discourse.language.collectives:
            return True
        prominent = mention.head.pos_ == "PROPN" or mention.attachment.role in _PROMINENT
        return prominent and pronoun.sentence - mention.sentence <= 1

    def _context(self, pronoun: Mention, own: _Profile) -> list[str]:
        start, _ = self.discourse.bounds(pronoun.sentence)
        governor = pronoun.attachment.governor
        links = (c.text.lower() for c in governor.lefts if c.dep_ in relations.SUBORDINATORS)
        before = self.discourse.doc[pronoun.start - 1].text.lower() if pronoun.start > start else ""
        return [
            f"pronoun {own.kind}",
            f"pronoun number {pronoun.number}",
            f"pronoun role {pronoun.attachment.role}",
            f"pronoun clause {own.clause}",
            f"pronoun place {_step(pronoun.start - start)}",
            f"pronoun said {own.said}",
            f"pronoun predicate {own.verb.pos_}",
            f"pronoun link {next(links, '')}",
            f"pronoun after {before}",
            # Polite *Sie* keeps its capital within a sentence.
            f"pronoun capital {pronoun.start > start and pronoun.head.text.istitle()}",
        ]

    def _profile(self, mention: Mention) -> _Profile:
        if mention not in self._profiles:
            self._profiles[mention] = self._describe(mention)
        return self._profiles[mention]

    def _describe(self, mention: Mention) -> _Profile:
        head, (role, governor, preposition) = mention.head, mention.attachment
        lemma = head.lemma_.lower()
        if mention.pronoun:
            # Gender is kept from the ranker: see `agreement`.
            kind = lemma = mention.number if mention.gender in _GENDERED else mention.pronoun
        elif mention.conjuncts:
            kind = "coordination"
        elif lemma in self.discourse.language.collectives:
            kind = "collective"
        else:
            kind = head.pos_ + " person" * is_person(self.discourse.language.code, head.text)
        verb = predicate(governor) if role == "subject" else governor
        first = head.doc[mention.start]
        determiner = first.text.lower() if first.pos_ in ("DET", "PRON") else first.pos_
        if mention.start == head.i:
            determiner = ""
        ancestors = list(islice(head.ancestors, _DEEPEST))
        finite = next((word for word in ancestors if word.pos_ in ("VERB", "AUX")), governor)
        clause = relations.CLAUSES.get(finite.dep_, "other")
        start, end = self.discourse.bounds(mention.sentence)
        following = head.doc[mention.end] if mention.end < end else None
        features = [
            f"kind {kind} {mention.number}",
            f"role {role}",
            f"role {role} {clause}",
            f"label {head.dep_}",
            f"preposition {preposition}",
            f"depth {len(ancestors)}",
            f"place {_step(mention.start - start)}",
            f"to end {_step(end - mention.end)}",
            f"governor {role} {verb.lemma_.lower()}",
            f"governor tag {role} {verb.pos_}",
            f"sentence ends {head.doc[end - 1].text == '?'}",
            f"before {following.pos_ if following else ''}",
        ]
        if mention.pronoun:
            features.append("is pronoun")
        else:
            features += [f"lemma {lemma}", f"suffix {lemma[-3:]}", f"determiner {determiner}"]
            features.append(f"length {_step(mention.end - mention.start)}")
            features += sorted({f"child {child.dep_}" for child in head.children})
        if role == "predicate":
            subjects = (c for c in governor.lefts if relations.ROLES.get(c.dep_) == "subject")
            features += (
                f"predicate of {c.text.lower() if c.pos_ == 'PRON' else ''}" for c in subjects
            )
        if role == "modifier":
            features.append(f"modifies {relations.ROLES.get(governor.dep_)}")
        said = f"{role} {preposition} {verb.lemma_.lower()}"
        indices = tuple(word.i for word in ancestors)
        return _Profile(kind, lemma, determiner, said, verb, clause, indices, features)


def agreement(pronoun: Mention, mention: Mention) -> float:
    """How likely the pronoun's gender is if it takes up this mention.

    The ranker does not see gender. So, in training, agreement tells it for free which mentions
    can be right, and in use it is multiplied in.
    """
    if not pronoun.gender or not mention.gender:
        return UNKNOWN_AGREEMENT
    return 1.0 if pronoun.gender == mention.gender else _CLASH


def _relation(pronoun: Mention, own: _Profile, option: Mention, other: _Profile) -> list[str]:
    back = pronoun.sentence - option.sentence
    roles = f"{pronoun.attachment.role} {option.attachment.role}"
    governor = option.attachment.governor.i
    if option.head.i in own.ancestors:
        tree = "above"
    elif governor in own.ancestors:
        tree = f"commands {min(own.ancestors.index(governor), 3)}"
    elif pronoun.attachment.governor.i in other.ancestors:
        tree = "below"
    else:
        tree = f"apart {min(back, 1)}"
    features = [
        f"back {back}",
        f"back {back} {roles}",
        f"back {back} {own.kind} {other.kind}",
        f"distance {_step(pronoun.start - option.end)}",
        f"tree {tree}",
        f"tree {tree} {roles}",
        f"tree {tree} {own.clause} {other.clause}",
        f"numbers {pronoun.number} {option.number} {other.kind}",
        f"same said {own.said == other.said} {own.verb.pos_}",
        f"same verb {own.verb.lemma == other.verb.lemma} {own.verb.pos_}",
    ]
    if not option.pronoun:
        features.append(f"noun {pronoun.number} {option.number} {other.lemma}")
        features.append(f"noun said {other.lemma} {own.said}")
        if own.verb.pos_ in NOUNS:
            features.append(f"is said of it {own.verb.lemma == option.head.lemma}")
    return features


def _step(distance: int) -> int:
    return bisect_right(_STEPS, distance)
