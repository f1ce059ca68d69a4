import json
from pathlib import Path
from typing import Annotated

from typer import Argument

from ..errors import InputError
from .options import DeclaredPair, Json, Model, Output
from .terminal import progress


def contrastive(
    items: Annotated[Path, Argument(metavar="SET", help="A contrastive set in JSONL.")],
    model: Model = "default",
    as_json: Json = False,
    output: Output = None,
    pair: DeclaredPair = None,
) -> None:
    """Measure how often a model prefers the right pronoun to the wrong ones."""
    from ..evaluation.contrastive import outcomes
    from ..formats.contrastive import pair_of, read_contrastive
    from ..formats.output import open_output, refuse_overwrite
    from ..lang import get_pair
    from ..running.models import ModelName, load_model

    refuse_overwrite(output, [items])
    read = list(read_contrastive(items))
    if not read:
        raise InputError("this set has no item", items)
    languages = pair_of(read, get_pair(pair) if pair else None, items)
    # Such sets hold each gender equally often, so the priors of real text would only mislead.
    nlp = load_model(ModelName(languages.name, model, balanced=True))
    correct = sum(outcomes(progress(read, unit="items"), nlp, languages))
    data = {"accuracy": 100 * correct / len(read), "correct": correct, "total": len(read)}
    text = "accuracy {accuracy:.2f} ({correct} of {total})".format(**data)
    with open_output(output) as file:
        print(json.dumps(data) if as_json else text, file=file)
