"""The built-in subtasks: the facts in registry.yaml, joined to one module each."""

from importlib import import_module
from typing import Any

from cogtracks.governability.domain import TRACK, Domain, domain
from cogtracks.hooks import hookimpl
from cogtracks.registry import facts
from cogtracks.subtask import Subtask
from cogtracks.tasks.views import cogtracks_views as cogtracks_views


@hookimpl
def cogtracks_tracks() -> dict[str, str]:
    return dict(facts()["tracks"])


@hookimpl
def cogtracks_subtasks() -> list[Subtask]:
    return [
        *(_subtask(name, entry) for name, entry in facts()["subtasks"].items()),
        *(_domain(name, entry) for name, entry in facts()[TRACK]["domains"].items()),
        domain("own_problems", "Your own problems", "not rated", None),
    ]


def _subtask(name: str, entry: dict[str, Any]) -> Subtask:
    module = import_module(f"{__name__}.{entry['track']}.{name}")
    parts = {part: getattr(module, part) for part in ("dataset", "solver", "scorer", "metrics")}
    return Subtask(name=name, **entry, **parts)


def _domain(name: str, entry: dict[str, Any]) -> Domain:
    module = import_module(f"{__name__}.{TRACK}.{name}")
    return domain(name, generator=module.problem, cases=getattr(module, "CASES", None), **entry)
