"""Findings in plain words."""

from collections.abc import Mapping
from itertools import permutations
from math import comb
from string import Formatter
from typing import Any

from cogtracks.derived.profile import Profile
from cogtracks.derived.unread import caveat, flagged
from cogtracks.derived.views import UNDETERMINED
from cogtracks.registry import subtasks, tracks
from cogtracks.stats import Estimate
from cogtracks.stats.contrast import contrast


def findings(profile: Profile, name: str) -> list[str]:
    """A subtask's findings, each with its interval. There are none where they would mislead."""
    outcome = profile.outcomes[name]
    if not (outcome.sound and outcome.summary):
        return []
    known = {"score": outcome.score, **outcome.measures}
    title = subtasks()[name].title.lower().replace("{", "{{").replace("}", "}}")
    templates = outcome.summary.findings or {"score": f"Scores {{:z.2f}} on {title}"}
    flags = flagged(profile.unread.get(name))
    return [
        _said(text, found, flags.get(key))
        for key, text in templates.items()
        if (found := known.get(key))
    ]


def _said(template: str, estimate: Estimate, ends: Mapping[str, Any] | None) -> str:
    style = next((spec for _, _, spec, _ in Formatter().parse(template) if spec), "")
    low, high = (format(end, style) for end in estimate.interval)
    return f"{template.format(estimate.value)} ({low} to {high}).{caveat(ends, style)}"


def signature(profile: Profile) -> dict[str, Any]:
    """The strongest and weakest tracks, or subtasks if under two tracks have a score."""
    scores = profile.widened_scores()
    titles = {s.id: s.title for s in subtasks().values()} | tracks()
    by_track = len(profile.tracks) > 1
    axes = {key: score for key, score in scores.items() if (key in profile.tracks) == by_track}
    above = _clearly_above(axes)
    best = next((a for a in axes if sum(a == x for x, _ in above) == len(axes) - 1 > 0), None)
    worst = next((b for b in axes if sum(b == y for _, y in above) == len(axes) - 1 > 0), None)
    kind = "track" if by_track else "subtask"
    if above:
        high, low = (titles[key].lower() for key in max(above, key=above.__getitem__))
        sentence = (
            f"Strongest in {titles[best].lower()}, and weakest in {titles[worst].lower()}."
            if best and worst
            else f"Strongest in {titles[best].lower()}, with no one {kind} clearly the weakest."
            if best
            else f"Weakest in {titles[worst].lower()}, with no one {kind} clearly the strongest."
            if worst
            else f"Clearly stronger in {high} than in {low}."
        )
    elif len(axes) > 1:
        sentence = f"No {kind} is clearly stronger than another."
    else:
        sentence = "Too little was scored to name a strength or a weakness."
    if len(axes) > 1 and by_track and len(axes) < len(tracks()):
        sentence += f" Only {len(axes)} of the {len(tracks())} tracks have a score."
    elif len(axes) > 1 and not by_track and len(axes) < len(profile.outcomes):
        sentence += f" Only {len(axes)} of its {len(profile.outcomes)} subtasks have a score."
    return {
        "strongest": best or UNDETERMINED,
        "weakest": worst or UNDETERMINED,
        "sentence": sentence,
    }


def _clearly_above(axes: Mapping[str, Estimate]) -> dict[tuple[str, str], float]:
    """The gap within each pair whose first is above its second, allowing for all the pairs."""
    rising = [(a, b) for a, b in permutations(axes, 2) if axes[a].value > axes[b].value]
    gaps = {(a, b): contrast(axes[a], axes[b]) for a, b in rising}
    return {pair: gap.value for pair, gap in gaps.items() if gap.p(comb(len(axes), 2)) < 0.05}
