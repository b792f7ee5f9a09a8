"""Models set against each other, only ever on the same prompts asked in the same way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import atanh, sqrt, tanh
from typing import Any

import numpy as np

from cogtracks import stats
from cogtracks.derived.profile import Profile
from cogtracks.derived.views import Interaction
from cogtracks.errors import CogtracksError
from cogtracks.registry import tracks
from cogtracks.stats.basic import ranks
from cogtracks.stats.contrast import Contrast, contrast

MIN_MODELS = 5
MAX_ALL_PAIRS = 5
"""With more models than this, each is compared with one, so that the work stays linear."""
NEIGHBOURS = 4
"""How many models, next in the order of their mean track scores, may have an equal mean."""
EQUAL_WITHIN = 0.1


def comparisons(profiles: Sequence[Profile], against: str | None) -> list[dict[str, Any]]:
    """Paired differences in every score that two models share, corrected for all of them."""
    pairs = {pair: gaps for pair in _pairs(profiles, against) if (gaps := _gaps(*pair))}
    if against and not pairs:
        raise CogtracksError(
            f"No other model has a score on the same prompts, readout and decoding as {against}. "
            "Run the models with the same options."
        )
    count = sum(map(len, pairs.values()))
    return [
        {
            "model": one.label,
            "against": other.label,
            "corrected_for": count,
            "differences": {key: gap.json(count) for key, gap in gaps.items()},
        }
        for (one, other), gaps in pairs.items()
    ]


def _pairs(profiles: Sequence[Profile], against: str | None) -> Iterator[tuple[Profile, Profile]]:
    if against:
        labels = {profile.label: profile for profile in profiles}
        if against not in labels:
            raise CogtracksError(
                f"No model has the label {against}. Choose from: {'; '.join(labels)}"
            )
        yield from ((p, labels[against]) for p in profiles if p.label != against)
        return
    for group in _groups(profiles):
        if len(group) <= MAX_ALL_PAIRS:
            yield from ((second, first) for first, second in combinations(group, 2))
        else:
            fullest = max(group, key=lambda profile: len(profile.scores()))
            yield from ((p, fullest) for p in group if p is not fullest)


def _groups(profiles: Iterable[Profile]) -> Iterable[list[Profile]]:
    groups = defaultdict(list)
    for p in profiles:
        groups[p.manner, p.settings.get("size"), p.settings.get("data_hash")].append(p)
    return groups.values()


def _gaps(one: Profile, other: Profile) -> dict[str, Contrast]:
    theirs = other.widened_scores()
    return {
        key: contrast(score, theirs[key])
        for key, score in one.widened_scores().items()
        if key in theirs and one.basis(key) == other.basis(key)
    }


def cohorts(profiles: Sequence[Profile], named: Sequence[Interaction]) -> list[dict[str, Any]]:
    """What can be said of each group of five or more models that were run alike."""
    found = []
    for group in _groups(profiles):
        if len(group) >= MIN_MODELS:
            scored = [t for t in tracks() if any(t in profile.tracks for profile in group)]
            pairs = [
                Interaction(title=f"{tracks()[x]} and {tracks()[y].lower()}", x=x, y=y)
                for x, y in combinations(scored, 2)
            ]
            found.append(
                {
                    "models": [profile.label for profile in group],
                    "track_correlations": [_correlation(group, pair) for pair in pairs],
                    "interactions": [_correlation(group, pair) for pair in named],
                    "equal_means": _equal_means(group),
                }
            )
    return found


def _correlation(group: Sequence[Profile], pair: Interaction) -> dict[str, Any]:
    """Spearman's correlation over the most models that can be compared on both sources."""
    points = defaultdict(list)
    for p in group:
        x, y = p.find(pair.x), p.find(pair.y)
        if not isinstance(x, str) and not isinstance(y, str):
            points[p.basis(pair.x), p.basis(pair.y)].append((x.value, y.value))
    values = np.array(max(points.values(), key=len, default=[])).reshape(-1, 2).T
    n = values.shape[1]
    entry = vars(pair) | {"n": n, "correlation": None}
    if n < MIN_MODELS or not np.ptp(values, axis=1).all():
        return entry
    r = float(np.corrcoef(ranks(values[0]), ranks(values[1]))[0, 1])
    # Bonett and Wright's interval, held off the ends so that a perfect order does not close it.
    centre, reach = atanh(np.clip(r, 1 / n - 1, 1 - 1 / n)), 1.96 * sqrt((1 + r * r / 2) / (n - 3))
    low, high = min(tanh(centre - reach), r), max(tanh(centre + reach), r)
    return entry | {"correlation": {"value": r, "low": low, "high": high}}


def _equal_means(group: Sequence[Profile]) -> list[dict[str, Any]]:
    """Pairs that an overall score could not tell apart, though each clearly leads in a track."""
    alike = defaultdict(list)
    for p in group:
        if len(p.tracks) > 1:
            alike[tuple(map(p.basis, p.tracks))].append(p)
    means = {
        p: stats.average(*(s for s, _ in p.tracks.values())) for g in alike.values() for p in g
    }
    orders = [sorted(models, key=lambda p: means[p].value) for models in alike.values()]
    pairs = [(p, q) for o in orders for i, p in enumerate(o) for q in o[i + 1 :][:NEIGHBOURS]]
    count = sum(len(p.tracks) for p, _ in pairs)
    found = []
    for one, other in pairs:
        ours, theirs = one.widened_scores(), other.widened_scores()
        gaps = {track: contrast(ours[track], theirs[track]) for track in one.tracks}
        ends = {track: own.interval(count) for track, own in gaps.items()}
        down, up = np.mean([own.sway for own in gaps.values()], axis=0).tolist()
        gap = replace(contrast(means[one], means[other]), sway=(down, up))
        leads = [[t for t in ends if ends[t][0] > 0], [t for t in ends if ends[t][1] < 0]]
        if all(leads) and max(map(abs, gap.interval())) < EQUAL_WITHIN:
            found.append({"models": [one.label, other.label], "gap": gap.json(), "leads": leads})
    return found
