"""Choose the settings of the published systems on a tuning file."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import srsly
import typer

from spacy_pronpred.cli.options import Jobs
from spacy_pronpred.cli.terminal import guarded, progress
from spacy_pronpred.evaluation.files import gold_labels
from spacy_pronpred.evaluation.scorer import score
from spacy_pronpred.evaluation.tables import table
from spacy_pronpred.formats.output import open_output
from spacy_pronpred.lang import get_pair
from spacy_pronpred.training import search
from spacy_pronpred.training.bench import Bench
from spacy_pronpred.training.systems import untrained

CONFIGS = Path(__file__).parent.parent / "configs"
PENALTIES = (0.0, -1.0, -2.0, -3.0, -4.0, -6.0, -8.0)

app = typer.Typer(help=__doc__, add_completion=False)


@app.command()
@guarded
def windows(
    pair: str,
    train: Path,
    tune: Path,
    output: Path,
    full: Annotated[bool, typer.Option("--full", help="Try all 171,072 settings.")] = False,
    limit: Annotated[int | None, typer.Option(min=1, help="Train on so many items.")] = None,
    jobs: Jobs = 1,
) -> None:
    """Tiedemann's search. Writes OUTPUT/linear-searched.cfg, and resumes if it is run again."""
    languages = get_pair(pair)
    prepared = search.Search.prepare(
        CONFIGS / "linear.cfg", languages, train, tune, output / "search.db", limit
    )

    def evaluate(settings: Sequence[search.Setting]) -> Iterable[float]:
        return progress(prepared.evaluate(settings, jobs=jobs), unit="settings")

    paper = search.Setting.published(languages)
    trials = search.full_grid(evaluate) if full else search.coordinate_search(evaluate, paper)
    best = search.best(trials)
    with open_output(output / "linear-searched.cfg") as file:
        print(prepared.config_with(best).to_str(interpolate=False), file=file)
    with open_output(output / "search.json") as file:
        tried = [{**setting._asdict(), "macro_recall": x} for setting, x in trials.items()]
        print(srsly.json_dumps(tried), file=file)
    typer.echo(f"published {trials[paper]:.2f}, best of {len(trials)} {trials[best]:.2f}")
    for choice in search.CHOICES:
        others = (f"{getattr(s, choice)}: {trials[s]:.2f}" for s in search.varied(best, choice))
        typer.echo(f"{choice} = {getattr(best, choice)}  ({', '.join(others)})")


@app.command()
@guarded
def penalty(pair: str, train: Path, tune: Path) -> None:
    """Score the `lm` baseline under each penalty on the empty filler."""
    languages = get_pair(pair)
    bench, nlp = Bench(languages, train, [tune]), untrained(CONFIGS / "lm.cfg", languages)
    bench.annotate(nlp)
    lm, gold, rows = nlp.get_pipe("pronoun_lm"), gold_labels(tune, languages), []
    for value in PENALTIES:
        lm.penalty = value
        lm.annotate(bench.tests[tune].docs)
        scores = score(gold, bench.predict(nlp)[tune], languages.classes)
        rows.append([value, scores.macro_recall, scores.accuracy])
    typer.echo(table(["penalty", "macro recall", "accuracy"], rows))


if __name__ == "__main__":
    app()
