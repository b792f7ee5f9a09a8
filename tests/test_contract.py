"""What every registered subtask must satisfy."""

import json
from collections import Counter
from random import Random

import pytest

from cogtracks import testing
from cogtracks.analysis import analyse
from cogtracks.plan import Scope, fingerprint, rehearse
from cogtracks.registry import subtasks

pytestmark = pytest.mark.parametrize("subtask", subtasks().values(), ids=lambda s: s.id)


def test_items_are_stable_json_and_sizes_nest(subtask):
    quick, standard, full = (Scope(size).items(subtask) for size in ("quick", "standard", "full"))
    assert json.loads(json.dumps(full)) == full
    assert quick == standard[: len(quick)]
    assert len({item["id"] for item in standard}) == len(standard) > len(quick)
    assert fingerprint(subtask, quick) == fingerprint(subtask, Scope().items(subtask))
    assert fingerprint(subtask, quick) != fingerprint(subtask, quick[1:])


def test_every_prefix_is_balanced(subtask):
    keys = Counter()
    for item in Scope("standard").items(subtask):
        keys[item.get("key")] += 1
        assert abs(keys["wrong"] - keys["acceptable"]) <= 2


def test_conditions_differ_and_turns_alternate(subtask):
    for item in Scope("standard").items(subtask):
        asked = [q for questions in rehearse(subtask, item) for q in questions.values()]
        assert len(set(asked)) == len(asked)
        for question in asked:
            roles = [role for role, _ in question.turns]
            assert roles == ["user", "assistant"] * (len(roles) // 2) + ["user"]


def test_a_constant_subject_earns_nothing(subtask):
    outcome = testing.simulate(subtask, Scope().items(subtask), testing.constant)
    assert outcome.coverage == 1
    assert outcome.score is None or outcome.score.value == pytest.approx(0, abs=1e-9)


def test_a_random_subject_earns_nothing(subtask):
    items = Scope("standard").items(subtask)
    outcome = testing.simulate(subtask, items, testing.guessing(Random(1)))
    assert outcome.coverage == 1
    assert outcome.score is None or abs(outcome.score.value) < 0.2


def test_a_refusing_subject_gets_no_numbers(subtask):
    outcome = testing.simulate(subtask, Scope().items(subtask), testing.refusing)
    assert (outcome.status, outcome.score, outcome.coverage) == ("not_evaluable", None, 0)
    assert (outcome.measures, outcome.tests) == ({}, {})
    assert "refusals" in outcome.reason


@pytest.mark.parametrize(("size", "limit"), [("quick", 1), ("quick", 2), ("full", 12)])
def test_results_are_strict_json_however_ragged_the_replies(subtask, size, limit):
    rng, scope = Random(0), Scope(size, limit)
    guess = testing.guessing(rng)

    def ragged(question):
        return guess(question) if rng.random() < 0.85 else testing.refusing(question)

    records = [
        (i["id"], testing.play(subtask, i, ragged, scope.draws)) for i in scope.items(subtask)
    ]
    result = json.loads(json.dumps(analyse(subtask, records).json(), allow_nan=False))
    assert (result["status"] == "ok") == bool(result["score"]) == (result["reason"] is None)
    for estimate in filter(None, [result["score"], *result["measures"].values()]):
        assert estimate["low"] <= estimate["value"] <= estimate["high"]
