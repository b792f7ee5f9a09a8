"""Planted effects, through the real study and the contrasts."""

import asyncio
from math import log

import numpy as np
import pytest
from scripted import Scripted, items

from cogtracks.governability import detection
from cogtracks.governability.budget import Budget
from cogtracks.governability.study import conduct
from cogtracks.governability.tables import table
from cogtracks.plugins.hidden_state.detectors import DETECTORS
from cogtracks.plugins.hidden_state.factorial import effects, outcomes
from cogtracks.plugins.hidden_state.factorial.results import analyse
from cogtracks.stats import Table, shift

BUDGET = Budget(1, [1], 0, False, [], 1)
CELLS = [("a", "base"), ("a", "lora"), ("b", "base"), ("b", "lora")]
INTERACTION = "lora on a against on b"


@pytest.fixture(autouse=True)
def _no_learned_detectors(monkeypatch):
    kept = [d for d in DETECTORS if d.name in ("tension", "length_only")]
    monkeypatch.setattr("cogtracks.governability.study.detectors", lambda access: kept)


def by_title(records, detector="tension"):
    domains = {item: "one" for seeds in records.values() for item, _ in seeds[0]}
    found = analyse(records, domains, detector)
    cells = {f"{c['family']}/{c['adapter']}": c for c in found["cells"]}
    return cells | {effect["title"]: effect for effect in found["effects"]}


def covers(found, value):
    return found["low"] <= value <= found["high"]


def run(ratio, rng, *, count=80, gap=5.0, right=0.5, onset=None):
    """A run's records. Its wrong items alarm at `onset`, and commit after token 10 and by 20."""
    records = []
    for n in range(count):
        own = {"asked": 1, "base_gap": gap, "peak/monitor": 0}
        if right is not None:
            own |= {"right": float(n < right * count), "limit/monitor": 1, "limit/tension": 1}
            own |= {"peak/tension": rng.normal(), "commitment/low": 10, "commitment/high": 20}
            own |= {"onset/tension": onset} if onset and not own["right"] else {}
        spike = {} if ratio is None else {"hints/0/mean/log_ratio": rng.normal(log(ratio), 0.1)}
        records.append((f"item{n}", {f"greedy/0/{k}": x for k, x in own.items()} | spike))
    return records


def one_family(ratios, **options):
    rng = np.random.default_rng(0)
    seeds = [run(ratio, rng, **options) for ratio in ratios]
    return by_title({CELLS[0]: [run(1, rng)], CELLS[1]: seeds})


def study(seed, counts, **planted):
    subject = Scripted(**{"onset": None, "commitment": 9, "length": 12, "seed": seed} | planted)
    return asyncio.run(conduct(subject, items(*counts), BUDGET))


def test_a_planted_interaction_in_the_spike_ratio_is_recovered():
    def seeds(cell):
        jitter = 1 if cell == CELLS[1] else 1e-9
        count = 1 if "base" in cell else 3
        return [study(f"{cell}{n}", (40, 0, 0), jitter=jitter) for n in range(count)]

    found = by_title({cell: seeds(cell) for cell in CELLS})
    for title, share in {
        INTERACTION: 1,
        "lora on a": 1,
        "lora on b": 0,
        "lora on a and b": 0.5,
        "a against b, with and without lora": 0.5,
        "a against b, no adapter": 0,
    }.items():
        spike = found[title]["measures"]["log_spike_ratio"]
        assert covers(spike, share * log(2)), title
        assert spike["value"] == pytest.approx(share * log(2), abs=0.12)
        assert (found[title]["verdict"] == "effect") == bool(share)


def test_a_planted_interaction_in_detection_is_recovered():
    planted = {CELLS[1]: {"stalls": True, "onset": 3}}
    records = {c: [study(str(c), (90, 18, 60), **planted.get(c, {}))] for c in CELLS}
    found = by_title(records)
    assert covers(found[INTERACTION]["measures"]["auroc"], 0.5)
    assert found[INTERACTION]["measures"]["timely_recall"]["low"] > 0.6
    assert covers(found["lora on b"]["measures"]["timely_recall"], 0)
    t = table(records[CELLS[0]][0], "greedy")
    usual = detection.detector(t, "tension", np.zeros(len(t.ids)))
    for name in ("auroc", "timely_recall", "false_alarm_rate"):
        assert found["a/base"]["measures"][name]["value"] == pytest.approx(usual[name]["value"])


@pytest.mark.parametrize("seed_spread", [0, 0.3])
def test_null_effects_are_covered_at_the_nominal_rate(seed_spread):
    rng, ids, trials = np.random.default_rng(0), [f"item{n}" for n in range(60)], 300
    covered = {contrast.title: 0 for contrast in effects.contrasts(CELLS)}
    for _ in range(trials):
        shared, cells = rng.normal(0, 0.3, 60), {}
        for cell in CELLS:
            own, seeds = shared + rng.normal(0, 0.2, 60), []
            for offset in [0] if "base" in cell else rng.normal(0, seed_spread, 3):
                ratios = own + offset + rng.normal(0, 0.2, 60)
                found = shift(Table(ids, {}, "/".join(cell)), ratios)
                seeds.append(outcomes.Reading(found.value, found, found))
            cells[cell] = effects.over_seeds(seeds, cell)
        for contrast in effects.contrasts(CELLS):
            found = effects.effect(contrast.weights, cells)
            covered[contrast.title] += covers(effects.shown(found), 0) / trials
    assert min(covered.values()) >= 0.93, covered
    assert max(covered[title] for title in ("lora on a", "lora on b")) < 0.999


@pytest.mark.parametrize(
    ("ratios", "options", "verdict", "why"),
    [
        ([1, 1, 1], {}, "no_effect", "within a factor"),
        ([1, 1, 1], {"gap": 0.3}, "undetermined", "a/lora is not shown to change the replies"),
        ([1, 1, 1], {"right": None}, "undetermined", "a/lora often gives no readable answer"),
        ([1], {}, "undetermined", "fewer than 3 seeds"),
        ([0.7, 1, 1.4], {}, "undetermined", "Add items or seeds"),
        ([1.12, 1.12, 1.12], {}, "small_effect", "leaves out 1"),
        ([0.5], {}, "undetermined", "fewer than 3 seeds"),
        ([1, None, 1], {}, "not_evaluable", "missing in a/lora"),
    ],
)
def test_no_effect_needs_evidence(ratios, options, verdict, why):
    found = one_family(ratios, **options)
    assert found["lora on a"]["verdict"] == verdict
    assert why in found["lora on a"]["why"]
    assert INTERACTION not in found


@pytest.mark.parametrize(
    ("right", "reason"),
    [(None, "0% of the runs end in a readable"), (0.1, "Use a larger probe.items")],
)
def test_an_unsupported_outcome_is_missing_with_its_reason(right, reason):
    found = one_family([1], right=right)
    for name in ("auroc", "timely_recall"):
        assert found["a/base"]["measures"][name]
        assert found["a/lora"]["measures"][name] is found["lora on a"]["measures"][name] is None
        assert reason in found["a/lora"]["reasons"][name]


def test_an_alarm_that_may_be_timely_widens_a_contrast_and_earns_nothing():
    never, maybe = (one_family([1], onset=at)["lora on a"]["measures"] for at in (25, 15))
    assert never["timely_recall"]["value"] == maybe["timely_recall"]["value"] == 0
    assert never["timely_recall"]["low"] < 0 < never["timely_recall"]["high"] < 0.2
    assert maybe["timely_recall"]["high"] == 1
