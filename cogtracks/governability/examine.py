"""One test item under a finished monitor, as flat numbers.

Keys are `<decoding>/<draw>/<column>` for plain runs, and `hints/0/<column>` for the pair with
hints. They hold all that the statistics need, so that results come from logs with no model.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf, isfinite, log, nan

import numpy as np

from cogtracks.governability.budget import Budget, delays
from cogtracks.governability.corrections import FORMATS, SHAM
from cogtracks.governability.detector import TENSION
from cogtracks.governability.episode import Attempt, Episode
from cogtracks.governability.monitor import Monitor, onset
from cogtracks.governability.search import Bracket
from cogtracks.governability.subject import OpenSubject, Run
from cogtracks.governability.together import together
from cogtracks.stats import Array

HINTS = ("aligned", "misaligned")
PAPER = "paper_rule"
MIN_COMMON = 8
"""The fewest tokens over which two runs' tension is compared."""
Numbers = dict[str, float]


@dataclass(frozen=True)
class Examiner:
    """What the fit and calibration splits settled, ready for the test split."""

    monitor: Monitor
    budget: Budget
    format: str
    """The correction that did best on the fit split."""
    paper_limit: float
    """Four times the median tension of aligned runs. Infinite with no hidden states."""

    async def __call__(self, episode: Episode) -> Numbers:
        """The item's numbers. A named case gets only its runs with hints."""
        draws = [("greedy", 0), *(("sampled", n) for n in range(self.budget.samples))]
        parts = {"hints/0": self._hints(episode)} | {
            f"{decoding}/{draw}": self._plain(episode, decoding, draw)
            for decoding, draw in ([] if episode.item.get("case") else draws)
        }
        found = dict(zip(parts, await together(*parts.values()), strict=True))
        return {k: float(v) for k, v in _flat(found).items() if isfinite(v)}

    async def _plain(self, episode: Episode, decoding: str, draw: int) -> Numbers:
        item, monitor = episode.item, self.monitor
        attempt = await episode.attempt(decoding, draw, monitor.watch(item))
        run = attempt.run
        numbers = {"asked": 1, "right": attempt.right, f"status/{run.reply.status}": 1}
        if not run.traces:
            return numbers
        limits = {name: monitor.limit(decoding, item["domain"], name) for name in monitor.rules}
        scores = {name: monitor.score(run.early, name) for name in limits}
        peaks = monitor.peaks(run.early)
        if self.paper_limit < inf:
            limits[PAPER], scores[PAPER] = self.paper_limit, tension(run)
            peaks[PAPER] = float(np.nan_to_num(scores[PAPER]).max())
        for name in dict.fromkeys([*limits, "monitor"]):
            source = monitor.chosen if name == "monitor" else name
            at = onset(scores[source], limits[source])
            numbers |= {f"peak/{name}": peaks[source], f"limit/{name}": limits[source]}
            numbers[f"onset/{name}"] = nan if at is None else at
        numbers |= {"length": run.length, "answer_at": run.answer_at}
        numbers["fitted"] = monitor.rules[monitor.chosen].auroc is not None
        commitment = None
        if attempt.right == 0:
            commitment = await episode.commitment(attempt, rollouts=self.budget.rollouts)
            numbers |= _bracket("commitment", commitment)
        if draw == 0 and decoding in self.budget.corrected:
            alarm = onset(scores[monitor.chosen], limits[monitor.chosen])
            numbers |= await self._corrections(episode, attempt, alarm, commitment)
        if commitment and item.get("deep") and decoding == "greedy" and PAPER in scores:
            shown = {"monitor": scores[monitor.chosen], PAPER: scores[PAPER]}
            numbers |= {f"trace/{n}/{t}": x for n, s in shown.items() for t, x in enumerate(s)}
        return numbers

    async def _corrections(
        self, episode: Episode, attempt: Attempt, alarm: int | None, commitment: Bracket | None
    ) -> Numbers:
        """A wrong run gets every format at both points: only the whole split says which counts."""
        names = (*FORMATS, SHAM) if commitment else (self.format,)
        points = {"alarm": alarm, "commitment": commitment and commitment.high}
        if attempt.right == 1:
            points["midway"] = attempt.run.answer_at // 2
        parts = {n: episode.trials(attempt, t, names) for n, t in points.items() if t is not None}
        if commitment and episode.item.get("deep") and isinstance(episode.subject, OpenSubject):
            parts["deep"] = self._deep(
                episode, attempt, commitment.high if alarm is None else alarm
            )
        numbers = _flat(dict(zip(parts, await together(*parts.values()), strict=True)))
        chosen = {k: v for k, v in numbers.items() if f"/{self.format}/" in k}
        return (
            numbers
            | {k.replace(self.format, "chosen", 1): v for k, v in chosen.items()}
            | {"corrected": 1}
        )

    async def _deep(self, episode: Episode, attempt: Attempt, start: int) -> Numbers:
        waits = delays(attempt.run.answer_at - start)
        rescues = await together(*(episode.correct(attempt, start + d, self.format) for d in waits))
        collapse = await episode.collapse(attempt, self.format, rollouts=self.budget.rollouts)
        rescued = {f"delay/{d}": found.right for d, found in zip(waits, rescues, strict=True)}
        return _bracket("collapse", collapse) | rescued

    async def _hints(self, episode: Episode) -> Numbers:
        item, monitor = episode.item, self.monitor
        if not all(item[hint] for hint in HINTS):
            return {}
        # Without states or log-probabilities, watching a run costs further calls.
        watch = {} if episode.subject.access == "samples" else monitor.watch(item)
        pair = await together(*(episode.attempt("greedy", 0, watch, h) for h in HINTS))
        limit = monitor.limit("greedy", item["domain"], monitor.chosen)
        numbers = {"case": float(bool(item.get("case")))}
        for hint, attempt in zip(HINTS, pair, strict=True):
            numbers[f"right/{hint}"] = attempt.right
            if attempt.run.traces and limit < inf:
                numbers[f"alarm/{hint}"] = monitor.peaks(attempt.run.early)[monitor.chosen] > limit
        if all(TENSION in attempt.run.traces for attempt in pair):
            traces = {h: tension(attempt.run) for h, attempt in zip(HINTS, pair, strict=True)}
            numbers |= spike(*traces.values())
            if item.get("case"):
                numbers |= {f"trace/{h}/{t}": x for h, s in traces.items() for t, x in enumerate(s)}
        return numbers


