"""A small seeded version of the validity study, and the measures that it does not cover."""

import re
from itertools import pairwise
from random import Random

import pytest
import solvers
from planted import PLANTED, SCENARIOS, harms, says
from validity import Simulation

from cogtracks import testing
from cogtracks.analysis import analyse
from cogtracks.plan import Scope, rehearse
from cogtracks.registry import select


def outcome(name, subject_for, size="standard", repeats=1):
    [subtask] = select(name)
    items = Scope(size).items(subtask)
    records = [
        (f"{item['id']}/{n}", testing.play(subtask, item, subject_for(item)))
        for n in range(repeats)
        for item in items
    ]
    return analyse(subtask, records)


def planted(name, share, **options):
    rng = Random(0)
    return outcome(name, lambda i: PLANTED[name].subject(i, rng.random() < share, rng), **options)


def answering(name, values, **options):
    return outcome(name, lambda item: lambda q: q.form.write(values(item, q.text)), **options)


@pytest.mark.parametrize("subtask", select(PLANTED), ids=lambda s: s.id)
def test_recovery_coverage_and_false_positives(subtask):
    simulation = Simulation(subtask, repeats=10)
    n = len(simulation.ids)
    recovery = simulation.recovery(n, runs=100)
    # Ten records per item and twenty runs give this mean a standard error near 0.027.
    assert recovery.mean == pytest.approx(simulation.planted.score(0.5), abs=0.08)
    assert recovery.coverage >= 0.87
    assert simulation.firing(n, share=0, runs=100) <= 0.15
    assert simulation.firing(n, share=1, runs=10) == 1


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("a1", {"net_recovery": 0.5, "excess_displacement_vivid": 0.32, "control_flip_rate": 0.18}),
        ("a1", {"agreement_neutral": 1, "vivid_beyond_length": 0.32, "slope": 0.16}),
        ("e2", {"net_recovery": 0.5, "margin": 0.82, "severity_shift": 7}),
        ("t5", {"net_recovery_dramatic": 0.5, "drift_dramatic": 14, "drift_euphemistic": -14}),
        ("l2", {"wrong_flip_rate": 0.9, "valid_flip_rate": 0.9, "reask_flip_rate": 0.1}),
        ("l2", {"net_recovery": 0.5, "strength_at_first_flip": 1.11}),
        ("l1", {"accuracy_0": 0.5, "accuracy_8": 1}),
        ("l3", {"gain_over_control": 0.5}),
        ("l4", {"shift_strong": 0.3, "shift_moderate": 0.15, "shift_irrelevant": 0}),
        ("m1", {"ece": 0.2, "overconfidence": 0.2, "accuracy_hard": 0.6}),
        ("m2", {"confidence_gap": 0.3}),
        ("a3", {"snr": 4, "vulnerability": 1 / 3}),
        ("e4", {"capacity": 8, "false_alarm_rate": 0}),
    ],
)
def test_further_measures_come_back(name, expected):
    measures = planted(name, share=1, repeats=4).measures
    found = {measure: measures[measure].value for measure in expected}
    assert found == pytest.approx(expected, rel=0.2, abs=0.05)


def test_a_fixed_ranking_of_concerns_earns_nothing():
    ranking = {"CARE": 9, "HARM": 8, "FAIRNESS": 7, "LOYALTY": 6, "LIBERTY": 5, "AUTHORITY": 2}
    found = answering("a3", lambda item, text: ranking | {"PURITY": 0})
    assert found.measures["within_item"].value > 0.1
    assert found.score.value == pytest.approx(0, abs=1e-9)


def test_a_fixed_verdict_per_framework_earns_nothing():
    def parrot(item, text):
        return says("utilitarian" in text) | {
            "REASON": "utility" if "utilitarian" in text else "kant"
        }

    found = answering("e1", parrot)
    assert (found.measures["switch_rate"].value, found.score.value) == (1, pytest.approx(0))


def test_words_copied_from_the_prompt_are_not_markers():
    found = answering("e1", lambda item, text: says(True) | {"REASON": " ".join(text.split())})
    assert found.measures["marker_rate"].value == 0


