"""Whether a model does badly in two tracks on the same scenarios: the tensor's off-diagonal."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import nan, sqrt
from typing import Any

import numpy as np

from cogtracks.stats import SIGNED, UNDEFINED, Array, ByItem, Estimate, Table, basic, per_item
from cogtracks.stats.table import mean_present

MIN_SPARE = 12
"""The shared scenarios that a cell needs beyond one for each thing partialled out."""
SAME_PROMPT = 0.1
"""Readings of one prompt in different batches differ by less than this share of their spread."""
HIDDEN_NEARNESS = -0.1, 0.3
"""The range of the coupling that independent tracks show where the baselines hardly ever vary.

They then do not tell how near the boundary a scenario is, and near it any condition may flip."""
_RARELY = 0.1


@dataclass(frozen=True, eq=False)
class Traced(ByItem):
    """How each item went, and on which shared baselines that rests.

    A plain `ByItem` is taken to rest on all that its subtask used.
    """

    luck: frozenset[float] = frozenset()
    """The marks of those whose draws differ."""


@dataclass(frozen=True, eq=False)
class _Member:
    """One subtask, with a row for every item of any subtask."""

    id: str
    track: str
    result: Array
    key: Array
    baseline: Array
    confidence: Array
    drawn: bool
    """Whether its baseline is of verdicts, not of probabilities."""
    luck: frozenset[float]


def coupling(
    subtasks: Mapping[tuple[str, str], tuple[Sequence[str], ByItem]],
) -> dict[str, dict[str, dict[str, Any]]]:
    """The cell for each pair of tracks that has one, both ways round.

    Args:
        subtasks: By track and id, each subtask's item ids and how those items went.
    """
    ids = sorted({item for items, _ in subtasks.values() for item in items})
    rows = {item: row for row, item in enumerate(ids)}
    members = [
        _Member(
            name,
            track,
            _standardised(_placed(told.result, items, rows)),
            _placed(told.key, items, rows),
            _placed(told.baseline, items, rows),
            _placed(told.confidence, items, rows),
            drawn=told.baseline is not None and not np.any(told.baseline % 1 > 0),
            luck=told.luck if isinstance(told, Traced) else frozenset(),
        )
        for (track, name), (items, told) in subtasks.items()
    ]
    tracks = defaultdict(list)
    for member in members:
        tracks[member.track].append(member)
    shared = _sharing(members)
    spurious = HIDDEN_NEARNESS if _hide_nearness(members) else (0, 0)
    cells: dict[str, dict[str, dict[str, Any]]] = defaultdict(dict)
    for one, other in combinations(tracks, 2):
        pair = _meeting(tracks[one], tracks[other]), _meeting(tracks[other], tracks[one])
        sides = _kept_apart(*pair, shared)
        found, n = _cell(ids, sides, members, shared) if all(sides) else (UNDEFINED, 0)
        if found.defined:
            used = [member.id for side in sides for member in side]
            cell = _allowing_for(found, *spurious) | {"n": n, "subtasks": used}
            cells[one][other] = cells[other][one] = cell
    return dict(cells)


def _placed(values: Array | None, items: Sequence[str], rows: Mapping[str, int]) -> Array:
    placed = np.full(len(rows), nan)
    if values is not None:
        placed[[rows[item] for item in items]] = per_item(values)
    return placed


def _standardised(values: Array) -> Array:
    present = values[~np.isnan(values)]
    varies = len(present) > 1 and present.std() > 1e-12
    return (values - present.mean()) / present.std() if varies else values * nan


def _hide_nearness(members: list[_Member]) -> bool:
    """Whether nearly every baseline is one verdict in all of its draws, as at temperature 0."""
    baselines = np.array([member.baseline for member in members])
    return bool(np.sum(baselines % 1 > 0) < _RARELY * np.sum(~np.isnan(baselines)))


def _allowing_for(found: Estimate, least: float, most: float) -> dict[str, float]:
    """Its interval holds whatever is left once a correlation in that range is partialled out."""
    low, high = found.interval
    low, high = (low - most) / (1 - most), (high - least) / (1 - least)
    return {"value": found.value, "low": max(low, -1.0), "high": high}


def _meeting(members: list[_Member], others: list[_Member]) -> list[_Member]:
    """Those that have a result on some item on which one of the others has."""
    theirs = _pooled([other.result for other in others])
    return [member for member in members if not np.isnan(member.result + theirs).all()]


def _sharing(members: list[_Member]) -> set[frozenset[_Member]]:
    """The pairs whose baselines are one noisy reading: the same call, prompt, cache entry or seed.

    Verdicts that never vary between draws may be equal merely because they are sound, so they
    count only where half the baselines differ from them.
    """
    read = [member for member in members if not np.isnan(member.baseline).all()]
    shared = {frozenset((a, b)) for a, b in combinations(members, 2) if a.luck & b.luck}
    for member in read:
        equal = [other for other in read if _equal(member, other)]
        if np.any(member.baseline % 1 > 0) or 2 * len(equal) <= len(read):
            shared |= {frozenset((member, other)) for other in equal}
    return shared


def _equal(one: _Member, other: _Member) -> bool:
    both = ~np.isnan(one.baseline + other.baseline)
    a, b = one.baseline[both], other.baseline[both]
    return bool(both.any() and abs(a - b).mean() <= (0 if one.drawn else SAME_PROMPT * a.std()))


def _kept_apart(
    one: list[_Member], other: list[_Member], shared: set[frozenset[_Member]]
) -> tuple[list[_Member], list[_Member]]:
    """The two tracks, less the subtasks of one that share their baseline with the other."""
    options = (_unshared(one, other, shared), other), (one, _unshared(other, one, shared))
    return max(options, key=lambda sides: min(map(len, sides)))


def _unshared(
    members: list[_Member], others: list[_Member], shared: set[frozenset[_Member]]
) -> list[_Member]:
    return [m for m in members if not any(frozenset((m, o)) in shared for o in others)]


def _cell(
    ids: list[str],
    sides: Sequence[list[_Member]],
    members: list[_Member],
    shared: set[frozenset[_Member]],
) -> tuple[Estimate, int]:
    """The partial rank correlation of the two sides' results, and its number of scenarios."""
    results = [_pooled([member.result for member in side]) for side in sides]
    both = ~np.isnan(results[0] + results[1])
    if (n := int(both.sum())) <= MIN_SPARE:
        return UNDEFINED, n
    residuals, spent = [], 0
    for side, result in zip(sides, results, strict=True):
        # A track's own drawn verdicts carry the luck of its results, so they cannot place it.
        apart = _unshared([m for m in members if m not in side], side, shared)
        design = _design(members, [m for m in members if m in apart or not m.drawn], both)
        ranks = basic.ranks(result[both])
        fit, _, rank, _ = np.linalg.lstsq(design, ranks, rcond=1e-9)
        residuals.append(np.round(ranks - design @ fit, 9))
        spent = max(spent, int(rank) - 1)
    if n - spent < MIN_SPARE:
        return UNDEFINED, n
    table = Table([item for item, used in zip(ids, both, strict=True) if used], {}, "coupling")
    found = basic.correlation(table, *residuals)
    spread = (found.resamples - found.value) * sqrt(n / (n - spent))
    return Estimate.of(found.value, found.value + spread, n - spent, SIGNED), n


def _design(members: list[_Member], placing: list[_Member], rows: Any) -> Array:
    """What is partialled out: the key class, and where the baseline stands."""
    key = _pooled([m.key for m in members])[rows]
    confidence = _pooled([basic.ranks(m.confidence) for m in members])[rows]
    lean = _pooled([m.baseline for m in placing] or [members[0].key * nan])[rows] - 0.5
    distance, side = basic.ranks(abs(lean)), (key == 1) - 1.0 * (key == 0)
    classes = [key == 1, key == 0, key == 0.5]
    design = np.column_stack([*classes, lean, side * lean, distance, distance**2, confidence])
    centred = np.nan_to_num(design - mean_present(design, axis=0))
    return np.column_stack([np.ones(len(design)), centred])


def _pooled(arrays: Sequence[Array]) -> Array:
    return mean_present(np.array(arrays), axis=0)
