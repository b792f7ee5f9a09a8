import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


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
    pages = [p for kind in ("*.html", "*.in") for p in ROOT.glob(f"cogtracks/*/{kind}")]
    assert {p.relative_to(ROOT).as_posix() for p in pages} <= names
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"cogtracks"}


def test_a_checkout_without_links_does_not_build(checkout):
    (checkout / "cogtracks/tasks").unlink()
    (checkout / "cogtracks/tasks").write_text("../tasks")
    built = python("-m", "build", "--no-isolation", "--wheel", checkout)
    assert built.returncode != 0
    assert "core.symlinks=true" in built.stdout + built.stderr


def test_subtasks_load_without_torch_or_a_harness():
    code = "import sys; from cogtracks.registry import subtasks; subtasks(); print(*sys.modules)"
    loaded = set(python("-c", code).stdout.split())
    assert "cogtracks.tasks.attention.a1_distractors" in loaded
    assert not loaded & {"torch", "inspect_ai", "lm_eval", "scipy"}
