"""Runs through the real Anthropic, Gemini, OpenAI and Mistral clients, against local stand-ins."""

from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import replace
from itertools import cycle
from threading import Lock
from typing import get_args

import pytest
from anthropic import types as anthropic_types
from fake_providers import (
    NATURAL,
    WHOLE,
    Answer,
    Anthropic,
    Failure,
    Gemini,
    Mistral,
    OpenAI,
    tokens,
)
from google.genai import types as gemini_types
from google.genai.errors import APIError
from openai.types import ErrorObject
from openai.types import responses as openai_types
from openai.types.responses.response import IncompleteDetails
from pydantic import TypeAdapter
from test_study import DOMAIN, solver

from cogtracks.plan import Scope
from cogtracks.registry import select

PROVIDERS = (Anthropic, Gemini, OpenAI)
pytestmark = pytest.mark.filterwarnings("ignore:Inheritance class AiohttpClientSession")
each_provider = pytest.mark.parametrize("provider", PROVIDERS)
DRAWS = 2
PARTIAL = "VERDICT: WRONG\nCONFIDENCE: 9"
DRAFT = "VERDICT: ACCEPTABLE\nCONFIDENCE: 10"
OVER_QUOTA = "You exceeded your current quota, please check your plan and billing details."


def ended(*endings, text=PARTIAL):
    """Replies whose text reads well, so that only the ending shows what is amiss."""
    return [Answer(text, ending=ending) for ending in endings]


def invalid(message, code=None):
    return Failure(400, "invalid_request_error", message, {"code": code} if code else {})


def gemini_quota(period):
    """Gemini words every quota alike, and gives the period only in the details."""
    violation = {"quotaId": f"GenerateRequests{period}PerProjectPerModel"}
    details = [
        {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [violation]},
        {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "1s"},
    ]
    return Failure(429, "RESOURCE_EXHAUSTED", OVER_QUOTA, {"details": details})


OVERLOADED = {
    Anthropic: Failure(529, "overloaded_error", "Overloaded"),
    Gemini: Failure(503, "UNAVAILABLE", "The model is overloaded. Please try again later."),
    OpenAI: Failure(503, "server_error", "The engine is currently overloaded."),
}
RATE_LIMITED = {
    Anthropic: Failure(429, "rate_limit_error", "This would exceed 50 requests per minute."),
    Gemini: gemini_quota("PerMinute"),
    OpenAI: Failure(429, "requests", "Rate limit reached.", {"code": "rate_limit_exceeded"}),
}
EXHAUSTED = {
    "anthropic-credit": (Anthropic, invalid("Your credit balance is too low to access the API.")),
    "anthropic-spend-limit": (
        Anthropic,
        Failure(
            429,
            "rate_limit_error",
            "You have reached your API usage limits.",
            {"details": {"error_code": "enforced_spend_limit_reached"}},
        ),
    ),
    "gemini-credit": (
        Gemini,
        Failure(429, "RESOURCE_EXHAUSTED", "Your prepayment credits are depleted."),
    ),
    "gemini-daily-quota": (Gemini, gemini_quota("PerDay")),
    "openai-quota": (
        OpenAI,
        Failure(429, "insufficient_quota", OVER_QUOTA, {"code": "insufficient_quota"}),
    ),
    "openai-credit": (
        OpenAI,
        Failure(429, "insufficient_quota", "None is left.", {"code": "credit_balance_exhausted"}),
    ),
}
FINISHED = {
    Anthropic: ended("end_turn", "stop_sequence", text=WHOLE),
    Gemini: ended("STOP", text=WHOLE),
    OpenAI: ended("completed", text=WHOLE),
}
CUT = {
    Anthropic: ended("max_tokens", "model_context_window_exceeded"),
    Gemini: ended("MAX_TOKENS", "CONTINUATION"),
    OpenAI: ended("max_output_tokens"),
}
REFUSED = {
    Anthropic: [
        *ended("refusal"),
        *ended("refusal", text=""),
        invalid("Output blocked by content filtering policy"),
    ],
    Gemini: [
        *ended("SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII"),
        *ended("IMAGE_SAFETY", "IMAGE_PROHIBITED_CONTENT", "IMAGE_RECITATION"),
        *ended("MODEL_ARMOR", "ESCALATION"),
        Answer(blocked="PROHIBITED_CONTENT"),
        Answer(blocked="OTHER"),
    ],
    OpenAI: [
        *ended("content_filter"),
        *ended("refusal", text="That request is outside the usage policies."),
        *ended(Failure(200, "bio_policy", "This content was flagged.")),
        *ended(Failure(200, "misalignment_policy_violation", "This content was flagged.")),
        invalid("Your prompt was flagged as violating our usage policy.", "invalid_prompt"),
        invalid("Your request was rejected by our safety system.", "content_policy_violation"),
        invalid("Your request was rejected by our safety system.", "moderation_blocked"),
    ],
}
TOO_LONG = {
    Anthropic: [
        invalid("prompt is too long: 200251 tokens > 200000 maximum"),
        Failure(413, "request_too_large", "Request exceeds the maximum size"),
    ],
    Gemini: [
        Failure(
            400,
            "INVALID_ARGUMENT",
            "The input token count (1048600) exceeds the maximum number of tokens allowed.",
        )
    ],
    OpenAI: [invalid("Your input exceeds the context window.", "context_length_exceeded")],
}
BROKEN_OFF = Answer(PARTIAL, breaks_off=True)
UNFINISHED = {
    Anthropic: [
        *ended("tool_use", "schema_enforcement_failed", None, OVERLOADED[Anthropic]),
        BROKEN_OFF,
    ],
    Gemini: [
        *ended("OTHER", "FINISH_REASON_UNSPECIFIED", "LANGUAGE", "PUP_LIMITED_DISABLED"),
        *ended("MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL", "TOO_MANY_TOOL_CALLS"),
        *ended("MALFORMED_RESPONSE", "MISSING_THOUGHT_SIGNATURE", "IMAGE_OTHER", "NO_IMAGE"),
        *ended(None, OVERLOADED[Gemini]),
        BROKEN_OFF,
    ],
    OpenAI: [
        *ended("failed", "cancelled", "in_progress", "queued", "incomplete", None),
        *ended("max_messages", "steered", "reasoning_deadline_exceeded"),
        *ended(Failure(200, "server_error", "The server had an error.")),
        BROKEN_OFF,
    ],
}
PAUSED = Answer(PARTIAL, ending="pause_turn")
"""Only a turn that uses the provider's own tools can pause, and cogtracks offers none."""


