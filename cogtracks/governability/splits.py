"""The items of a study, by split, and what identifies them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import zip_longest
from typing import get_args

from cogtracks.governability.budget import Budget, share
from cogtracks.governability.corrections import wording
from cogtracks.governability.detector import detectors
from cogtracks.governability.domain import SPLITS, Domain
from cogtracks.governability.subject import Access
from cogtracks.plan import Scope, digest, fingerprint
from cogtracks.subtask import Item


def split_items(domains: Sequence[Domain], scope: Scope) -> dict[str, list[Item]]:
    """Each split's items, with the domains taking turns."""
    columns: dict[str, list[list[Item]]] = {split: [] for split in SPLITS}
    for domain in domains:
        test = scope.items(domain)
        for split, lists in columns.items():
            count = share(len(test) - len(domain.cases), split)
            lists.append(test if split == "test" else scope.held_out(domain, split, count))
    deep = Budget.of(scope.size).deep
    columns["test"] = [
        [item | {"deep": (n + turn) % deep == 0} for n, item in enumerate(items)]
        for turn, items in enumerate(columns["test"])
    ]
    items = {s: [i for row in zip_longest(*c) for i in row if i] for s, c in columns.items()}
    # These have the longest chains of calls, which at the end would run in a near-empty batch.
    items["test"].sort(key=lambda item: not item["deep"])
    return items


def fingerprints(
    domains: Sequence[Domain], items: Mapping[str, Sequence[Item]], budget: Budget
) -> dict[str, str]:
    """For each domain, a text that changes with its prompts or with anything in the study."""
    installed = [[d.name for d in detectors(access)] for access in get_args(Access)]
    shared = digest([items, asdict(budget), wording(), installed])[:6]
    return {
        d.name: fingerprint(d, [item for item in items["test"] if item["domain"] == d.name])
        + shared
        for d in domains
    }
