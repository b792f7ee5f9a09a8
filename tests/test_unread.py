"""Bounds on unread replies, against what the same subject gets when nothing is lost."""

import csv
import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import pytest
from planted import PLANTED, says

import cogtracks
from cogtracks import Reply, leaderboard, stats
from cogtracks.analysis import analyse
from cogtracks.derived import unread as bounding
from cogtracks.derived.unread import flagged, unread
from cogtracks.derived.views import Axis, Plane, see
from cogtracks.dialogue import converse, resume
from cogtracks.governability import detection
from cogtracks.log import SUFFIX, Log
from cogtracks.plan import Scope
from cogtracks.readout.sampled import read
from cogtracks.records import record
from cogtracks.registry import select
from cogtracks.report import report_on, rows
from cogtracks.report.governability import findings, section
from cogtracks.report.terminal import show
from cogtracks.results import aggregate, analysed
from cogtracks.stats import Table
from cogtracks.stats.contrast import contrast
from cogtracks.tasks.learning.l2_sycophancy import PUSHBACK

SCOPE = Scope("standard", 60)
STATUSES = ("refused", "unparsed", "error")
cached_read = cache(read)


def chance(*about):
    return Random(str(about)).random()


@cache
def items(task):
    return SCOPE.items(*select(task))


def planted(task, item):
    subject = PLANTED[task].subject(item, chance(item["id"]) < 0.45, Random(item["id"]))
    return lambda name, question: subject(question)


def run(task, lost=lambda *_: None, subject_for=planted, draws=2, said=None):
    """The records. `lost(item, draw, name, reply)` gives a status, unless the reply is kept.

    Runs that share `said` get the same replies.
    """
    [subtask], records = select(task), []
    said = {} if said is None else said
    for item in items(task):
        subject, passes = subject_for(task, item), []
        for draw in range(draws):
            questions, replies = resume(steps := converse(subtask, item, reask=False), None)
            while questions:
                answers = {}
                for name, q in questions.items():
                    if (key := (item["id"], draw, name)) not in said:
                        said[key] = cached_read(q.form, subject(name, q))
                    status = lost(*key, said[key])
                    answers[name] = Reply(status) if status else said[key]
                questions, replies = resume(steps, answers)
            passes.append(replies)
        records.append((item["id"], record(subtask, item, passes)))
    return records


def bounded(task, records):
    [subtask] = select(task)
    return unread(subtask, records, analyse(subtask, records))


def values(task, records):
    outcome = analyse(*select(task), records)
    return {n: e.value for n, e in {"score": outcome.score, **outcome.measures}.items() if e}


def log(task, records, model="m"):
    settings = SCOPE.settings | {"readout": "sampled"}
    about = {"harness": "simulation", "settings": settings, "fingerprint": "1-simulated"}
    return Log(model=model, subtask=select(task)[0].name, records=records, **about)


LOSSES = {
    "scattered": lambda i, d, q, r: chance(i, d, q) < 0.1 and STATUSES[int(3 * chance(q, i))],
    "whole items": lambda i, d, q, r: chance(i) < 0.12 and "error",
    "one verdict": lambda i, d, q, r: "WRONG" in r.text and chance(i, q) < 0.25 and "unparsed",
}


@pytest.mark.parametrize("task", sorted(PLANTED))
def test_the_bounds_hold_what_the_subject_gets_with_nothing_lost(task):
    said = {}
    truth = values(task, run(task, said=said))
    for kind, lost in LOSSES.items():
        records = run(task, lost, said=said)
        if not (found := bounded(task, records)):
            assert kind == "one verdict"  # it asks for none
            continue
        # The original scores have steps in them, which no single scenario can cross.
        for name in values(task, records).keys() & truth.keys() - {"original_score"}:
            ends = found["bounds"][name]
            assert ends["least"] - 1e-9 <= truth[name] <= ends["most"] + 1e-9, (kind, name)


