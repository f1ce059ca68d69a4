"""Score `Pronoun.antecedent` and `Pronoun.expletive` on ParCorFull, from the source alone."""

from pathlib import Path
from typing import Any

import spacy
import srsly
import typer
from sklearn.metrics import precision_recall_fscore_support
from spacy.tokens import Doc, Span

from spacy_pronpred.cli.terminal import guarded
from spacy_pronpred.features.mentions import dummy_subject
from spacy_pronpred.lang import get_pair
from spacy_pronpred.training.annotated import Labelled, read_resolved

PAIR = get_pair("en-fr")


def source_stages(weights: Path | None) -> spacy.Language:
    nlp = spacy.blank(PAIR.source.code)
    nlp.add_pipe("pronoun_aligner")
    nlp.add_pipe("pronoun_target")
    for stage, name in (("pronoun_expletives", "pleonastic"), ("pronoun_antecedents", "ranker")):
        file = str(weights / f"{name}.{nlp.lang}.bin") if weights else "default"
        nlp.add_pipe(stage, config={"weights": file})
    nlp.add_pipe("pronoun_predictor")
    return nlp


def add_clusters(doc: Doc, coref: spacy.Language) -> None:
    """Copy the spans alone, so that the parse is the same with and without coreference."""
    resolved = coref(Doc(coref.vocab, [token.text for token in doc]))
    # An empty cluster keeps the ranker from standing in where the pipeline finds none.
    doc.spans["coref_clusters_none"] = []
    for key, spans in resolved.spans.items():
        doc.spans[key] = [Span(doc, span.start, span.end) for span in spans]


def score(passages: list[Labelled], nlp: spacy.Language) -> dict[str, Any]:
    right, wanted, found = [], [], []
    for passage in passages:
        doc = nlp(passage.doc)
        for pronoun in passage.pronouns:
            ours = doc[pronoun.token]._.pronoun
            if pronoun.function == "entity":
                head = ours.antecedent.root.i if ours and ours.antecedent else -1
                right.append(any(start <= head < end for start, end in pronoun.antecedents))
            if PAIR.source.in_full(doc[pronoun.token].text) == dummy_subject(PAIR.source):
                wanted.append(pronoun.function == "pleonastic")
                found.append(ours.expletive > 0.5)
    *figures, _ = precision_recall_fscore_support(wanted, found, average="binary", zero_division=0)
    precision, recall, f1 = (round(100 * figure, 1) for figure in figures)
    accuracy = round(100 * sum(right) / max(len(right), 1), 1)
    return {
        "antecedents": {"pronouns": len(right), "accuracy": accuracy},
        "pleonastic": {"pronouns": sum(wanted), "precision": precision, "recall": recall, "f1": f1},
    }


def main(
    data: Path,
    output: Path | None = typer.Option(None, help="Write the figures to this JSON file too."),
    weights: Path | None = typer.Option(None, help="A folder to use in place of the bundled one."),
    coref: str | None = typer.Option(None, help="A coreference pipeline to replace the ranker."),
) -> None:
    """Read DATA/annotated/parcorfull-it-they.jsonl.gz and print the figures, in percent."""
    passages = list(read_resolved(data / "annotated" / "parcorfull-it-they.jsonl.gz", PAIR.source))
    if coref:
        resolver = spacy.load(coref)
        for passage in passages:
            add_clusters(passage.doc, resolver)
    scores = score(passages, source_stages(weights))
    typer.echo(srsly.json_dumps(scores, indent=2))
    if output:
        output.parent.mkdir(parents=True, exist_ok=True)
        srsly.write_json(output, scores)


if __name__ == "__main__":
    typer.run(guarded(main))