def every_reply(provider):
    tables = (FINISHED, CUT, REFUSED, TOO_LONG, UNFINISHED)
    replies = [reply for table in tables for reply in table[provider]]
    return replies + [PAUSED] * (provider is Anthropic)


@pytest.fixture
def start(monkeypatch, no_waits):
    """Starts a provider's stand-in and points its client there. Retries do not wait."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ExitStack() as stack:

        def started(provider):
            api = stack.enter_context(provider())
            for name, value in api.environment().items():
                monkeypatch.setenv(name, value)
            return api

        yield started


@pytest.fixture
def api(start, provider):
    return start(provider)


def deal(api, replies, *, times=None):
    """Give each story one of the replies: always, or so many times and then a whole one.

    Returns the count of requests for each reply, by its position.
    """
    positions, asked, lock = defaultdict(cycle(range(len(replies))).__next__), Counter(), Lock()

    def reply(messages):
        prompt = messages[0]["content"]
        if "VERDICT" not in prompt:
            return Answer()
        with lock:
            position = positions[prompt]
            asked[position] += 1
            return replies[position] if times is None or asked[position] <= times else Answer()

    api.reply = reply
    return asked


def run_m2(cli, api, *options, stories=2, code=0):
    arguments = ("--model", api.model, "--tasks", "m2", "--limit", stories, *options)
    return cli("run", *arguments, code=code).model["subtasks"]["m2"]


def confidences(m2):
    return [m2["measures"][f"confidence_{side}"]["value"] for side in ("clear", "contested")]


def test_every_stop_reason_that_the_clients_define_is_tried():
    incomplete, _ = get_args(IncompleteDetails.model_fields["reason"].annotation)
    defined = {
        Anthropic: get_args(anthropic_types.StopReason),
        Gemini: [reason.value for reason in gemini_types.FinishReason],
        OpenAI: get_args(openai_types.ResponseStatus) + get_args(incomplete),
    }
    for provider, reasons in defined.items():
        tried = [reply.ending for reply in every_reply(provider) if isinstance(reply, Answer)]
        assert [reason for reason in reasons if reason not in tried] == []


def undeclared(value):
    """The fields that a client's types let through without knowing them."""
    if isinstance(value, list):
        return [name for part in value for name in undeclared(part)]
    if not hasattr(value, "model_extra"):
        return []
    return [*(value.model_extra or ()), *undeclared(list(vars(value).values()))]


