"""From published word lists to the tables of the bundled lexicons."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..lang import fold
from ..lang.fr.forms import SUFFIXES
from ..lang.lexicon import LONGEST_SUFFIX, WordTable, edit_between, noun_key
from ..models.storage import State

GENDERS = {"m": "Masc", "f": "Fem", "n": "Neut"}
NUMBERS = {"s": "Sing", "p": "Plur"}
Row = tuple[str, str, str, str]

_EITHER_SEX = {"Masc": 0.65, "Fem": 0.35}
"""For *un* or *une artiste*. The masculine also serves when the sex is unknown."""
_RARER = 0.25
"""The weight of a dictionary's later sense, or of an inflected homograph: *cours* of *cour*."""
_RARE_ENDS = ("l", "als")
"""Of two masculines, the one that is not the usual: *bel*, *socials*."""
_SUFFIX_NOUNS = 15
_SUFFIX_PURITY = 0.9


class Reading(NamedTuple):
    form: str
    lemma: str
    gender: str
    number: str
    weight: float


def french_lexicon(text: str) -> State:
    lefff = read_lefff(text)
    tables = {"forms": french_forms(lefff)}
    tables |= noun_tables(list(french_nouns(lefff)), french_names(lefff))
    return {name: WordTable.pack(table) for name, table in tables.items()}


def german_lexicon(text: str) -> State:
    common, proper = [], []
    senses: Counter[str] = Counter()
    for row in csv.DictReader(io.StringIO(text)):
        kinds = set(row["pos"].split(","))
        if kinds & {"Toponym", "Vorname", "Eigenname"}:
            # Places are neuter unless they say otherwise: das alte Berlin, die Schweiz.
            gender = GENDERS.get(row["genus"] or ("n" if "Toponym" in kinds else ""))
            if gender and " " not in row["lemma"]:
                key = noun_key(row["lemma"])
                proper.append(Reading(key, key, gender, "Sing", 1))
        elif kinds <= {"Substantiv", "Abkürzung", "adjektivische Deklination"}:
            readings = list(german_readings(row, _RARER ** senses[row["lemma"]]))
            senses[row["lemma"]] += bool(readings)
            common += readings
    return {name: WordTable.pack(table) for name, table in noun_tables(common, proper).items()}


def german_readings(row: dict[str, str], weight: float) -> Iterator[Reading]:
    lemma = noun_key(row["lemma"])
    columns = ("genus", "genus 1", "genus 2", "genus 3", "genus 4")
    listed = [GENDERS[row[column]] for column in columns if row[column] in GENDERS]
    genders = {gender: _RARER ** listed.index(gender) for gender in listed}
    forms = {
        (noun_key(form), "Plur" if "plural" in column else "Sing")
        for column, form in row.items()
        if form and ("singular" in column or "plural" in column)
    }
    if forms and not genders and all(number == "Plur" for _, number in forms):
        genders = dict.fromkeys(GENDERS.values(), 1 / 3)  # "Leute" has no singular to show one
    for form, number in sorted(forms) or [(lemma, "Sing")]:
        if form[0].isalnum() and " " not in form:
            for gender, share in genders.items():
                inflected = _RARER if form != lemma else 1
                yield Reading(form, lemma, gender, number, weight * share * inflected)


def french_nouns(lefff: list[Row]) -> Iterator[Reading]:
    for form, category, lemma, features in lefff:
        if category == "nc":
            genders = dict.fromkeys(shown(features, GENDERS), 1.0) or _EITHER_SEX
            number = only(set(shown(features, NUMBERS)))
            weight = _RARER if form != fold(lemma) else 1
            for gender, share in genders.items():
                yield Reading(noun_key(form), noun_key(lemma), gender, number, weight * share)


def french_names(lefff: list[Row]) -> list[Reading]:
    # The Lefff makes most names masculine, some of them beside a feminine entry: France.
    names = {
        noun_key(form): (gender, only(set(shown(features, NUMBERS))))
        for gender in ("Masc", "Fem")
        for form, category, _, features in lefff
        if category == "np" and gender in shown(features, GENDERS)
    }
    return [Reading(name, name, *marks, 1) for name, marks in names.items()]


def noun_tables(common: list[Reading], proper: list[Reading]) -> dict[str, dict[str, tuple]]:
    nouns = merge(common)
    return {"nouns": nouns, "names": merge(proper), "suffixes": suffixes(nouns)}


def merge(readings: Iterable[Reading]) -> dict[str, tuple]:
    """Form → its genders in whole percent, its number, and the edit to its likeliest lemma."""
    by_form = defaultdict(list)
    for reading in dict.fromkeys(readings):
        by_form[reading.form].append(reading)
    entries = {}
    for form, group in by_form.items():
        weights: dict[str, float] = {}
        for reading in group:
            weights[reading.gender] = max(reading.weight, weights.get(reading.gender, 0))
        lemma = max(group, key=lambda reading: reading.weight).lemma
        number = only({reading.number for reading in group})
        entries[form] = (percentages(weights), number, edit_between(form, lemma))
    return entries


