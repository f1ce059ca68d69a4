"""Which pair a file is in, and whether its text agrees."""

from collections.abc import Collection, Sequence
from pathlib import Path

from ..errors import InputError, PronpredError
from ..lang import LANGUAGES, PAIRS, Pair, get_pair, pair_from
from ..lang.identify import look_swapped, other_language


def fits(pair: Pair, source: str | None, target: str | None) -> bool:
    """Whether these languages, of which either may be unknown, can be the pair's."""
    return source in (None, pair.source.code) and target in (None, pair.target.code)


def pairs_within(given: Pair | None, held: Collection[str]) -> list[Pair]:
    """The pairs that these languages make up, or only the given one."""
    pairs = [given] if given else PAIRS.values()
    return [pair for pair in pairs if pair.source.code in held and pair.target.code in held]


def resolve_pair(given: Pair | None, source: str | None, target: str | None, path: Path) -> Pair:
    """The pair for a file that declares these languages, of which either may be unknown."""
    if given is None:
        try:
            if source is not None:
                return pair_from(source, target)
            fitting = (pair for pair in PAIRS.values() if target in (None, pair.target.code))
            return next(fitting, None) or get_pair(f"en-{target}")
        except PronpredError as error:
            raise InputError(str(error), path) from None
    if fits(given, source, target):
        return given
    swapped = fits(given, target, source)
    cause = (
        f"{'swapped' if swapped else 'wrong'} languages: this is marked as "
        f"{source or '?'}-{target or '?'}, not {given.name}: change --pair, or leave it out"
    )
    raise InputError(cause, path)


def pick_pair(given: Pair | None, source: str | None, held: Collection[str], path: Path) -> Pair:
    """The pair for a file that holds several languages, any of which can be the source."""
    fitting = pairs_within(given, held or LANGUAGES)
    if fitting:
        return next((pair for pair in fitting if pair.source.code == source), fitting[0])
    listed = ", ".join(sorted(held))
    if given:
        cause = f"wrong languages: this holds {listed}, not {given.name}: change --pair"
    else:
        cause = f"unsupported language pair: this holds {listed}: use one of {', '.join(PAIRS)}"
    raise InputError(cause, path)


def refuse_wrong_languages(
    texts: Sequence[tuple[str, str]], pair: Pair, source_path: Path, target_path: Path
) -> None:
    """Raise if these sources and targets are clearly not in the pair's languages."""
    source = " ".join(text[:1000] for text, _ in texts)
    target = " ".join(text[:1000] for _, text in texts)
    if look_swapped(source, target, pair.source.name, pair.target.name):
        cause = (
            f"swapped languages: the source is in {pair.target.name} and the target in "
            f"{pair.source.name}: put the source first, or give "
            f"--pair {pair.target.code}-{pair.source.code}"
        )
        raise InputError(cause, target_path)
    for side, text, expected, path in (
        ("source", source, pair.source, source_path),
        ("target", target, pair.target, target_path),
    ):
        if found := other_language(text, expected.name):
            cause = (
                f"wrong language: the {side} is in {found}, not {expected.name}: "
                f"check the files and their order, or give --pair ({', '.join(PAIRS)})"
            )
            raise InputError(cause, path)
