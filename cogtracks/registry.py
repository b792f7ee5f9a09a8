"""Finds the installed subtasks, tracks and providers. A broken plugin is named and passed over."""

import logging
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, TypeVar

import pluggy
import yaml

from cogtracks import hooks
from cogtracks.admission import clash, fault, labels
from cogtracks.errors import CogtracksError
from cogtracks.governability.domain import TRACK
from cogtracks.isolation import isolated
from cogtracks.subtask import Subtask

PACKAGE = Path(__file__).parent
T = TypeVar("T")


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
            manager.register(plugin := entry.load(), entry.value)
        except (Exception, SystemExit) as error:
            _warn(entry.value, f"did not load: {error!r}")
            continue
        implemented = [hook for hook in manager.get_hookcallers(plugin) or () if hook.has_spec()]
        if not implemented and not _built_in(entry.value):
            _warn(entry.value, "implements no hook. Mark `cogtracks_subtasks` with `@hookimpl`.")
    return manager


def tracks() -> dict[str, str]:
    """Each track's title, by id. Governability has no score, and is not among them."""
    titles = _titles()
    untitled = (s.track for s in subtasks().values() if s.track not in (*titles, TRACK))
    return titles | {track: track for track in untitled}


@cache
def subtasks() -> dict[str, Subtask]:
    """Every subtask, by name. One that is malformed or clashes is named and left out."""
    found: dict[str, Subtask] = {}
    for plugin, subtask in offered("cogtracks_subtasks", Subtask):
        if problem := fault(subtask) or clash(subtask, found.values()):
            _warn(plugin, f"has a subtask that is left out: {problem}")
        elif _built_in(plugin):
            found[subtask.name] = subtask
        else:
            found[subtask.name] = isolated(subtask, plugin, partial(_warn, plugin))
    if not found:
        raise CogtracksError("No subtasks are installed. Install cogtracks again with pip.")
    return found


@cache
def built_in_subtasks() -> frozenset[str]:
    """The names of the subtasks that come with cogtracks."""
    hooked = plugins().hook.cogtracks_subtasks.get_hookimpls()
    groups: list[Any] = [one.function() for one in hooked if _built_in(one.plugin_name)]
    return frozenset(subtask.name for group in groups for subtask in group)


@cache
def providers() -> dict[str, Any]:
    """The function that loads each Inspect model provider, by prefix."""
    return _merged("cogtracks_providers", callable)


def select(wanted: str | Iterable[str] | None) -> list[Subtask]:
    """The subtasks that a list of ids, names and tracks stands for. None stands for all."""
    if wanted is None:
        return list(subtasks().values())
    chosen: dict[str, Subtask] = {}
    for word in wanted.split(",") if isinstance(wanted, str) else wanted:
        label = word.strip().lower()
        matches = {s.name: s for s in subtasks().values() if label in labels(s)}
        if not matches:
            raise CogtracksError(f"No subtask or track is called {word!r}. See `cogtracks list`.")
        chosen |= matches
    return list(chosen.values())


def _merged(hook: str, valid: Callable[[object], bool]) -> dict[str, Any]:
    """The mappings that a hook gives, as one. The first plugin to give a key keeps it."""
    found: dict[str, Any] = {}
    for plugin, mapping in answers(hook, dict):
        for key, value in mapping.items():
            if not (isinstance(key, str) and valid(value)):
                _warn(plugin, f"gave {key!r}: {value!r:.60} in {hook}, which is left out.")
            elif found.setdefault(key, value) != value:
                _warn(plugin, f"gave {key!r} in {hook}, which is taken and so left out.")
    return found


def offered(hook: str, *kinds: type[T]) -> Iterator[tuple[str, T]]:
    """Each thing in the lists that a hook gives, with its plugin, if it is of one of `kinds`."""
    for plugin, group in answers(hook, list):
        for thing in group:
            if isinstance(thing, kinds):
                yield plugin, thing
            else:
                _warn(plugin, f"gave something in {hook} that is left out: {thing!r:.60}")


def answers(hook: str, shape: Callable[[Any], T]) -> Iterator[tuple[str, T]]:
    """Each plugin's answer, the built-in ones first. They are called apart, as one may fail."""
    found = getattr(plugins().hook, hook).get_hookimpls()
    for one in sorted(found, key=lambda one: (not _built_in(one.plugin_name), one.plugin_name)):
        try:
            yield one.plugin_name, shape(one.function())
        except (Exception, SystemExit) as error:
            if _built_in(one.plugin_name):
                raise
            _warn(one.plugin_name, f"failed in {hook}: {error!r}")


def _warn(plugin: str, problem: str) -> None:
    logging.getLogger(__name__).warning("The plugin %s %s", plugin, problem)


def _built_in(plugin: str) -> bool:
    return plugin.startswith("cogtracks.")


@cache
def _titles() -> dict[str, str]:
    return _merged("cogtracks_tracks", lambda title: isinstance(title, str))
