"""Hidden states on the engine: signals for governability, the LoRA 2x2 and the lens."""

from typing import TYPE_CHECKING, Any

from cogtracks.hooks import hookimpl

if TYPE_CHECKING:
    from cogtracks.governability.detector import Detector
    from cogtracks.governability.subject import OpenSubject


@hookimpl
def cogtracks_detectors() -> "tuple[Detector, ...]":
    from cogtracks.plugins.hidden_state.detectors import DETECTORS

    return DETECTORS


@hookimpl
def cogtracks_subject(api: Any, seed: int, max_tokens: int | None) -> "OpenSubject | None":
    if not hasattr(api, "scheduler"):
        return None
    from cogtracks.plugins.hidden_state.subject import EngineSubject

    return EngineSubject(api.scheduler, api.text, seed, max_tokens)
