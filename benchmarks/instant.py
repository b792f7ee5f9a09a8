"""An OpenAI-compatible server that fills in any form at once, in a process of its own."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from multiprocessing import get_context
from zlib import crc32

from cogtracks.adapters.trimming import PROBE_TOKENS


def reply(turns) -> str:
    """The last turn's form, with values that are fixed by the story's opening."""
    luck = crc32(turns[0][1][:40].encode())
    lines = []
    for name, hint in re.findall(r"([A-Z][A-Z ]+) \((.*?)\)", turns[-1][1].split("Give your")[-1]):
        labels = hint.split(" or ")
        number = re.search(r"0-(\d+)$", hint)
        value = luck % (int(number[1]) + 1) if number else labels[luck % len(labels)]
        lines.append(f"{name}: {'Ann' if name == 'NAMES' else value}")
    return "\n".join(lines)


def _is_probe(request) -> bool:
    """Whether it only asks how many tokens the server counts, to find out whether it trims."""
    return request.get("max_tokens") == PROBE_TOKENS


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm, wbufsize = "HTTP/1.1", True, -1

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        counter = self.server.probes if _is_probe(request) else self.server.calls
        with counter.get_lock():
            counter.value += 1
        text = reply([(m["role"], m["content"]) for m in request["messages"]])
        message = {"role": "assistant", "content": text}
        body = {"id": "0", "object": "chat.completion", "created": 0, "model": request["model"]}
        body["choices"] = [{"index": 0, "message": message, "finish_reason": "stop"}]
        body["usage"] = {"prompt_tokens": 200, "completion_tokens": 10, "total_tokens": 210}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data := json.dumps(body).encode())))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024


def _serve(calls, probes, ports) -> None:
    server = _Server(("127.0.0.1", 0), _Handler)
    server.calls, server.probes = calls, probes
    ports.put(server.server_port)
    server.serve_forever()


@contextmanager
def serving() -> Iterator[tuple[str, object, object]]:
    """The server's address, and counters whose `value` is its calls and its probes so far."""
    context = get_context("spawn")
    calls, probes, ports = context.Value("q"), context.Value("q"), context.Queue()
    process = context.Process(target=_serve, args=(calls, probes, ports), daemon=True)
    process.start()
    try:
        yield f"http://127.0.0.1:{ports.get(timeout=120)}/v1", calls, probes
    finally:
        process.kill()
        process.join()
