"""The same subtasks under Inspect and lm-eval."""

import json
import os
import subprocess
import sys
from itertools import count
from pathlib import Path

import inspect_ai
import pytest
from conftest import SMALL
from fakes import MODEL, scripted
from inspect_ai.model import GenerateConfig, get_model
from lm_eval.api.model import LM
from lm_eval.api.registry import register_model

from cogtracks.plan import Scope
from cogtracks.registry import select, tracks


@register_model("subject")
class Subject(LM):
    """A chat backend with no log-likelihoods."""

    reply = None

    def __init__(self, **options):
        super().__init__()

    def apply_chat_template(self, chat_history, add_generation_prompt=True):
        return chat_history

    def generate_until(self, requests):
        return [Subject.reply(request.args[0]) for request in requests]

    def loglikelihood(self, requests):
        raise NotImplementedError

    loglikelihood_rolling = loglikelihood


def fresh_model():
    return get_model(MODEL, config=GenerateConfig(max_retries=0), memoize=False)


def numbers(model):
    return {key: s | {"harness": None} for key, s in model["subtasks"].items()}


def test_one_subject_gets_identical_numbers_on_all_subtasks(cli, server):
    server.reply = Subject.reply = scripted(chosen := select(tracks()), Scope())
    under_lm_eval = cli("lm-eval", "--model", "subject", "--tasks", ",".join(tracks()))
    assert {s["status"] for s in under_lm_eval.model["subtasks"].values()} == {"ok"}
    assert [track["partial"] for track in under_lm_eval.model["tracks"].values()] == [False] * 5
    assert cli("report", "results/logs", out="again").json == under_lm_eval.json

    names = [f"cogtracks/{subtask.name}" for subtask in chosen]
    logs = inspect_ai.eval(names, fresh_model(), log_dir="logs", display="none", log_realtime=False)
    under_inspect = cli("report", "logs", out="inspect").model
    assert numbers(under_inspect) == numbers(under_lm_eval.model)
    assert under_inspect["tracks"] == under_lm_eval.model["tracks"]
    for log, ours in zip(logs, under_inspect["subtasks"].values(), strict=True):
        shown = [log.results.scores[0].metrics[name].value for name in ("score", "low", "high")]
        assert shown == list(ours["score"].values())


def test_epochs_add_draws_and_a_limit_is_whole(cli, server):
    inspect_ai.eval(
        "cogtracks/m2_ambiguity", fresh_model(), log_dir="logs", display="none", limit=4, epochs=2
    )
    m2 = cli("report", "logs").model["subtasks"]["m2"]
    assert (m2["status"], m2["n"], m2["replies"]) == ("ok", 4, {"baseline": {"ok": 16}})


def test_lm_evals_cache_keeps_the_draws_apart(cli):
    calls = count()
    Subject.reply = lambda messages: f"VERDICT: {('WRONG', 'ACCEPTABLE')[next(calls) % 2]}"
    arguments = ("lm-eval", "--model", "subject", "--tasks", "t3", "--use_cache", "cache.db")
    first = cli(*arguments).model
    assert first["subtasks"]["t3"]["measures"]["retest_consistency"]["value"] == 0
    assert cli(*arguments, out="cached").model == first
    assert next(calls) == 24 * 3 * 2


def test_a_failed_lm_eval_run_keeps_its_finished_batches(cli):
    calls = count()
    Subject.reply = lambda m: "VERDICT: WRONG\nCONFIDENCE: 70" if next(calls) != 50 else 1 / 0
    arguments = ("lm-eval", "--model", "subject", "--tasks", "m2", "--limit", 30)
    assert cli(*arguments, code=1).model["subtasks"]["m2"]["n"] == 24
    assert cli(*arguments).model["subtasks"]["m2"]["n"] == 30
    assert next(calls) == 51 + 6 * 2


def test_the_stock_command_runs_single_round_subtasks(cli, server):
    server.reply = Subject.reply = scripted(select("a1,e4"), Scope())
    cli("lm-eval", "--write-tasks", "tasks")
    assert len(list(Path("tasks").iterdir())) == 20 + 13
    command = [sys.executable, "-m", "lm_eval", "--include_path", "tasks", "--apply_chat_template"]
    command += ["--tasks", "cogtracks_a1_distractors,cogtracks_e4_working_memory"]
    command += ["--model", "local-chat-completions", "--output_path", "stock", "--log_samples"]
    command += ["--model_args", f"model=subject,base_url={server.url}/chat/completions"]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ, check=False)
    assert done.returncode == 0, done.stderr[-3000:]
    ours = cli("lm-eval", "--model", "subject", "--tasks", "a1,e4").model
    assert numbers(cli("report", "stock", out="theirs").model) == numbers(ours)
    theirs, page = (Path(out, "index.html").read_text("utf-8") for out in ("theirs", "results"))
    assert page[page.index("<h4>") :].partition("<table>")[0] in theirs
    [shown] = (json.loads(path.read_bytes()) for path in Path("stock").rglob("results_*.json"))
    score = shown["results"]["cogtracks_a1_distractors"]["score,none"]
    assert score == ours["subtasks"]["a1"]["score"]["value"]


def test_a_chat_server_works_through_cogtracks_lm_eval(cli, server):
    server.reply = scripted(select("l2"), Scope(limit=8))
    backend = ("--model", "local-chat-completions", "--tasks", "l2", "--limit", 8)
    address = f"model=subject,base_url={server.url}/chat/completions"
    model = cli("lm-eval", *backend, "--model_args", address).model
    assert (model["readout"], model["subtasks"]["l2"]["coverage"]) == ("sampled", 1)


def test_a_real_model_agrees_under_both_with_the_exact_readout(cli):
    scope = ("--tasks", "m2,l3", "--limit", 2)
    arguments = ("--model_args", f"pretrained={SMALL},dtype=float32", "--device", "cpu")
    ours = cli("run", "--model", f"cog/{SMALL}", "-M", "device=cpu", *scope).model
    theirs = cli("lm-eval", *arguments, *scope, out="lm").model
    assert (ours["readout"], theirs["readout"]) == ("exact", "exact")
    for key in ("m2", "l3"):
        a, b = ours["subtasks"][key], theirs["subtasks"][key]
        assert a["mass"] == pytest.approx(b["mass"], abs=1e-3)
        assert a["measures"].keys() == b["measures"].keys()
        for name, estimate in a["measures"].items():
            assert estimate == pytest.approx(b["measures"][name], abs=1e-3)
