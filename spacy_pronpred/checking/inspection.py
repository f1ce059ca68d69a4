"""Running a model over windows of segments, and turning its verdicts into findings."""

from collections.abc import Sequence
from typing import NamedTuple

from spacy.tokens import Doc, Span

from ..bitext.pronoun import Pronoun
from ..bitext.translation import pair as pair_doc
from ..features.referent import clarity
from ..formats.document import Segment
from ..lang import Pair, get_pair
from ..lang.knock_on import knock_on
from ..lang.language import in_case_of
from ..running.models import ModelName, load_model
from ..running.windows import Window
from .finding import Excerpt, Finding, Marked, finding_id
from .placeholders import Source, blanked, plain
from .verdict import Verdict, judge

_GENDERS = {"Masc": "masculine", "Fem": "feminine", "Neut": "neuter"}
_NUMBERS = {"Sing": "singular", "Plur": "plural"}


class Entry(NamedTuple):
    segment: Segment
    file: str
    occurrence: int
    """How many identical segments came before it in the file."""


def inspect(model: ModelName, threshold: float, batch: Sequence[Window[Entry]]) -> list[Finding]:
    pair, findings = get_pair(model.pair), []
    for window, doc in zip(batch, run_model(model, batch), strict=True):
        entries = [*window.before, *window.items]
        for number, pronoun, verdict in verdicts(doc, pair):
            mine = len(window.before) <= (pronoun.segment or 0) < len(entries)
            if mine and verdict.confidence >= threshold:
                findings.append(_finding(doc, number, pronoun, verdict, entries, pair))
    return findings


def run_model(model: ModelName, batch: Sequence[Window[Entry]]) -> list[Doc]:
    nlp, docs = load_model(model), []
    for window in batch:
        segments = [entry.segment for entry in (*window.before, *window.items, *window.after)]
        sources = [plain(segment.source) for segment in segments]
        docs.append(pair_doc(nlp, sources, [blanked(segment.target) for segment in segments]))
    return list(nlp.pipe(docs))


def verdicts(doc: Doc, pair: Pair) -> list[tuple[int, Pronoun, Verdict]]:
    """The pronouns that could be wrong, each with its number, in target order."""
    rules, judged = doc._.pronoun_expletives, []
    for number, pronoun in enumerate(doc._.pronouns):
        impersonal = bool(rules and rules[number]["impersonal"])
        if verdict := judge(pronoun, pair, impersonal, clarity(doc, number)):
            judged.append((number, pronoun, verdict))
    return sorted(judged, key=lambda found: (found[1].segment, found[1].start))


def _finding(
    doc: Doc, number: int, pronoun: Pronoun, verdict: Verdict, entries: Sequence[Entry], pair: Pair
) -> Finding:
    slot = doc._.pronoun_links["slots"][number]
    tokens = doc._.pronoun_links["segments"][slot["segment"]]
    segment, file, occurrence = entries[slot["segment"]]
    start, end = tokens["offsets"][slot["index"]]
    found, place = segment.target[start:end], segment.locate(start)
    suggestion = in_case_of(found, verdict.suggestion)
    gender = pair.agreement[verdict.suggestion][0]
    changes = knock_on(pair.target.code, tokens["words"], slot["index"], suggestion, gender)
    offsets = tokens["offsets"]
    antecedent = None if verdict.impersonal else pronoun.antecedent
    return Finding(
        file=file,
        segment=place.segment,
        start=place.offset,
        end=place.offset + len(found),
        found=found,
        suggestion=suggestion,
        confidence=round(verdict.confidence, 3),
        antecedent=antecedent.text if antecedent else None,
        antecedent_translation=pronoun.antecedent_translation if antecedent else None,
        id=finding_id(segment.source, segment.target, start, occurrence),
        line=place.line,
        column=place.column,
        reason=_reason(pronoun, verdict),
        also=tuple(
            (segment.target[offsets[a][0] : offsets[b - 1][1]], new) for a, b, new in changes
        ),
        excerpt=_excerpt(doc, number, pronoun, entries, with_antecedent=antecedent is not None),
    )


def _reason(pronoun: Pronoun, verdict: Verdict) -> str:
    if verdict.impersonal or pronoun.antecedent is None:
        return "the construction is impersonal"
    noun = pronoun.antecedent_translation or pronoun.antecedent.text
    marks = " ".join(filter(None, (_GENDERS.get(pronoun.gender), _NUMBERS.get(pronoun.number))))
    if pronoun.gender in _GENDERS:
        return f"it refers to “{noun}”, which is {marks}"
    return f"it does not seem to agree with “{noun}”"


def _excerpt(
    doc: Doc, number: int, pronoun: Pronoun, entries: Sequence[Entry], *, with_antecedent: bool
) -> Excerpt:
    segments, last = doc._.pronoun_links["segments"], pronoun.segment or 0
    span = pronoun.antecedent if with_antecedent else None
    first = last
    while span and first and segments[first]["start"] > span.start:
        first -= 1
    place = span and _translated_at(doc, number, span)
    sources, targets = [], []
    for n in range(first, last + 1):
        text = doc[segments[n]["start"] : segments[n]["end"]]
        source, token = Source.of(entries[n].segment.source), pronoun.token.i
        marks = (_within(text, source, part) for part in (doc[token : token + 1], span))
        sources.append(Marked(source.shown, *marks))
        word = (pronoun.start or 0, pronoun.end or 0) if n == last else None
        noun = _offsets(doc, *place) if place and place[0] == n else None
        targets.append(Marked(entries[n].segment.target, word, noun))
    return Excerpt(tuple(sources), tuple(targets))


def _within(segment: Span, source: Source, part: Span | None) -> tuple[int, int] | None:
    if part is None or not segment.start <= part.start < segment.end:
        return None
    shift = segment.start_char
    return source.span(part.start_char - shift, min(part.end_char, segment.end_char) - shift)


def _translated_at(doc: Doc, number: int, antecedent: Span) -> Sequence[int] | None:
    """The segment and index of the antecedent's translation."""
    if doc._.pronoun_gender is None:
        return None
    ranked = doc._.pronoun_antecedents[number]["candidates"]
    best = [(c["start"], c["end"]) for c in ranked].index((antecedent.start, antecedent.end))
    return doc._.pronoun_gender[number]["candidates"][best]["place"]


def _offsets(doc: Doc, segment: int, index: int) -> tuple[int, int]:
    """Of a word of `pronoun_target`, whose indices count the gaps that were inserted too."""
    links = doc._.pronoun_links
    inserted = sum(
        not slot["linked"] and slot["segment"] == segment and shown["index"] < index
        for slot, shown in zip(links["slots"], doc._.pronoun_target["slots"], strict=True)
    )
    start, end = links["segments"][segment]["offsets"][index - inserted]
    return start, end
