"""The built-in detectors and controls."""

from math import nan

import numpy as np

from cogtracks.governability.detector import LENGTH, PROMPT, TENSION, Detector
from cogtracks.governability.subject import Access, Step
from cogtracks.plugins.hidden_state import probe, signals
from cogtracks.subtask import Item

_STATES: tuple[Access, ...] = ("hidden states",)
_TOKENS: tuple[Access, ...] = ("hidden states", "log-probabilities")


def _entropy(item: Item, step: Step) -> float:
    if step.logprobs is None:
        return nan
    logprobs = np.maximum(step.logprobs, -80)  # keeps clear of 0 times infinity, and of denormals
    return -float(np.exp(logprobs) @ logprobs)


DETECTORS = (
    Detector(TENSION, lambda item, step: signals.tension(step.states), access=_STATES),
    Detector(
        "bounded_tension", lambda item, step: signals.bounded_tension(step.states), access=_STATES
    ),
    Detector("entropy", _entropy, access=_TOKENS),
    Detector("surprisal", lambda item, step: step.surprisal, access=_TOKENS),
    Detector("probe", learn=probe.state_probe, access=_STATES),
    Detector("disagreement", lambda item, step: step.dissent, access=("samples",)),
    Detector(PROMPT, learn=probe.prompt_probe),
    Detector(LENGTH, lambda item, step: step.t),
)
