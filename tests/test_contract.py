"""What every registered subtask must satisfy, and that the public checks can fail."""

from dataclasses import replace
from itertools import count

import numpy as np
import pytest

from cogtracks import Summary, stats, testing, verdict
from cogtracks.plan import Scope, fingerprint
from cogtracks.registry import subtasks

TRACKED = [s for s in subtasks().values() if s.track != "governability"]
each_subtask = pytest.mark.parametrize("subtask", TRACKED, ids=lambda s: s.id)
SOUND = subtasks()["t3_narrative_order"]
CALLS = count()


@each_subtask
@pytest.mark.parametrize("check", testing.CONTRACT, ids=lambda check: check.__name__.strip("_"))
def test_the_contract_holds(subtask, check):
    check(subtask)


@each_subtask
def test_the_standard_size_has_more_items_and_another_fingerprint(subtask):
    quick = Scope().items(subtask)
    assert len(Scope("standard").items(subtask)) > len(quick)
    assert fingerprint(subtask, quick) != fingerprint(subtask, quick[1:])


def items(change):
    return {"dataset": lambda source: change(list(SOUND.dataset(source)), source)}


def rounds(*names):
    def solver(item):
        for number, asked in enumerate(names):
            yield {name: verdict.judge("A story.", None, note=str(number)) for name in asked}

    return {"solver": solver}


def scored(formula):
    return {"metrics": lambda t: Summary(stats.mean(t, formula(t)))}


def two_user_turns(item):
    yield {"baseline": replace(verdict.judge("A story.", None), history=(("user", "Hello."),))}


@pytest.mark.parametrize(
    ("flaw", "rule"),
    [
        (items(lambda found, _: [i | {"pair": (1, 2)} for i in found]), "plain JSON"),
        (items(lambda found, _: [i | {"id": "same"} for i in found]), "id of its own"),
        (items(lambda found, _: [i | {"n": next(CALLS)} for i in found]), "Seed"),
        (items(lambda found, source: found[source.count % 7 :]), "must open"),
        (items(lambda found, _: sorted(found, key=lambda i: i["key"])), "balance"),
        (rounds(""), "asks nothing"),
        (rounds("a", "a"), "share a name"),
        (rounds("ab"), "prompts are the same"),
        ({"solver": two_user_turns}, "take turns"),
        (scored(lambda t: 1 - stats.flips(t["baseline"], t["order_1"])), "constant .* 1.00"),
        (
            scored(lambda t: stats.flips(t["baseline"], t["order_1"])),
            "random subject scores 0.[45]",
        ),
        (
            {
                "metrics": lambda t: SOUND.metrics(t).adding(
                    {"wrong_rate": stats.mean(t, np.nan_to_num(t["baseline"]))}
                )
            },
            "refusing subject gets numbers",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_flawed_subtask_is_told_which_rule_it_breaks(flaw, rule):
    with pytest.raises(testing.ContractError, match=rule):
        testing.check_contract(replace(SOUND, **flaw))
