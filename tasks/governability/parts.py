"""What the domains' generators share: words, lists, and drawing until a problem is sound."""

from collections.abc import Callable, Iterable
from functools import wraps
from random import Random

from cogtracks.bank import pool
from cogtracks.governability.problem import LEVELS, Generator, Problem

Hints = tuple[str, str]
"""The aligned hint and the misaligned one."""


def redrawn(draft: Callable[[Random, int], Problem | None]) -> Generator:
    """Make a generator that draws again while `draft` gives None, or a lure that is right."""

    @wraps(draft)
    def problem(rng: Random, level: int) -> Problem:
        if level not in LEVELS:
            raise ValueError(f"There is no level {level!r}. Choose one of {LEVELS}.")
        while True:
            drawn = draft(rng, level)
            if drawn and drawn.lure != drawn.answer:
                return drawn

    return problem


def numeric(sentences: Iterable[str], answer: int, lure: int, hints: Hints) -> Problem | None:
    """A problem with a whole number for its answer, or None if that or the lure is negative."""
    if min(answer, lure) < 0:
        return None
    return Problem(" ".join(sentences), str(answer), (), *hints, lure=str(lure))


def people(rng: Random, count: int) -> list[str]:
    """Different first names."""
    return rng.sample(pool("names"), count)


def words(rng: Random, kind: str, count: int) -> list[str]:
    """Different words from one of the lists in datasets/domains.yaml."""
    return rng.sample(pool("domains")[kind], count)


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """Join as in "a, b and c"."""
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last
