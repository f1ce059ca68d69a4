"""The forward-backward algorithm for one direction, over a batch of segments.

The states are the words of one side, which emit the words of the other (Vogel, Ney and Tillmann
1996). An unlinked word leaves the position as it was (Och and Ney 2003).
"""

import numpy as np

REACH = 24
"""Jumps are counted from -REACH to REACH. Longer ones weigh as much as those."""
UNLINKED = 0.2
"""The prior probability that a word has no link."""
_ANY_JUMP = 0.002
"""Added to the weight of every jump, so that a clear translation is linked however far it moved."""


def forward_backward(
    emissions: np.ndarray, unlinked: np.ndarray, lengths: np.ndarray, jumps: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The posterior of each link, shaped like `emissions`, and the expected count of each jump.

    `emissions` is step × segment × state, with 0 for padding. `unlinked` is step × segment, with
    anything positive for padding. `lengths` counts each segment's states.
    """
    steps, size, states = emissions.shape
    # Position 0 is the start of the segment, and state i is at position i + 1.
    positions = np.arange(states + 1)
    distances = np.clip(positions[1:] - positions[:, None], -REACH, REACH) + REACH
    weights = jumps / jumps.sum() + _ANY_JUMP
    moves = weights[distances]
    leave = (1 - UNLINKED) / moves.cumsum(axis=1).T[lengths - 1]
    stay = UNLINKED * unlinked[:, :, None]

    leaving = np.empty((steps, size, states + 1))
    posteriors = np.empty(emissions.shape)
    scales = np.empty((steps, size, 1))
    forward = np.zeros((size, states + 1))
    forward[:, 0] = 1
    for step in range(steps):
        np.multiply(forward, leave, out=leaving[step])
        np.multiply(leaving[step] @ moves, emissions[step], out=posteriors[step])
        forward *= stay[step]
        forward[:, 1:] += posteriors[step]
        scales[step] = forward.sum(axis=1, keepdims=True)
        forward /= scales[step]

    arriving = np.empty(emissions.shape)
    backward = weights[np.clip(lengths[:, None] + 1 - positions, -REACH, REACH) + REACH]
    backward /= (backward * forward).sum(axis=1, keepdims=True)
    for step in reversed(range(steps)):
        backward /= scales[step]
        posteriors[step] *= backward[:, 1:]
        np.multiply(backward[:, 1:], emissions[step], out=arriving[step])
        backward *= stay[step]
        backward += (arriving[step] @ moves.T) * leave

    taken = moves * (leaving.reshape(-1, states + 1).T @ arriving.reshape(-1, states))
    return posteriors, np.bincount(distances.ravel(), taken.ravel(), minlength=len(jumps))
