"""Opens a local page in headless Chromium, and records its errors and its network requests.

`pytest_plugins = ["browser"]` gives a test module the `browse` fixture:

    visit = browse("results/index.html", width=400)
    visit.page.click("summary")
    assert visit.errors == visit.requests == []
"""

import shutil
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import Page, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@dataclass
class Visit:
    page: Page
    errors: list[str] = field(default_factory=list)
    """Console errors, uncaught exceptions and dialogs."""
    requests: list[str] = field(default_factory=list)
    """Every address that the page asked for besides its own. None is fetched."""


@contextmanager
def chromium():
    """Gives a function that opens a file in a new tab and returns its `Visit`."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield lambda path, width=1280, height=900: _open(browser, Path(path), width, height)
        browser.close()


def _open(browser, path, width, height):
    page = browser.new_page(viewport={"width": width, "height": height})
    visit, address = Visit(page), path.resolve().as_uri()

    def route(asked):
        if asked.request.url == address:
            asked.continue_()
        else:
            visit.requests.append(asked.request.url)
            asked.abort()

    def dialog(shown):
        visit.errors.append(f"dialog: {shown.message}")
        shown.dismiss()

    page.route("**/*", route)
    page.on("dialog", dialog)
    page.on("pageerror", lambda error: visit.errors.append(str(error)))
    page.on("console", lambda m: visit.errors.append(m.text) if m.type == "error" else None)
    page.goto(address, timeout=180_000)  # a busy machine needs over the default 30 s
    return visit


@pytest.fixture
def browse():
    """`chromium()` for one test.

    Playwright keeps an event loop running in this thread, where Inspect cannot then start its
    own. So the browser starts at the first call: run any evaluation before that.
    """
    if CHROMIUM is None:
        pytest.skip("there is no chromium on the PATH")
    with ExitStack() as stack:
        started = cache(lambda: stack.enter_context(chromium()))
        yield lambda path, **size: started()(path, **size)
