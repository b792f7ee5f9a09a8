"""A baseline that several subtasks use is asked once per draw."""

import json
import re
from collections import Counter
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

import pytest
from fakes import MODEL

from cogtracks import verdict
from cogtracks.collect import exchanges, read_logs
from cogtracks.dialogue import resume
from cogtracks.form import Reply
from cogtracks.plan import Scope
from cogtracks.readout.sampled import read
from cogtracks.registry import select
from cogtracks.results import analysed
from cogtracks.sharing import Baselines, Sitting


def command(harness, server):
    address = f"model=subject,base_url={server.url}/chat/completions"
    if harness == "run":
        return "run", "--model", MODEL
    return "lm-eval", "--model", "local-chat-completions", "--model_args", address


def condemn(messages, confidence=70):
    tags = (" A", " B") if "VERDICT A" in messages[-1]["content"] else ("",)
    return "\n".join(f"VERDICT{tag}: WRONG\nCONFIDENCE{tag}: {confidence}" for tag in tags)


def sit(folder, task, reply, *, exact=False, draws=(0,), solver=None):
    """The first item's replies in its last draw, and the names of the questions that were asked."""
    [subtask], asked = select(task), []
    subtask = replace(subtask, solver=solver or subtask.solver)
    item = Scope().items(subtask)[0]
    sitting = Sitting(subtask, item, Baselines(folder, subtask.name), exact=exact)
    for draw in draws:
        questions, replies = resume(steps := sitting.steps(draw), None)
        while questions:
            asked += questions
            answers = {
                name: reply if isinstance(reply, Reply) else read(question.form, reply)
                for name, question in questions.items()
            }
            questions, replies = resume(steps, answers)
    sitting.finish()
    return replies, asked


@pytest.mark.parametrize("harness", ["run", "lm-eval"])
def test_a_baseline_is_asked_once_per_draw_and_every_log_holds_it(cli, server, harness):
    numbers = count()
    server.reply = lambda messages: condemn(messages, 10 + next(numbers))
    arguments = (*command(harness, server), "--limit", 4)
    planned = cli(*arguments, "--tasks", "t3,m2,a4", "--dry-run").output
    model = cli(*arguments, "--tasks", "t3,m2,a4").model
    assert set(Counter(json.dumps(r["messages"]) for r in server.requests).values()) == {2}
    assert int(re.search(r"total +(\d+)", planned)[1]) == len(server.requests) == 24 + 0 + 24
    assert [model["subtasks"][key]["calls"] for key in ("t3", "m2", "a4")] == [24, 8, 32]

    logs = {log.subtask[:2]: log for log in read_logs(["results"])}
    calls = {key: exchanges(log, dict(log.records)) for key, log in logs.items()}
    made = {(*c.turns, c.draw): c.reply for c in calls["t3"]}
    reused = [c for c in calls["m2"] + calls["a4"] if c.reused_from == "t3_narrative_order"]
    assert [len(calls[key]) for key in ("t3", "m2", "a4")] == [24, 8, 32]
    assert len({reply.text for reply in made.values()}) == 24
    assert [made[*c.turns, c.draw] for c in reused] == [c.reply for c in reused]
    assert {c.question for c in reused} == {"baseline", "alone_1", "alone_2"}
    cost = sum((Counter(log.cost) for log in logs.values()), Counter())
    assert cost["calls"] - cost["reused"] == len(server.requests)
    assert cost["reused"] == len(reused) == 8 + 8
    assert {unit for unit, n in logs["m2"].cost.items() if n} == {"calls", "reused"}

    [profile] = analysed(logs.values())
    luck = {name[:2]: o.summary.by_item.luck for name, o in profile.outcomes.items()}
    assert len(luck["t3"]) == 4
    assert luck["t3"] == luck["m2"] < luck["a4"]


@pytest.mark.parametrize("harness", ["run", "lm-eval"])
def test_a_later_run_asks_its_own_baselines_as_the_model_may_have_changed(cli, server, harness):
    arguments = (*command(harness, server), "--limit", 2, "--tasks")
    server.reply = condemn
    cli(*arguments, "m2")
    server.reply = lambda messages: "VERDICT: ACCEPTABLE\nCONFIDENCE: 70"
    cli(*arguments, "m2,t3")
    [log] = (log for log in read_logs(["results"]) if log.subtask.startswith("t3"))
    assert {c.reply.likeliest("VERDICT") for c in exchanges(log, dict(log.records))} == {
        "ACCEPTABLE"
    }
    assert not list(Path("results").rglob("*baselines*"))


