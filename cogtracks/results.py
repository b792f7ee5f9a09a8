"""From logs to the contents of results.json."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from importlib.metadata import version
from math import isfinite
from typing import Any

import numpy as np

from cogtracks.analysis import Outcome, analyse
from cogtracks.errors import CogtracksError
from cogtracks.governability.domain import Domain
from cogtracks.governability.matrix import governability
from cogtracks.log import Log
from cogtracks.registry import subtasks, tracks
from cogtracks.stats import SIGNED, Test, derive
from cogtracks.stats.across import brown, fisher

FORMAT = 1


@dataclass
class _Profile:
    """One model under one set of settings."""

    model: str
    settings: dict[str, Any]
    logs: dict[str, Log] = field(default_factory=dict)
    outcomes: dict[str, Outcome] = field(default_factory=dict)


def aggregate(logs: Iterable[Log]) -> dict[str, Any]:
    """One profile for each model and set of settings, and the evidence across them."""
    profiles = _group(logs)
    for profile in profiles:
        run = (n for n, s in subtasks().items() if n in profile.logs and not isinstance(s, Domain))
        profile.outcomes = {name: _outcome(profile.logs[name]) for name in run}
    return {
        "format": FORMAT,
        "cogtracks": version("cogtracks"),
        "models": [_json(profile) for profile in profiles],
        "across_models": _across(profiles),
    }


def _group(logs: Iterable[Log]) -> list[_Profile]:
    """Where a subtask was run twice, the newest prompts stand, and their newest whole run."""
    profiles: list[_Profile] = []
    # A run that died before its first call recorded no readout, and joins the profile it fits.
    for log in sorted(logs, key=lambda log: ("readout" not in log.settings, log.created)):
        if log.subtask not in subtasks():
            raise CogtracksError(f"A log is of {log.subtask}. Install the plugin that defines it.")
        fitting = (
            p
            for p in profiles
            if p.model == log.model
            and p.settings == log.settings | ({} if "readout" in log.settings else _model_part(p))
        )
        if not (profile := next(fitting, None)):
            profiles.append(profile := _Profile(log.model, log.settings))
        kept = profile.logs.get(log.subtask)
        changed = not kept or log.fingerprint not in (None, kept.fingerprint)
        if changed or not log.unfinished or (kept and kept.unfinished and log.records):
            profile.logs[log.subtask] = log
    return sorted(profiles, key=lambda p: p.model)


def _model_part(profile: _Profile) -> dict[str, Any]:
    return {key: value for key, value in profile.settings.items() if key in ("readout", "setup")}


def _outcome(log: Log) -> Outcome:
    if log.skipped:
        return Outcome("not_evaluable", log.skipped)
    return analyse(subtasks()[log.subtask], log.records, log.unfinished)


def _json(profile: _Profile) -> dict[str, Any]:
    entries = {}
    for name, outcome in profile.outcomes.items():
        subtask, log = subtasks()[name], profile.logs[name]
        about = {"name": name, "title": subtask.title, "track": subtask.track}
        origin = {"harness": log.harness, "fingerprint": log.fingerprint}
        entries[subtask.id] = about | outcome.json() | origin
    scores = {track: _track(track, profile.outcomes) for track in tracks()}
    return {
        "model": profile.model,
        "readout": profile.settings.get("readout"),
        "settings": {key: value for key, value in profile.settings.items() if key != "readout"},
        "subtasks": entries,
        "tracks": {track: score for track, score in scores.items() if score},
        "governability": governability(profile.logs),
    }


def _track(track: str, outcomes: Mapping[str, Outcome]) -> dict[str, Any] | None:
    """The weighted mean of the scored subtasks, if they hold half the track's weight."""
    members = [s for s in subtasks().values() if s.track == track and s.weight]
    scored = {s: score for s in members if s.name in outcomes and (score := outcomes[s.name].score)}
    weights = [s.weight for s in scored]
    if not scored or sum(weights) < sum(s.weight for s in members) / 2 - 1e-9:
        return None
    score = derive(lambda *x: np.average(x, 0, weights), *scored.values(), bounds=SIGNED)
    return score.json() | {
        "partial": len(scored) < len(members),
        "subtasks": [s.id for s in scored],
    }


def _across(profiles: list[_Profile]) -> list[dict[str, Any]]:
    """Each test, combined over the models that were scored on the same prompts in the same way."""
    groups: dict[tuple[str, ...], dict[str, Test]] = defaultdict(dict)
    for profile in profiles:
        manner = json.dumps([profile.settings.get(key) for key in ("readout", "decoding", "limit")])
        for name, outcome in profile.outcomes.items():
            for label, test in outcome.tests.items() if outcome.score else ():
                key = subtasks()[name].id, label, str(profile.logs[name].fingerprint), manner
                groups[key][profile.model] = test
    combined = []
    for (subtask, label, *_), tests in groups.items():
        if len(tests) > 1:
            sigmas = {
                "fisher_sigma": fisher([test.p for test in tests.values()])[1],
                "shared_items_sigma": brown(list(tests.values())),
            }
            finite = {key: value if isfinite(value) else None for key, value in sigmas.items()}
            combined.append({"subtask": subtask, "test": label, "models": list(tests), **finite})
    return combined
