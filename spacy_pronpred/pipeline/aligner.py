"""pronoun_aligner: the target's tokens, the word links, and each pronoun's slot."""

import re
from collections.abc import Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..bitext import GAP
from ..bitext.context import near, source_pronouns
from ..bitext.translation import translation_of
from ..features.gaps import claim_gaps
from ..features.slots import find_slots
from ..ml.aligner import Aligner
from ..models.storage import State
from .stage import CONFIG, Stage, bundled


class PronounAligner(Stage):
    extension = "pronoun_links"

    def bundled_state(self) -> State:
        codes = (self.pair.source.code, self.pair.target.code)
        return bundled("aligner." + "-".join(sorted(codes, key=lambda code: code != "en")))

    def build(self, state: State) -> Aligner:
        return Aligner.from_state(state, self.pair)

    def predict(self, docs: Sequence[Doc]) -> list[Any]:
        drafts = [self._draft(doc) for doc in docs]
        unlinked = [
            (segment, ([t.text for t in doc[segment["start"] : segment["end"]]], plain))
            for doc, (view, segments, _) in zip(docs, drafts, strict=True)
            for segment in segments
            if "words" in segment and "links" not in segment
            for plain in [_plain(segment["words"], view)]
        ]
        if unlinked:
            aligned = self.engine.align([sides for _, sides in unlinked])
            for (segment, _), links in zip(unlinked, aligned, strict=True):
                segment["links"] = [list(link) for link in links]
        return [self._finish(doc, *draft) for doc, draft in zip(docs, drafts, strict=True)]

    def _draft(self, doc: Doc) -> tuple[str, list[dict[str, Any]], list[list[int]]]:
        """The view, the segments with the tokens of those that matter, and their pronouns."""
        translation = translation_of(doc)
        view, given = translation["view"], translation["segments"]
        pronouns = source_pronouns(doc, given, self.pair)
        segments = [{"start": segment["start"], "end": segment["end"]} for segment in given]
        for number in near(pronouns, after=1):
            segments[number] |= {k: v for k, v in given[number].items() if k != "text"}
            if (text := given[number].get("text")) is not None:
                spans = _spaced(text) if view == "lemmas" else self.pair.target.spans(text)
                segments[number]["words"] = [text[start:end] for start, end in spans]
                segments[number]["offsets"] = [list(span) for span in spans]
        return view, segments, pronouns

    def _finish(
        self, doc: Doc, view: str, segments: list[dict[str, Any]], pronouns: list[list[int]]
    ) -> dict[str, Any]:
        slots = []
        given = (segment.get("text") or segment.get("words", ()) for segment in _given(doc))
        gapped = view != "check" and any(GAP in target for target in given)
        for number, (segment, indices) in enumerate(zip(segments, pronouns, strict=True)):
            found = self._slots(doc, view, segment, indices, gapped) if indices else []
            segment.pop("gaps", None)
            slots += [
                {"token": segment["start"] + i, "segment": number, "index": j, "linked": linked}
                for i, j, linked in sorted(found)
            ]
        return {"pair": self.pair.name, "view": view, "segments": segments, "slots": slots}

    def _slots(
        self, doc: Doc, view: str, segment: dict[str, Any], pronouns: list[int], gapped: bool
    ) -> list[tuple[int, Any, bool]]:
        if view == "source":
            return [(i, None, False) for i in pronouns]
        if "gaps" in segment:
            return [(i, j, True) for i, j in segment["gaps"]]
        source = [token.text for token in doc[segment["start"] : segment["end"]]]
        words = _plain(segment["words"], view)
        links = [(i, j) for i, j in segment["links"]]
        found = dict(
            zip(pronouns, find_slots(self.pair, source, words, links, pronouns), strict=True)
        )
        if not gapped:
            return [(i, j, linked) for i, (j, linked) in found.items()]
        gaps = [j for j, word in enumerate(words) if word == GAP]
        return [(i, j, True) for i, j in claim_gaps(found, gaps)]


def _given(doc: Doc) -> list[dict[str, Any]]:
    return doc._.translation["segments"] if doc._.translation else []


def _plain(words: Sequence[str], view: str) -> list[str]:
    """Without the tags of the lemmas view."""
    return [word.rpartition("|")[0] or word for word in words] if view == "lemmas" else list(words)


def _spaced(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in re.finditer(r"\S+", text)]


@Language.factory(
    "pronoun_aligner",
    default_config=CONFIG,
    assigns=["doc._.pronoun_links"],
)
def make_aligner(
    nlp: Language, name: str, target: str | None, weights: str | None
) -> PronounAligner:
    return PronounAligner(nlp, name, target, weights)
