"""Tension: how sharply a hidden state's path bends from one token to the next.

Each function takes the last three states, [token, layer, width], and gives one number a layer.
"""

from typing import Any

import numpy as np
from numpy.linalg import norm
from numpy.typing import NDArray

States = NDArray[np.float32]
STALL = 1e-6
"""A step shorter than this share of the state is rounding error, and is masked."""


def tension(states: Any) -> States:
    """Acceleration over speed. A near stall makes it as large as one likes."""
    return _bend(states, earlier=0)


def bounded_tension(states: Any) -> States:
    """Acceleration over the last two speeds together, from 0 on a line to 1 at a U-turn."""
    return _bend(states, earlier=1)


def _bend(states: States, earlier: int) -> States:
    bend = np.full(states.shape[1], np.nan, np.float32)
    if len(states) == 3:
        before, now = np.diff(states, axis=0)
        speed = norm(now, axis=-1) + earlier * norm(before, axis=-1)
        moving = speed > STALL * norm(states[-1], axis=-1)
        np.divide(norm(now - before, axis=-1), speed, out=bend, where=moving)
    return bend
