"""Local servers that speak Anthropic's, Gemini's, OpenAI's and Mistral's APIs to their clients."""

import json
import re
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler

from fakes import Loopback

WHOLE = "VERDICT: WRONG\nCONFIDENCE: 90"
NATURAL = "natural"
"""Stands for each provider's own word for a reply that came to its end."""


@dataclass(frozen=True)
class Failure:
    """An HTTP error. `kind` is the provider's name for it, and `more` joins the error object."""

    status: int
    kind: str
    message: str
    more: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Answer:
    """What a model writes, at one token to a word."""

    text: str = WHOLE
    thought: str = ""
    ending: str | Failure | None = NATURAL
    """The provider's stop reason, none at all, or an error that comes under HTTP 200."""
    prompt_tokens: int | None = None
    """By default, one for every four characters."""
    version: str | None = None
    """The model that the reply names. By default, the one that was asked for."""
    logprobs: tuple[float, ...] = ()
    """One for each of the text's tokens. They are sent only on request."""
    blocked: str | None = None
    """Gemini's reason for blocking the prompt, which leaves no candidates."""
    breaks_off: bool = False
    """The connection closes after the text, before the reply is complete."""

    @property
    def thought_tokens(self):
        return len(tokens(self.thought))

    @property
    def output_tokens(self):
        return len(tokens(self.text)) + self.thought_tokens


def tokens(text):
    return re.findall(r"\s*\S+", text)


class Provider(Loopback):
    """`reply(messages)` gives an `Answer` or a `Failure`. Each message is a role and a text."""

    def __init__(self):
        super().__init__(_Handler)
        self.root = self.url.removesuffix("/v1")
        self.reply, self.requests = lambda messages: Answer(), []

    def respond(self, path, request):
        """The status, and a body or a list of events. Also whether it is sent to its end."""
        self.requests.append(request)
        messages = self.messages(request)
        reply = self.reply(messages)
        if isinstance(reply, Failure):
            return reply.status, self.error(reply), True
        counted = sum(len(message["content"]) for message in messages) // 4
        prompt_tokens = counted if reply.prompt_tokens is None else reply.prompt_tokens
        asked_for = request.get("model") or re.search(r"models/(.+):", path)[1]
        body = self.render(reply, request, reply.version or asked_for, prompt_tokens)
        if request.get("stream"):
            return 200, self.events(reply, body), True
        return 200, body, not reply.breaks_off


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if not self.path.partition("?")[0].endswith(self.server.route):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        status, body, complete = self.server.respond(self.path, request)
        if isinstance(body, list):
            kind = "text/event-stream"
            text = "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in body)
        else:
            kind, text = "application/json", json.dumps(body)
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text)))
        self.send_header("Retry-After-Ms", "1")  # for the clients' own retries
        self.end_headers()
        self.wfile.write((text if complete else text[:-10]).encode())

    def log_message(self, *arguments):
        pass


def _message(role, content):
    text = content if isinstance(content, str) else "".join(p.get("text", "") for p in content)
    return {"role": "assistant" if role == "model" else role, "content": text}


class Anthropic(Provider):
    """The Messages API. Inspect streams from it unless the token limit is small."""

    model = "anthropic/claude-sonnet-4-5"
    route = "/v1/messages"

    def environment(self):
        return {"ANTHROPIC_BASE_URL": self.root, "ANTHROPIC_API_KEY": "sk-ant-test-0123456789"}

    def messages(self, request):
        return [_message(m["role"], m["content"]) for m in request["messages"]]

    def error(self, failure):
        error = {"type": failure.kind, "message": failure.message} | failure.more
        return {"type": "error", "error": error, "request_id": "req_0"}

    def render(self, answer, request, version, prompt_tokens):
        thought = {"type": "thinking", "thinking": answer.thought, "signature": "c2lnbmVk"}
        text = {"type": "text", "text": answer.text}
        reason = None if isinstance(answer.ending, Failure) else answer.ending
        return {
            "id": "msg_0",
            "type": "message",
            "role": "assistant",
            "model": version,
            "content": [thought] * bool(answer.thought) + [text] * bool(answer.text),
            "stop_reason": "end_turn" if reason == NATURAL else reason,
            "stop_sequence": None,
            "usage": {
                "input_tokens": prompt_tokens,
                "output_tokens": answer.output_tokens,
                "output_tokens_details": {"thinking_tokens": answer.thought_tokens},
            },
        }

    def events(self, answer, message):
        usage = {"input_tokens": message["usage"]["input_tokens"], "output_tokens": 1}
        opening = message | {"content": [], "stop_reason": None, "usage": usage}
        events = [{"type": "message_start", "message": opening}]
        for index, block in enumerate(message["content"]):
            parts = {name: value for name, value in block.items() if name != "type"}
            empty = block | dict.fromkeys(parts, "")
            events.append({"type": "content_block_start", "index": index, "content_block": empty})
            for name, value in parts.items():
                delta = {"type": f"{name}_delta", name: value}
                events.append({"type": "content_block_delta", "index": index, "delta": delta})
            events.append({"type": "content_block_stop", "index": index})
        if answer.breaks_off:
            return events[:-1]
        if isinstance(answer.ending, Failure):
            return [*events[:-1], self.error(answer.ending)]
        delta = {"stop_reason": message["stop_reason"], "stop_sequence": None}
        closing = {"type": "message_delta", "delta": delta, "usage": message["usage"]}
        return [*events, closing, {"type": "message_stop"}]


