"""Boards as the tables of leaderboard.json, from which the page is made."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from cogtracks.derived.unread import ends_of, flagged, sway
from cogtracks.leaderboard import privacy
from cogtracks.leaderboard.audit import Entry
from cogtracks.leaderboard.boards import Board, Row
from cogtracks.leaderboard.ranks import rank_ranges
from cogtracks.leaderboard.schema import GOVERNABILITY, Governability, Key, Outcome, Score, Unread
from cogtracks.registry import subtasks, tracks

Json = dict[str, Any]


def tables(boards: list[Board]) -> list[Json]:
    """A table for each board. One that reads like an earlier one says how it differs."""
    made: list[Json] = []
    alike: dict[tuple[str, ...], tuple[int, Board]] = {}
    for number, board in enumerate(boards, 1):
        profile = board.rows[0].entry.profile
        heading, manner = privacy.heading(profile), privacy.manner(profile.settings)
        first, other = alike.setdefault((heading, *manner), (number, board))
        ids = ", ".join(map(privacy.words, other.conflicts(board.versions)))
        cause = f"the prompts or items of {ids}" if ids else "a setting that is not shown"
        apart = f"It differs from table {first} in {cause}." if first != number else None
        made.append({"heading": heading, "settings": manner, "apart": apart, **_table(board)})
    return made


def _table(board: Board) -> Json:
    ordered = sorted(board.rows, key=_by_name)
    columns = dict(_columns(ordered))
    cells = [_cells(key, ordered, board.checked) for key in columns]
    rows = [_row(row.entry) | {"cells": [c[i] for c in cells]} for i, row in enumerate(ordered)]
    _mark_overview(list(columns.values()), cells)
    if not board.checked:
        _show_lone_claims(columns, ordered)
    lows = [cell["score"]["low"] for column in cells for cell in column if cell and "score" in cell]
    return {"axis_from": max(min([0, *lows]), -1), "columns": list(columns.values()), "rows": rows}


def _by_name(row: Row) -> tuple[str, str]:
    return privacy.model(row.entry.profile).lower(), row.entry.submission


def _mark_overview(columns: list[Json], cells: list[list[Json | None]]) -> None:
    """The page opens on the tracks, and on the scored subtasks of any track that has no score."""
    summed = {column["track"] for column in columns if column["kind"] == "track"}
    scored = [any(cell and "score" in cell for cell in column) for column in cells]
    for column, has_score in zip(columns, scored, strict=True):
        stands_in = column["track"] not in summed and (has_score or not any(scored))
        column["overview"] = column["kind"] != "subtask" or stands_in


def _show_lone_claims(columns: dict[Key, Json], rows: list[Row]) -> None:
    """A partly checked result may claim a subtask and not its track, and would look empty."""
    for row in rows:
        for key, part in row.parts.items():
            if isinstance(part, Outcome) and part.score and ("track", part.track) not in row.parts:
                columns[key]["overview"] = True


def _row(entry: Entry) -> Json:
    return {
        "model": privacy.model(entry.profile),
        "submission": privacy.words(entry.submission),
        "setup": privacy.setup(entry.profile.settings),
        "standing": entry.standing,
        "disputed": [privacy.words(name) for _, name in entry.disputed],
    }


def _columns(rows: list[Row]) -> Iterator[tuple[Key, Json]]:
    """Each track, then its subtasks. An installed subtask keeps its own title and place."""
    parts = [(key, part) for row in rows for key, part in row.parts.items()]
    keys = {key for key, _ in parts}
    outcomes = [(key, part) for (_, key), part in parts if isinstance(part, Outcome)]
    named = {(key, outcome.name) for key, outcome in outcomes}
    about = {s.id: (s.track, s.title) for s in subtasks().values() if (s.id, s.name) in named}
    for key, outcome in outcomes:
        about.setdefault(key, (outcome.track, outcome.title))
    present = {track for track, _ in about.values()} | {k for kind, k in keys if kind == "track"}
    titles = tracks() | {track: track for track in sorted(present - tracks().keys())}
    for track, group in titles.items():
        members = {("subtask", key): title for key, (home, title) in about.items() if home == track}
        for column, title in ({("track", track): group} | members).items():
            if column in keys:
                yield column, _column(column, title, group)
    if GOVERNABILITY in keys:
        yield GOVERNABILITY, _column(GOVERNABILITY, "Governability", "Governability")


def _column(key: Key, title: str, track: str) -> Json:
    texts = {"id": key[1], "title": title, "track": track}
    return {"kind": key[0]} | {name: privacy.words(text) for name, text in texts.items()}


def _cells(key: Key, rows: list[Row], checked: bool) -> list[Json | None]:
    """A column's cells. Checked scores are ranked, a track's among those of the same subtasks."""
    cells: list[Json | None] = []
    cohorts: dict[tuple[str, ...], list[tuple[Json, Score]]] = defaultdict(list)
    for row in rows:
        part, cell = row.parts.get(key), dict[str, Any](checked=checked)
        if isinstance(part, Governability):
            run = sum(domain.n != 0 for domain in part.domains.values())
            cell |= {"status": part.overall.regime, "domains": run}
        elif isinstance(part, Outcome):
            cell |= part.model_dump(include={"status", "n", "coverage"})
            if part.score:
                cell |= _scored(part.score, part.unread)
                cohorts[()].append((cell, _widened(part.score, part.unread)))
        elif part:
            cell |= {"status": "ok", "partial": part.partial} | _scored(part, part.unread)
            cohorts[tuple(sorted(part.subtasks))].append((cell, _widened(part, part.unread)))
        cells.append(cell if part else None)
    everything = {member for members in cohorts for member in members}
    for number, members in enumerate(sorted(cohorts, key=lambda m: (-len(m), m))):
        if checked:
            _rank(cohorts[members], number)
        for cell, _ in cohorts[members] if members else ():
            cell["partial"] |= set(members) < everything
            cell["subtasks"] = [privacy.words(member) for member in members]
    return cells


def _scored(score: Score, unread: Unread | None) -> Json:
    """The score, and any flagged bounds on it or on a measure beside it."""
    flags = flagged(unread.model_dump() if unread else None)
    ends = {privacy.words(n): {"least": f["least"], "most": f["most"]} for n, f in flags.items()}
    shown = {"score": score.model_dump(include={"value", "low", "high"})}
    return shown | {"unread": ends} if ends else shown


def _rank(cohort: list[tuple[Json, Score]], number: int) -> None:
    ranges = rank_ranges([score for _, score in cohort])
    for (cell, _), (best, worst) in zip(cohort, ranges, strict=True):
        cell["rank"] = {"best": best, "worst": worst, "of": len(cohort), "cohort": number}


def _widened(score: Score, unread: Unread | None) -> Score:
    """Its interval allows for unread replies, so that no model leads by them."""
    down, up = sway(score.value, ends_of(unread.model_dump() if unread else None, "score"))
    return Score(value=score.value, low=score.low - down, high=score.high + up)
