"""Writes a new plugin package from the templates in this folder."""

import re
from dataclasses import replace
from pathlib import Path
from string import Template

from cogtracks.admission import clash
from cogtracks.errors import CogtracksError
from cogtracks.registry import subtasks

_FILES = {
    "README.md": "README.md.in",
    "pyproject.toml": "pyproject.toml.in",
    "src/$module/__init__.py": "plugin.py.in",
    "tests/test_$name.py": "test.py.in",
}


def create(folder: Path) -> str:
    """Write a package whose one subtask is named after the folder. Returns that name."""
    name = _name(folder)
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise CogtracksError(f"{folder} exists already. Choose another name, or move it away.")
    words = {
        "name": name,
        "module": f"cogtracks_{name}",
        "package": f"cogtracks-{name}".replace("_", "-"),
    }
    for target, template in _FILES.items():
        path = folder / Template(target).substitute(words)
        text = Template(Path(__file__).with_name(template).read_text("utf-8")).substitute(words)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return name


def _name(folder: Path) -> str:
    name = folder.resolve().name.lower().replace("-", "_").removeprefix("cogtracks_")
    if not re.fullmatch(r"[a-z][a-z0-9]*(_[a-z0-9]+)*", name):
        raise CogtracksError(
            f"{folder.name!r} cannot name a subtask. Start with a letter, and use letters and "
            "digits from A to Z and 0 to 9, with - or _ between."
        )
    installed = list(subtasks().values())
    if problem := clash(replace(installed[0], name=name, track=name), installed):
        raise CogtracksError(f"The name {name} is taken: {problem}")
    if name in {s.track for s in installed}:
        raise CogtracksError(f"The name {name} is taken by a track. Choose another.")
    return name
