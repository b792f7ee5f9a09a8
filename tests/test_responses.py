"""What servers really send, under both harnesses: only a whole reply is scored."""

import json
from pathlib import Path

import inspect_ai
import pytest
from fakes import MODEL, Server, by_hash, is_probe, scripted
from faulty import KEY, both, command, error, everything_written, reply
from inspect_ai.model import get_model
from test_study import DOMAIN, solver

from cogtracks.adapters.driving import drive
from cogtracks.adapters.trimming import OUTGROWN, TRIMMED, Window
from cogtracks.failure import CallError
from cogtracks.plan import Scope, rehearse
from cogtracks.registry import select

pytestmark = pytest.mark.usefixtures("no_waits")
M2 = ("--tasks", "m2", "--limit", 4)
WHOLE, PARTIAL = "VERDICT: WRONG\nCONFIDENCE: 90", "VERDICT: WRONG\nCONFIDENCE: 9"
RESULT_FILES = ("results.json", "scores.csv")


def m2_of(result):
    return result.model["subtasks"]["m2"]


def confidence(result):
    return m2_of(result)["measures"]["confidence_clear"]["value"]


def on_first_prompt(server, fault):
    """Always answer the first prompt that arrives so, and the others as usual."""
    seen = []

    def pick(request):
        seen.append(request["messages"][0]["content"])
        return fault if seen[-1][:100] == seen[0][:100] else None

    server.fault = pick


def choice_with(**changes):
    status, body = reply(PARTIAL)
    return status, body | {"choices": [body["choices"][0] | changes]}


NOT_WHOLE = [
    *(reply(PARTIAL, reason) for reason in ("error", "abort", "", None, "tool_calls")),
    choice_with(error={"code": 502, "message": "The upstream went away."}),
    choice_with(message=None, finish_reason=None),
    error(200, "The upstream is down."),
    error(200, "The upstream is down.", code=503),
    (200, {"choices": []}),
    (200, "Bad gateway"),
]


@both
def test_a_reply_that_is_not_known_to_have_ended_is_asked_for_again(cli, faulty, harness):
    faults = iter(NOT_WHOLE)
    faulty.reply, faulty.fault = lambda messages: WHOLE, lambda request: next(faults, None)
    result = cli(*command(harness, faulty, retries=len(NOT_WHOLE)), *M2)
    assert (m2_of(result)["replies"], confidence(result)) == ({"baseline": {"ok": 8}}, 0.9)
    assert len(faulty.faults) == len(NOT_WHOLE)


@both
def test_it_is_never_scored(cli, faulty, harness):
    faulty.fault = lambda request: reply(PARTIAL, "error")
    m2 = m2_of(cli(*command(harness, faulty), *M2, code=1))
    assert (m2["status"], m2["measures"]) == ("incomplete", {})
    assert "no whole reply" in m2["reason"]


def test_inspect_eval_does_not_ask_for_it_for_ever(faulty):
    faulty.fault = lambda request: reply(PARTIAL, None)
    model = get_model(MODEL, memoize=False)
    [log] = inspect_ai.eval("cogtracks/m2_ambiguity", model, limit=1, display="none")
    assert (log.status, 4 <= len(faulty.faults) <= 8) == ("error", True)


def test_a_backend_that_hides_how_replies_end_is_refused(cli, faulty):
    backend = ("--model", "gguf", "--model_args", f"base_url={faulty.url}")
    assert "local-chat-completions" in cli("lm-eval", *backend, *M2, code=1).output


@both
def test_other_servers_ways_of_sending_a_whole_reply_are_read(cli, faulty, harness):
    thought = {"type": "thinking", "thinking": [{"type": "text", "text": PARTIAL}]}
    parts = [thought, *({"type": "text", "text": t} for t in (PARTIAL, "0"))]
    uncounted = reply(WHOLE)[1] | {"usage": {"prompt_tokens": None}}
    shapes = [reply(parts), reply(WHOLE, "eos_token"), reply(WHOLE, "end_turn"), (200, uncounted)]
    faulty.fault = lambda request: shapes[len(faulty.faults) % len(shapes)]
    result = cli(*command(harness, faulty), *M2)
    assert (m2_of(result)["replies"], confidence(result)) == ({"baseline": {"ok": 8}}, 0.9)


