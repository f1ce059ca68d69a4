import random
from pathlib import Path

import pytest

from spacy_pronpred import InputError
from spacy_pronpred.formats.inputs import open_bitexts
from spacy_pronpred.lang import get_pair


@pytest.fixture(scope="session")
def samples():
    """One small model-written file, or two, for each format."""
    return Path(__file__).parent / "samples"


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def edited(samples, write):
    """A copy of a sample with one thing replaced."""

    def edited(name, old, new, encoding="utf-8"):
        text = (samples / name).read_text("utf-8")
        assert old in text
        return write(name, text.replace(old, new).encode(encoding))

    return edited


@pytest.fixture(scope="session")
def read(samples):
    """The segments of a bitext, given as paths or as the names of samples."""

    def read(*paths, pair=None, **options):
        paths = [samples / path for path in paths]
        bitext, *_ = open_bitexts(paths, pair=pair and get_pair(pair), **options)
        if isinstance(bitext, InputError):
            raise bitext
        return list(bitext.segments())

    return read


@pytest.fixture(scope="session")
def rows(read):
    """Each segment's id, source, and target or reason for being skipped."""

    def rows(*paths, **options):
        return [(s.id, s.source, s.skipped or s.target) for s in read(*paths, **options)]

    return rows


@pytest.fixture(scope="session")
def find(read):
    """The segment, offset, line and column of a word's first occurrence in the target."""

    def find(word, *paths, **options):
        segment = next(s for s in read(*paths, **options) if word in s.target)
        place = segment.locate(segment.target.index(word))
        return place.segment, place.offset, place.line, place.column

    return find


@pytest.fixture(scope="session")
def damaged():
    """Seeded copies of a file with bytes and lines lost, repeated, moved and put in."""
    junk = [
        *(bytes([byte]) for byte in b'\0\xff\r\n\t "\\<>&{}[],:.-#09'),
        *(text.encode() for text in ["\u2028", "\ufeff", "²", "٣", "-->", "&#0;", "\\ud800"]),
        b"9" * 5000,
    ]

    def damaged(data):
        generator = random.Random(data)
        for _ in range(150):
            parts = generator.choice([data.splitlines(True), [bytes([byte]) for byte in data]])
            for _ in range(generator.randint(1, 3)):
                start = generator.randrange(len(parts) + 1)
                end = start + generator.choice([0, 0, 1, 1, 5, len(parts)])
                parts[start:end] = [generator.choice(generator.choice([junk, parts, [b""]]))]
            yield b"".join(parts)

    return damaged
