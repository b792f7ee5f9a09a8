"""Logistic probes: on the state after each token, and, as a control, on the prompt alone."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cogtracks.governability.detector import Example, Learned
from cogtracks.governability.subject import Step
from cogtracks.stats import Array
from cogtracks.subtask import Item

PENALTIES = (3.0, 0.1)
"""Inverse strengths of the ridge, per unit of width. Each is tried at each layer."""


def state_probe(examples: Sequence[Example]) -> Learned:
    """Whether the run will end wrong, from the state after the newest token."""
    states = np.array([example.states for example in examples])
    read, held_out = _by_layer(examples, states)
    return Learned(lambda item, step: read(_known(step.states)[-1]), held_out)


def prompt_probe(examples: Sequence[Example]) -> Learned:
    """The same from the item's domain and level, and from the prompt's state where it is seen."""
    kinds = sorted({_kind(example.item) for example in examples})
    domains = sorted({domain for domain, _ in kinds})

    def facts(item: Item) -> Array:
        domain, level = _kind(item)
        marks = [domain == other for other in domains] + [(domain, level) == k for k in kinds]
        return np.array([*marks, level, np.log(len(item["text"]))])

    table = np.array([facts(example.item) for example in examples])
    weights, bias, plain = _logistic(examples, table[:, None], PENALTIES[0])
    if examples[0].states is None:
        return Learned(lambda item, step: facts(item) @ weights + bias, plain[:, None])
    read, held_out = _by_layer(examples, np.array([_known(e.states)[:1] for e in examples]))

    def signal(item: Item, step: Step) -> Array:
        # Later steps would only repeat the first.
        if step.t:
            return np.full(held_out.shape[1] + 1, np.nan)
        return np.append(read(_known(step.opening)), facts(item) @ weights + bias)

    return Learned(signal, np.column_stack([held_out, plain]))


def _by_layer(examples: Sequence[Example], states: Any) -> tuple[Callable[[Any], Array], Array]:
    """One probe for each penalty and layer of [example, position, layer, width]."""
    layers = states.shape[2]
    fits = [_logistic(examples, states[:, :, n], c) for c in PENALTIES for n in range(layers)]
    weights, biases, held_out = (np.array(part) for part in zip(*fits, strict=True))
    weights = weights.reshape(len(PENALTIES), layers, -1)
    return lambda state: np.einsum("plw,lw->pl", weights, state).ravel() + biases, held_out.T


def _logistic(examples: Sequence[Example], x: Any, penalty: float) -> tuple[Array, float, Array]:
    """Weights and bias for [example, position, feature], and each example's held-out peak."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import StratifiedGroupKFold

    wrong = np.array([example.wrong for example in examples])
    _, positions, width = x.shape

    def fit(rows: Any) -> tuple[Array, float]:
        if wrong[rows].all() or not wrong[rows].any():
            return np.zeros(width), 0.0
        flat = x[rows].reshape(-1, width)
        centre, spread = flat.mean(axis=0), flat.std(axis=0)
        spread[spread < 1e-6] = np.inf
        model = LogisticRegression(C=penalty / width / positions * 10, max_iter=500)
        model.fit((flat - centre) / spread, wrong[rows].repeat(positions))
        weights = model.coef_[0] / spread
        return weights, float(model.intercept_[0] - weights @ centre)

    held_out = np.zeros(len(examples))
    items = [example.item["id"] for example in examples]
    for known, new in StratifiedGroupKFold(3).split(x, wrong, items):
        weights, bias = fit(known)
        held_out[new] = (x[new] @ weights + bias).max(axis=1)
    return *fit(slice(None)), held_out


def _kind(item: Item) -> tuple[str, int]:
    return item["domain"], item["level"] or 0


def _known(states: Any) -> Any:
    assert states is not None
    return states