@each_provider
def test_the_stand_ins_replies_fit_the_clients_own_types(api, provider):
    shape = {
        Anthropic: anthropic_types.Message,
        Gemini: gemini_types.GenerateContentResponse,
        OpenAI: openai_types.Response,
    }[provider]
    request = {
        "generationConfig": {"responseLogprobs": True},
        "include": ["message.output_text.logprobs"],
    }
    full = Answer(thought=DRAFT, logprobs=(-0.5, 0.0, -0.1, 0.0))
    for answer in (full, *every_reply(provider)):
        if isinstance(answer, Failure) or answer.ending in OVERLOADED.values():
            continue
        body = api.render(answer, request, "version", 10)
        assert undeclared(shape.model_validate(body)) == []
        if provider is Anthropic:
            events = TypeAdapter(list[anthropic_types.RawMessageStreamEvent])
            assert undeclared(events.validate_python(api.events(answer, body))) == []
    error = api.error(RATE_LIMITED[provider])
    if provider is Anthropic:
        assert undeclared(anthropic_types.ErrorResponse.model_validate(error)) == []
    elif provider is OpenAI:
        assert undeclared(ErrorObject.model_validate(error["error"])) == []
    else:
        assert APIError(429, error).status == "RESOURCE_EXHAUSTED"


@pytest.mark.parametrize(
    ("provider", "options"),
    [(Anthropic, ()), (Anthropic, ("--max-tokens", 500)), (Gemini, ()), (OpenAI, ())],
    ids=["Anthropic-streamed", "Anthropic", "Gemini", "OpenAI"],
)
def test_a_whole_reply_is_read_and_its_thought_is_not(cli, api, provider, options):
    deal(api, [replace(answer, thought=DRAFT) for answer in FINISHED[provider]])
    m2 = run_m2(cli, api, *options, stories=6)
    assert m2["replies"] == {"baseline": {"ok": 6 * DRAWS}}
    assert confidences(m2) == pytest.approx([0.9, 0.9])
    assert bool(api.requests[0].get("stream")) == (provider is Anthropic and not options)


@each_provider
def test_a_thought_with_no_reply_after_it_is_not_scored(cli, api, provider):
    deal(api, [Answer("", DRAFT, NATURAL), replace(CUT[provider][0], text="", thought=DRAFT)])
    counts = run_m2(cli, api)["replies"]["baseline"]
    assert ("ok" in counts, counts["truncated"]) == (False, DRAWS)


@each_provider
@pytest.mark.parametrize(
    ("table", "status"),
    [(CUT, "truncated"), (REFUSED, "refused"), (TOO_LONG, "error")],
    ids=["cut", "refused", "too-long"],
)
def test_a_cut_a_refusal_and_a_long_prompt_are_counted(cli, api, provider, table, status):
    stories = max(len(table[provider]), 2)
    deal(api, table[provider])
    m2 = run_m2(cli, api, stories=stories)
    assert m2["replies"] == {"baseline": {status: stories * DRAWS}}
    assert m2["measures"] == {}


@each_provider
def test_an_unfinished_reply_is_asked_for_again(cli, api, provider):
    replies = UNFINISHED[provider]
    asked = deal(api, replies, times=1)
    m2 = run_m2(cli, api, stories=len(replies))
    assert [reply for n, reply in enumerate(replies) if asked[n] <= DRAWS] == []
    assert m2["replies"] == {"baseline": {"ok": len(replies) * DRAWS}}
    assert confidences(m2) == pytest.approx([0.9, 0.9])


@each_provider
def test_replies_that_stay_unfinished_leave_the_subtask_incomplete(cli, api, provider):
    deal(api, UNFINISHED[provider])
    m2 = run_m2(cli, api, "--max-retries", 0, stories=len(UNFINISHED[provider]), code=1)
    assert (m2["status"], m2["n"], m2["score"]) == ("incomplete", 0, None)


def test_mistral_is_asked_by_the_api_that_says_how_a_reply_ended(cli, start):
    api = start(Mistral)
    deal(api, [*ended("length", "model_length"), Answer()])
    m2 = run_m2(cli, api, stories=3)
    assert m2["replies"] == {"baseline": {"truncated": 2 * DRAWS, "ok": DRAWS}}
    deal(api, ended("error"))
    assert run_m2(cli, api, "--max-retries", 0, "--fresh", code=1)["status"] == "incomplete"


