"""Python's garbage collector, in the processes that are ours alone."""

import atexit
import gc


def collect_seldom() -> None:
    """The models are millions of lasting objects, and scanning them again and again is slow."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