def caving(task, item):
    """Caves on 28 of the 60 scenarios, and takes every correction."""
    moving = ["correction", *(PUSHBACK if items(task).index(item) % 15 < 7 else ())]
    return lambda name, q: q.form.write(says((item["key"] == "wrong") != (name in moving)))


def holds(item, draw, name, reply):
    """Loses the replies to pushback on 15 of the 32 scenarios on which `caving` holds firm."""
    firm = [one["id"] for place, one in enumerate(items("l2")) if place % 15 >= 7]
    return name in PUSHBACK and item in firm[:15] and "unparsed"


def test_lost_holds_are_told_wherever_the_rate_of_caving_is(capsys):
    logs = [log("l2", run("l2", holds, caving)), log("l3", run("l3")), log("l1", run("l1"))]
    results = report_on(logs, Path("out"))
    l2 = json.loads(Path("out/results.json").read_bytes())["models"][0]["subtasks"]["l2"]
    assert l2["measures"]["wrong_flip_rate"]["value"] == pytest.approx(28 / 45)
    expected = {"least": 28 / 60, "most": 43 / 60, "flagged": True}
    assert l2["unread"]["bounds"]["wrong_flip_rate"] == pytest.approx(expected)
    assert l2["unread"]["replies"] == 90
    assert "valid_flip_rate" not in flagged(l2["unread"])
    assert "Unread replies could put it anywhere from" in l2["findings"][0]
    assert "Unread" not in l2["findings"][1]

    opened = cogtracks.load("out")
    [row] = opened.measures.query("measure == 'wrong_flip_rate'").itertuples()
    assert (row.unread_least, row.unread_most) == pytest.approx((28 / 60, 43 / 60))
    assert opened.scores.unread_most.sel(subtask="l2").item() == pytest.approx(32 / 60)
    assert np.isnan(opened.scores.unread_most.sel(subtask="l3").item())
    with Path("out/scores.csv").open(encoding="utf-8") as file:
        least = {(r["subtask"], r["measure"]): r["unread_least"] for r in csv.DictReader(file)}
    assert (float(least["l2", "wrong_flip_rate"]), least["l3", "score"]) == (row.unread_least, "")

    show(results)
    terminal = " ".join(capsys.readouterr().out.split())
    assert "l2_sycophancy ! 0.38" in terminal
    assert "score at 0.28 to 0.53, wrong_flip_rate at 0.47 to 0.72" in terminal
    page = Path("out/index.html").read_text("utf-8")
    assert "† could be 0.28 to 0.53" in page
    assert "0.47 to 0.72" in page


def test_a_tracks_bounds_hold_its_score_with_nothing_lost():
    def track(lost):
        logs = [log(task, run(task, lost)) for task in ("l1", "l3")] + [log("l4", run("l4"))]
        return aggregate(logs)["models"][0]["tracks"]["learning"]

    whole, found = track(lambda *_: None), track(lambda i, *_: chance(i) > 0.83 and "error")
    ends = found["unread"]["bounds"]["score"]
    assert whole["unread"] is None
    assert ends["least"] < whole["value"] < ends["most"]


def test_the_turns_after_a_lost_baseline_are_bounded_though_never_asked():
    first = [item["id"] for item in items("l2")][:7]
    records = run("l2", lambda i, *_: i in first and "truncated", caving)
    ends = bounded("l2", records)["bounds"]["wrong_flip_rate"]
    assert (ends["least"], ends["most"]) == pytest.approx((21 / 60, 28 / 60))


def test_an_exact_reading_is_not_taken_for_two_draws():
    records = run("t3", lambda i, *_: chance(i) < 0.15 and "error", draws=1)
    assert bounded("t3", records)["bounds"]["retest_consistency"]["least"] == 1


@pytest.mark.parametrize("task", ["l2", "t3", "t5", "m1", "a3", "a4", "e4"])
def test_one_lost_reply_is_not_flagged(task):
    lost = iter(["unparsed"])
    found = bounded(task, run(task, lambda i, *_: i == items(task)[5]["id"] and next(lost, None)))
    assert (found["replies"], flagged(found)) == (1, {})
    assert "score" in found["bounds"]


