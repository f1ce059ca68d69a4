"""Classes, tag maps and word lists, per language and pair."""

from ..errors import PronpredError
from .language import OTHER, Language, Pair, fold
from .pairs import ALL

__all__ = ["LANGUAGES", "OTHER", "PAIRS", "Language", "Pair", "fold", "get_pair", "pair_from"]

PAIRS = {pair.name: pair for pair in ALL}
LANGUAGES = {pair.source.code: pair.source for pair in ALL}


def get_pair(name: str) -> Pair:
    try:
        return PAIRS[name.lower()]
    except KeyError:
        supported = ", ".join(PAIRS)
        raise PronpredError(f"unsupported language pair {name}: use one of {supported}") from None


def pair_from(source: str, target: str | None) -> Pair:
    """The pair with these languages. With no target, the first one listed for the source."""
    if target is None:
        target = next((pair.target.code for pair in ALL if pair.source.code == source), "en")
    return get_pair(f"{source}-{target}")
