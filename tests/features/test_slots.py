import random
from functools import cache

import pytest
import spacy

from spacy_pronpred import pair
from spacy_pronpred.features.slots import find_slots
from spacy_pronpred.lang import PAIRS


@cache
def pipeline(name):
    source, target = name.split("-")
    nlp = spacy.blank(source)
    nlp.add_pipe("pronoun_aligner", config={"target": target})
    return nlp


def marked(name, source, target):
    """The target with brackets round the word of each slot."""
    nlp = pipeline(name)
    found = nlp(pair(nlp, source, target))._.pronoun_links
    offsets = found["segments"][0]["offsets"]
    spans = [offsets[slot["index"]] for slot in found["slots"] if slot["linked"]]
    for start, end in sorted(spans, reverse=True):
        target = f"{target[:start]}[{target[start:end]}]{target[end:]}"
    return target


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("en-fr", "Does it fall?", "Tombe-t-[elle] ?"),
        ("en-fr", "Does it fall?", "Tombe-t-[il] ?"),
        ("en-fr", "I think it is broken.", "Je pense qu’[il] est cassé."),
        ("en-fr", "Ask if they are coming.", "Demandez s'[ils] viennent."),
        ("en-fr", "If they say so.", "Si l'[on] le dit."),
        ("en-fr", "It's true.", "[C’]est vrai."),
        ("en-fr", "IT IS RAINING.", "[IL] PLEUT."),
        ("en-fr", "They know it is late.", "[Elles] savent qu'[il] est tard."),
        ("en-fr", "I see it.", "Je [le] vois."),
        ("en-fr", "We have seen it.", "Nous [l']avons vue."),
        ("en-fr", "We can see it.", "On peut [la] voir."),
        ("en-de", "How is it going?", "Wie geht['s]?"),
        ("en-de", "Then it falls.", "Dann fällt [er]."),
        ("fr-en", "Il y a un problème.", "[There]'s a problem."),
        ("fr-en", "Il s'agit d'une carte.", "[This] is a map."),
        ("de-en", "Ich glaube, es gibt Theorien.", "I think that [there] are theories."),
        ("de-en", "Dabei hat er gelacht.", "During that time, [he] laughed."),
        ("de-en", "„Nein“, sagte sie.", '"No," [she] said.'),
        ("de-en", "Erzählen Sie mir von dieser Welt.", "Tell me about this world."),
    ],
)
def test_the_pronouns_word_is_found(name, source, expected):
    assert marked(name, source, expected.replace("[", "").replace("]", "")) == expected


def test_the_last_pronoun_of_2000_words_is_found():
    source, target = "My brother has a car. " * 400, "Mon frère a une voiture. " * 400
    found = marked("en-fr", f"{source}It is red.", f"{target}Elle est rouge.")
    assert found == f"{target}[Elle] est rouge."


@pytest.mark.parametrize(
    ("target", "links", "slot"),
    [
        ("est il là", [(0, 0), (0, 1), (2, 2)], (1, True)),
        ("il est là", [(0, 1), (1, 1), (2, 2)], (0, True)),
        ("tout cet est là", [(0, 0), (0, 1), (1, 2), (2, 3)], (1, True)),
        ("Paul est là", [(1, 1), (2, 2)], (1, False)),
        ("", [], (0, False)),
    ],
    ids=["linked class word", "free class word", "shortest word", "empty gap", "empty target"],
)
def test_which_word_wins(target, links, slot):
    assert find_slots(PAIRS["en-fr"], ["it", "is", "here"], target.split(), links, [0]) == [slot]


@pytest.mark.parametrize(
    ("name", "genders", "others"),
    [
        ("en-fr", "il elle", "est le on , qu' les"),
        ("en-de", "er sie es", "ist das man , dann"),
        ("de-en", "he she it", "is that this , them ?"),
    ],
)
def test_with_any_links_slots_are_distinct_and_blind_to_gender(name, genders, others):
    rng = random.Random(0)
    languages = PAIRS[name]
    for _ in range(200):
        source = rng.choices([*languages.frequent, "x", "y", ","], k=rng.randint(1, 8))
        target = rng.choices([None, *others.split()], k=rng.randint(1, 8))
        links = {(rng.randrange(len(source)), rng.randrange(len(target))) for _ in source}
        pronouns = [i for i, word in enumerate(source) if word in languages.frequent]
        first, *rest = (
            find_slots(languages, source, [word or pronoun for word in target], links, pronouns)
            for pronoun in genders.split()
        )
        assert rest == [first] * len(rest)
        words = [index for index, linked in first if linked]
        assert len(words) == len(set(words))
        assert all(0 <= index <= len(target) - linked for index, linked in first)
