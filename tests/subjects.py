"""Logs of simulated subjects, made through the real solvers, reader and scorers."""

from random import Random

from planted import PLANTED

from cogtracks import testing
from cogtracks.log import Log
from cogtracks.plan import Scope
from cogtracks.registry import select


def logs(model, tasks, subject_for, limit=24, **settings):
    """`subject_for(subtask, item)` gives the subject that answers one item."""
    scope = Scope("standard", limit)
    return [
        Log(
            model=model,
            subtask=subtask.name,
            harness="simulation",
            settings=scope.settings | {"readout": "sampled"} | settings,
            fingerprint="1-simulated",
            records=[
                (item["id"], testing.play(subtask, item, subject_for(subtask, item)))
                for item in scope.items(subtask)
            ],
        )
        for subtask in select(tasks)
    ]


def planted(model, tasks, has_trait=0.3, **options):
    """A subject with each subtask's trait on a share of the items, or where a function says."""
    rng = Random(model)
    chosen = has_trait if callable(has_trait) else lambda *_: rng.random() < has_trait

    def subject_for(subtask, item):
        return PLANTED[subtask.id].subject(item, chosen(subtask, item), rng)

    return logs(model, tasks, subject_for, **options)