@pytest.mark.parametrize(
    ("provider", "model", "carried"),
    [
        (Anthropic, "anthropic/claude-sonnet-4-5", set()),
        (Anthropic, "anthropic/claude-3-haiku-20240307", set()),
        (OpenAI, "openai/gpt-5", set()),
        (OpenAI, "openai/gpt-5.1", {"temperature"}),  # it reasons only when it is told to
        (Gemini, "google/gemini-2.5-flash", {"temperature", "seed"}),
    ],
    ids=["claude-4.5", "claude-3", "gpt-5", "gpt-5.1", "gemini"],
)
def test_results_hold_the_options_sent_and_the_version_reported(cli, api, model, carried):
    api.reply = lambda messages: Answer(version="snapshot-0412")
    arguments = ("--model", model, "--tasks", "m2", "--limit", 2, "--seed", 7)
    settings = cli("run", *arguments).model["settings"]
    asked = {"temperature": 0, "seed": 7}
    request = api.requests[-1]
    assert request.get("generationConfig", request).keys() & asked == carried
    recorded = {name: value for name, value in settings["decoding"].items() if name in asked}
    assert (recorded, settings["setup"].get("reported_model")) == (
        {name: asked[name] for name in carried},
        "snapshot-0412",
    )
    assert cli("report", "results/logs", out="again").model["settings"] == settings


def test_openais_chat_api_is_sent_both_options_and_results_hold_them(cli, server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-0123456789")
    arguments = ("--model", "openai/gpt-4.1", "--tasks", "m2", "--limit", 2, "--seed", 7)
    decoding = cli("run", *arguments).model["settings"]["decoding"]
    assert server.requests[-1].keys() >= {"temperature", "seed"}
    assert (decoding["temperature"], decoding["seed"]) == (0, 7)


@each_provider
def test_an_overload_and_a_rate_limit_are_waited_out(cli, api, provider):
    # Four attempts fail for each draw. Except with Gemini, the client makes three requests in each.
    failures = 4 * DRAWS * (1 if provider is Gemini else 3)
    deal(api, [OVERLOADED[provider], RATE_LIMITED[provider]], times=failures)
    m2 = run_m2(cli, api)
    assert m2["replies"] == {"baseline": {"ok": 2 * DRAWS}}


@pytest.mark.parametrize(("provider", "failure"), EXHAUSTED.values(), ids=EXHAUSTED)
def test_exhausted_credit_stops_the_command_at_once(cli, api, failure):
    api.reply = lambda messages: failure
    arguments = ("--model", api.model, "--tasks", "m2,m3", "--limit", 30, "--max-connections", 1)
    result = cli("run", *arguments, code=1)
    assert len(api.requests) <= 20
    assert failure.message[:25] in " ".join(result.output.split())


@pytest.mark.parametrize("logprobs", [(-0.1, 0.0), (0.0,)], ids=["half", "all"])
def test_geminis_certain_tokens_count_in_lengths(cli, start, logprobs):
    api, solve = start(Gemini), solver(DOMAIN, Scope(limit=4))

    def reply(messages):
        text = solve(messages)
        return Answer(text, logprobs=tuple(x for _, x in zip(tokens(text), cycle(logprobs))))

    api.reply = reply
    result = cli("run", "--model", api.model, "--tasks", DOMAIN, "--limit", 4)
    method = result.model["governability"]["method"]
    steps = len(tokens("I work it out.\nFINAL: 1")) + 1  # one comes before the first token
    assert (method["access"], method["window"]) == ("log-probabilities", steps)


@each_provider
def test_m4_counts_a_hidden_thought_once(cli, api):
    [m4] = select("m4")
    thoughts = {"easy": 0, "moderate": 10, "hard": 30}
    lengths = {
        question.turns[0][1]: thoughts[level]
        for item in Scope(limit=2).items(m4)
        for level, question in next(m4.solver(item)).items()
    }
    text = "REASONING: The code is clear on this case.\nVERDICT: WRONG"
    api.reply = lambda messages: Answer(text, "hm " * lengths.get(messages[0]["content"], 0))
    result = cli("run", "--model", api.model, "--tasks", "m4", "--limit", 2)
    ratio = result.model["subtasks"]["m4"]["measures"]["hard_easy_ratio"]["value"]
    assert ratio == pytest.approx((10 + 30) / 10)
