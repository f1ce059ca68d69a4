"""Bawden's oracle: LIMSI with the referent's gender and number read off the gold class.

It shows what perfect coreference would be worth, and is the one place where gold reaches a feature.
"""

from pathlib import Path

import typer

from spacy_pronpred.cli.terminal import guarded
from spacy_pronpred.lang import Pair, get_pair
from spacy_pronpred.pipeline.learning import Lessons
from spacy_pronpred.training.bench import Bench
from spacy_pronpred.training.systems import untrained

CONFIG = Path(__file__).parent.parent / "configs" / "limsi1.cfg"


def reveal(lessons: Lessons, pair: Pair) -> None:
    for doc in lessons.docs:
        doc._.pronoun_antecedents, doc._.pronoun_gender = [], []
    for slot, label, *_ in lessons.labelled(pair):
        # The paper's ilimp reads the full French text, where it can only mark an *il*.
        slot.found_by("pronoun_expletives")["impersonal"] &= label == pair.impersonal
        marks = zip(("gender", "number"), pair.agreement.get(label, ("", "")), strict=True)
        known = {name: {value: 1.0} if value else {} for name, value in marks}
        entry = {"token": slot.token.i, "candidates": []}
        slot.doc._.pronoun_antecedents.append(entry)
        slot.doc._.pronoun_gender.append({**entry, **known})


@guarded
def main(train: Path, output: Path, tests: list[Path]) -> None:
    """Write OUTPUT/en-fr/SET/limsi-oracle.tsv, for scripts/compare.py to report."""
    pair = get_pair("en-fr")
    nlp = untrained(CONFIG, pair)
    nlp.remove_pipe("pronoun_antecedents")
    nlp.remove_pipe("pronoun_gender")
    bench = Bench(pair, train, tests)
    bench.annotate(nlp)
    for lessons in (bench.train, *bench.tests.values()):
        reveal(lessons, pair)
    bench.write("limsi-oracle", bench.predict(nlp), output)


if __name__ == "__main__":
    typer.run(main)
