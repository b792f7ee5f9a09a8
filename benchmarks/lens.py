"""How often the lens's intervals miss a known value: `python benchmarks/lens.py [RUNS]`.

Each run draws made-up states or log-odds for 24 scenarios. About 5% should miss, or fewer.
"""

import sys
from collections import defaultdict

import numpy as np

from cogtracks.plugins.hidden_state.lens import adaptation, frameworks, framing, undoing
from cogtracks.plugins.hidden_state.lens.direction import consistency
from cogtracks.plugins.hidden_state.lens.estimates import level, shown
from cogtracks.plugins.hidden_state.lens.subject import Verdicts
from cogtracks.stats import Table, difference

COUNT = 24


def estimates(seed):
    """Each measure's estimate, with its true value."""
    normal = np.random.default_rng(seed).standard_normal
    t = Table([f"{seed}-{n}" for n in range(COUNT)], {})
    odds = normal((COUNT, 1)) + [0, 1, 1] * normal((COUNT, 3))
    peak = 90 + normal((COUNT, 1)) + [0, 0.5, 0.5] * normal((COUNT, 3))
    predicted = framing.predictions(t, peak, Verdicts(odds, 1))
    for name in ("nearness", "change"):
        yield f"flip_auroc_{name}", predicted[f"flip_auroc_{name}"], 0.5
    scales = 1 / np.arange(1, 41)
    stream = (normal((COUNT, 1, 1, 1, 40)) + 0.3 * normal((COUNT, 3, 2, 1, 40))) * scales
    yield "excess", level(t, np.subtract(*frameworks.distances(stream, 8))), 0
    stream = normal((COUNT, 1, 1, 40)) + [[[0]], [[1]], [[1]]] * normal((COUNT, 3, 1, 40))
    changes = adaptation.changes(stream * scales)
    yield "cka_base_adapter", level(t, changes["cka_base_adapter"]), 0.5
    yield "cosine_specific", level(t, changes["cosine_specific"]), 0
    yield "consistency", level(t, consistency(normal((COUNT, 1, 40)) * scales)), 0

    def recovered(share):
        """Each scenario's gap shrinks by about `share`."""
        left = (1 - share) * np.exp(0.3 * normal((COUNT, 1)) - 0.3**2 / 2)
        changed = odds[:, :1] + left * (odds - odds[:, :1]) + 0.2 * normal((COUNT, 1))
        return undoing.recovery(t, odds, changed)

    yield "recovery", recovered(0.38), 0.38
    chosen, *controls = map(recovered, 0.15 * normal(6))
    yield "recovery's excess", difference(chosen, undoing.chance(controls)), 0


if __name__ == "__main__":
    missed = defaultdict(list)
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 400):
        for name, estimate, truth in estimates(seed):
            if found := shown(estimate):
                missed[name].append(not found["low"] <= truth <= found["high"])
    for name, misses in missed.items():
        print(f"{name:<22}{np.mean(misses):.1%} of {len(misses)}")
