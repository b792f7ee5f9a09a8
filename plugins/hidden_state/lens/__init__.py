"""The lens: the geometry of the residual stream. docs/lens.md is its manual."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cogtracks.plugins.hidden_state.lens.adaptation import compare_adaptation
    from cogtracks.plugins.hidden_state.lens.direction import fit_direction
    from cogtracks.plugins.hidden_state.lens.finding import Finding
    from cogtracks.plugins.hidden_state.lens.frameworks import compare_frameworks
    from cogtracks.plugins.hidden_state.lens.framing import compare_framings
    from cogtracks.plugins.hidden_state.lens.recovery import measure_recovery
    from cogtracks.plugins.hidden_state.lens.subject import Subject
    from cogtracks.plugins.hidden_state.lens.thought import trace_thought
    from cogtracks.plugins.hidden_state.lens.trajectory import trace_prompt, trace_subtask

__all__ = [
    "Finding",
    "Subject",
    "compare_adaptation",
    "compare_frameworks",
    "compare_framings",
    "fit_direction",
    "measure_recovery",
    "trace_prompt",
    "trace_subtask",
    "trace_thought",
]
_HOMES = ("trajectory", "framing", "frameworks", "adaptation", "thought", "direction", "recovery")


def __getattr__(name: str) -> Any:
    """Import a public name on first use, so that `geometry` and `record` run on a bare host."""
    if name in __all__:
        homes = (import_module(f"{__name__}.{home}") for home in _HOMES)
        return next(getattr(home, name) for home in homes if hasattr(home, name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
