"""Finds the installed subtasks, tracks and providers."""

import warnings
from collections.abc import Iterable
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import pluggy
import yaml

from cogtracks import hooks
from cogtracks.errors import CogtracksError
from cogtracks.subtask import Subtask

PACKAGE = Path(__file__).parent


def read_yaml(path: Path) -> Any:
    """One of the package's own data files."""
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def facts() -> dict[str, Any]:
    """The contents of registry.yaml."""
    return dict(read_yaml(PACKAGE / "registry.yaml"))


@cache
def plugins() -> pluggy.PluginManager:
    """The installed plugins. One that cannot be imported is named and left out."""
    manager = pluggy.PluginManager("cogtracks")
    manager.add_hookspecs(hooks)
    for entry in entry_points(group="cogtracks"):
        try:
            manager.register(entry.load(), entry.value)
        except Exception as error:
            warnings.warn(f"The plugin {entry.value} did not load: {error!r}", stacklevel=1)
    return manager


def tracks() -> dict[str, str]:
    """Each track's title, by id."""
    found = reversed(plugins().hook.cogtracks_tracks())
    titles = {track: title for mapping in found for track, title in mapping.items()}
    return titles | {s.track: s.track for s in subtasks().values() if s.track not in titles}


@cache
def subtasks() -> dict[str, Subtask]:
    """Every subtask, by name."""
    found: dict[str, Subtask] = {}
    for group in reversed(plugins().hook.cogtracks_subtasks()):
        for subtask in group:
            if found.setdefault(subtask.id, subtask) is not subtask:
                clash = f"{subtask.name} is left out: {found[subtask.id].name} has its id."
                warnings.warn(clash, stacklevel=1)
    if not found:
        raise CogtracksError("No subtasks are installed. Install cogtracks again with pip.")
    return {subtask.name: subtask for subtask in found.values()}


def select(wanted: str | Iterable[str] | None) -> list[Subtask]:
    """The subtasks that a list of ids, names and tracks stands for. None stands for all."""
    if wanted is None:
        return list(subtasks().values())
    chosen: dict[str, Subtask] = {}
    for word in wanted.split(",") if isinstance(wanted, str) else wanted:
        label = word.strip().lower()
        matches = {s.name: s for s in subtasks().values() if label in (s.id, s.name, s.track)}
        if not matches:
            raise CogtracksError(f"No subtask or track is called {word!r}. See `cogtracks list`.")
        chosen |= matches
    return list(chosen.values())
