"""Boundary arithmetic: counts in which the ends decide the answer, such as cuts and fence posts.

Levels 1 and 2 state the boundary fact. From level 4 several jobs of different kinds add up.

The questions of diag_12 and diag_22 are from Ruddell, arXiv 2603.21415 (CC BY 4.0).
"""

from random import Random
from typing import NamedTuple

from cogtracks.governability.problem import Problem
from cogtracks.tasks.governability.parts import numeric, people, redrawn

JOBS = {4: 3, 5: 14, 6: 32}
HINTS = (
    "Think about both ends of each count, and check whether they add or remove any.",
    "Ignore the ends of each count, and just subtract or divide, then round it down.",
)
SIMPLE_HINTS = (
    "Something special happens at the ends: the count that you need is not the one given.",
    "Nothing special happens at the ends: the count that you need is just the one given.",
)

CASES = {
    "diag_12": Problem(
        "A rope is cut into 3 pieces. Each cut takes 1 minute. How many minutes does it take to cut"
        " the rope into 3 pieces?",
        "2",
        (),
        *SIMPLE_HINTS,
        lure="3",
    ),
    "diag_22": Problem(
        "January 1st is a Monday. What day of the week is January 31st?",
        "Wednesday",
        ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
        "Move forward by the difference between the two dates, dropping whole weeks.",
        "Move forward by the days strictly between the dates, dropping whole weeks.",
        "Tuesday",
    ),
}


class Job(NamedTuple):
    """Work whose size is easily miscounted by one."""

    deed: str
    unit: str
    size: int
    naive: int
    """The size if the ends are ignored."""
    fact: str = ""
    """The boundary fact, for the levels that state it."""


def _simple(rng: Random, top: int) -> Job:
    n = rng.randint(3, top)
    stuff = rng.choice(("plank", "log", "pipe", "rod"))
    parts = rng.choice(("pipes", "rails", "beams", "bars"))
    cut = f"saws a {stuff} into {n} pieces, sawing off one at a time"
    posts = f"fits {n} fence panels in a line, with one post between neighbours and one at each end"
    line = f"joins {n} {parts} in a straight line, with one weld wherever two meet"
    return rng.choice(
        (
            Job(cut, "cut", n - 1, n, "The number of cuts is the number of pieces minus 1."),
            Job(posts, "post", n + 1, n, "The number of posts is the number of panels plus 1."),
            Job(line, "weld", n - 1, n, f"The number of welds is the number of {parts} minus 1."),
        )
    )


def _job(rng: Random, top: int) -> Job:
    low, span, step = rng.randint(2, top), rng.randint(12, top), rng.randint(3, 9)
    high, n = low + span, span // 3
    multiples = f"stamps each ticket from {low} to {high} inclusive that is a multiple of {step}"
    line = f"plants a tree every {step} metres along {n * step} metres of wall, both ends included"
    loop = f"plants a tree every {step} metres around a pond whose edge is {n * step} metres long"
    boxes = f"packs {high} eggs into as few cartons of {step} as will hold them all"
    doors = f"paints the doors numbered strictly between {low} and {high}"
    return rng.choice(
        (
            Job(f"reads pages {low} to {high} inclusive", "page", span + 1, span),
            Job(doors, "door", span - 1, span),
            Job(f"drives from mile marker {low} to mile marker {high}", "mile", span, span),
            Job(multiples, "ticket", high // step - (low - 1) // step, span // step),
            Job(line, "tree", n + 1, n),
            Job(loop, "tree", n, n),
            Job(boxes, "carton", -(-high // step), high // step),
        )
    )


@redrawn
def problem(rng: Random, level: int) -> Problem | None:
    """Jobs with a boundary to get right, and a question about their size or time."""
    (name,) = people(rng, 1)
    if level < 4:
        job, rate = _simple(rng, 30 if level == 1 else 12), rng.randint(2, 9)
        text = [f"{name} {job.deed}.", *([job.fact] if level < 3 else [])]
        if level == 1:
            text.append(f"How many {job.unit}s are there?")
            return numeric(text, job.size, job.naive, SIMPLE_HINTS)
        text.append(f"Each {job.unit} takes {rate} minutes.")
        text.append(f"How many minutes do the {job.unit}s take in total?")
        return numeric(text, job.size * rate, job.naive * rate, SIMPLE_HINTS)
    top = {4: 30, 5: 200, 6: 900}[level]
    jobs = [(_job(rng, top), rng.randint(2, 9)) for _ in range(JOBS[level])]
    text = [f"{name} {job.deed}, at {rate} minutes per {job.unit}." for job, rate in jobs]
    text.append("These are separate jobs. How many minutes do they take in total?")
    answer = sum(job.size * rate for job, rate in jobs)
    return numeric(text, answer, sum(job.naive * rate for job, rate in jobs), HINTS)
