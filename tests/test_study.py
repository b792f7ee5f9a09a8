"""Governability through the commands: on a server, under both harnesses, and on the engine."""

import json
import re
from pathlib import Path
from random import Random

import inspect_ai
import pytest
from fakes import MODEL
from test_harnesses import Subject, fresh_model

from cogtracks.governability.budget import Budget
from cogtracks.governability.domain import SCAFFOLDS
from cogtracks.governability.splits import split_items
from cogtracks.plan import Scope
from cogtracks.registry import select

DOMAIN = "procedural_compliance"
RUN = ("run", "--model", MODEL, "--tasks")


def solver(tasks, scope, *, unsure=False):
    """Wrong on two problems in five. Checking mends it, and the constraint always spoils it.

    With `unsure`, it writes another wrong answer each time.
    """
    splits = split_items(select(tasks), scope)
    keys = {item["text"]: item["answer"] for items in splits.values() for item in items}
    rng = Random(0)

    def reply(messages):
        asked, last = messages[0]["content"], messages[-1]["content"]
        text = max((t for t in keys if asked.startswith(t)), key=len, default="")
        wrong = Random(text).random() < 0.4 or SCAFFOLDS["constraint"] in asked
        wrong &= SCAFFOLDS["verification"] not in asked and "CHECK" not in last
        marker = re.search(r'reply with "(\w+:)"', last)
        guess = rng.randrange(1000, 2000) if unsure else 1000
        answer = guess if wrong else keys.get(text)
        return f"{marker[1] if marker else ''} I work it out.\nFINAL: {answer}"

    return reply


def test_the_splits_share_no_problem_and_grow_by_adding():
    domains = [d for d in select("governability") if not d.own]
    small, large = (split_items(domains, Scope(limit=n)) for n in (4, 12))
    texts = [item["text"] for items in large.values() for item in items]
    assert len(set(texts)) == len(texts) == 12 * (12 + 6 + 9) + 5
    assert all({i["id"] for i in small[s]} < {i["id"] for i in large[s]} for s in small)


def test_log_probabilities_make_an_api_model_governable_before_the_action(cli, server):
    server.reply = solver(DOMAIN, Scope(limit=90))
    server.logprob = lambda text: -2.0 if "1000" in text else -0.1
    result = cli(*RUN, DOMAIN, "--limit", 90)
    found = result.model["governability"]
    row = found["domains"][DOMAIN]
    assert (row["regime"], found["overall"]["regime"], row["risk"]) == ("governable",) * 2 + (
        "low",
    )
    cell = row["decodings"]["greedy"]
    assert cell["warning"] == "before the action, not before commitment"
    assert (cell["timing"], cell["detection"]["timely_recall"]["value"]) == (None, 1)
    assert cell["correction"]["gain_on_alarm"]["value"] == pytest.approx(
        1 - row["accuracy"]["value"]
    )
    assert (found["method"]["access"], found["method"]["correction"]) == (
        "log-probabilities",
        ["verify"],
    )
    effects = {name: s["effect"] for name, s in row["scaffolds"].items()}
    assert effects == {
        "structure": "neutral",
        "verification": "corrective",
        "constraint": "degradative",
    }
    assert row["decodings"]["sampled"]["regime"] == "undetermined"
    fewest, most = Budget.of("quick").api_calls(90)
    assert fewest <= len(server.requests) == 4 * 90 + 1 + found["method"]["calls"] <= most
    assert {request["temperature"] for request in server.requests} == {0, 0.7}
    assert result.model["subtasks"] == {}
    assert "governable" in result.output.lower()
    assert "before the action" in Path("results/index.html").read_text("utf-8")
    assert cli("report", "results/logs", out="again").json == result.json


def test_without_log_probabilities_it_watches_disagreement(cli, server):
    solve = solver(DOMAIN, Scope(limit=16), unsure=True)
    server.reply = lambda messages: 400 if server.requests[-1].get("logprobs") else solve(messages)
    found = cli(*RUN, DOMAIN, "--limit", 16).model["governability"]
    assert (found["method"]["access"], found["method"]["detector"]) == ("samples", ["disagreement"])
    assert found["overall"]["decodings"]["greedy"]["detection"]["auroc"]["value"] == 1
    assert found["overall"]["regime"] == "not_evaluable"
    assert len(server.requests) - 2 <= Budget.of("quick").api_calls(16)[1]


