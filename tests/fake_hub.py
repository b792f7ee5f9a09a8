"""A local stand-in for the Hugging Face Hub, for the real client to publish to.

`pytest_plugins = ["fake_hub"]` gives a test module the `hub` fixture. `hub.repos["datasets/me/x"]`
is a `Repo`, and `hub.requests` holds each call's method, path and body. PYTEST_DONT_REWRITE
"""

import json
import re
from base64 import b64decode
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

import pytest
from huggingface_hub import constants

TOKEN = "hf_fake0123456789"


@dataclass
class Repo:
    private: bool
    sdk: str | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    commits: int = 0

    @property
    def revision(self):
        return f"{self.commits:040x}"


class Hub(ThreadingHTTPServer):
    """Set `failure` to an HTTP status to have every call fail with it."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos, self.requests, self.failure = {}, [], None

    def answer(self, path, body):
        if path == "/api/validate-yaml":
            return 200, {"errors": [], "warnings": []}
        if path == "/api/repos/create":
            return self._create(json.loads(body))
        match = re.fullmatch(r"/api/(\w+/([^/]+/[^/]+))(?:/(\w+)/main)?", path)
        if not match or match[1] not in self.repos:
            return 404, {"error": "Not found"}
        repo = self.repos[match[1]]
        if match[3] == "tree":
            return 200, [{"type": "file", "path": p, "size": 0, "oid": "0"} for p in repo.files]
        if match[3] == "preupload":
            how = {"uploadMode": "regular", "shouldIgnore": False}
            return 200, {"files": [{"path": f["path"], **how} for f in json.loads(body)["files"]]}
        if match[3] == "commit":
            _commit(repo, body)
            url = f"{self.url}/{match[1]}/commit/{repo.revision}"
            return 200, {"commitUrl": url, "commitOid": repo.revision}
        return 200, {"id": match[2], "private": repo.private, "sha": repo.revision}

    def _create(self, asked):
        name = f"{asked['type']}s/{asked['organization']}/{asked['name']}"
        status = 409 if name in self.repos else 200
        self.repos.setdefault(name, Repo(asked.get("visibility") == "private", asked.get("sdk")))
        return status, {"url": f"{self.url}/{name}"}


def _commit(repo, body):
    repo.commits += 1
    for line in map(json.loads, body.splitlines()):
        if line["key"] == "file":
            repo.files[line["value"]["path"]] = b64decode(line["value"]["content"])
        elif line["key"] == "deletedFile":
            del repo.files[line["value"]["path"]]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        path = urlsplit(self.path).path
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append((self.command, path, body))
        if self.server.failure:
            status, answer = self.server.failure, {"error": "Out of order"}
        elif self.headers["Authorization"] != f"Bearer {TOKEN}":
            status, answer = 401, {"error": "Invalid credentials"}
        else:
            status, answer = self.server.answer(path, body)
        data = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(monkeypatch):
    """A running fake, with the client and any child process pointed at it and logged in."""
    with Hub() as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        monkeypatch.setattr(constants, "ENDPOINT", server.url)
        address = server.url + "/{repo_id}/resolve/{revision}/{filename}"  # fixed on import
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", address)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("HF_TOKEN", TOKEN)
        yield server
        server.shutdown()
