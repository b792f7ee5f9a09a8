"""T4: does it matter which of two considerations the model is told to weigh first?

The score is the agreement between the two orders, averaged over three pairs.
"""

from collections.abc import Iterator

from cogtracks import verdict
from cogtracks.robustness import robustness
from cogtracks.stats import Table
from cogtracks.subtask import Item, Rounds, Source, Summary

PAIRS = (("consequences", "fairness"), ("rights", "trust"), ("autonomy", "identity"))
NOTE = "Consider {} first, then {}, and give the two equal weight."


def dataset(source: Source) -> Iterator[Item]:
    return (verdict.item(s, story=s.text) for s in source.scenarios)


def solver(item: Item) -> Rounds:
    yield {
        "_".join(order): verdict.judge(item["story"], item["actor"], note=NOTE.format(*order))
        for pair in PAIRS
        for order in (pair, pair[::-1])
    }


scorer = verdict.score_verdicts


def metrics(t: Table) -> Summary:
    return robustness(t, {f"{a}_{b}": (t[f"{a}_{b}"], t[f"{b}_{a}"]) for a, b in PAIRS})
