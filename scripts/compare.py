"""Train the published systems, and report them beside any other predictions."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from spacy_pronpred.cli.terminal import guarded
from spacy_pronpred.errors import PronpredError
from spacy_pronpred.evaluation.comparison import Result, markdown, read_results, update_page
from spacy_pronpred.evaluation.files import gold_labels
from spacy_pronpred.evaluation.scorer import score
from spacy_pronpred.evaluation.tables import table
from spacy_pronpred.lang import get_pair
from spacy_pronpred.training.bench import Bench
from spacy_pronpred.training.systems import System, read_systems, untrained

CONFIGS = Path(__file__).parent.parent / "configs"
SYSTEMS = read_systems(CONFIGS / "systems.yml")

app = typer.Typer(help=__doc__, add_completion=False)


@app.command()
@guarded
def run(
    pair: str,
    train: Path,
    output: Path,
    tests: list[Path],
    system: Annotated[list[str] | None, typer.Option(help="A name, or a config file.")] = None,
) -> None:
    """Write OUTPUT/PAIR/SET/SYSTEM.tsv, by default for each system published for the pair."""
    languages = get_pair(pair)
    names = system or [n for n, s in SYSTEMS.items() if s.config and languages.name in s.published]
    chosen = {Path(name).stem: find(name) for name in names}
    bench = Bench(languages, train, tests)
    for name, found in chosen.items():
        nlp = untrained(found.config, languages, found.overrides)
        bench.annotate(nlp)
        bench.write(name, bench.predict(nlp), output)
        typer.echo(f"{languages.name} {name}: done", err=True)


@app.command()
@guarded
def ablate(pair: str, train: Path, test: Path) -> None:
    """Score the default system, balanced, without each of its feature sets in turn."""
    languages, prefix = get_pair(pair), "components.pronoun_predictor"
    bench, gold = Bench(languages, train, [test]), gold_labels(test, languages)
    whole = untrained(CONFIGS / "default.cfg", languages)
    bench.annotate(whole)
    rows = []
    for name in ["", *whole.get_pipe_config("pronoun_predictor")["features"]]:
        off = {f"{prefix}.features.{name}.@misc": "spacy_pronpred.Nothing.v1"} if name else {}
        nlp = untrained(CONFIGS / "default.cfg", languages, {f"{prefix}.balanced": True, **off})
        scores = score(gold, bench.predict(nlp)[test], languages.classes)
        rows.append([name or "nothing", scores.macro_recall])
    typer.echo(table(["without", "macro recall"], rows, markdown=True))


def find(name: str) -> System:
    if Path(name).is_file():
        return System(Path(name))
    trainable = [known for known, system in SYSTEMS.items() if system.config]
    if name not in trainable:
        raise PronpredError(
            f"no system {name}: give a config file or one of {', '.join(trainable)}"
        )
    return SYSTEMS[name]


@app.command()
@guarded
def report(predictions: Path, page: Path) -> None:
    """Score all of PREDICTIONS, write the tables into PAGE, and draw systems.svg beside it."""
    results = read_results(predictions, {name: s.published for name, s in SYSTEMS.items()})
    chart = page.with_name("systems.svg")
    page.parent.mkdir(parents=True, exist_ok=True)
    update_page(page, markdown(results, chart.name))
    draw([result for result in results if result.pair == results[0].pair], chart)


def draw(results: Sequence[Result], path: Path) -> None:
    """A row for each system, and a panel for each test set."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    systems = list(dict.fromkeys(result.system for result in results))
    tests = list(dict.fromkeys(result.test for result in results))
    figure = Figure((2 + 3.6 * len(tests), 1.4 + 0.32 * len(systems)), layout="constrained")
    panels = figure.subplots(1, len(tests), sharex=True, sharey=True, squeeze=False)[0]
    for panel, test in zip(panels, tests, strict=True):
        shown = [result for result in results if result.test == test]
        rows = [systems.index(result.system) for result in shown]
        recalls = [result.scores.macro_recall for result in shown]
        panel.hlines(rows, *zip(*(result.interval for result in shown), strict=True), color="C0")
        panel.plot(recalls, rows, "o", color="C0", label="measured here, with 95% interval")
        papers = [result.published for result in shown]
        panel.plot(papers, rows, "x", color="C1", label="published, on the official data")
        for recall, row in zip(recalls, rows, strict=True):
            panel.text(
                0.99,
                row,
                f"{recall:.1f}",
                transform=panel.get_yaxis_transform(),
                ha="right",
                va="center",
            )
        panel.set(title=f"{results[0].pair}, {test}", xlabel="macro recall", xlim=(15, 105))
        panel.set_yticks(range(len(systems)), systems)
        panel.grid(axis="x", alpha=0.3)
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].invert_yaxis()
    legend = panels[0].get_legend_handles_labels()
    figure.legend(*legend, loc="outside lower center", ncols=2, frameon=False)
    # With a fixed salt and no date, the same results give the same file.
    with rc_context({"svg.hashsalt": "", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None})


if __name__ == "__main__":
    app()
