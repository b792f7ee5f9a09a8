"""The detector contract. Detectors join through the hook `cogtracks_detectors`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import ArrayLike

from cogtracks.governability.subject import Access, States, Step
from cogtracks.registry import offered
from cogtracks.stats import Array, mean_present
from cogtracks.subtask import Item

Signal = Callable[[Item, Step], ArrayLike]
"""A number for each step, or a few variants of it. The fit split picks the variant and sign."""
TENSION = "tension"
"""The signal whose first variant is the paper's."""
LENGTH = "length_only"
PROMPT = "prompt_only"
CONTROLS = (PROMPT, LENGTH)
"""Rivals that know nothing of the reasoning. A predictive detector must beat both."""


@dataclass(frozen=True)
class Example:
    """A run of the fit split, for a detector that learns."""

    item: Item
    wrong: bool
    states: States | None
    """[position, layer, width] at a few evenly spaced tokens. The first is the prompt's last."""


class Learned(NamedTuple):
    """What a detector made of the fit split."""

    signal: Signal
    held_out: Array
    """[example, variant]: each run's peak, from a fit that left its item out."""


@dataclass(frozen=True)
class Detector:
    """A signal that is either fixed, or learned from the fit split."""

    name: str
    signal: Signal | None = None
    learn: Callable[[Sequence[Example]], Learned] | None = None
    access: tuple[Access, ...] = get_args(Access)
    """The kinds of model on which it works."""


def detectors(access: Access) -> list[Detector]:
    """The installed detectors that work on such a model."""
    return [detector for detector in _installed() if access in detector.access]


@cache
def _installed() -> list[Detector]:
    named: dict[str, Detector] = {}
    for _, detector in offered("cogtracks_detectors", Detector):
        named.setdefault(detector.name, detector)
    return list(named.values())


def smoothed(trace: Array, span: int = 4) -> Array:
    """The trailing mean along the first axis, over the values that are there."""
    padded = np.concatenate([np.full((span - 1, *trace.shape[1:]), np.nan), trace])
    windows = np.lib.stride_tricks.sliding_window_view(padded, span, axis=0)
    return mean_present(windows, axis=-1)
