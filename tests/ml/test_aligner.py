import json
import random
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from spacy_pronpred.errors import PronpredError
from spacy_pronpred.lang import PAIRS
from spacy_pronpred.ml.aligner import Aligner
from spacy_pronpred.models import storage

EN_FR = PAIRS["en-fr"]
SENTENCES = [
    ("I bought a red lamp .", "J' ai acheté une lampe rouge ."),
    ("It is broken .", "Elle est cassée ."),
    ("The children play in the garden every day .", "Les enfants jouent au jardin chaque jour ."),
    ("We do n't know why they left .", "Nous ne savons pas pourquoi ils sont partis ."),
    ("My brother works in a hospital .", "Mon frère travaille dans un hôpital ."),
]
SEGMENTS = [(source.split(), target.split()) for source, target in SENTENCES]


@cache
def bundled(name):
    couple = "en-fr" if "fr" in name else "en-de"
    state = storage.read(Path(storage.__file__).with_name(f"aligner.{couple}.bin"))
    return Aligner.from_state(state, PAIRS[name])


def links(name, source, target):
    return bundled(name).align([(source.split(), target.split())])[0]


@pytest.mark.parametrize(
    ("name", "source", "target", "expected"),
    [
        ("en-fr", "a red house", "une maison rouge", [(0, 0), (1, 2), (2, 1)]),
        ("fr-en", "une maison rouge", "a red house", [(0, 0), (1, 2), (2, 1)]),
        ("en-de", "I have seen dogs", "Ich habe Hunde gesehen", [(0, 0), (1, 1), (2, 3), (3, 2)]),
        ("de-en", "Ich habe Hunde gesehen", "I have seen dogs", [(0, 0), (1, 1), (2, 3), (3, 2)]),
    ],
)
def test_links_cross(name, source, target, expected):
    assert links(name, source, target) == expected


def test_unknown_names_are_linked_by_their_spelling():
    assert {(0, 2), (2, 0)} <= set(links("en-fr", "Zorblax and Quixly", "Quixly et Zorblax"))


@pytest.mark.parametrize(
    ("name", "source", "targets"),
    [
        ("en-fr", "It is broken", ["Il est cassé", "Elle est cassée", "C' est cassé"]),
        ("en-fr", "It is broken", ["Il est cassé", "___ est cassé", "IL EST CASSÉ"]),
        ("en-fr", "Tell me if it is", ["Dites s' il l' est", "Dites si elle l' est"]),
        (
            "en-de",
            "It has lost its way",
            ["Er hat seinen Weg verloren", "Sie hat ihren Weg verloren"],
        ),
        ("fr-en", "Il se fait mal", ["He hurts himself", "She hurts herself", "It hurts itself"]),
    ],
)
def test_links_do_not_betray_the_pronoun(name, source, targets):
    first, *others = (links(name, source, target) for target in targets)
    assert first
    assert others == [first] * len(others)


def test_links_do_not_depend_on_the_batch():
    aligner = bundled("en-fr")
    segments = [*SEGMENTS, ([], ["rien"]), (["nothing"], []), ([], [])]
    alone = [aligner.align([segment])[0] for segment in segments]
    assert alone[-3:] == [[], [], []]
    order = random.Random(0).choices(range(len(segments)), k=50)
    assert aligner.align(segments[n] for n in order) == [alone[n] for n in order]
    assert aligner.align([]) == []


def test_a_segment_of_2000_words_is_linked_to_its_end():
    source, target, pronouns = [], [], set()
    rng = random.Random(0)
    while len(source) < 2000:
        english, french = rng.choice(SEGMENTS)
        if english[0] == "It":
            pronouns.add((len(source), len(target)))
        source += english
        target += french
    [found] = bundled("en-fr").align([(source, target)])
    # Not all: where a sentence comes twice running, either translation of it will do.
    assert len(pronouns & set(found)) > 0.95 * len(pronouns)
    assert found[-1] == (len(source) - 1, len(target) - 1)


@pytest.mark.parametrize("lengths", [(2000, 1), (1, 2000)])
def test_sides_of_very_unequal_length(lengths):
    [found] = bundled("en-fr").align([(["house"] * lengths[0], ["maison"] * lengths[1])])
    assert all(i < lengths[0] and j < lengths[1] for i, j in found)


def test_training_is_deterministic_and_learns_a_cipher():
    rng = random.Random(0)
    cipher = {f"w{n}": f"m{n}" for n in range(20)}
    sources = [rng.sample(list(cipher), 5) for _ in range(300)]
    segments = [(words, [cipher[word] for word in rng.sample(words, 5)]) for words in sources]
    saved, again = (storage.dumps(Aligner.fit(EN_FR, segments).to_state()) for _ in range(2))
    assert saved == again
    aligner = Aligner.from_state(storage.loads(saved), EN_FR)
    assert aligner.align([(["w1", "w2", "w3"], ["m3", "m1", "m2"])]) == [[(0, 1), (1, 2), (2, 0)]]


def test_weights_of_another_pair_are_refused():
    with pytest.raises(PronpredError, match="trained for en-fr and cannot align en-de"):
        Aligner.from_state(bundled("en-fr").to_state(), PAIRS["en-de"])


@pytest.mark.slow
def test_error_rate_and_official_slots(shared, tmp_path):
    script = Path(__file__).parents[2] / "scripts" / "evaluate_aligner.py"
    out = tmp_path / "aligner.json"
    subprocess.run([sys.executable, script, shared / "data", out], check=True)
    scores = json.loads(out.read_text())["en-fr"]["ours"]
    assert scores["gold_links"]["aer"] <= 0.15
    assert min(scores[f"slots_{view}"]["recall"] for view in ("text", "lemmas")) >= 0.95