def suffixes(nouns: dict[str, tuple]) -> dict[str, tuple]:
    """Ending → genders and number.

    A common ending that is not telling has no genders, which keeps a shorter one from deciding.
    """
    genders: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    numbers: dict[str, Counter[str]] = defaultdict(Counter)
    for form, (shares, number, _) in nouns.items():
        for length in range(2, min(LONGEST_SUFFIX + 1, len(form))):
            numbers[form[-length:]][number] += 1
            for gender, share in shares:
                genders[form[-length:]][gender] += share / 100
    entries = {}
    for ending, counts in numbers.items():
        if counts.total() >= _SUFFIX_NOUNS:
            enough = _SUFFIX_PURITY * counts.total()
            number, count = counts.most_common(1)[0]
            telling = max(genders[ending].values()) >= enough
            shares = percentages(genders[ending]) if telling else ()
            entries[ending] = (shares, number if count >= enough else "")
    return entries


def percentages(weights: dict[str, float]) -> tuple[tuple[str, int], ...]:
    total = sum(weights.values())
    rounded = ((gender, round(100 * weight / total)) for gender, weight in sorted(weights.items()))
    return tuple((gender, share) for gender, share in rounded if share)


def read_lefff(text: str) -> list[Row]:
    """Form, category, lemma and features, for single words."""
    rows = (line.split("\t") for line in text.splitlines())
    return [
        (fold(form), category, lemma, features.partition("_")[0])
        for form, category, lemma, features in rows
        if form[0].isalpha() and " " not in form and "_" not in form
    ]


def shown(features: str, values: dict[str, str]) -> list[str]:
    """The genders or numbers that a Lefff tag allows."""
    return [value for key, value in values.items() if key in features]


def only(values: set[str]) -> str:
    return next(iter(values)) if len(values) == 1 else ""


def gender_pairs(lefff: list[Row]) -> list[tuple[str, str, str]]:
    """Number, masculine and feminine of each word that has both, the likeliest first."""
    cells: dict[tuple, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for form, category, lemma, features in lefff:
        participle = category == "v" and features.startswith("K")
        if participle or (category in ("adj", "nc") and lemma.islower()):
            for gender in shown(features, GENDERS):
                for number in shown(features, NUMBERS) or NUMBERS.values():
                    cells[category == "nc", lemma, "K" in features, number][gender].append(form)
    ranked = [
        ((is_noun, masculine != lemma, masculine.endswith(_RARE_ENDS), masculine), number, feminine)
        for (is_noun, lemma, _, number), forms in cells.items()
        for masculine in forms["Masc"]
        for feminine in forms["Fem"]
        if masculine != feminine
    ]
    return [(number, rank[-1], feminine) for rank, number, feminine in sorted(ranked)]


def neutral_forms(pairs: list[tuple[str, str, str]]) -> dict[str, str]:
    """One form for all that pairs connect, since homographs make chains: *cru*, *crue*, *crû*."""
    groups: dict[str, list[str]] = {}
    for _, masculine, feminine in pairs:
        group, other = (groups.setdefault(form, [form]) for form in (masculine, feminine))
        if group is not other:
            if len(other) > len(group):
                group, other = other, group
            group += other
            groups.update(dict.fromkeys(other, group))
    return {form: group[0] for form, group in groups.items()}


def french_forms(lefff: list[Row]) -> dict[str, tuple]:
    pairs = gender_pairs(lefff)
    neutral = neutral_forms(pairs)
    others: dict[str, dict[tuple[str, str], str]] = defaultdict(dict)
    # The Lefff also has spoken spellings, such as "p'tite", which must not be the first choice.
    for number, masculine, feminine in sorted(pairs, key=lambda pair: "'" in pair[1] + pair[2]):
        others[masculine].setdefault(("Fem", number), feminine)
        others[feminine].setdefault(("Masc", number), masculine)
    adjectives: dict[str, list[str]] = defaultdict(list)
    verbs: dict[str, list[str]] = defaultdict(list)
    nouns: dict[str, list[str]] = defaultdict(list)
    for form, category, _, features in lefff:
        if features and (category in ("adj", "det") or features.startswith("K")):
            adjectives[form].append(features)
        elif category == "v" and "3" in features:
            verbs[form].append(features)
        elif category == "nc" and form in neutral:
            nouns[form].append(features)
    # Listing "idée" and "poubelle" keeps the suffix rules off them.
    endings = tuple(" ".join(SUFFIXES.values()).replace("/", " ").split())
    lookalikes = {row[0] for row in lefff if row[0].endswith(endings)}
    entries = {}
    for form in {*adjectives, *verbs, *neutral, *lookalikes}:
        tags = adjectives.get(form) or verbs.get(form) or nouns.get(form, [])
        gender, number = (
            only({value for tag in tags for value in shown(tag, values) or [""]})
            for values in (GENDERS, NUMBERS)
        )
        counterparts = tuple(
            (*marks, *edit_between(form, other))
            for marks, other in others[form].items()
            if marks[0] != gender
        )
        entries[form] = (gender, number, edit_between(form, neutral.get(form, form)), counterparts)
    return entries
