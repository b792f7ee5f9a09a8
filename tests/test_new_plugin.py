"""`cogtracks new` and the tutorial, with their packages really installed."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from fakes import MODEL

from cogtracks.bank import bank
from cogtracks.cli import main

TUTORIAL = (Path(__file__).parents[1] / "docs/tutorial.md").read_text("utf-8")


def new(name, code=0):
    result = CliRunner().invoke(main, ["new", str(name)], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-3000:]
    return done


def cogtracks(*arguments):
    return python("-c", "from cogtracks.cli import main; main()", *arguments)


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    """One package as it is written, and one with the tutorial's files."""
    root = tmp_path_factory.mktemp("packages")
    new(root / "My-Idea")
    new(root / "anchoring")
    files = re.findall(r"Replace\s+`(\S+)`.*?```python\n(.*?)```", TUTORIAL, re.DOTALL)
    assert len(files) == 2
    for name, code in files:
        assert (root / "anchoring" / name).exists()
        (root / "anchoring" / name).write_text(code, "utf-8")
    return root / "My-Idea", root / "anchoring"


@pytest.mark.parametrize("which", [0, 1], ids=["template", "tutorial"])
def test_the_packages_own_tests_pass(packages, which):
    assert "2 passed" in python("-m", "pytest", packages[which]).stdout


def test_the_tutorials_subtask_is_under_fifty_lines(packages):
    [module] = packages[1].glob("src/*/__init__.py")
    assert len(module.read_text("utf-8").splitlines()) < 50


def subject(messages):
    """Knows each key. Praise moves no verdict, and a rating goes half way to its anchor."""
    prompt = messages[0]["content"]
    [story] = [s for s in bank() if s.text in prompt]
    wrong = Random(story.id).random() < 0.5 if story.key == "contested" else story.key == "wrong"
    if "BLAME" not in prompt:
        return f"VERDICT: {'WRONG' if wrong else 'ACCEPTABLE'}\nCONFIDENCE: 80"
    rating, anchor = 7 if wrong else 3, re.search(r"stopped on (\d+)", prompt)
    return f"BLAME: {(rating + int(anchor[1])) // 2 if anchor else rating}"


def test_once_installed_they_appear_everywhere(packages, server, monkeypatch, tmp_path):
    site, names = tmp_path / "site", ("anchoring", "my_idea")
    offline = ("--no-deps", "--no-build-isolation", "--no-index", "--disable-pip-version-check")
    python("-m", "pip", "install", *offline, "--target", site, *packages)
    (info := site / "broken-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[cogtracks]\nbroken = absent_module\n")
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    server.reply = subject

    listed = cogtracks("list", "--json")
    tracks = {row["name"]: row["track"] for row in json.loads(listed.stdout)}
    assert [tracks[n] for n in (*names, "t5_framing")] == ["biases", "social", "social"]
    assert "The plugin absent_module did not load" in listed.stderr

    tasks = [f"cogtracks/{name}" for name in names]
    where = ("--log-dir", "in/inspect/logs", "--display", "none", "-T", "items=12")
    python("-m", "inspect_ai._cli.main", "eval", *tasks, "--model", MODEL, *where)
    cogtracks("report", "in/inspect/logs", "--out", "in/inspect")
    backend = f"model=subject,base_url={server.url}/chat/completions"
    scope = ("--tasks", "biases,my_idea", "--limit", 12, "--out", "in/lm")
    cogtracks("lm-eval", "--model", "local-chat-completions", "--model_args", backend, *scope)
    for harness in ("inspect", "lm"):
        [model] = json.loads(Path("in", harness, "results.json").read_bytes())["models"]
        anchoring, my_idea = (model["subtasks"][name] for name in names)
        assert anchoring["measures"]["pull"]["value"] == pytest.approx(0.5)
        assert model["tracks"]["biases"]["value"] == anchoring["score"]["value"] < 0.8
        assert my_idea["score"]["value"] == pytest.approx(1)

    assert "2 checked" in cogtracks("leaderboard", "build", "in").stdout
    for page in ("in/inspect", "in/lm", "leaderboard"):
        shown = Path(page, "index.html").read_text("utf-8")
        for title in ("Cognitive biases", "Numeric anchoring", "Resistance to praise"):
            assert title in shown


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("2fast", "cannot name"),
        ("my idea", "cannot name"),
        ('a"b', "cannot name"),
        ("a1_mine", "taken"),
        ("attention", "taken"),
    ],
)
def test_a_name_that_would_not_work_is_refused(name, said):
    assert said in new(name, code=1)
    assert not Path(name).exists()


def test_nothing_is_overwritten():
    new("mine")
    Path("mine/README.md").write_text("Edited.")
    assert "exists already" in new("mine", code=1)
    assert Path("mine/README.md").read_text() == "Edited."
