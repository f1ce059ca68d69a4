"""A dependency parser that sees only lemmas and the task's tags: all that the lemmas view has."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, cast

from spacy.lang.xx import MultiLanguage
from spacy.pipeline import DependencyParser
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model, Optimizer

from ..lang import LANGUAGES
from ..models.storage import State

Tagged = tuple[Sequence[str], Sequence[str]]
"""The lemmas and the tags of a segment."""

Tree = tuple[list[int], list[str]]
"""Each token's head, as an index into its segment, and its label. A root is its own head."""

_WIDTH = 96
_NETWORK = {
    "@architectures": "spacy.TransitionBasedParser.v2",
    "state_type": "parser",
    "extra_state_tokens": False,
    "hidden_width": 96,
    "maxout_pieces": 2,
    "use_upper": True,
    "tok2vec": {
        "@architectures": "spacy.Tok2Vec.v2",
        "embed": {
            "@architectures": "spacy.MultiHashEmbed.v2",
            "width": _WIDTH,
            "attrs": ["ORTH", "TAG", "SUFFIX"],
            "rows": [5000, 200, 1000],
            "include_static_vectors": False,
        },
        "encode": {
            "@architectures": "spacy.MaxoutWindowEncoder.v2",
            "width": _WIDTH,
            "depth": 4,
            "window_size": 1,
            "maxout_pieces": 3,
        },
    },
}
_BATCH_SENTENCES = 128
_STOPS = frozenset({".", "?", "!"})


class LemmaParser:
    def __init__(self, code: str, network: dict[str, Any] = _NETWORK) -> None:
        """An untrained parser for a language. `from_state` gives a trained one."""
        self._language = LANGUAGES[code]
        self._network = network
        # The language's own tokenizer is not needed, and takes seconds to build.
        self._nlp = MultiLanguage()
        parser = self._nlp.add_pipe("parser", config={"model": network})
        self._parser = cast(DependencyParser, parser)

    @classmethod
    def from_state(cls, state: State) -> "LemmaParser":
        self = cls(state["language"], state["network"])
        # The sample only gives the layers their shapes.
        sample = self._example((["."], ["."]), ([0], ["ROOT"]))
        self._parser.initialize(lambda: [sample], nlp=self._nlp, labels=state["moves"])
        for (layer, name), weights in zip(self._parameters(), state["weights"], strict=True):
            layer.set_param(name, weights.astype("float32"))
        return self

    def to_state(self) -> State:
        weights = [layer.get_param(name).astype("float16") for layer, name in self._parameters()]
        return {
            "language": self._language.code,
            "network": self._network,
            "moves": {move: dict(counts) for move, counts in self._parser.label_data.items()},
            "weights": weights,
        }

    def parse(self, segments: Iterable[Tagged]) -> list[Tree]:
        """One tree for each segment, with a root for each of its sentences."""
        trees: list[Tree] = []
        sentences = []
        for lemmas, tags in segments:
            trees.append(([], []))
            sentences += [(trees[-1], lemmas[part], tags[part]) for part in _sentences(lemmas)]
        docs = (self._doc(lemmas, tags) for _, lemmas, tags in sentences)
        parsed = self._parser.pipe(docs, batch_size=_BATCH_SENTENCES)
        for ((heads, labels), _, _), doc in zip(sentences, parsed, strict=True):
            offset = len(heads)
            heads += [offset + token.head.i for token in doc]
            labels += [token.dep_ for token in doc]
        return trees

    def initialize(self, sentences: Sequence[tuple[Tagged, Tree]]) -> None:
        """Take the labels from training data, and draw the first weights."""
        examples = [self._example(*sentence) for sentence in sentences]
        self._parser.initialize(lambda: examples, nlp=self._nlp)

    def update(
        self, sentences: Sequence[tuple[Tagged, Tree]], optimizer: Optimizer, dropout: float
    ) -> None:
        examples = [self._example(*sentence) for sentence in sentences]
        self._parser.update(examples, drop=dropout, sgd=optimizer)

    @property
    def model(self) -> Model:
        return self._parser.model

    def _parameters(self) -> Iterator[tuple[Model, str]]:
        return ((layer, name) for layer in self.model.walk() for name in layer.param_names)

    def _doc(self, lemmas: Sequence[str], tags: Sequence[str], **annotations: Any) -> Doc:
        # Taggers differ on elision (s', se) and may leave a choice open (suivre|être).
        words = [self._language.in_full(lemma.rpartition("|")[2] or lemma) for lemma in lemmas]
        punctuation = self._language.tags["PUNCT"]
        return Doc(
            self._nlp.vocab,
            words=[word or "_" for word in words],
            tags=[punctuation if tag == "." else tag for tag in tags],
            **annotations,
        )

    def _example(self, tagged: Tagged, tree: Tree) -> Example:
        return Example(self._doc(*tagged), self._doc(*tagged, heads=tree[0], deps=tree[1]))


def _sentences(lemmas: Sequence[str]) -> Iterator[slice]:
    """Cut before the first word after a stop, so that closing quotes stay with their sentence."""
    start, stopped = 0, False
    for index, lemma in enumerate(lemmas):
        if stopped and lemma[:1].isalnum():
            yield slice(start, index)
            start, stopped = index, False
        stopped = stopped or lemma in _STOPS
    if start < len(lemmas):
        yield slice(start, len(lemmas))