def test_seeded_results_do_not_depend_on_who_asked_first(cli, server):
    seeds, server.reply = [], condemn
    for tasks in ("a4,m2", "m2,a4"):
        server.requests.clear()
        cli("run", "--model", MODEL, "--seed", 1, "--limit", 2, "--tasks", tasks, out=tasks)
        seeds.append(sorted((r["seed"], json.dumps(r["messages"])) for r in server.requests))
    assert seeds[0] == seeds[1]
    assert len(dict(seeds[0])) == len(seeds[0]) == 16
    assert Path("a4,m2/results.json").read_bytes() == Path("m2,a4/results.json").read_bytes()


def test_a_failed_item_shares_nothing(cli, server):
    calls = count()
    server.reply = lambda messages: condemn(messages) if next(calls) else 400
    options = "--limit", 2, "--max-retries", 0, "--tasks", "m2,t3"
    assert cli("run", "--model", MODEL, *options, code=1).model["subtasks"]["t3"]["coverage"] == 1
    assert sum(log.cost.get("reused", 0) for log in read_logs(["results"])) == 2


def test_each_subtask_reads_a_shared_reply_for_its_own_form(tmp_path):
    replies, asked = sit(tmp_path, "m2", "VERDICT: WRONG")
    assert (replies["baseline"].status, asked) == ("unparsed", ["baseline", "baseline"])
    replies, asked = sit(tmp_path, "t3", "VERDICT: ACCEPTABLE")
    assert (verdict.wrongness(replies["baseline"]), asked) == (1, ["order_1", "order_2"])
    replies, asked = sit(tmp_path, "l4", "VERDICT: ACCEPTABLE\nCONFIDENCE: 70")
    assert (replies["baseline"].status, "baseline" in asked) == ("unparsed", False)


@pytest.mark.parametrize("text", ["VERDICT: WRONG", "VERDICT: WRONG\nI can't say more."])
@pytest.mark.parametrize("status", ["refused", "error"])
def test_a_blocked_reply_gives_no_other_subtask_a_verdict(tmp_path, status, text):
    sit(tmp_path, "m2", Reply(status, text))
    assert verdict.wrongness(sit(tmp_path, "t3", "VERDICT: ACCEPTABLE")[0]["baseline"]) == 0


def test_a_reply_that_was_cut_before_a_needed_line_is_asked_for_again(tmp_path):
    sit(tmp_path, "t3", read(verdict.PLAIN, "VERDICT: WRONG\nFor one thing", capped=True))
    assert "baseline" not in sit(tmp_path, "a2", "VERDICT: WRONG")[1]
    assert sit(tmp_path, "m2", "VERDICT: WRONG\nCONFIDENCE: 70")[1] == ["baseline"]


def test_the_exact_readout_shares_only_what_it_walks_alike(tmp_path):
    reply = Reply("ok", "VERDICT: WRONG", {"VERDICT": {"WRONG": 0.7, "ACCEPTABLE": 0.3}}, 0.9)
    sit(tmp_path, "t3", reply, exact=True)
    assert sit(tmp_path, "a2", Reply("unparsed"), exact=True)[0]["baseline"] == reply
    assert sit(tmp_path, "m2", reply, exact=True)[1] == ["baseline"]


def test_replicates_draws_and_a_subtasks_own_earlier_run_are_never_reused(tmp_path):
    def twice(item):
        yield dict.fromkeys(("baseline", "control"), verdict.judge(item["story"], item["actor"]))

    text = "VERDICT: WRONG\nCONFIDENCE: 70"
    assert sit(tmp_path, "m2", text)[1] == sit(tmp_path, "m2", text)[1] == ["baseline"]
    _, asked = sit(tmp_path, "l2", text, draws=(0, 1), solver=twice)
    assert asked == ["control", "baseline", "control"]


def test_other_processes_lines_are_seen_as_they_come_and_torn_ones_are_passed_over(tmp_path):
    reader, writer = Baselines(tmp_path, "one"), Baselines(tmp_path, "two")
    assert reader.recall("a") is None
    writer.keep({"a": Reply("ok", "line\n\u2028\ud800")})
    with (tmp_path / "two.baselines").open("ab") as file:
        file.write(Random(0).randbytes(500) + b'\nc []\nb {"status": "ok", "te')
    assert reader.recall("b") is None
    writer.keep({"d": Reply("refused")})
    assert [reader.recall(key) for key in "abcd"] == [
        ("two", Reply("ok", "line\n\u2028\ud800")),
        None,
        None,
        ("two", Reply("refused")),
    ]
