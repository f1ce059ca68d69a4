"""pronoun_target: what the view shows of the target, tagged and, if asked, parsed."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..bitext import GAP
from ..bitext.visible import Visible, visible
from ..lang import Language as TargetLanguage
from ..ml.lemma_parser import LemmaParser
from ..models.storage import State
from .annotator import annotator
from .stage import CONFIG, Stage, bundled


class PronounTarget(Stage):
    extension = "pronoun_target"
    needs = ("pronoun_links",)

    def __init__(
        self,
        nlp: Language,
        name: str,
        target: str | None,
        weights: str | None,
        *,
        tag_context: bool,
        parse: bool,
    ) -> None:
        super().__init__(nlp, name, target, weights if parse else "default")
        self.tag_context, self.parse = tag_context, parse

    def bundled_state(self) -> State:
        """Empty for a language with no lemma parser, whose target then stays unparsed."""
        return bundled(f"parser.{self.pair.target.code}", optional=True) if self.parse else {}

    def build(self, state: State) -> LemmaParser:
        return LemmaParser.from_state(state)

    def predict(self, docs: Sequence[Doc]) -> list[Any]:
        language = self.pair.target
        shown = [visible(doc._.pronoun_links, self.pair) for doc in docs]
        wanted = [
            segment
            for target in shown
            if target.view != "lemmas"
            for number, segment in enumerate(target.segments)
            if "words" in segment and (self.tag_context or number in target.blinded)
        ]
        tagged = tag([segment["words"] for segment in wanted], language)
        for segment, (lemmas, tags) in zip(wanted, tagged, strict=True):
            segment.update(lemmas=[_whole(lemma, language) for lemma in lemmas], tags=tags)
        if self.state:
            self._parse(shown)
        return [target.to_json() for target in shown]

    def _parse(self, shown: Sequence[Visible]) -> None:
        wanted = [
            target.segments[number]
            for target in shown
            if target.view != "source"
            for number in sorted({slot["segment"] for slot in target.slots})
        ]
        pronoun = self.pair.target.placeholder
        inputs = [([pronoun if w == GAP else w for w in s["lemmas"]], s["tags"]) for s in wanted]
        for segment, (heads, labels) in zip(wanted, self.engine.parse(inputs), strict=True):
            segment.update(heads=list(map(int, heads)), labels=list(labels))


def tag(
    segments: Sequence[Sequence[str]], language: TargetLanguage
) -> list[tuple[list[str], list[str]]]:
    """The task's lemmas and tags. The tagger reads one and the same pronoun in every gap."""
    filled = [[language.placeholder if word == GAP else word for word in s] for s in segments]
    results = []
    for words, found in zip(
        segments, annotator(language).columns(filled, parse=False), strict=True
    ):
        tokens = [
            (GAP, language.tags["PRON"]) if word == GAP else language.task_token(word, lemma, pos)
            for word, lemma, pos in zip(words, found["lemmas"], found["pos"], strict=True)
        ]
        results.append(([lemma for lemma, _ in tokens], [tag for _, tag in tokens]))
    return results


def _whole(lemma: str, language: TargetLanguage) -> str:
    return language.full_forms.get(lemma, lemma)


@Language.factory(
    "pronoun_target",
    default_config={**CONFIG, "tag_context": False, "parse": False},
    requires=["doc._.pronoun_links"],
    assigns=["doc._.pronoun_target"],
)
def make_target(
    nlp: Language,
    name: str,
    target: str | None,
    weights: str | None,
    tag_context: bool,
    parse: bool,
) -> PronounTarget:
    return PronounTarget(nlp, name, target, weights, tag_context=tag_context, parse=parse)
