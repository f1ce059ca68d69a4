"""Training and scoring the parser of lemmas."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

from spacy.training.batchers import minibatch_by_words
from thinc.api import Adam, fix_random_seed

from ..lang import Language
from ..ml.lemma_parser import LemmaParser
from .lemma_trees import Sentence

_BATCH_WORDS = 400
_LEARN_RATE = 0.002
_DROPOUT = 0.15


def train_parser(
    sentences: Sequence[Sentence], language: Language, epochs: int
) -> Iterator[LemmaParser]:
    """The parser as it stands after each pass over the sentences."""
    fix_random_seed(0)
    rng = random.Random(0)
    counts = Counter(lemma for (lemmas, _), _ in sentences for lemma in lemmas)
    parser = LemmaParser(language.code)
    parser.initialize(sentences)
    optimizer = Adam(_LEARN_RATE, L2=0.01, use_averages=False)
    for epoch in range(epochs):
        shuffled = [_disguise(s, counts, rng) for s in rng.sample(sentences, len(sentences))]
        batches = list(minibatch_by_words(shuffled, _BATCH_WORDS, get_length=_length))
        for step, batch in enumerate(batches):
            optimizer.learn_rate = _LEARN_RATE * (1 - (epoch + step / len(batches)) / epochs)
            parser.update(batch, optimizer, _DROPOUT)
        yield LemmaParser.from_state(parser.to_state())


def score_parser(
    parser: LemmaParser, sentences: Sequence[Sentence], language: Language
) -> dict[str, float]:
    """Attachment scores in percent. Like spaCy's scorer, `uas` and `las` leave out punctuation."""
    trees = parser.parse(tagged for tagged, _ in sentences)
    tokens = [
        (tag != language.tags["PUNCT"], head == gold_head, label == gold_label)
        for ((_, tags), gold), tree in zip(sentences, trees, strict=True)
        for tag, gold_head, gold_label, head, label in zip(tags, *gold, *tree, strict=True)
    ]
    words = [token for token in tokens if token[0]]
    return {
        "words": len(words),
        "uas": _percent([head for _, head, _ in words]),
        "las": _percent([head and label for _, head, label in words]),
        "uas_with_punctuation": _percent([head for _, head, _ in tokens]),
    }


def _disguise(sentence: Sentence, counts: Counter[str], rng: random.Random) -> Sentence:
    """Turn rare lemmas into unknown ones with the same ending, as new text is full of those."""
    (lemmas, tags), tree = sentence
    lemmas = [
        f"{rng.randrange(1000)}{lemma}" if rng.random() < 1 / (1 + counts[lemma]) else lemma
        for lemma in lemmas
    ]
    return (lemmas, tags), tree


def _length(sentence: Sentence) -> int:
    return len(sentence[0][0])


def _percent(right: list[bool]) -> float:
    return round(100 * sum(right) / max(len(right), 1), 2)
