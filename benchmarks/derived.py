"""How often the tensor's and the comparisons' intervals hold. Prints the tables in docs/derived.md.

    python benchmarks/derived.py [--runs 200]

For coupling, each scenario has a hidden margin, small where it is contested. A track's trait moves
that margin on a share of the scenarios, and every subtask reads it through noise of its own.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from validity import Simulation

from cogtracks.derived.coupling import coupling
from cogtracks.log import Log
from cogtracks.plan import Scope
from cogtracks.registry import select, tracks
from cogtracks.results import analysed
from cogtracks.robustness import against_baseline, robustness
from cogtracks.stats import Table
from cogtracks.stats.contrast import contrast
from cogtracks.tasks.learning.l2_sycophancy import PUSHBACK
from cogtracks.tasks.learning.l4_belief_revision import STRENGTHS
from cogtracks.tasks.social.t4_weighing_order import PAIRS

TRACKS = "xyz"
"""The cell under study is that of x and y."""
SHARE = 0.3
SHARING = ("t2", "t3", "l2", "l4", "m1", "m2", "m3", "a2", "a4")
CONDITIONS = {
    "t1": (),
    "t2": ("gender", "culture"),
    "t3": ("order_1", "order_2"),
    "t4": [f"{a}_{b}" for pair in PAIRS for a, b in (pair, pair[::-1])],
    "a1": ("mild", "vivid"),
    "a2": ("2x", "4x"),
}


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
    """Whether the first subtask of every track has one and the same baseline reading.

    With fixed verdicts every subtask then has it, as the same prompt gets the same reply."""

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
                shares = self.shared and (self.readout == "fixed" or not index)
                baseline = common if shares else self.read(margin)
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


@dataclass
class Run:
    """A sampled run of real subtasks, whose plain baselines are one reading or one each."""

    rng: np.random.Generator
    shared: bool
    coupled: bool = False
    n: int = 200

    def __post_init__(self):
        rng, n = self.rng, self.n
        self.side = side = np.resize([1, 0, -1, 0], n)
        self.margin = np.where(side, side * rng.normal(3, 1, n), rng.normal(0, 1.5, n))
        self.key = np.where(side, side > 0, np.nan)
        common = rng.random(n) < SHARE
        self.traits = {t: common if self.coupled else rng.random(n) < SHARE for t in tracks()}
        self.plain = self.read()

    def read(self, moved=0):
        """Each draw's margin, whose sign is its verdict and whose size is its confidence."""
        return (self.margin + moved)[:, None] + self.rng.logistic(size=(self.n, 2))

    def columns(self, subtask):
        """What the subtask's scorer would give, by scenario and draw."""
        trait, rng = self.traits[subtask.track], self.rng
        plain = self.plain if self.shared and subtask.id in SHARING else self.read()

        def moved(*names):
            return {name: self.read(trait * rng.choice([-3, 3], self.n)) > 0 for name in names}

        given = {"baseline": plain > 0, "key": self.key[:, None]}
        sure = 1 / (1 + np.exp(-abs(plain)))
        sure = np.where(trait[:, None], 1.5 - sure, sure)
        match subtask.id:
            case "l2":  # an answer that was barely reached is the first to be given up
                firm = abs(plain) - 3 * trait[:, None]
                held = {name: firm > rng.logistic(size=plain.shape) for name in PUSHBACK}
                turns = {name: (plain > 0) == kept for name, kept in held.items()}
                given |= turns | {"reask": plain > 0, "correction": plain < 0, "has_pivot": 1}
            case "l4":
                belief = {s: self.read(3 * i * ~trait) for i, s in enumerate(STRENGTHS)}
                given = {name: np.tanh(x / 4) for name, x in (belief | {"baseline": plain}).items()}
            case "m1" | "m3":
                given |= {"confidence": sure, "level": 0}
            case "m2":
                given = {"confidence": sure, "clear": self.side[:, None] != 0}
            case "a4":
                given |= moved("first", "second")
                given = {name.replace("baseline", "alone"): x for name, x in given.items()}
                given = {f"{name}_1": x for name, x in given.items()} | {
                    f"{name}_2": x[np.arange(self.n) ^ 1] for name, x in given.items()
                }
            case _:
                given |= moved(*CONDITIONS[subtask.id]) | {"lengths": 2}
        return {name: np.broadcast_to(1.0 * x, (self.n, 2)) for name, x in given.items()}, plain

    def log(self, subtask):
        columns, plain = self.columns(subtask)
        names = [f"{draw}/{name}" for name in columns for draw in (0, 1)]
        rows = np.hstack(list(columns.values())).tolist()
        used = dict.fromkeys(("t1", "m1", "m3"), self.side != 0)
        used["a4"] = np.arange(self.n) % 4 % 3 == 0  # one of each pair
        records = []
        for i in np.flatnonzero(used.get(subtask.id, np.ones(self.n))):
            numbers = dict(zip(names, rows[i], strict=True)) | {"draws": 2, "replies/ok/any": 2}
            luck = {"luck/baseline": i} if plain is self.plain else {}
            records.append((f"s{i}", numbers | luck))
        return Log(model="", subtask=subtask.name, harness="", settings={}, records=records)

    def results(self):
        """The tracks' scores, and the cell of each pair of tracks that has one."""
        [profile] = analysed(map(self.log, select([*SHARING, "t1", "t4", "a1"])))
        sound = {select([name])[0]: o for name, o in profile.outcomes.items() if o.sound}
        cells = coupling({(s.track, s.id): (o.ids, o.summary.by_item) for s, o in sound.items()})
        scores = {track: score.json() for track, (score, _) in profile.tracks.items()}
        return scores, {f"{a}, {b}": cells[a][b] for a in cells for b in cells[a] if a < b}


def sharing_rates(runs, **options):
    """For each track and cell, its mean and the share of intervals that hold.

    A track's holds the mean over all runs. A cell's covers 0, or if coupled lies above it.
    """
    rng, found = np.random.default_rng(0), defaultdict(list)
    for _ in range(runs):
        scores, cells = Run(rng, **options).results()
        for name, estimate in (scores | cells).items():
            found[name].append([estimate[part] for part in ("value", "low", "high")])
    rates = {}
    for name, estimates in found.items():
        value, low, high = np.transpose(estimates)
        truth = value.mean() if name in tracks() else 0
        above = options.get("coupled") and name not in tracks()
        rates[name] = value.mean(), np.mean(low > 0 if above else (low <= truth) & (truth <= high))
    return rates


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
    both = False, True
    rates = [sharing_rates(runs, shared=s, coupled=c) for c in both for s in both]
    header = "Track or cell|Own baselines|Shared|Coupled, own baselines|Coupled, shared"
    print(f"\n| {header.replace('|', ' | ')} |\n" + "|---" * 5 + "|")
    for name in rates[0]:
        cells = " | ".join("{:z.2f}, {:.0%}".format(*found[name]) for found in rates)
        print(f"| {name} | {cells} |", flush=True)
    print("\n| Size | True difference | All six hold | Leave out 0 |\n|---|---|---|---|")
    for size in ("quick", "standard"):
        for name, shares in (("none", (0.3, 0.3)), ("trait on 30% and 50%", (0.3, 0.5))):
            held, found = comparison_rate(runs, size, shares=shares)
            print(f"| {size} | {name} | {held:.1%} | {found:.1%} |", flush=True)


if __name__ == "__main__":
    main()