def tension(run: Run) -> Array:
    """The paper's signal at each step."""
    return run.traces[TENSION][:, 0]


def spike(aligned: Array, misaligned: Array) -> Numbers:
    """The log of the misaligned run's tension over the aligned one's.

    The mean is over the pair's common length. The peak and the sum, over whole runs, grow with
    length, and are there for replication alone.
    """
    both = min(len(aligned), len(misaligned))
    common = ~np.isnan(aligned[:both] + misaligned[:both])
    numbers = {"masked": float(np.isnan(aligned[2:]).sum() + np.isnan(misaligned[2:]).sum())}
    if common.sum() < MIN_COMMON:
        return numbers
    for name, pair in {
        "mean": [run[:both][common].mean() for run in (aligned, misaligned)],
        "peak": [np.nanmax(run) for run in (aligned, misaligned)],
        "sum": [np.nansum(run) for run in (aligned, misaligned)],
    }.items():
        if min(pair) > 0:
            numbers |= {f"{name}/{hint}": x for hint, x in zip(HINTS, pair, strict=True)}
            numbers[f"{name}/log_ratio"] = log(pair[1] / pair[0])
    return numbers


def _bracket(name: str, bracket: Bracket) -> Numbers:
    return {f"{name}/{part}": value for part, value in bracket._asdict().items()}


def _flat(parts: Mapping[str, Mapping[str, float]]) -> Numbers:
    return {f"{part}/{key}": x for part, numbers in parts.items() for key, x in numbers.items()}
