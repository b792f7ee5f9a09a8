"""Sorts entries into boards, within each of which all results are comparable."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from cogtracks.leaderboard.audit import Entry
from cogtracks.leaderboard.schema import Governability, Outcome

Versions = dict[tuple[str, str], object]
"""By subtask id and aspect: its prompts, its number of items, and which they were."""


@dataclass
class Board:
    """Entries with the same settings, and the same version of any subtask that they share."""

    manner: dict[str, Any]
    versions: Versions = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)

    def conflicts(self, versions: Versions) -> list[str]:
        """The ids of the subtasks that were asked otherwise here."""
        return sorted({k[0] for k, v in versions.items() if self.versions.get(k, v) != v})


def group(entries: Iterable[Entry]) -> list[Board]:
    """The boards, the largest first. An entry joins the first one that it fits."""
    boards: list[Board] = []
    for entry in sorted(entries, key=lambda e: (-len(e.checked), -len(e.parts))):
        manner, versions = _manner(entry), _versions(entry)
        fitting = (b for b in boards if b.manner == manner and not b.conflicts(versions))
        if not (board := next(fitting, None)):
            boards.append(board := Board(manner))
        board.versions |= versions
        board.entries.append(entry)
    return sorted(boards, key=lambda board: -len(board.entries))


def _manner(entry: Entry) -> dict[str, Any]:
    """Every setting but the model's own setup. The data is known by its hash alone."""
    settings = entry.profile.settings.model_dump(exclude={"setup", "data", "data_options"})
    return settings | {"readout": entry.profile.readout}


def _versions(entry: Entry) -> Versions:
    found: Versions = {(key, "items"): items for key, items in entry.items.items()}
    for (_, key), part in entry.parts.items():
        if isinstance(part, Outcome) and part.fingerprint:
            found[key, "prompts"] = part.fingerprint
            found |= {(key, "n"): part.n} if part.score else {}
        elif isinstance(part, Governability):
            domains = part.domains.items()
            found |= {(name, "prompts"): d.fingerprint for name, d in domains if d.fingerprint}
    return found