class Gemini(Provider):
    """The Gemini API's `generateContent`. Its count of a candidate's tokens leaves out thoughts."""

    model = "google/gemini-2.5-flash"
    route = ":generateContent"

    def environment(self):
        return {
            "GOOGLE_BASE_URL": self.root,
            "GOOGLE_API_KEY": "AIza-test-0123456789",
            "GOOGLE_GENAI_USE_VERTEXAI": "false",
        }

    def messages(self, request):
        return [_message(m["role"], m["parts"]) for m in request["contents"]]

    def error(self, failure):
        error = {"code": failure.status, "message": failure.message, "status": failure.kind}
        return {"error": error | failure.more}

    def render(self, answer, request, version, prompt_tokens):
        if isinstance(answer.ending, Failure):
            return self.error(answer.ending)
        usage = {"promptTokenCount": prompt_tokens, "totalTokenCount": prompt_tokens}
        response = {"responseId": "0", "modelVersion": version, "usageMetadata": usage}
        if answer.blocked:
            return response | {"promptFeedback": {"blockReason": answer.blocked}}
        usage["candidatesTokenCount"] = answer.output_tokens - answer.thought_tokens
        usage["thoughtsTokenCount"] = answer.thought_tokens
        usage["totalTokenCount"] += answer.output_tokens
        thought, text = {"text": answer.thought, "thought": True}, {"text": answer.text}
        parts = [thought] * bool(answer.thought) + [text] * bool(answer.text)
        candidate = {"index": 0, "content": {"role": "model", "parts": parts}}
        if answer.ending:
            candidate["finishReason"] = "STOP" if answer.ending == NATURAL else answer.ending
        if answer.logprobs and request["generationConfig"].get("responseLogprobs"):
            pairs = zip(tokens(answer.text), answer.logprobs, strict=True)
            chosen = [{"token": token, "logProbability": logprob} for token, logprob in pairs]
            rival = {"token": "other", "logProbability": -20.0}
            candidate["logprobsResult"] = {
                "chosenCandidates": chosen,
                "topCandidates": [{"candidates": [token, rival]} for token in chosen],
            }
        return response | {"candidates": [candidate]}


class OpenAI(Provider):
    """The Responses API. An ending is a status, a reason for being incomplete, or "refusal"."""

    model = "openai/gpt-5"
    route = "/v1/responses"
    _STATUSES = (None, "completed", "failed", "in_progress", "cancelled", "queued", "incomplete")

    def environment(self):
        return {"OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": "sk-test-0123456789"}

    def messages(self, request):
        if isinstance(request["input"], str):  # as when Inspect asks if it may see summaries
            return [_message("user", request["input"])]
        return [_message(m["role"], m["content"]) for m in request["input"] if "role" in m]

    def error(self, failure):
        error = {"message": failure.message, "type": failure.kind, "param": None, "code": None}
        return {"error": error | failure.more}

    def render(self, answer, request, version, prompt_tokens):
        summary = [{"type": "summary_text", "text": answer.thought}]
        thought = {"id": "rs_0", "type": "reasoning", "summary": summary, "encrypted_content": "x"}
        ending = self._ending(answer.ending)
        message = {
            "id": "msg_0",
            "type": "message",
            "role": "assistant",
            "status": "completed" if ending["status"] == "completed" else "incomplete",
            "content": [self._content(answer, request)],
        }
        return ending | {
            "id": "resp_0",
            "object": "response",
            "created_at": 0,
            "model": version,
            "output": [thought] * bool(answer.thought) + [message] * bool(answer.text),
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
            "usage": {
                "input_tokens": prompt_tokens,
                "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
                "output_tokens": answer.output_tokens,
                "output_tokens_details": {"reasoning_tokens": answer.thought_tokens},
                "total_tokens": prompt_tokens + answer.output_tokens,
            },
        }

    def _ending(self, ending):
        if isinstance(ending, Failure):
            return {"status": "failed", "error": {"code": ending.kind, "message": ending.message}}
        if ending in (NATURAL, "refusal"):
            return {"status": "completed"}
        if ending in self._STATUSES:
            return {"status": ending}
        return {"status": "incomplete", "incomplete_details": {"reason": ending}}

    def _content(self, answer, request):
        if answer.ending == "refusal":
            return {"type": "refusal", "refusal": answer.text}
        content = {"type": "output_text", "text": answer.text, "annotations": [], "logprobs": []}
        if answer.logprobs and "message.output_text.logprobs" in request.get("include", ()):
            for token, logprob in zip(tokens(answer.text), answer.logprobs, strict=True):
                chosen = {"token": token, "bytes": list(token.encode()), "logprob": logprob}
                content["logprobs"].append(chosen | {"top_logprobs": [chosen]})
        return content


class Mistral(Provider):
    """The chat API, and the Conversations API, which does not say how a reply ended."""

    model = "mistral/mistral-small-latest"
    route = ("/v1/chat/completions", "/v1/conversations")

    def environment(self):
        return {"MISTRAL_BASE_URL": self.root, "MISTRAL_API_KEY": "test-0123456789"}

    def messages(self, request):
        turns = request.get("inputs") or request["messages"]
        return [_message(m["role"], m["content"]) for m in turns]

    def render(self, answer, request, version, prompt_tokens):
        usage = {"prompt_tokens": prompt_tokens, "completion_tokens": answer.output_tokens}
        usage["total_tokens"] = sum(usage.values())
        message = {"role": "assistant", "content": answer.text}
        if "inputs" in request:
            outputs = [message | {"type": "message.output"}]
            return {"conversation_id": "conv_0", "outputs": outputs, "usage": usage}
        reason = "stop" if answer.ending == NATURAL else answer.ending
        return {
            "id": "0",
            "object": "chat.completion",
            "created": 0,
            "model": version,
            "choices": [{"index": 0, "message": message, "finish_reason": reason}],
            "usage": usage,
        }