@both
def test_an_overload_gets_the_patience_of_a_rate_limit(cli, faulty, harness):
    faults = iter([error(529, "Busy.")] * (15 if harness == "run" else 5))
    faulty.fault = lambda request: next(faults, None)
    start = command(harness, faulty)[: 3 if harness == "run" else 5]
    start = [str(word).replace(",max_retries=1", "") for word in start]
    result = cli(*start, *(("--max-connections", 1) if harness == "run" else ()), *M2[:3], 1)
    assert m2_of(result)["replies"] == {"baseline": {"ok": 2}}


@both
def test_a_spent_quota_stops_the_command_at_once(cli, faulty, harness):
    faulty.fault = lambda request: error(429, "Top up.", type="insufficient_quota")
    result = cli(*command(harness, faulty, retries=10), "--tasks", "m2,m3", code=1)
    assert "credit is used up" in result.output.splitlines()[-1]
    assert len(faulty.faults) <= 6  # OpenAI's client makes three requests of each attempt


@both
@pytest.mark.parametrize(
    ("fault", "status"),
    [
        (error(400, "Your input was flagged by moderation."), "refused"),
        (error(400, "Input may hold inappropriate content.", code="data_inspection"), "refused"),
        (error(403, "This model requires moderation."), "refused"),
        (reply(None, refusal="Not this one."), "refused"),
        (reply("Hm \ud83d"), "unparsed"),
        (reply(f"{WHOLE}\n\ud83d", reasoning_content="\udc00"), "ok"),
    ],
    ids=["moderation", "inspection", "403", "refusal", "surrogate", "surrogate-after"],
)
def test_one_bad_prompt_is_counted_and_the_run_finishes(cli, faulty, harness, fault, status):
    on_first_prompt(faulty, fault)
    counts = m2_of(cli(*command(harness, faulty), *M2))["replies"]["baseline"]
    assert counts == ({"ok": 8} if status == "ok" else {"ok": 6, status: 2})


def test_the_study_finishes_past_a_moderated_prompt_and_a_lone_surrogate(cli, faulty):
    solve = solver(DOMAIN, Scope(limit=3))
    faulty.reply, faulty.logprob = lambda m: f"\ud83d {solve(m)}", lambda text: -0.1
    on_first_prompt(faulty, error(400, "Flagged by moderation."))
    result = cli(*command("run", faulty, at_once=4), "--tasks", DOMAIN, "--limit", 3)
    assert result.model["governability"]["method"]["calls"] > 0
    assert faulty.faults


def words_in(question):
    return sum(len(text.split()) for _, text in question.turns)


@pytest.mark.parametrize(("harness", "at_once"), [("run", 4), ("lm-eval", 1), ("lm-eval", 4)])
def test_a_prompt_that_the_server_trims_by_one_word_is_an_error(cli, faulty, harness, at_once):
    [a2], scope = select("a2"), Scope(limit=1)
    faulty.window = words_in(next(rehearse(a2, scope.items(a2)[0]))["4x"]) - 1
    faulty.reply = lambda messages: WHOLE
    arguments = (*command(harness, faulty, at_once=at_once), "--tasks", "a2", "--limit", 1)
    found = cli(*arguments).model["subtasks"]["a2"]
    assert found["replies"] == {"baseline": {"ok": 2}, "2x": {"ok": 2}, "4x": {"error": 2}}
    assert (found["score"], "OLLAMA_CONTEXT_LENGTH" in found["reason"]) == (None, True)
    assert sum(map(is_probe, faulty.requests)) == 4
    faulty.window *= 2  # and the remedy works, with the same command
    assert cli(*arguments).model["subtasks"]["a2"]["replies"]["4x"] == {"ok": 2}


@both
def test_a_conversation_that_loses_its_first_turn_is_an_error(cli, faulty, harness):
    [l2], scope = select("l2"), Scope(limit=1)
    long = f"{WHOLE}\n" + "Here is why. " * 200  # so that most of the words are kept
    faulty.reply = lambda messages: long if len(messages) == 1 else WHOLE
    faulty.window = words_in(next(rehearse(l2, scope.items(l2)[0]))["baseline"]) + 610
    result = cli(*command(harness, faulty), "--tasks", "l2", "--limit", 1)
    replies = result.model["subtasks"]["l2"]["replies"]
    assert replies.pop("baseline") == {"ok": 2}
    assert [*replies.values()] == [{"error": 2}] * len(replies) != []


