"""Train the parser of lemmas on DATA/annotated/ud. Writes OUT/parser.xx.bin and METRICS."""

from itertools import chain
from pathlib import Path

import srsly
import typer

from spacy_pronpred.lang import LANGUAGES, Language
from spacy_pronpred.models import storage
from spacy_pronpred.training.lemma_parser import score_parser, train_parser
from spacy_pronpred.training.lemma_trees import Sentence, read_trees


def treebanks(folder: Path, language: Language, split: str) -> dict[str, list[Sentence]]:
    pattern = f"{language.code}_*-ud-{split}.conllu*"
    paths = sorted(folder.glob(pattern))
    if not paths:
        raise typer.BadParameter(f"{folder} has no file named {pattern}", param_hint="DATA")
    return {path.name.partition("-")[0]: read_trees(path, language) for path in paths}


def main(data: Path, out: Path, metrics: Path, lang: str = "fr", epochs: int = 12) -> None:
    language = LANGUAGES[lang]
    folder = data / "annotated" / "ud"
    splits = {split: treebanks(folder, language, split) for split in ("train", "dev", "test")}
    train, dev, test = (list(chain(*files.values())) for files in splits.values())

    candidates = []
    for epoch, parser in enumerate(train_parser(train, language, epochs), start=1):
        candidates.append((score_parser(parser, dev, language), parser))
        typer.echo(f"epoch {epoch}: UAS {candidates[-1][0]['uas']} on dev", err=True)
    dev_scores, best = max(candidates, key=lambda candidate: candidate[0]["uas"])
    storage.write(best.to_state(), out / f"parser.{lang}.bin")

    test_scores = score_parser(best, test, language)
    scores = {
        "dev": dev_scores,
        "test": test_scores,
        "test_by_treebank": {
            name: score_parser(best, sentences, language)
            for name, sentences in splits["test"].items()
        },
    }
    metrics.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(metrics, scores)
    typer.echo(f"UAS {test_scores['uas']} on test")


if __name__ == "__main__":
    typer.run(main)
