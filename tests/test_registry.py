"""A broken or clashing plugin is named, and the rest still work."""

import json
import sys
from pathlib import Path

import pytest
from fakes import MODEL
from test_data_cli import checked, data, save

from cogtracks import registry

HEAD = """
from dataclasses import replace
from cogtracks import hookimpl, tasks

def like(**changes):
    return replace(tasks.cogtracks_subtasks()[0], **{"name": "extra", **changes})
"""


def hook(body, name="subtasks", marker="@hookimpl"):
    return f"{marker}\ndef cogtracks_{name}():\n    {body}\n"


def forget():
    for cached in vars(registry).values():
        getattr(cached, "cache_clear", lambda: None)()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a plugin called `a_bad` on the path, ahead of cogtracks and of a sound plugin."""

    def write(code):
        (tmp_path / "a_bad.py").write_text(HEAD + code)
        (tmp_path / "sound.py").write_text(HEAD + hook('return [like(name="Mine", track="own")]'))
        (info := tmp_path / "two-1.dist-info").mkdir()
        (info / "METADATA").write_text("Name: two\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[cogtracks]\nbad = a_bad\nsound = sound\n")
        monkeypatch.syspath_prepend(tmp_path)
        forget()

    yield write
    for name in ("a_bad", "sound"):
        sys.modules.pop(name, None)
    forget()


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("import absent_module", "absent_module"),
        ("def (", "SyntaxError"),
        ("raise SystemExit('set a key')", "set a key"),
        (hook("return [like()]", marker=""), "implements no hook"),
        (hook("return [like()]", name="subtask"), "implements no hook"),
        ("@hookimpl\ndef cogtracks_subtasks(size): ...", "did not load"),
        (hook("1 / 0"), "ZeroDivisionError"),
        (hook("yield like(); 1 / 0"), "ZeroDivisionError"),
        (hook("return like()"), "not iterable"),
        (hook("return [42]"), "left out: 42"),
        (hook("return [like(name='')]"), "needs a name"),
        (hook("return [like(track=None)]"), "needs a name"),
        (hook("return [like(name='../up')]"), "letters and digits"),
        (hook("return [like(solver=None)]"), "must be functions"),
        (hook("return [like(weight=-1)]"), "weight"),
        (hook("return [like(weight='1')]"), "weight"),
        (hook("return [like(name='a1_distractors')]"), "has the id a1"),
        (hook("return [like(name='A1_mine')]", marker="@hookimpl(trylast=True)"), "has the id a1"),
        (hook("return [like(name='a1')]", marker="@hookimpl(tryfirst=True)"), "has the id a1"),
        (hook("return [like(name='attention')]"), "one word"),
        (hook("return [like(track='l2')]"), "one word"),
        (hook("return {'social': 'Mine'}", name="tracks"), "taken"),
        (hook("return {'own': 3}", name="tracks"), "left out"),
        (hook("return 'rubbish'", name="tracks"), "failed in cogtracks_tracks"),
        (hook("return {'cog': print}", name="providers"), "taken"),
        (hook("return {'x': 'rubbish'}", name="providers"), "left out"),
    ],
    ids=lambda text: text[-30:],
)
def test_it_is_named_once_and_the_rest_work(install, cli, caplog, code, said):
    before, tracks = json.loads(cli("list", "--json").stdout), registry.tracks()
    loaders = {prefix: load.__module__ for prefix, load in registry.providers().items()}
    install(code)
    *built_in, added = json.loads(cli("list", "--json").stdout)
    assert (built_in, added["name"]) == (before, "Mine")
    assert registry.tracks() == registry.tracks() == tracks | {"own": "own"}
    assert {prefix: load.__module__ for prefix, load in registry.providers().items()} == loaders
    assert [s.name for s in registry.select("mine,a1")] == ["Mine", "a1_distractors"]
    [message] = caplog.messages
    assert message.startswith("The plugin a_bad ")
    assert said in message


def test_one_bad_subtask_does_not_take_its_neighbours_with_it(install, caplog):
    install(hook("return [None, like()]"))
    assert "extra" in registry.subtasks()
    assert "left out: None" in caplog.text


@pytest.mark.parametrize("part", ["dataset", "solver", "scorer", "metrics"])
def test_an_error_in_a_subtasks_function_stops_no_other(install, cli, server, caplog, part):
    sound = "next(s for s in tasks.cogtracks_subtasks() if s.id == 'm2')"
    install(hook(f"return [replace({sound}, name='extra', {part}=lambda *_: open('/secret'))]"))
    server.reply = lambda messages: "VERDICT: WRONG\nCONFIDENCE: 80"
    run = ("run", "--model", MODEL, "--tasks", "extra,m2", "--limit", 2)
    found = cli(*run).model["subtasks"]
    assert (found["m2"]["n"], found["extra"]["status"]) == (2, "not_evaluable")
    assert f"a_bad failed in the {part} of extra (FileNotFoundError)" in found["extra"]["reason"]
    assert "secret" not in Path("results/results.json").read_text("utf-8")
    assert sum("/secret" in message for message in caplog.messages) == 1
    assert cli("report", "results/logs", out="again").model["subtasks"] == found
    assert "m2_ambiguity" in cli(*run, "--dry-run").output
    assert checked(save("a.csv", "text\nA."))["subtasks"]["extra"]["status"] != "supported"


def test_a_plugins_items_are_built_only_when_it_is_named(install):
    install(hook("return [like(track='own')]"))
    assert "extra is left out" in data("build", "--tasks", "own,mine")
    assert {path.name for path in Path("dataset/data").iterdir()} == {"scenarios", "Mine"}
    assert "Plugins made the configs `Mine`." in Path("dataset/README.md").read_text("utf-8")
