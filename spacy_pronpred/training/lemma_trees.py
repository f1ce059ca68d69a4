"""Universal Dependencies treebanks as the lemmas view would show them."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..formats.text import read_lines
from ..lang import Language, fold
from ..ml.lemma_parser import Tagged, Tree

Sentence = tuple[Tagged, Tree]

# The treebanks do not agree on the other subtypes.
_SUBTYPES = frozenset({"acl:relcl", "aux:pass", "expl:subj", "nsubj:pass"})


class _Word(NamedTuple):
    id: int
    form: str
    lemma: str
    pos: str
    head: int
    label: str


def read_trees(path: Path, language: Language) -> list[Sentence]:
    """The sentences of a CoNLL-U file, with contractions such as *au* as one token."""
    blocks = groupby(read_lines(path), key=lambda line: bool(line[1].strip()))
    sentences = (list(_tokens(lines, path)) for filled, lines in blocks if filled)
    return [_sentence(tokens, language) for tokens in sentences if tokens]


def _tokens(lines: Iterator[tuple[int, str]], path: Path) -> Iterator[tuple[str, list[_Word]]]:
    """Each written token, with the words that the treebank splits it into."""
    written, last, words = "", 0, []
    for number, line in lines:
        if line.startswith("#"):
            continue
        try:
            index, form, lemma, pos, _, _, head, label, _, _ = line.split("\t")
            if "-" in index:
                written, last = form, int(index.partition("-")[2])
            elif "." not in index:
                words.append(_Word(int(index), form, lemma, pos, int(head), label))
                if int(index) >= last:
                    yield written or form, words
                    written, words = "", []
        except ValueError:
            cause = "not CoNLL-U: a word needs ten columns, with numbers for its id and head"
            raise InputError(cause, path, number) from None


def _sentence(tokens: list[tuple[str, list[_Word]]], language: Language) -> Sentence:
    position = {word.id: index for index, (_, words) in enumerate(tokens) for word in words}
    lemmas, tags, heads, labels = [], [], [], []
    for index, (written, words) in enumerate(tokens):
        # The part that attaches outside stands for the whole: à in "au", lequel in "auquel".
        word = next((word for word in words if position.get(word.head) != index), words[0])
        as_written = word.pos == "PRON" or word.lemma == "_"
        lemmas.append(fold(written if as_written else word.lemma))
        tags.append(language.tags.get(word.pos, language.tags["X"]))
        heads.append(position.get(word.head, index))
        label = word.label if word.label in _SUBTYPES else word.label.partition(":")[0]
        labels.append("ROOT" if heads[-1] == index else label)
        if len(words) > 1 and not as_written:
            # Taggers give "du" or "de" for "du": the parser meets both in training.
            lemmas[-1] = fold(written) if index % 2 else lemmas[-1]
    return (lemmas, tags), (heads, labels)
