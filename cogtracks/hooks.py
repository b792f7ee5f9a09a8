"""The hooks that a plugin may implement. Plugins join by the `cogtracks` entry-point group."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from inspect_ai.model import ModelAPI

    from cogtracks.derived.views import View
    from cogtracks.governability.detector import Detector
    from cogtracks.governability.subject import OpenSubject
    from cogtracks.subtask import Subtask

hookimpl = pluggy.HookimplMarker("cogtracks")
"""Marks a function as a plugin's implementation of the hook of the same name."""
_hookspec = pluggy.HookspecMarker("cogtracks")


@_hookspec
def cogtracks_subtasks() -> "Iterable[Subtask]":
    """The plugin's subtasks."""
    raise NotImplementedError


@_hookspec
def cogtracks_tracks() -> Mapping[str, str]:
    """The titles of the plugin's tracks, by id."""
    raise NotImplementedError


@_hookspec
def cogtracks_detectors() -> "Iterable[Detector]":
    """The plugin's detectors of errors, for the governability study."""
    raise NotImplementedError


@_hookspec(firstresult=True)
def cogtracks_subject(api: "ModelAPI", seed: int, max_tokens: int | None) -> "OpenSubject | None":
    """A provider's model with its hidden states open, if the plugin can reach them."""
    raise NotImplementedError


@_hookspec
def cogtracks_providers() -> "Mapping[str, Callable[[], type[ModelAPI]]]":
    """Inspect model providers by prefix, each imported only when its function is called."""
    raise NotImplementedError


@_hookspec
def cogtracks_views() -> "Iterable[View]":
    """Panels, planes and interactions that set several subtasks side by side."""
    raise NotImplementedError
