"""A broken or clashing plugin is named, and the rest still work."""

import json
import sys

import pytest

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
