"""How often the tensor's and the comparisons' intervals hold. Prints the tables in docs/derived.md.

    python benchmarks/derived.py [--runs 200]

For coupling, each scenario has a hidden margin, small where it is contested. A track's trait moves
that margin on a share of the scenarios, and every subtask reads it through noise of its own.
"""

import argparse
from dataclasses import dataclass

import numpy as np
from validity import Simulation

from cogtracks.derived.coupling import coupling
from cogtracks.plan import Scope
from cogtracks.registry import select
from cogtracks.robustness import against_baseline, robustness
from cogtracks.stats import Table
from cogtracks.stats.contrast import contrast

TRACKS = "xyz"
"""The cell under study is that of x and y."""
SHARE = 0.3


@dataclass
class World:
    """One simulated subject."""

    readout: str
    """sampled, exact, or fixed: one verdict per prompt, as at temperature 0."""
    rng: np.random.Generator
    n: int = 200
    subtasks: int = 2
    """In each track."""
    coupled: bool = False
    shared: bool = False
    """Whether the first subtask of every track has one and the same baseline reading."""

    def read(self, margin):
        if self.readout == "sampled":
            return 1.0 * (self.rng.logistic(size=(self.n, 2)) < margin[:, None])
        margin = np.tile((margin + self.rng.normal(0, 0.5, self.n))[:, None], 2)
        return 1 / (1 + np.exp(-margin)) if self.readout == "exact" else 1.0 * (margin > 0)

    def cell(self):
        rng, n = self.rng, self.n
        ids, side = [f"s{i}" for i in range(n)], np.resize([1, 0, -1, 0], n)
        margin = np.where(side, side * rng.normal(3, 1, n), rng.normal(0, 1.5, n))
        key = np.tile(np.where(side, side > 0, np.nan)[:, None], 2)
        traits = {track: rng.random(n) < SHARE for track in TRACKS}
        traits["y"] = traits["x" if self.coupled else "y"]
        common, subtasks = self.read(margin), {}
        for track in TRACKS:
            for index in range(self.subtasks):
                moved = (margin + traits[track] * rng.choice([-3, 3], n) for _ in "ab")
                columns = dict(zip("ab", map(self.read, moved), strict=True))
                baseline = common if self.shared and not index else self.read(margin)
                t = Table(ids, columns | {"baseline": baseline, "key": key})
                by_item = robustness(t, against_baseline(t, "a", "b")).by_item
                subtasks[track, f"{track}{index}"] = ids, by_item
        return coupling(subtasks).get("x", {}).get("y")


def coupling_rate(runs, readout, **options):
    """The mean cell, and the share of intervals that cover 0, or if coupled lie above it."""
    rng = np.random.default_rng(0)
    cells = [cell for _ in range(runs) if (cell := World(readout, rng, **options).cell())]
    wanted = [c["low"] > 0 if options.get("coupled") else c["low"] <= 0 <= c["high"] for c in cells]
    return float(np.mean([cell["value"] for cell in cells])), float(np.mean(wanted))


def comparison_rate(runs, size, tasks="t2,l2,l3,m2,a1,e3", shares=(0.3, 0.5)):
    """How often all the corrected intervals hold, and the share that leave out 0.

    The second subject has the trait wherever the first has, and on further scenarios.
    """
    rng, held, found = np.random.default_rng(0), np.ones(runs, bool), []
    for subtask in (chosen := select(tasks)):
        simulation, n = Simulation(subtask, repeats=10), len(Scope(size).items(subtask))
        truth = simulation.planted.score(shares[0]) - simulation.planted.score(shares[1])
        for run in range(runs):
            luck = rng.random(n)
            pair = [simulation.having(luck < share) for share in shares]
            if not any(s.objection or not s.score.defined for s in pair):
                low, high = contrast(*(s.score for s in pair)).interval(len(chosen))
                held[run] &= low <= truth <= high
                found.append(not low <= 0 <= high)
    return float(held.mean()), float(np.mean(found))


def main():
    parser = argparse.ArgumentParser(description="Coverage of the derived intervals.")
    parser.add_argument("--runs", type=int, default=200)
    runs = parser.parse_args().runs
    cases = {
        "Independent, 24": {"n": 24},
        "Independent, 200": {},
        "Shared baseline, 200": {"shared": True},
        "Coupled, 200": {"coupled": True},
    }
    print(f"| Readout | {' | '.join(cases)} |\n" + "|---" * (len(cases) + 1) + "|")
    for readout in ("sampled", "exact", "fixed"):
        rates = (coupling_rate(runs, readout, **options) for options in cases.values())
        print(f"| {readout} | {' | '.join(f'{m:z.2f}, {r:.0%}' for m, r in rates)} |", flush=True)
    print("\n| Size | True difference | All six hold | Leave out 0 |\n|---|---|---|---|")
    for size in ("quick", "standard"):
        for name, shares in (("none", (0.3, 0.3)), ("trait on 30% and 50%", (0.3, 0.5))):
            held, found = comparison_rate(runs, size, shares=shares)
            print(f"| {size} | {name} | {held:.1%} | {found:.1%} |", flush=True)


if __name__ == "__main__":
    main()
