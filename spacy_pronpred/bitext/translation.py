"""A source Doc that carries its translation."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..errors import PronpredError
from ..lang import LANGUAGES, fold
from . import VIEWS, pronoun  # noqa: F401 (`pronoun` registers the getters)
from .extensions import VERSION, versioned
from .views import ends_sentence

Text = str | Sequence[str]
"""A segment, as text or as tokens."""

Links = Sequence[Sequence[int]]


def pair(
    nlp: Language,
    source: str | Sequence[Text],
    target: str | Sequence[Text],
    *,
    view: str | None = None,
    links: Sequence[Links] | None = None,
) -> Doc:
    """An unprocessed Doc of the source, with `doc._.translation` set.

    `source` and `target` are two strings, or two equally long lists of segments. `links` holds
    the (source, target) token indices of each segment, for segments given as token lists.
    With `view="text"` or `"lemmas"`, each `___` in a target is a gap to fill.
    """
    sources = [source] if isinstance(source, str) else list(source)
    targets = [target] if isinstance(target, str) else list(target)
    view = view or "check"
    if view not in VIEWS:
        raise PronpredError(f"unknown view {view!r}: use one of {', '.join(VIEWS)}")
    for name, given in (("target", targets), ("links", links)):
        if given is not None and len(given) != len(sources):
            raise PronpredError(
                f"unequal segment counts: {len(sources)} in the source and {len(given)} in the "
                f"{name}; give one for each source segment"
            )
    segments = [_segment(text, view) for text in targets]
    for number, linked in enumerate(links or ()):
        segments[number]["links"] = _checked(linked, sources[number], targets[number], number)
    parts = [tokenize(nlp, s) if isinstance(s, str) else Doc(nlp.vocab, list(s)) for s in sources]
    doc = join(nlp.vocab, [[token.text for token in part] for part in parts], segments, view, parts)
    # The tokenizer's norms ("n't" is "not") are input to the tagger.
    for token, original in zip(doc, (token for part in parts for token in part), strict=True):
        token.norm_ = original.norm_
    return doc


def tokenize(nlp: Language, text: str) -> Doc:
    """spaCy's tokens, but with a pronoun set apart where it leaves one attached: geht*'s*."""
    doc = nlp.make_doc(text)
    language = LANGUAGES.get(str(nlp.lang))
    if language and ("'" in text or "’" in text):
        splits = [(token, language.tokenize(token.text)) for token in doc if not token.is_alpha]
        with doc.retokenize() as retokenizer:
            for token, parts in splits:
                if (
                    len(parts) == 2
                    and language.full_forms.get(fold(parts[1])) in language.third_person
                ):
                    retokenizer.split(token, parts, heads=[(token, 0), (token, 1)])
    return doc


def join(
    vocab: Vocab,
    sources: Sequence[Sequence[str]],
    segments: Sequence[dict[str, Any]],
    view: str,
    spacing: Sequence[Doc] | None = None,
) -> Doc:
    """The Doc of these tokenized sources. `segments` holds what is known of their targets."""
    words: list[str] = []
    starts: list[Any] = []
    placed, finished = [], True
    for tokens, segment in zip(sources, segments, strict=True):
        placed.append({"start": len(words), "end": len(words) + len(tokens), **segment})
        words += tokens
        if tokens:
            starts += [finished or None] + [None] * (len(tokens) - 1)
            finished = ends_sentence(tokens)
    spaces = None
    if spacing is not None:
        spaces = [bool(t.whitespace_) or t.i == len(part) - 1 for part in spacing for t in part]
        if spaces:
            spaces[-1] = bool(next(part for part in reversed(spacing) if part)[-1].whitespace_)
    doc = Doc(vocab, words, spaces, sent_starts=starts)
    doc._.translation = {"version": VERSION, "view": view, "segments": placed}
    return doc


def translation_of(doc: Doc) -> dict[str, Any]:
    """`doc._.translation`; for plain text, the source view with a segment for each sentence."""
    if translation := versioned(doc, "translation"):
        return translation
    sentences = doc.sents if doc.has_annotation("SENT_START") else [doc[:]]
    return {"view": "source", "segments": [{"start": s.start, "end": s.end} for s in sentences]}


def _segment(target: Text, view: str) -> dict[str, Any]:
    if view == "source":
        return {}
    return {"text": target} if isinstance(target, str) else {"words": list(target)}


def _checked(links: Links, source: Text, target: Text, number: int) -> list[list[int]]:
    if isinstance(source, str) or isinstance(target, str):
        raise PronpredError(f"segment {number}: with `links`, give both sides as lists of tokens")
    for i, j in links:
        if not (0 <= i < len(source) and 0 <= j < len(target)):
            raise PronpredError(
                f"segment {number}: the link {i}-{j} is out of range for {len(source)} source and "
                f"{len(target)} target tokens; count them from 0"
            )
    return [[int(i), int(j)] for i, j in links]