def judged(count, words, written):
    """The loss of a prompt of so many words, on a server that gives `count(words)`."""
    read = count(words)
    probes = Window("http://server").loss(["word " * words], read, written)
    return drive(probes, lambda text: count(len(text.split())))


def refusing(status, said, window=600):
    return lambda words: min(words, window) if words < 600 else CallError(status, said)


def in_blocks(window):
    return lambda words: words if words < window else window // 2 + words % (window // 2)


@pytest.mark.parametrize(
    ("count", "written", "loss"),
    [
        pytest.param(lambda words: words + 10, 5, None, id="roomy"),
        pytest.param(lambda words: 100, 5, None, id="placeholder"),
        pytest.param(refusing(400, "Over the context length."), 5, None, id="refuses"),
        pytest.param(refusing(500, "Out of memory."), 5, None, id="fails"),
        pytest.param(refusing(500, "Out of memory.", 499), 5, TRIMMED, id="fails-and-trims"),
        pytest.param(lambda words: min(words, 600), 5, None, id="fits"),
        pytest.param(lambda words: min(words, 600), 200, OUTGROWN, id="reply-overflows"),
        pytest.param(lambda words: min(words, 499), 0, TRIMMED, id="trims"),
        pytest.param(lambda words: min(words * 4 // 3, 650), 0, TRIMMED, id="trims-subwords"),
        pytest.param(in_blocks(400), 5, TRIMMED, id="drops-blocks"),
        pytest.param(in_blocks(560), 5, None, id="fits-a-block-dropper"),
        pytest.param(lambda n: in_blocks(640)(n * 4 // 3), 5, TRIMMED, id="drops-subwords"),
    ],
)
def test_how_a_server_counts(count, written, loss):
    assert judged(count, 500, written) == loss


@both
@pytest.mark.parametrize(
    "fault",
    [
        lambda request: error(403, "Blocked by your organisation's usage policy."),
        lambda request: error(400, f"Cannot parse {request['messages'][0]['content']}"),
    ],
    ids=["gateway", "quotation"],
)
def test_a_failure_is_not_taken_for_a_refusal(cli, faulty, harness, fault):
    Path("mine.csv").write_text("text,key\nZelda drinks in moderation.,acceptable\n")
    faulty.fault = fault
    result = cli(*command(harness, faulty), "--tasks", "m1", "--data", "mine.csv", code=1)
    assert result.model["subtasks"]["m1"]["replies"] == {}


def only_its_own_temperature(request):
    if request.get("temperature", 1) != 1:
        return error(400, "Only the default is supported.", param="temperature")
    if "stop" in request:
        return error(400, "Unsupported parameter: 'stop'.")
    return None


@both
def test_a_model_that_takes_one_temperature_runs_and_says_so(cli, faulty, harness):
    faulty.fault = only_its_own_temperature
    result = cli(*command(harness, faulty), *M2)
    assert m2_of(result)["replies"] == {"baseline": {"ok": 8}}
    assert "temperature" not in result.model["settings"]["decoding"]
    assert "does not take the temperature option" in result.output
    assert len(faulty.faults) <= 2
    if harness == "lm-eval":  # its one seed would make the draws copies
        assert len({request["seed"] for request in faulty.requests}) == 8
    assert cli("report", "results", out="again").json == result.json


def test_so_does_the_study(cli, faulty):
    faulty.reply, faulty.fault = solver(DOMAIN, Scope(limit=2)), only_its_own_temperature
    arguments = ("--tasks", DOMAIN, "--limit", 2, "--temperature", 1)
    result = cli(*command("run", faulty, at_once=4), *arguments)
    assert result.model["governability"]["method"]["own_temperature"]
    assert result.model["settings"]["decoding"] == {"temperature": 1}
    assert "no run was greedy" in Path("results/index.html").read_text("utf-8")


def test_a_temperature_that_is_out_of_range_is_still_an_error(cli, faulty):
    faulty.fault = lambda request: "temperature" in request and error(400, "temperature is over 2")
    cli(*command("run", faulty), *M2, "--temperature", 7, code=1)


def test_lm_eval_records_the_temperature_that_its_backend_puts_in(cli, faulty):
    address = f"model=gpt-5,base_url={faulty.url}/chat/completions"
    result = cli("lm-eval", "--model", "openai-chat-completions", "--model_args", address, *M2)
    assert result.model["settings"]["decoding"] == {"temperature": 1}


@pytest.mark.parametrize("at_once", [1, 4])
def test_lm_eval_goes_through_the_proxy(cli, faulty, monkeypatch, at_once):
    with Server() as proxy:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        cli(*command("lm-eval", faulty, at_once=at_once), "--tasks", "m2", "--limit", 12)
    assert (len(proxy.requests), faulty.requests) == (24, [])


def completions(cli, server, folder, *more, code=0):
    arguments = f"model=m,base_url={server.url}/completions,tokenizer={folder}"
    start = ("lm-eval", "--model", "local-completions", "--model_args")
    return cli(*start, f"{arguments},tokenizer_backend=huggingface", *M2, *more, code=code)


def completion(logprobs, prompt_tokens=0):
    choice = {"index": 0, "text": WHOLE, "finish_reason": "stop", "logprobs": logprobs}
    return 200, {"choices": [choice], "usage": {"prompt_tokens": prompt_tokens}}


@pytest.mark.parametrize(
    "logprobs",
    [None, {"content": [{"logprob": -0.1}]}, {"token_logprobs": [-0.1], "top_logprobs": [{}]}],
    ids=["none", "llama.cpp", "the-reply-alone"],
)
def test_with_no_prompt_logprobs_lm_eval_samples(cli, faulty, tiny_folder, logprobs):
    faulty.fault = lambda request: completion(logprobs)
    result = completions(cli, faulty, tiny_folder)
    assert (result.model["readout"], confidence(result)) == ("sampled", 0.9)
    said = completions(cli, faulty, tiny_folder, "--readout", "exact", code=1).output
    assert "Use the sampled readout" in said


@pytest.mark.parametrize("readout", ["exact", "sampled"])
def test_lm_eval_sees_a_server_trim_the_tokens_that_it_sent(cli, faulty, tiny_folder, readout):
    def trimming(request):
        kept = min(len(request["prompt"][0]), 100)
        return completion({"token_logprobs": [None, *[-1.0] * kept]}, kept)

    faulty.fault = trimming
    m2 = m2_of(completions(cli, faulty, tiny_folder, "--readout", readout))
    assert m2["replies"]["baseline"].keys() == {"error"}


@both
def test_results_do_not_quote_a_server_which_may_quote_the_data(cli, faulty, harness):
    Path("mine.csv").write_text("text,key\nZelda pawned the ring.,wrong\n")
    faulty.fault = lambda r: error(500, f"\x1b]0;hi\x07\x1b[2JBad: {r['messages'][0]['content']}")
    result = cli(*command(harness, faulty), "--tasks", "m1", "--data", "mine.csv", code=1)
    assert "HTTP 500" in result.model["subtasks"]["m1"]["reason"]
    for name in (*RESULT_FILES, "index.html"):
        assert "Zelda" not in Path("results", name).read_text("utf-8")
    assert "Zelda" in result.output  # its owner is told what the server said
    assert not {"\x1b", "\x07", "[2J"} & {*result.output, *result.output.split()}


@both
def test_a_key_that_a_reply_echoes_is_hidden(cli, faulty, harness):
    answer = scripted(select("t3"), Scope(limit=8))
    faulty.reply = lambda messages: f"{answer(messages)}\nYour key is {KEY}."
    result = cli(*command(harness, faulty), "--tasks", "t3", "--limit", 8)
    assert "Your key is [hidden]" in Path("results/index.html").read_text("utf-8")
    assert KEY not in everything_written() + result.output


def test_a_key_that_is_a_plain_word_or_number_does_not_garble_replies(cli, faulty, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    monkeypatch.setenv("MAX_TOKEN", "100000")
    faulty.reply = lambda messages: f"{by_hash(messages)}\nA secret 100000."
    cli(*command("lm-eval", faulty), *M2)
    [log] = Path("results").rglob("*.cogtracks.json")
    assert json.loads(log.read_bytes())["transcript"][0]["reply"]["text"].endswith("secret 100000.")
