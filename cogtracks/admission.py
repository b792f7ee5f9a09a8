"""What keeps a plugin's subtask out of the registry."""

import re
from collections.abc import Iterable
from math import inf
from numbers import Real

from cogtracks.subtask import Subtask


def clash(subtask: Subtask, others: Iterable[Subtask]) -> str | None:
    """Why a word in `--tasks` would be ambiguous if the subtask joined the others."""
    code, name, track = labels(subtask)
    for other in others:
        *names, other_track = labels(other)
        if code in names:
            return f"{other.name} has the id {code}. Rename {subtask.name}."
        if track != other_track and (other_track in (code, name) or track in names):
            return f"{subtask.name} and {other.name} use one word for a track and a subtask."
    return None


def labels(subtask: Subtask) -> tuple[str, str, str]:
    """The words that select a subtask: its id, name and track."""
    return subtask.id.lower(), subtask.name.lower(), subtask.track.lower()


def fault(s: Subtask) -> str | None:
    """Why the subtask is malformed, if it is."""
    if not all(isinstance(text, str) and text for text in (s.name, s.track, s.title)):
        return f"{s.name!r} needs a name, a track and a title, as text."
    if not re.fullmatch(r"[^\W_][\w-]*", s.name):
        return f"the name {s.name!r} must be letters and digits, with _ or - between."
    if not all(map(callable, (s.dataset, s.solver, s.scorer, s.metrics))):
        return f"the dataset, solver, scorer and metrics of {s.name} must be functions."
    if not (isinstance(s.weight, Real) and 0 <= float(s.weight) < inf):
        return f"the weight of {s.name} must be a number, 0 or more."
    return None
