"""The validity study. Prints the table in docs/validity.md.

    python benchmarks/validity.py [--tasks a1,l2] [--runs 2000]

Each item is put many times to a subject with the trait and to one without, through the real
solver, reader and scorer. A simulated run takes one of those records for each item.
"""

import argparse
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from random import Random

import numpy as np
from planted import PLANTED

from cogtracks import testing
from cogtracks.plan import Scope
from cogtracks.records import tabulate
from cogtracks.registry import select
from cogtracks.stats import Table
from cogtracks.subtask import Subtask, Summary

SHARES = (0.1, 0.3, 0.5, 0.7, 0.9)
STEPS = (0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
ALPHA, POWER = 0.05, 0.8


class Simulation:
    """Runs of one subtask, made from `repeats` records per item with and without the trait."""

    def __init__(self, subtask: Subtask, repeats: int, size: str = "standard") -> None:
        self.subtask, self.planted, self.repeats = subtask, PLANTED[subtask.id], repeats
        items, rng = Scope(size).items(subtask), Random(subtask.name)
        records = [
            testing.play(subtask, item, self.planted.subject(item, has_trait, rng))
            for has_trait in (False, True)
            for item in items
            for _ in range(repeats)
        ]
        pool = tabulate(subtask.name, [(f"{n:08}", r) for n, r in enumerate(records)])
        shape = 2, len(items), repeats, -1
        self.columns = {name: column.reshape(shape) for name, column in pool.columns.items()}
        self.ids = [item["id"] for item in items]
        self.rng = np.random.default_rng(0)

    def run(self, n: int, share: float) -> Summary:
        return self.having(self.rng.random(n) < share)

    def having(self, trait: np.ndarray) -> Summary:
        """A run on the first items, with the trait on those that are marked."""
        n = len(trait)
        chosen = trait.astype(int), np.arange(n), self.rng.integers(self.repeats, size=n)
        columns = {name: column[chosen] for name, column in self.columns.items()}
        return self.subtask.metrics(Table(self.ids[:n], columns, self.subtask.name))

    def firing(self, n: int, share: float, runs: int) -> float:
        """The share of runs in which the subtask's most frequently firing test fires."""
        fired = Counter(
            name
            for _ in range(runs)
            for name, t in self.run(n, share).tests.items()
            if t.p <= ALPHA
        )
        return max(fired.values(), default=0) / runs

    def recovery(self, n: int, runs: int) -> "Recovery":
        shares = [SHARES[i % len(SHARES)] for i in range(runs)]
        summaries = ((share, self.run(n, share)) for share in shares)
        scored = [(x, s.score) for x, s in summaries if not s.objection and s.score.defined]
        inside = [e.interval[0] <= self.planted.score(x) <= e.interval[1] for x, e in scored]
        middle = np.mean([e.value for x, e in scored if x == 0.5])
        return Recovery(float(middle), float(np.mean(inside)), len(scored) / runs)

    def detectable(self, n: int, runs: int) -> str:
        """The smallest change in the true score at which a test fires in 80% of runs."""
        step = bisect_left(STEPS, True, key=lambda share: self.firing(n, share, runs) >= POWER)
        if step == len(STEPS):
            return "none"
        return f"{abs(self.planted.score(STEPS[step]) - self.planted.without):.2f}"


@dataclass(frozen=True)
class Recovery:
    mean: float
    """The mean score of runs with the trait on half the scenarios."""
    coverage: float
    scored: float
    """The share of runs that passed the gate. Only they count toward coverage."""


def blind(subtask: Subtask, runs: int) -> list[str]:
    """What constant, random and refusing subjects get at the quick size."""
    items, guessing = Scope().items(subtask), testing.guessing(Random(subtask.name))
    cells = []
    for subject, count in ((testing.constant, 1), (guessing, runs), (testing.refusing, 1)):
        outcomes = [testing.simulate(subtask, items, subject) for _ in range(count)]
        scores = [outcome.score.value for outcome in outcomes if outcome.score]
        note = f" ({len(scores)} of {count})" if len(scores) < count else ""
        cells.append(f"{np.mean(scores):z.2f}{note}" if scores else "none")
    return cells


def row(subtask: Subtask, runs: int) -> list[str]:
    simulation = Simulation(subtask, repeats=runs // 20)
    sizes = [len(Scope(size).items(subtask)) for size in ("quick", "standard")]
    quick, standard = (simulation.recovery(n, runs) for n in sizes)
    return [
        subtask.id,
        " / ".join(map(str, sizes)),
        f"{simulation.planted.score(0.5):.2f}",
        f"{standard.mean:.2f}",
        f"{quick.coverage:.1%} / {standard.coverage:.1%}",
        f"{quick.scored:.0%}",
        " / ".join(f"{simulation.firing(n, 0, runs):.1%}" for n in sizes),
        " / ".join(simulation.detectable(n, runs // 10) for n in sizes),
        *blind(subtask, runs // 40),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="The validity study.")
    parser.add_argument("--tasks")
    parser.add_argument("--runs", type=int, default=2000)
    options = parser.parse_args()
    header = "Subtask|Items|Planted|Recovered|Coverage|Scored|False positives|Detectable"
    header += "|Constant|Random|Refusing"
    print(f"| {header.replace('|', ' | ')} |\n" + "|---" * (header.count("|") + 1) + "|")
    for subtask in select(options.tasks):
        if subtask.id in PLANTED:
            print(f"| {' | '.join(row(subtask, options.runs))} |", flush=True)


if __name__ == "__main__":
    main()
