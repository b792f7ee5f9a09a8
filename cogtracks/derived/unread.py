"""How far the replies that could not be read could have moved a score or a measure."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, get_args

from cogtracks.analysis import Outcome
from cogtracks.derived.extremes import Extreme, extremes
from cogtracks.derived.holes import Holes
from cogtracks.form import Status
from cogtracks.records import Records
from cogtracks.stats import Estimate, Table
from cogtracks.subtask import Subtask

Json = dict[str, Any]
_UNREAD = frozenset(get_args(Status)) - {"ok"}
_ROUNDING = 1e-9


def unread(subtask: Subtask, records: Records, outcome: Outcome) -> Json | None:
    """The number of unread replies, and each estimate's bounds. None if every reply was read."""
    count = sum(n for counts in outcome.replies.values() for s, n in counts.items() if s != "ok")
    if not count or outcome.status == "incomplete":
        return None
    reported = ({"score": outcome.score} if outcome.score else {}) | dict(outcome.measures)
    found = _extremes(subtask, records, _UNREAD, reported)
    ends = {name: bounds(reported[name].json(), a.value, b.value) for name, (a, b) in found.items()}
    return {"replies": count, "bounds": ends}


def bounds(estimate: Mapping[str, float], least: float, most: float) -> Json:
    """An estimate's bounds, `flagged` if they are further apart than its margin of error."""
    margin = (estimate["high"] - estimate["low"]) / 2
    width = max(most, estimate["value"]) - min(least, estimate["value"])
    return {"least": least, "most": most, "flagged": width > margin + _ROUNDING}


def ends_of(found: Mapping[str, Any] | None, name: str) -> Json | None:
    """Of what `unread` gave, one estimate's bounds, flagged or not."""
    return found["bounds"].get(name) if found else None


def flagged(found: Mapping[str, Any] | None) -> dict[str, Json]:
    """Of what `unread` gave, the bounds that a reader must be told."""
    every = found["bounds"] if found else {}
    return {name: ends for name, ends in every.items() if ends["flagged"]}


def sway(value: float, ends: Mapping[str, Any] | None) -> tuple[float, float]:
    """How far below a value its bounds reach, and how far above."""
    return (max(value - ends["least"], 0), max(ends["most"] - value, 0)) if ends else (0, 0)


def widened(estimate: Estimate, ends: Mapping[str, Any] | None) -> Estimate:
    """The estimate, with each end of its interval moved out as far as its bound is."""
    return replace(estimate, sway=sway(estimate.value, ends)) if ends else estimate


def caveat(ends: Mapping[str, Any] | None, style: str = "z.2f") -> str:
    """A sentence to follow one that quotes an estimate. It is empty without flagged bounds."""
    if not ends:
        return ""
    least, most = (format(ends[end], style) for end in ("least", "most"))
    return f" Unread replies could put it anywhere from {least} to {most}."


def refusals(subtask: Subtask, records: Records, outcome: Outcome) -> Json | None:
    """The refusal rates, and the score's bounds from refusals. None if the rates are all equal."""
    rates = {q: n.get("refused", 0) / sum(n.values()) for q, n in outcome.replies.items()}
    if len(set(rates.values())) < 2:
        return None
    found = _extremes(subtask, records, ["refused"], ["score"] if outcome.score else [])
    tables = (Table(outcome.ids, end.columns, subtask.name) for end in found.get("score", ()))
    ends = [score.json() for t in tables if (score := subtask.metrics(t).score).defined]
    both = {"worst": ends[0], "best": ends[1]} if len(ends) == 2 else None
    return {"rates": rates, "bounds": both}


def _extremes(
    subtask: Subtask, records: Records, statuses: Collection[str], names: Collection[str]
) -> dict[str, tuple[Extreme, Extreme]]:
    if not names:
        return {}
    holes = Holes(subtask.name, records, statuses)
    return extremes(subtask, holes, names) if holes.mask.any() else {}
