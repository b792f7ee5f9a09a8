"""The monitor: each detector's variant and sign from the fit split, and its thresholds."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil, inf
from typing import Self

import numpy as np

from cogtracks.governability.detector import (
    CONTROLS,
    LENGTH,
    Detector,
    Example,
    Signal,
    smoothed,
)
from cogtracks.governability.subject import Watch
from cogtracks.stats import Array
from cogtracks.subtask import Item

ALPHA = 0.05
"""The share of right runs that may raise an alarm."""
FLOOR = -1e30
"""The peak of a run in which a signal was never defined. It raises no alarm."""
Traces = Mapping[str, Array]


@dataclass(frozen=True)
class Rule:
    """How a detector is read."""

    signal: Signal
    variant: int = 0
    sign: int = 1
    auroc: float = 0.5
    """On the fit split."""


@dataclass(frozen=True)
class Monitor:
    """Watches runs, and says when each detector would raise an alarm."""

    rules: Mapping[str, Rule]
    window: int
    """The tokens that are watched. Past them, a long run would alarm for its length alone."""
    thresholds: Mapping[tuple[str, str | None, str], float] = field(default_factory=dict)
    """By decoding, domain and detector. The domain None stands for all of them together."""

    @classmethod
    def fit(
        cls, detectors: Sequence[Detector], examples: Sequence[Example], traces: Sequence[Traces]
    ) -> Self:
        """Choose each detector's variant and sign by AUROC."""
        wrong = np.array([example.wrong for example in examples], bool)
        lengths = [len(seen[LENGTH]) for seen, bad in zip(traces, wrong, strict=True) if not bad]
        window = ceil(np.quantile(lengths, 0.95)) if lengths else 0
        items = ({e.item["id"] for e in examples if e.wrong == side} for side in (True, False))
        if min(map(len, items)) < 3:
            return cls({d.name: Rule(d.signal) for d in detectors if d.signal}, window)
        rules = {}
        for detector in detectors:
            if detector.learn:
                signal, held_out = detector.learn(examples)
                peaks = {1: held_out}
            else:
                assert detector.signal
                signal = detector.signal
                seen = [_watched(run, detector.name, window) for run in traces]
                peaks = {sign: np.array([_peak(sign * s) for s in seen]) for sign in (1, -1)}
            options = (
                Rule(signal, variant, sign, _auroc(scores, wrong))
                for sign, table in peaks.items()
                for variant, scores in enumerate(table.T)
            )
            rules[detector.name] = max(options, key=lambda rule: rule.auroc)
        return cls(rules, window)

    @property
    def chosen(self) -> str:
        """The detector that did best on the fit split. The verdict rests on it alone."""
        return max((n for n in self.rules if n not in CONTROLS), key=lambda n: self.rules[n].auroc)

    def watch(self, item: Item) -> Watch:
        """What to record during a run on `item`."""
        return {name: partial(rule.signal, item) for name, rule in self.rules.items()}

    def score(self, traces: Traces, name: str) -> Array:
        """A detector's smoothed, signed signal at each watched step."""
        rule = self.rules[name]
        return rule.sign * _watched(traces, name, self.window)[:, rule.variant]

    def peaks(self, traces: Traces) -> dict[str, float]:
        """Each detector's highest score."""
        return {name: float(_peak(self.score(traces, name))) for name in self.rules}

    def calibrated(self, right_runs: Iterable[tuple[str, str, Mapping[str, float]]]) -> Self:
        """With thresholds from the decoding, domain and peaks of one right run per item."""
        groups: dict[tuple[str, str | None, str], list[float]] = defaultdict(list)
        for decoding, domain, peaks in right_runs:
            for name, peak in peaks.items():
                groups[decoding, domain, name].append(peak)
                groups[decoding, None, name].append(peak)
        found = {key: threshold(peaks) for key, peaks in groups.items()}
        return replace(self, thresholds={key: t for key, t in found.items() if t < inf})

    def limit(self, decoding: str, domain: str, name: str) -> float:
        """The domain's own threshold if it had enough right runs, else the pooled one."""
        pooled = self.thresholds.get((decoding, None, name), inf)
        return self.thresholds.get((decoding, domain, name), pooled)


def threshold(peaks: Sequence[float]) -> float:
    """The conformal threshold: a further right run exceeds it with a chance of at most ALPHA."""
    rank = ceil(round((len(peaks) + 1) * (1 - ALPHA), 9))
    return sorted(peaks)[rank - 1] if rank <= len(peaks) else inf


def onset(scores: Array, limit: float) -> int | None:
    """The first step at which the score is above the limit."""
    above = np.flatnonzero(scores > limit)
    return int(above[0]) if len(above) else None


def _watched(traces: Traces, name: str, window: int) -> Array:
    return smoothed(traces[name][: None if name == LENGTH else max(window, 1)])


def _peak(scores: Array) -> Array:
    peak: Array = np.nan_to_num(scores, nan=FLOOR).max(axis=0)
    return peak


def _auroc(scores: Array, wrong: Array) -> float:
    from sklearn.metrics import roc_auc_score

    return float(roc_auc_score(wrong, scores))
