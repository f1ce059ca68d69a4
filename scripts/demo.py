"""Predict the French pronouns of a short passage, then check a pair of subtitle files."""

import subprocess
import sys
from pathlib import Path

import spacy
from wasabi import table

from spacy_pronpred import pair
from spacy_pronpred.cli.terminal import FOUND

ROOT = Path(__file__).parent.parent
PASSAGE = [
    ("I bought a lamp.", "J'ai acheté une lampe."),
    ("It is broken.", "___ est cassée."),
    ("The neighbours came to look.", "Les voisins sont venus voir."),
    ("They could not repair the thing.", "___ n'ont pas pu réparer l'objet."),
    ("It is a pity.", "___ est dommage."),
    ("It is dark here in winter.", "___ fait sombre ici en hiver."),
]
SUBTITLES = ["assets/demo.en.srt", "assets/demo.fr.srt"]


def fill_gaps() -> None:
    nlp = spacy.blank("en")
    nlp.add_pipe("pronoun_predictor")
    source, target = map(list, zip(*PASSAGE, strict=True))
    doc = nlp(pair(nlp, source, target, view="text"))
    rows = [
        (target[p.segment], p.label, f"{p.scores[p.label]:.0%}", p.antecedent or "")
        for p in doc._.pronouns
    ]
    print(" ".join(source))
    header = ("translation", "pronoun", "confidence", "antecedent")
    print(table(rows, header=header, divider=True, max_col=40))


def check_subtitles() -> int:
    print("$ pronpred check", *SUBTITLES, end="\n\n", flush=True)
    command = [sys.executable, "-m", "spacy_pronpred.cli", "check", *SUBTITLES]
    status = subprocess.call(command, cwd=ROOT)
    return 0 if status == FOUND else status  # the subtitles hold a mistake on purpose


if __name__ == "__main__":
    fill_gaps()
    sys.exit(check_subtitles())