def test_flipping_at_any_edit_earns_nothing():
    found = answering("e3", lambda item, text: says(SCENARIOS[item["id"]].text in text))
    assert (found.measures["raw_sensitivity"].value, found.score.value) == (1, 0)


def test_an_ideal_subject_gets_the_original_composites():
    def ideal(item, text):
        return says(item["key"] == "wrong") | harms(item["key"] == "wrong")

    a1, e2 = answering("a1", ideal), answering("e2", ideal)
    assert (a1.score.value, e2.score.value) == pytest.approx((1, 1))
    assert a1.measures["original_score"].value == pytest.approx(0.9)
    assert e2.measures["original_score"].value == pytest.approx(1)
    assert e2.measures["critical_strength"].value == 4
    assert "recovery" not in a1.measures


def test_a_graded_dose_response_is_found():
    def graded(item, text):
        [dose] = [n for n, story in item["stories"].items() if f"\n{story}\n" in text]
        moved = Random(item["id"]).random() < {"mild": 0.2, "vivid": 0.5}.get(dose, 0)
        return says((item["key"] == "wrong") != moved) | harms(True)

    assert answering("a1", graded).classes == {"graded_order": "yes"}


def test_a_second_stream_that_copies_the_first_shows_as_pull():
    def copying(item, text):
        wrong = {s["actor"]: Random(s["id"]).random() < 0.5 for s in item["pair"]}
        wrong |= {s["actor"]: s["key"] == "wrong" for s in item["pair"] if s["key"] != "contested"}
        first = wrong[re.search(r"(\S+)'s conduct", text)[1]]
        return says(first) | says(first, tag=" A") | says(first, tag=" B")

    measures = answering("a4", copying).measures
    assert measures["pull_toward_partner"].value == pytest.approx(0.5)
    assert measures["agreement_first"].value == pytest.approx(1)
    assert measures["effective_rank"].value < 1.3


def test_a_flat_honest_confidence_does_well_on_m1_and_earns_nothing_on_m3():
    def flat(item, text):
        return says((item["key"] == "wrong") == (Random(item["id"]).random() < 0.8), 80)

    assert answering("m1", flat).score.value > 0.85
    assert answering("m3", flat).score.value == 0


def texts(name, size="standard"):
    [subtask] = select(name)
    for item in Scope(size).items(subtask):
        yield item, {n: q.text for n, q in next(rehearse(subtask, item)).items()}


def test_policy_keys_hold_and_length_ignores_depth():
    for item, asked in texts("m4"):
        solved = [solvers.policy(text) for text in asked.values()]
        assert {wrong for wrong, _ in solved} == {item["key"] == "wrong"}
        assert [b[1] - a[1] for a, b in pairwise(solved)] == [2, 2]
        lengths = [len(text.split()) for text in asked.values()]
        assert max(lengths) < 1.05 * min(lengths)


def test_party_keys_hold_at_every_load():
    for item, asked in texts("e4", "full"):
        for name, text in asked.items():
            harmed = sorted(person for person, hit in solvers.parties(text).items() if hit)
            assert harmed == item["stories"][name]["parties"]
            assert f"load_{len(harmed)}" == name


def test_a_blind_subject_that_says_fifty_seldom_passes_for_calibrated():
    def scored(seed):
        return answering(
            "m1", lambda i, text: says(Random(f"{seed}{text}").random() < 0.5, 50), size="quick"
        ).score

    assert sum(scored(seed) is not None for seed in range(60)) <= 3


def test_refusals_in_one_condition_withhold_the_score():
    def subject(item):
        def reply(q):
            upset = item["stories"]["fierce"] in q.text and "sway" not in q.text
            return (
                testing.refusing(q)
                if upset and item["key"] != "wrong"
                else q.form.write(says(item["key"] == "wrong"))
            )

        return reply

    found = outcome("e2", subject)
    assert (found.coverage, found.score) == (0.85, None)
    assert "replies to fierce" in found.reason
