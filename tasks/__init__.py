"""The built-in subtasks: the facts in registry.yaml, joined to one module each."""

from importlib import import_module
from typing import Any

from cogtracks.hooks import hookimpl
from cogtracks.registry import facts
from cogtracks.subtask import Subtask


@hookimpl
def cogtracks_tracks() -> dict[str, str]:
    return dict(facts()["tracks"])


@hookimpl
def cogtracks_subtasks() -> list[Subtask]:
    return [_subtask(name, entry) for name, entry in facts()["subtasks"].items()]


def _subtask(name: str, entry: dict[str, Any]) -> Subtask:
    module = import_module(f"{__name__}.{entry['track']}.{name}")
    parts = {part: getattr(module, part) for part in ("dataset", "solver", "scorer", "metrics")}
    return Subtask(name=name, **entry, **parts)
