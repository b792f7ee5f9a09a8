"""Sets a submission's claims against its logs. Only what the logs give counts as checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from math import isclose
from typing import Any

from cogtracks.errors import CogtracksError
from cogtracks.leaderboard.schema import (
    GOVERNABILITY,
    TOLERANCE,
    Governability,
    Key,
    Outcome,
    Part,
    Profile,
    Settings,
    TrackScore,
)
from cogtracks.leaderboard.submission import Submission
from cogtracks.registry import subtasks
from cogtracks.response import READING


@dataclass(frozen=True)
class Entry:
    """One model of a submission."""

    submission: str
    profile: Profile
    checked: Mapping[Key, Part]
    """What the logs give."""
    claimed: Mapping[Key, Part]
    """What only results.json gives."""
    disputed: tuple[Key, ...]
    """The claims that the submission's own logs do not bear out."""
    items: Mapping[str, str] = field(default_factory=dict)
    """A hash of each checked subtask's items."""

    @property
    def standing(self) -> str:
        """disputed, checked, partly checked or claimed."""
        if self.disputed:
            return "disputed"
        if not self.checked:
            return "claimed"
        return "partly checked" if self.claimed else "checked"


def audit(name: str, submission: Submission) -> Iterator[Entry]:
    """An entry for each model in a submission's logs or its results.json."""
    unclaimed = list(submission.recomputed or ())
    for claim in submission.claimed:
        options = {
            index: replace(_entry(name, submission, found, claim), items=items)
            for index, (found, items) in enumerate(unclaimed)
            if _identity(found) == _identity(claim)
        }
        if not options:
            yield _entry(name, submission, None, claim)
            continue
        # Folders that end alike give models one name, so a claim goes with the logs that it fits.
        index, entry = min(options.items(), key=lambda option: len(option[1].disputed))
        del unclaimed[index]
        yield entry
    for found, items in unclaimed:
        yield replace(_entry(name, submission, found, None), items=items)


def _identity(profile: Profile) -> tuple[object, ...]:
    return profile.model, profile.readout, profile.settings.model_dump()


def _entry(name: str, sub: Submission, found: Profile | None, claim: Profile | None) -> Entry:
    profile = found or claim
    assert profile
    checked = found.parts() if found else {}
    if claim and claim.governability and claim.governability.domains.keys() & sub.unchecked:
        checked.pop(GOVERNABILITY, None)
    unlogged, disputed = _weigh(claim, checked, sub) if claim else ({}, [])
    return Entry(name, profile, checked, unlogged, tuple(disputed))


def _weigh(
    claim: Profile, checked: Mapping[Key, Part], submission: Submission
) -> tuple[dict[Key, Part], list[Key]]:
    """The claims that stand as claims, and those that the logs do not bear out."""
    unlogged: dict[Key, Part] = {}
    disputed: list[Key] = []
    has_logs = submission.recomputed is not None
    for key, part in claim.parts().items():
        if isinstance(part, TrackScore) and not _adds_up(key[1], part, claim):
            if not has_logs:
                raise CogtracksError(f"Its score for {key[1]} does not follow from its subtasks'.")
            disputed.append(key)
        elif key in checked:
            disputed += [key] if _contradicts(part, checked[key], claim.settings) else []
        elif not any(("subtask", member) in disputed for member in _members(part)):
            unlogged[key] = part
            disputed += [key] if has_logs and _lacks_a_log(part, submission) else []
    return unlogged, disputed


def _members(part: Part) -> list[str]:
    if isinstance(part, Governability):
        return list(part.domains)
    return part.subtasks if isinstance(part, TrackScore) else []


def _lacks_a_log(part: Part, submission: Submission) -> bool:
    if isinstance(part, Governability):
        return not part.domains.keys() & submission.unchecked
    return isinstance(part, Outcome) and part.name not in submission.unchecked


def _adds_up(track: str, score: TrackScore, profile: Profile) -> bool:
    """Whether it is its subtasks' weighted mean, or within their range if a weight is unknown."""
    members = [profile.subtasks[key] for key in score.subtasks]
    values = [member.score.value for member in members if member.score]
    known = [subtasks()[member.name] for member in members if member.name in subtasks()]
    if len(known) < len(members):
        return min(values) - TOLERANCE <= score.value <= max(values) + TOLERANCE
    if not all(s.track == track and s.weight for s in known):
        return False
    total = sum(s.weight * value for s, value in zip(known, values, strict=True))
    return _agrees(score.value, max(total / sum(s.weight for s in known), -1.0))


def _contradicts(claim: Part, found: Part, settings: Settings) -> bool:
    """A mean over other subtasks or domains is another quantity, and contradicts nothing."""
    ignored = {"title", "partial", "subtasks", "unread"}
    if set(_members(claim)) != set(_members(found)):
        if isinstance(claim, TrackScore):
            return False
        ignored.add("overall")
    # Under earlier rules of reading, a regime made no allowance for unread runs.
    excused = () if getattr(settings, "reading", None) == READING else ("undetermined",)
    return not _agrees(claim.model_dump(exclude=ignored), found.model_dump(), excused)


def _agrees(claim: Any, found: Any, excused: tuple[str, ...] = ()) -> bool:
    if isinstance(claim, dict) and isinstance(found, dict):
        return all(
            key in found and _agrees(value, found[key], excused) for key, value in claim.items()
        )
    if isinstance(claim, float) and isinstance(found, float):
        return isclose(claim, found, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    return bool(claim == found or found in excused)
