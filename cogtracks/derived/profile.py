"""One model under one set of settings."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from cogtracks.analysis import Outcome
from cogtracks.derived.unread import ends_of, widened
from cogtracks.log import Log
from cogtracks.registry import subtasks, tracks
from cogtracks.stats import Estimate

_ALTERING = ("adapter", "peft", "steer_layer", "steer_strength", "ablate")
"""With any of these, it is not the model that its name says."""


@dataclass(eq=False)
class Profile:
    """A model's logs and their outcomes, by subtask name."""

    model: str
    settings: dict[str, Any]
    logs: dict[str, Log] = field(default_factory=dict)
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    unread: dict[str, dict[str, Any] | None] = field(default_factory=dict)
    """How far unread replies could move each subtask's estimates."""
    tracks: dict[str, tuple[Estimate, list[str]]] = field(default_factory=dict)
    """Each scored track's score, and the names of the subtasks in it."""
    track_unread: dict[str, dict[str, Any] | None] = field(default_factory=dict)
    """How far unread replies could move each track's score."""
    label: str = ""
    """The model's name, and the settings that tell it from other profiles of that name."""

    @property
    def manner(self) -> str:
        """How it was asked. Only profiles that agree in this are set side by side."""
        keys = "readout", "reading", "decoding", "limit"
        return json.dumps([self.settings.get(key) for key in keys], sort_keys=True)

    def find(self, source: str) -> Estimate | str:
        """An estimate, or why there is none.

        Args:
            source: A track's id, a subtask's id for its score, or `id.measure`.
        """
        _, outcome = self._outcome(source)
        code, _, measure = source.partition(".")
        if source in tracks() and not outcome:
            scored = self.tracks.get(source)
            return scored[0] if scored else f"The {source} track has no score."
        if not outcome:
            return f"{code.upper()} was not run."
        if not (outcome.sound if measure else outcome.score):
            return f"{code.upper()} is {outcome.status.replace('_', ' ')}."
        found = outcome.measures.get(measure) if measure else outcome.score
        return found or f"{code.upper()} has too little data."

    def unread_bounds(self, source: str) -> dict[str, Any] | None:
        """A found estimate's bounds on unread replies, if it has any."""
        name, outcome = self._outcome(source)
        found = self.unread.get(name) if outcome else self.track_unread.get(source)
        return ends_of(found, source.partition(".")[2] or "score")

    def widened_scores(self) -> dict[str, Estimate]:
        """Its `scores`, with intervals that allow for unread replies."""
        return {key: widened(x, self.unread_bounds(key)) for key, x in self.scores().items()}

    def basis(self, source: str) -> tuple[str, ...]:
        """What a found estimate rests on. Two can be compared only where this is equal."""
        names = self.tracks[source][1] if source in self.tracks else [self._outcome(source)[0]]
        return (self.manner, *(f"{name} {self.logs[name].fingerprint}" for name in names))

    def scores(self) -> dict[str, Estimate]:
        """The scores of its tracks and subtasks, by id."""
        scored = {subtasks()[name].id: o.score for name, o in self.outcomes.items() if o.score}
        return {track: score for track, (score, _) in self.tracks.items()} | scored

    def _outcome(self, source: str) -> tuple[str, Outcome | None]:
        code = source.partition(".")[0]
        name = next((name for name in self.outcomes if subtasks()[name].id == code), code)
        return name, self.outcomes.get(name)


def label(profiles: Sequence[Profile]) -> None:
    """Give each profile a label of its own."""
    for model, count in Counter(p.model for p in profiles).items():
        namesakes = {p: dict(_flat(p.settings)) for p in profiles if p.model == model}
        for profile, own in namesakes.items():
            differing = [
                f"{key.replace('_', ' ')} {value}"
                for key, value in own.items()
                if key in _ALTERING or any(other.get(key) != value for other in namesakes.values())
            ]
            marks = ", ".join(differing) or "plain" * (count > 1)
            profile.label = f"{model} ({marks})" if marks else model


def _flat(settings: dict[str, Any]) -> Iterable[tuple[str, Any]]:
    for key, value in sorted(settings.items()):
        if isinstance(value, dict):
            yield from _flat(value)
        elif value is not None:
            yield key, value
