"""What the components need to know of a language and of a pair. The values are in `lang/xx/`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

OTHER = "OTHER"

UNIVERSAL_TAGS = {
    **{tag: tag for tag in ("ADJ", "ADP", "ADV", "DET", "NOUN", "NUM", "PRON", "VERB", "X")},
    **{"AUX": "VERB", "CCONJ": "CONJ", "SCONJ": "CONJ", "PART": "PRT", "PROPN": "NOUN"},
    **{"PUNCT": ".", "SYM": ".", "INTJ": "X", "SPACE": "X"},
}
"""spaCy's parts of speech as the twelve universal tags of 2012."""

SENTENCE_ENDS = frozenset(".?!")

_WORD = r"[^\W_][\w\u0300-\u036f]*"


def fold(word: str) -> str:
    """The spelling that word lists use: lower case, straight apostrophe, no clitic's hyphen."""
    word = word.lower().replace("’", "'").replace("ʼ", "'")
    if word.startswith("-") and word[-1].isalpha():
        return word.removeprefix("-t-").removeprefix("-")
    return word


def in_case_of(model: str, word: str) -> str:
    """A word with the capitals of another: *Il*, *elle* → *Elle*."""
    if model.isupper() and sum(map(str.isalpha, model)) > 1:
        return word.upper()
    return word[:1].upper() + word[1:] if model[:1].isupper() else word


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    pipelines: tuple[str, ...]
    """spaCy's pipelines, of which we take the first that is installed."""
    tags: Mapping[str, str]
    """spaCy's part of speech → the task's tag."""
    clitics: str
    """A pattern for what is a token though no space sets it off: *qu'*il, geht*'s*."""
    placeholder: str
    """What the tagger reads in place of a hidden pronoun."""
    full_forms: Mapping[str, str]
    """Elided word → the word in full."""
    subject_labels: frozenset[str]
    """The dependency labels of subjects, in spaCy's pipelines for this language."""
    third_person: Mapping[str, str]
    """Pronoun that can carry on a chain → its number: Sing, Plur or empty."""
    determiners: Mapping[str, str]
    """Determiner → the gender that it shows, or empty."""
    always_subjects: frozenset[str]
    """Pronouns that are subjects whatever a parser says."""
    collectives: frozenset[str] = frozenset()
    """Singular nouns that a plural pronoun can take up: *the team … they*."""
    anybody: frozenset[str] = frozenset()
    """Plural nouns that say nothing of sex, whatever their translation's gender: *people*."""
    demonstratives: frozenset[str] = frozenset()
    """Class words that are mostly no pronouns: *this* book, he said *that* it rained."""
    auxiliaries: frozenset[str] = frozenset()
    """Verb forms that stand next to a pronoun: this *is*, je l'*ai* vu."""
    object_clitics: frozenset[str] = frozenset()
    """Object pronouns that go before their verb: je *le* vois."""
    before_pronoun: Mapping[str, str] = field(default_factory=dict)
    """Elided word → what it stands for before a subject pronoun, if `full_forms` is wrong there."""
    resplit: Mapping[tuple[str, str], tuple[str, str]] = field(default_factory=dict)
    """Two tokens as the task files have them → as spaCy's parser expects them."""
    head_first: bool = False
    """Whether the first noun of a compound gives its gender: *pomme de terre*."""
    natural_gender: bool = False
    """Whether only persons are masculine or feminine."""

    @property
    def groups(self) -> frozenset[str]:
        """Nouns for several persons of any sex."""
        return self.collectives | self.anybody

    @cached_property
    def _token(self) -> re.Pattern[str]:
        word = rf"{_WORD}(?:(?!{self.clitics})(?:[-'’]|(?<=\d)[.,](?=\d)){_WORD})*"
        return re.compile(rf"_{{3,}}|{self.clitics}|{word}|\.\.+|--+|\S", re.IGNORECASE)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """The offsets of the tokens of a target text.

        spaCy's tokenizers will not do: they keep *geht's* whole, and split *-t-il* and *-t-elle*
        in different ways, which would give the hidden pronoun away.
        """
        return [match.span() for match in self._token.finditer(text)]

    def tokenize(self, text: str) -> list[str]:
        return self._token.findall(text)

    def in_full(self, word: str) -> str:
        word = fold(word)
        return self.full_forms.get(word, word)

    def task_token(self, word: str, lemma: str, pos: str) -> tuple[str, str]:
        """The task's lemma and tag. A pronoun keeps its form, as spaCy makes *elle* into *lui*."""
        tag = "." if word in SENTENCE_ENDS else self.tags.get(pos, self.tags["X"])
        if lemma == "--":  # the German pipeline's lemma for all punctuation
            return word, tag
        return fold(word) if pos == "PRON" or not lemma.strip() else lemma.replace(" ", "_"), tag


@dataclass(frozen=True, eq=False)
class Pair:
    source: Language
    target: Language
    classes: tuple[str, ...]
    frequent: Mapping[str, str]
    """Source pronoun → its most frequent class."""
    agreement: Mapping[str, tuple[str, str]]
    """Class that agrees with an antecedent → its gender and number. Empty means any."""
    impersonal: str
    """The class of an impersonal subject: *il* pleut."""
    windows: tuple[int, int, int, int]
    """Tiedemann's best context: words before and after in the source, then in the target."""
    history: int
    """His best number of candidate antecedents."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """Other spellings of the classes."""
    stand_ins: tuple[str, ...] = ()
    """Classes that avoid agreement, and can replace nearly any that has it: *c'est cassé*."""

    @property
    def name(self) -> str:
        return f"{self.source.code}-{self.target.code}"

    def source_pronoun(self, word: str) -> str | None:
        """The source pronoun that a word spells, if any."""
        word = self.source.in_full(word)
        return word if word in self.frequent else None

    def classify(self, word: str) -> str:
        """The class of a target word."""
        word = fold(word)
        return word if word in self.classes else self.spellings.get(word, OTHER)

    def gender_shown(self, label: str, pronoun: str) -> str:
        """The antecedent's gender, if a class shows it. *Sie* does for *it*, but not for *they*."""
        gender, number = self.agreement.get(label, ("", ""))
        return gender if number or self.source.third_person.get(pronoun) != "Plur" else ""

    def rivals(self, label: str) -> list[str]:
        """The classes that differ from this one in gender alone."""
        gender, number = self.agreement.get(label, ("", ""))
        return [
            other
            for other, marks in self.agreement.items()
            if gender and marks[0] not in ("", gender) and {number, marks[1]} != {"Sing", "Plur"}
        ]

    def may_hold_pronoun(self, text: str) -> bool:
        """A quick test on untokenized source text. It errs on the side of yes."""
        return self._pronoun.search(text) is not None

    @cached_property
    def _pronoun(self) -> re.Pattern[str]:
        elided = (short for short, full in self.source.full_forms.items() if full in self.frequent)
        words = "|".join([*self.frequent, *(word.strip("'") for word in elided)])
        return re.compile(rf"(?<![a-z])(?:{words})(?:s|ll|d|re|ve)?(?![a-z])", re.IGNORECASE)