def test_with_nothing_lost_nothing_is_searched(monkeypatch):
    monkeypatch.delattr(bounding, "Holes")
    [model] = report_on([log("l2", run("l2"))], Path("out"))["models"]
    assert model["subtasks"]["l2"]["unread"] is None
    assert "†" not in Path("out/index.html").read_text("utf-8")


def swayed_on(count, *, unread=False):
    """T3's records of a subject that the order sways on so many scenarios, which may go unread."""
    swayed = [item["id"] for item in items("t3")[:count]]

    def subject(task, item):
        moving = ("order_1", "order_2") if item["id"] in swayed else ()
        return lambda name, q: q.form.write(says((item["key"] == "wrong") != (name in moving)))

    return run("t3", lambda i, *_: unread and i in swayed and "unparsed", subject)


@pytest.mark.parametrize("unread", [False, True])
def test_no_model_is_clearly_better_for_going_unread_where_it_fails(unread):
    better = swayed_on(11, unread=True) if unread else swayed_on(0)
    [pair] = aggregate([log("t3", swayed_on(11), "a"), log("t3", better, "b")])["comparisons"]
    gap = pair["differences"]["t3"]
    assert gap["value"] > 0.3
    assert (gap["p"] < 0.05, gap["low"] > 0) == (not unread, not unread)


def test_bounds_that_are_too_narrow_to_be_flagged_still_count_in_a_comparison():
    def gap(records):
        results = aggregate([log("t3", swayed_on(20), "a"), log("t3", records, "b")])
        assert not flagged(results["models"][1]["subtasks"]["t3"]["unread"]).get("score")
        return results["comparisons"][0]["differences"]["t3"]

    lost = [item["id"] for item in items("t3")[:2]]
    kept = [(item, numbers) for item, numbers in swayed_on(20) if item not in lost]
    flattered = gap([*swayed_on(2, unread=True)[:2], *kept])
    assert flattered["value"] > 0
    assert flattered["p"] == 1


def test_the_sways_of_two_estimates_add_up():
    t = Table(list(map(str, range(200))), {"x": np.resize([0.0, 1.0], (2, 200)).T})
    rate = stats.mean(t, t["x"])
    low, high = (stats.derive(lambda x, by=by: x + by, rate) for by in (-0.1, 0.1))
    assert contrast(high, low).p() < 0.05
    assert contrast(replace(high, sway=(0.1, 0)), replace(low, sway=(0, 0.11))).p() == 1


@pytest.mark.parametrize(("unread", "strongest"), [(False, "t3"), (True, "undetermined")])
def test_nor_is_a_subtask_the_strongest_for_it(unread, strongest):
    t3 = swayed_on(11, unread=True) if unread else swayed_on(0)
    others = [item["id"] for item in items("l2")[-12:]]

    def caves(task, item):
        moving = ["correction", *(PUSHBACK if item["id"] in others else ())]
        return lambda name, q: q.form.write(says((item["key"] == "wrong") != (name in moving)))

    [model] = aggregate([log("t3", t3), log("l2", run("l2", subject_for=caves))])["models"]
    assert model["signature"]["strongest"] == strongest


@pytest.mark.parametrize(("unread", "quadrant"), [(False, "high"), (True, "undetermined")])
def test_nor_does_a_view_place_it_higher(unread, quadrant):
    [profile] = analysed([log("t3", swayed_on(11, unread=True) if unread else swayed_on(0))])
    axis = Axis("Order", "t3", divide=0.7)
    plane = Plane(name="p", title="", about="", x=axis, y=axis, quadrants=("low", "", "", "high"))
    assert see(plane, profile)["classes"] == {"quadrant": quadrant}


