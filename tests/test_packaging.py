import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PLUGIN = """
from dataclasses import replace
from cogtracks import hookimpl
from cogtracks.tasks import cogtracks_subtasks as built_in

@hookimpl
def cogtracks_subtasks():
    return [replace(built_in()[0], name="my_probe", track="mine")]
"""


def python(*arguments, path=""):
    env = os.environ | {"PYTHONPATH": str(path)}
    return subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, env=env, check=False
    )


@pytest.fixture
def checkout(tmp_path):
    skipped = shutil.ignore_patterns(".*", "__pycache__", "results", "logs", "dist")
    return shutil.copytree(ROOT, tmp_path / "checkout", symlinks=True, ignore=skipped)


def test_a_wheel_built_from_the_sdist_holds_the_tasks_and_data(checkout):
    built = python("-m", "build", "--no-isolation", checkout)
    assert built.returncode == 0, built.stderr
    [wheel] = checkout.glob("dist/*.whl")
    names = set(zipfile.ZipFile(wheel).namelist())
    parts = ("tasks/**/*.py", "plugins/**/*.py", "datasets/**/*.yaml", "registry.yaml")
    assert {f"cogtracks/{p.relative_to(ROOT)}" for part in parts for p in ROOT.glob(part)} <= names
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"cogtracks"}


def test_a_checkout_without_links_does_not_build(checkout):
    (checkout / "cogtracks/tasks").unlink()
    (checkout / "cogtracks/tasks").write_text("../tasks")
    built = python("-m", "build", "--no-isolation", "--wheel", checkout)
    assert built.returncode != 0
    assert "core.symlinks=true" in built.stdout + built.stderr


def test_a_plugin_joins_and_a_broken_one_is_named(tmp_path):
    (tmp_path / "mine.py").write_text(PLUGIN)
    (info := tmp_path / "mine-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: mine\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[cogtracks]\nmine = mine\nbroken = absent_module\n")
    listed = python("-c", "from cogtracks.cli import main; main(['list'])", path=tmp_path)
    assert ("my_probe" in listed.stdout, "a1_distractors" in listed.stdout) == (True, True)
    assert "absent_module" in listed.stderr


def test_subtasks_load_without_torch_or_a_harness():
    code = "import sys; from cogtracks.registry import subtasks; subtasks(); print(*sys.modules)"
    loaded = set(python("-c", code).stdout.split())
    assert "cogtracks.tasks.attention.a1_distractors" in loaded
    assert not loaded & {"torch", "inspect_ai", "lm_eval", "scipy"}