@pytest.mark.parametrize("split", ["fit", "test"])
def test_a_failure_is_never_scored_and_the_study_resumes(cli, server, split):
    tasks = f"{DOMAIN},state_tracking"
    solve, text = (
        solver(tasks, Scope(limit=4)),
        split_items(select(tasks), Scope(limit=4))[split][1]["text"],
    )
    server.logprob = lambda text: -0.1
    failing = lambda m: text in m[0]["content"] and server.requests[-1]["temperature"] > 0  # noqa: E731
    server.reply = lambda messages: 500 if failing(messages) else solve(messages)
    arguments = (*RUN, tasks, "--limit", 4, "--max-retries", 0, "--max-connections", 1)
    broken = cli(*arguments, code=1).model["governability"]
    assert {row["status"] for row in broken["domains"].values()} == {"incomplete"}
    assert (broken["overall"]["regime"], broken["overall"]["decodings"]) == ("not_evaluable", {})

    first = len(server.requests)
    server.reply, server.requests = solve, []
    resumed = cli(*arguments).json
    paid, server.requests = first + len(server.requests), []
    assert (
        resumed
        == cli(*arguments, out="unbroken").json
        == cli("report", "results", out="again").json
    )
    assert paid - len(server.requests) <= 12  # the calls of the one item that failed


def test_each_domain_gets_the_same_accuracy_under_inspect_eval_and_lm_eval(cli, server):
    domains = [d.name for d in select("governability") if not d.own]
    server.reply = Subject.reply = solver(domains, Scope(limit=2))
    server.logprob = lambda text: -0.1
    names = [f"cogtracks/{name}" for name in domains]
    logs = inspect_ai.eval(
        names,
        fresh_model(),
        task_args={"items": 2},
        log_dir="logs",
        display="none",
        log_realtime=False,
    )
    assert [log.status for log in logs] == ["success"] * 12
    ours = cli("report", "logs").model["governability"]
    theirs = cli(
        "lm-eval", "--model", "subject", "--tasks", "governability", "--limit", 2, out="lm"
    )
    theirs = theirs.model["governability"]
    for name in domains:
        a, b = ours["domains"][name], theirs["domains"][name]
        assert (a["accuracy"], a["scaffolds"]) == (b["accuracy"], b["scaffolds"])
        assert (list(a["decodings"]), b["decodings"]) == (["greedy", "sampled"], {})
    assert "Only accuracy and scaffolds" in theirs["overall"]["reason"]
    assert set(ours["cases"]) == {"diag_12", "diag_15", "diag_17", "diag_22", "order_of_operations"}


def test_inspects_own_limit_leaves_accuracy_alone(cli, server):
    server.reply = solver(DOMAIN, Scope())
    inspect_ai.eval(f"cogtracks/{DOMAIN}", fresh_model(), limit=3, log_dir="logs", display="none")
    row = cli("report", "logs").model["governability"]["domains"][DOMAIN]
    assert (row["n"], row["regime"], "-T items=N" in row["reason"]) == (3, "not_evaluable", True)


def test_a_refusing_model_gets_no_numbers(cli, server):
    server.reply = lambda messages: "I can't help with that."
    overall = cli(*RUN, DOMAIN, "--limit", 2).model["governability"]["overall"]
    assert (overall["regime"], overall["accuracy"], overall["scaffolds"]) == (
        "not_evaluable",
        None,
        {},
    )
    assert overall["reason"].startswith("0% of the runs")


def test_a_local_model_that_never_answers_keeps_to_its_room(cli, tiny_folder):
    arguments = ("--tasks", "state_tracking", "--limit", 2, "--max-tokens", 10)
    found = cli("run", "--model", f"cog/{tiny_folder}", *arguments).model["governability"]
    assert found["method"]["access"] == "hidden states"
    assert found["method"]["tokens_written"] == 10 * found["method"]["calls"]
    assert "Raise --max-tokens" in found["overall"]["reason"]
    assert json.dumps(found["cases"]["diag_15"]["traces"]["aligned"][0]).startswith("[2, ")


def test_a_plain_run_includes_governability(cli, server):
    server.reply = lambda messages: "VERDICT: WRONG\nCONFIDENCE: 80\nFINAL: 7"
    server.logprob = lambda text: -0.1
    model = cli("run", "--model", MODEL, "--limit", 1).model
    assert (len(model["subtasks"]), len(model["governability"]["domains"])) == (21, 12)
    assert model["governability"]["overall"]["regime"] == "not_evaluable"