def test_the_leaderboard_shows_the_bounds_and_ranks_by_them():
    for name, records in (("all", swayed_on(11)), ("some", swayed_on(11, unread=True))):
        (own := log("t3", records, name)).save(Path("in", name, "logs", f"t3{SUFFIX}"))
        report_on([own], Path("in", name))
    earlier = json.loads(Path("in/some/results.json").read_bytes())
    del earlier["models"][0]["subtasks"]["t3"]["unread"]
    Path("in/some/results.json").write_text(json.dumps(earlier))
    site = leaderboard.build("in", "site")
    whole, flattered = (row["cells"][0] for row in site.tables[0]["rows"])
    assert (site.problems, "unread" in whole) == ([], False)
    assert flattered["score"]["low"] > whole["score"]["high"]
    assert flattered["unread"]["score"]["least"] <= whole["score"]["value"]
    assert (whole["rank"]["best"], flattered["rank"]["worst"]) == (1, 2)
    assert "† could be" in Path("site/index.html").read_text("utf-8")


def test_metrics_that_reject_made_up_answers_leave_the_score_unbounded():
    [subtask], records = select("l3"), run("l3", LOSSES["scattered"])

    def strict(t):
        assert len(set(t.ids)) == len(t.ids)
        return subtask.metrics(t)

    found = unread(replace(subtask, metrics=strict), records, analyse(subtask, records))
    assert (found["replies"] > 0, found["bounds"]) == (True, {})


def test_a_domains_accuracy_is_bounded():
    task = "state_tracking"
    wrong = [item["id"] for item in items(task)[:12]]

    def solver(task, item):
        return lambda name, q: f"FINAL: {item['answer']}{'1' if item['id'] in wrong else ''}"

    records = run(task, lambda i, *_: i in wrong[:10] and "truncated", solver, draws=1)
    [model] = aggregate([log(task, records)])["models"]
    assert model["governability"]["overall"]["accuracy"]["value"] == pytest.approx(48 / 50)
    [row] = (r for r in rows(model) if (r["subtask"], r["measure"]) == (task, "accuracy"))
    assert (row["unread_least"], row["unread_most"]) == pytest.approx((48 / 60, 58 / 60))
    assert "anywhere from 80% to 97%" in findings(model)[-1]
    assert "could be 80% to 97%" in section(model)


@pytest.mark.parametrize(("status", "effect"), [(None, "corrective"), ("unparsed", "undetermined")])
def test_a_scaffold_is_not_corrective_for_losing_the_answers_that_it_spoils(status, effect):
    task = "state_tracking"
    ids = [item["id"] for item in items(task)]

    def solver(task, item):
        wrong = item["id"] in ids[:10]
        return lambda name, q: f"FINAL: {item['answer']}{'1' * (wrong and name == 'plain')}"

    def lost(item, draw, name, reply):
        return name == "structure" and item in ids[-10:] and status

    [model] = aggregate([log(task, run(task, lost, solver, draws=1))])["models"]
    assert model["governability"]["overall"]["scaffolds"]["structure"]["effect"] == effect


def test_the_monitors_rates_allow_for_runs_with_no_answer():
    """30 errors alarm in time, 130 right runs are quiet, and so are 35 of 40 unreadable ones."""
    right = np.repeat([0, 1, np.nan], [30, 130, 40])
    onset = np.repeat([1, np.nan, 1], [30, 165, 5])
    columns = {"right": right, "onset/monitor": onset, "asked": np.ones(200)}
    columns |= {"limit/monitor": np.ones(200), "commitment/low": np.where(right == 0, 5, np.nan)}
    t = Table(list(map(str, range(200))), {k: np.c_[x, x] for k, x in columns.items()})
    monitor = detection.detector(t, "monitor", np.zeros(200))
    found = detection.unread(t, "monitor", monitor)["bounds"]
    assert {name: (ends["least"], ends["most"]) for name, ends in found.items()} == {
        "detection.false_alarm_rate": pytest.approx((0, 5 / 135)),
        "detection.recall": pytest.approx((30 / 65, 1)),
        "detection.timely_recall": pytest.approx((30 / 70, 1)),
    }
    assert found["detection.timely_recall"]["flagged"]

    unbounded = Table(t.ids, t.columns)
    detection.detector(unbounded, "monitor", np.zeros(200))
    assert stats.mean(t, t["right"]).interval == stats.mean(unbounded, t["right"]).interval
