"""A word aligner: two hidden Markov models, one for each direction, trained to agree."""

from .aligner import Aligner, Link
from .batches import Segment

__all__ = ["Aligner", "Link", "Segment"]
