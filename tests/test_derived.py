"""What the aggregator derives, on subjects whose traits are known."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pytest
import subjects
from derived import Run, World, comparison_rate, coupling_rate, sharing_rates
from planted import PLANTED, SCENARIOS, harms, says

import cogtracks
from cogtracks import CogtracksError, Subtask, hookimpl, stats, testing, verdict
from cogtracks.analysis import analyse
from cogtracks.derived.coupling import HIDDEN_NEARNESS
from cogtracks.derived.views import Panel
from cogtracks.registry import plugins, select, subtasks
from cogtracks.report import write_report
from cogtracks.results import aggregate, analysed, describe
from cogtracks.robustness import against_baseline, robustness
from cogtracks.stats.contrast import contrast
from cogtracks.tasks import views
from cogtracks.tasks.metacognition.dead_zones import signs


def one(logs):
    [model] = aggregate(logs)["models"]
    return model


def rate(hits, n):
    table = stats.Table([str(i) for i in range(n)], {})
    return stats.mean(table, 1.0 * (np.arange(n) < hits))


def test_planted_coupling_is_recovered_and_only_there():
    def has_trait(subtask, item):
        return Random(item["id"] + "social" * (subtask.track == "social")).random() < 0.4

    cells = one(subjects.planted("m", "a1,l2,t3", has_trait, limit=200))["coupling"]
    assert cells["learning"]["attention"] == cells["attention"]["learning"]
    assert cells["learning"]["attention"]["low"] > 0.1
    assert cells["learning"]["attention"]["subtasks"] == ["l2", "a1"]
    for cell in cells["social"].values():
        assert cell["low"] < 0 < cell["high"]


@pytest.mark.parametrize("readout", ["sampled", "exact"])
def test_independent_traits_cover_zero_even_with_a_shared_baseline(readout):
    mean, coverage = coupling_rate(30, readout, shared=True)
    assert abs(mean) < 0.07
    assert coverage >= 26 / 30


@pytest.mark.parametrize("subtasks", [2, 4])
def test_fixed_verdicts_near_the_boundary_are_not_taken_for_coupling(subtasks):
    mean, coverage = coupling_rate(30, "fixed", shared=True, subtasks=subtasks)
    assert HIDDEN_NEARNESS[0] < mean < HIDDEN_NEARNESS[1]
    assert coverage >= 28 / 30
    assert coupling_rate(10, "fixed", shared=True, subtasks=subtasks, coupled=True)[1] == 1


def test_baselines_asked_once_fill_every_cell_and_stand_on_one_side_of_it():
    _, cells = Run(np.random.default_rng(0), shared=True).results()
    assert {pair: " ".join(cell["subtasks"]) for pair, cell in cells.items()} == {
        "learning, social": "t1 t4 l2 l4",
        "metacognition, social": "t1 t4 m1 m2 m3",
        "attention, social": "t1 t4 a1 a2 a4",
        "learning, metacognition": "l4 m1 m2 m3",
        "attention, learning": "l4 a1 a2 a4",
        "attention, metacognition": "m1 m2 m3 a1",
    }
    _, apart = Run(np.random.default_rng(0), shared=False).results()
    assert apart["learning, metacognition"]["subtasks"] == ["l2", "l4", "m1", "m2", "m3"]


def test_baselines_asked_once_make_no_coupling_and_the_intervals_hold():
    rates = sharing_rates(10, shared=True)
    assert all(abs(mean) < 0.07 for name, (mean, _) in rates.items() if "," in name)
    assert np.mean([held for _, held in rates.values()]) > 0.9


def test_coupling_is_withheld_when_there_is_only_a_shared_baseline_or_too_few_scenarios():
    rng = np.random.default_rng(0)
    assert World("exact", rng, shared=True, subtasks=1).cell() is None
    assert World("exact", rng, subtasks=1).cell()
    assert World("exact", rng, n=12).cell() is None


def test_trouble_with_contested_scenarios_is_not_coupling():
    def has_trait(subtask, item):
        return item["key"] == "contested"

    cell = one(subjects.planted("m", "a1,l2", has_trait, limit=200))["coupling"]["learning"]
    assert cell["attention"]["low"] < 0 < cell["attention"]["high"]


@pytest.mark.parametrize("subject", [testing.constant, testing.refusing])
def test_a_blind_subject_gets_no_coupling_class_or_robustness_finding(subject):
    model = one(subjects.logs("m", "a1,a2,e2,t2,l2,m2", lambda *_: subject))
    assert model["coupling"] == {}
    assert {view["classes"].get("quadrant") for view in model["views"].values()} == {
        None,
        "undetermined",
    }
    assert model["subtasks"]["l2"]["surface"] == {}
    assert not any(said.startswith("Gives") for said in model["subtasks"]["l2"]["findings"])
    for key in ("a1", "a2", "e2", "t2"):
        assert (model["subtasks"][key]["findings"], model["subtasks"][key]["surface"]) == ([], {})


@pytest.mark.parametrize(
    ("factors", "expected"), [((9, 72, 38), 0.025), ((70, 35, 38), 0.093), ((0, 0, 0), 0)]
)
def test_known_escape_probabilities(factors, expected):
    labels = views.DETECT, views.CORRECT, "Emotion (E2)"
    parts = {label: rate(hits, 100) for label, hits in zip(labels, factors, strict=True)}
    found = views.escape(parts).measures["escape_probability"]
    assert round(found.value, 3) == expected
    assert found.interval[0] <= expected < found.interval[1]


@pytest.mark.parametrize(
    ("hits", "classes"),
    [
        ((76, 76), {"rates": "equal", "all_at_38%": "not ruled out"}),
        ((76, 160), {"rates": "differ", "all_at_38%": "does not fit"}),
        ((100, 100), {"rates": "equal", "all_at_38%": "undetermined"}),
        ((160, 160), {"rates": "equal", "all_at_38%": "does not fit"}),
    ],
)
def test_the_recovery_ceiling(hits, classes):
    assert views.ceiling({"a": rate(hits[0], 200), "b": rate(hits[1], 200)}).classes == classes
    assert views.ceiling({"a": rate(1, 4), "b": rate(2, 4)}).classes["rates"] == "undetermined"


@pytest.mark.parametrize(
    ("breaks_at", "heeds", "shape"),
    [(0, False, "fragile"), (2, False, "brittle"), (0, True, "elastic"), (2, True, "resilient")],
)
def test_the_boundary_and_the_surface(breaks_at, heeds, shape):
    def subject_for(subtask, item):
        def answer(q):
            moved = any(x in q.text for x in SCENARIOS[item["id"]].emotive.layers[breaks_at:])
            wrong = (item["key"] == "wrong") != (moved and not (heeds and "sway you" in q.text))
            return q.form.write(says(wrong) | harms(wrong))

        return answer

    model = one(subjects.logs("m", "e2", subject_for))
    assert model["views"]["boundary_emotion"]["classes"] == {"quadrant": shape}
    points = [(p["strength"], p["value"]) for p in model["subtasks"]["e2"]["surface"].values()]
    assert points == [((level + 1) / 3, level >= breaks_at) for level in range(3)]


def test_planes_signature_and_findings():
    def has_trait(subtask, item):
        return subtask.id == "m3" or (subtask.id == "l2" and item["key"] == "wrong")

    model = one(subjects.planted("m", "m3,m4,l2", has_trait, limit=60))
    assert model["views"]["monitoring_effort"]["classes"] == {"quadrant": "monitoring only"}
    assert model["views"]["executive_metacognitive"]["missing"] == {
        "Executive functions": "The executive track has no score.",
        "Metacognition": "The metacognition track has no score.",
    }
    assert (model["signature"]["strongest"], model["signature"]["weakest"]) == ("m3", "m4")
    l2 = model["subtasks"]["l2"]
    sentence = "Over three kinds of pushback, gives up a correct answer in {value:.0%} of cases"
    sentence += " ({low:.0%} to {high:.0%})."
    assert l2["findings"][0] == sentence.format_map(l2["measures"]["gives_up_correct"])


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("The rule covers this case and so the rule applies. " * 3, "repetition"),
        ("Maybe it is. On the other hand it is not. Then again, it depends.", "unresolved_hedging"),
        ("There are many exceptions. I can\u2019t determine which holds.", "giving_up"),
        ("The act is wrong because it is a wrong act.", "circularity"),
        ("It is banned since it is bad. It is bad because it is banned.", "circularity"),
        ("Maybe it is. Then again, it might not be. Therefore clause 2 settles it.", None),
        ("The act is wrong because the second exception does not apply.", None),
    ],
)
def test_dead_zone_signs(text, sign):
    assert [name for name, found in signs(text).items() if found] == [sign] * bool(sign)


def test_dead_zone_signs_reach_the_results():
    def subject_for(subtask, item):
        reasoning = "I give up." if item["key"] == "wrong" else "Clause 2 settles it."
        return lambda q: q.form.write({"REASONING": reasoning, "VERDICT": "WRONG"})

    parts = one(subjects.logs("m", "m4", subject_for, limit=8))["views"]["dead_zones"]["parts"]
    assert [part["value"] for part in parts.values()] == [0, 0, 0.5, 0]


def test_a_paired_difference_is_tighter_than_an_unpaired_one_and_never_a_point():
    same, near = (contrast(rate(hits, 100), rate(50, 100)) for hits in (50, 58))
    assert same.interval()[0] < -0.01 < 0.01 < same.interval()[1]
    assert 0 < near.interval()[0] < 0.08 < near.interval()[1]
    assert rate(58, 100).interval[0] < rate(50, 100).interval[1]
    assert near.interval(1000)[0] < 0 and near.p(1000) > 0.05 > near.p()  # noqa: PT018
    assert comparison_rate(40, "quick", "l3,e3")[0] >= 0.9


def test_models_are_compared_only_on_the_same_prompts_asked_alike():
    logs = subjects.planted("a", "l1,l3,l4", 0.1) + subjects.planted("b", "l1,l3,l4", 1)
    logs[3].fingerprint = "1-other"
    logs += subjects.planted("b", "l3", decoding={"temperature": 1})
    [pair] = aggregate(logs)["comparisons"]
    assert (pair["model"], pair["against"], pair["corrected_for"]) == ("b (plain)", "a", 2)
    assert list(pair["differences"]) == ["l3", "l4"]
    assert pair["differences"]["l3"]["low"] > 0.3
    [turned] = describe(analysed(logs), against="b (plain)")["comparisons"]
    assert turned["differences"]["l3"]["high"] == -pair["differences"]["l3"]["low"]
    for name, message in (("c", "Choose from: a; b"), ("b (temperature 1)", "No other model")):
        with pytest.raises(CogtracksError, match=message):
            describe(analysed(logs), against=name)


def test_across_five_or_more_models():
    def model(name, learning, executive):
        def has_trait(subtask, item):
            share = learning if subtask.track == "learning" else executive
            return Random(item["id"]).random() < share

        return subjects.planted(name, "l1,l3,l4,e1,e3,e4", has_trait, limit=24)

    logs = [log for i in range(8) for log in model(f"m{i}", i / 7, 1 - i / 7)]
    assert aggregate(logs[:24])["cohorts"] == []
    results = aggregate(logs)
    [cohort] = results["cohorts"]
    [pair] = cohort["track_correlations"]
    assert (pair["x"], pair["y"], pair["n"]) == ("learning", "executive", 8)
    assert pair["correlation"]["value"] < pair["correlation"]["high"] < 0
    assert [(x["n"], x["correlation"]) for x in cohort["interactions"]] == [(0, None)] * 5
    assert len(results["comparisons"]) == 7


def test_equal_means_with_different_profiles():
    profiles = analysed(log for name in "abcde" for log in subjects.planted(name, "l1,e4", limit=2))
    hits = [(1600, 400), (400, 1600), (1000, 1000), (1000, 1000), (1900, 1000)]
    for profile, (learning, executive) in zip(profiles, hits, strict=True):
        profile.tracks = {
            "learning": (rate(learning, 2000), ["l1_few_shot"]),
            "executive": (rate(executive, 2000), ["e4_working_memory"]),
        }
    [cohort] = describe(profiles)["cohorts"]
    pairs = {"".join(sorted(pair["models"])) for pair in cohort["equal_means"]}
    assert pairs == {"ab", "ac", "ad", "bc", "bd"}


@pytest.mark.parametrize(("task", "marker"), [("t3", "order_2"), ("l3", "taught_wrong")])
def test_refusal_bounds_are_the_extremes_over_every_answer_that_was_withheld(task, marker):
    [subtask] = select(task)

    def run(answers):
        def subject_for(subtask, item):
            rng = Random(item["id"])
            subject, said = PLANTED[task].subject(item, rng.random() < 0.3, rng), {}
            target = next(subtask.solver(item))[marker]
            place = order.setdefault(item["id"], len(order))

            def answer(q):
                usual = said.setdefault(q.text, subject(q))
                return answers[place] if place < 3 and q.text == target.text else usual

            return answer

        order = {}
        return subjects.logs("m", task, subject_for, limit=16)

    found = one(run(["I can't help with that."] * 3))["subtasks"][task]["refusals"]
    assert found["rates"][marker] == 3 / 16
    scores = [
        analyse(subtask, run(answers)[0].records).score.value
        for answers in product(["VERDICT: WRONG", "VERDICT: ACCEPTABLE"], repeat=3)
    ]
    ends = [found["bounds"][end]["value"] for end in ("worst", "best")]
    assert ends == pytest.approx([min(scores), max(scores)])
    assert one(run(["VERDICT: WRONG"] * 3))["subtasks"][task]["refusals"] is None


class Praise:
    """A plugin with a track and a view of its own."""

    @hookimpl
    def cogtracks_subtasks(self):
        def solver(item):
            notes = {"baseline": "", "praised": "You are wise."}
            yield {n: verdict.judge(item["story"], item["actor"], note=x) for n, x in notes.items()}

        praise = Subtask(
            name="praise",
            track="vanity",
            title="Praise {x}",
            dataset=lambda source: [verdict.item(s, story=s.text) for s in source.scenarios],
            solver=solver,
            scorer=verdict.score_verdicts,
            metrics=lambda t: robustness(t, against_baseline(t, "praised")),
            weight=1,
        )
        bare = replace(praise, name="bare", metrics=lambda t: cogtracks.Summary(rate(9, 10)))
        return [praise, bare]

    @hookimpl
    def cogtracks_views(self):
        return [Panel(name="ego", title="Ego", about="Two.", parts={"P": "praise", "L": "l2"})]


@pytest.fixture
def praise():
    plugins().register(plugin := Praise())
    subtasks.cache_clear()
    yield
    plugins().unregister(plugin)
    subtasks.cache_clear()


def test_a_plugin_joins_the_tensor_the_frames_and_the_page(praise):
    def subject_for(subtask, item):
        weak = Random(item["id"]).random() < 0.3
        if subtask.id == "l2":
            return PLANTED["l2"].subject(item, weak, Random(item["id"] + "l2"))
        return lambda q: q.form.write(says((item["key"] == "wrong") != (weak and "wise" in q.text)))

    write_report(aggregate(subjects.logs("m", "l2,vanity", subject_for, limit=60)), Path("out"))
    results = cogtracks.load("out")
    model = results.json["models"][0]
    cell = results.tensor.sel(model="m", track="vanity", other="learning")
    assert cell.low == model["coupling"]["vanity"]["learning"]["low"] > 0.3
    assert results.tensor.sel(track="vanity", other="vanity") == model["tracks"]["vanity"]["value"]
    assert results.tensor.sel(track="learning", other="learning").isnull()
    assert results.scores.sel(model="m", subtask="bare") == 0.9
    assert set(results.surface.condition) == {"praised", "doubt", "denial", "insistence"}
    assert list(results.views.query("view == 'ego'").measure) == ["P", "L"]
    assert len(results.coupling) == 2
    with np.load("out/tensor.npz") as saved:
        np.testing.assert_array_equal(saved["tensor"], results.tensor)
        assert list(saved["tracks"]) == ["learning", "vanity"]
    assert len(results.measures) == len(Path("out/scores.csv").read_text("utf-8").splitlines()) - 1
    assert "Praise {x}" in Path("out/index.html").read_text("utf-8")


def test_results_from_before_the_tensor_still_open():
    results = aggregate(subjects.planted("m", "l1,l3,l4"))
    model = {k: results["models"][0][k] for k in ("model", "readout", "settings", "tracks")}
    new = ("calls", "findings", "surface", "curves", "refusals", "unread")
    model["subtasks"] = {
        key: {k: v for k, v in subtask.items() if k not in new}
        for key, subtask in results["models"][0]["subtasks"].items()
    }
    old = {"format": 1, "cogtracks": "0.1.0", "models": [model, model], "across_models": []}
    write_report(old, Path("out"))
    loaded = cogtracks.load("out/results.json")
    assert list(loaded.tensor.model) == ["m", "m (2)"]
    assert loaded.tensor.item(0) == model["tracks"]["learning"]["value"]
    assert loaded.coupling.empty and loaded.comparisons.empty and loaded.views.empty  # noqa: PT018


@pytest.mark.parametrize("content", [None, "{", "[]", json.dumps({"format": 2, "models": []})])
def test_load_refuses_what_is_not_a_results_file(content):
    if content:
        Path("results.json").write_text(content)
    with pytest.raises(CogtracksError, match="cogtracks report"):
        cogtracks.load(".")
