"""Which source pronoun each `___` of a target stands for."""

from collections.abc import Mapping, Sequence


def claim_gaps(slots: Mapping[int, tuple[int, bool]], gaps: Sequence[int]) -> list[tuple[int, int]]:
    """Pair pronouns with gaps: by their slots where those are gaps, else the nearest free one."""
    free = set(gaps)
    claimed = {i: j for i, (j, linked) in slots.items() if linked and j in free}
    free -= set(claimed.values())
    left = [(abs(slots[i][0] - j), i, j) for i in slots if i not in claimed for j in free]
    for _, i, j in sorted(left):
        if i not in claimed and j in free:
            claimed[i] = j
            free.remove(j)
    return sorted(claimed.items())
