"""Finds the token from which something stays true, with as few looks as it can."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from cogtracks.governability.together import together

BATCH, CAP = 8, 64
_GRID = 16
_UNDECIDED = 3
Oracle = Callable[[int], Awaitable[bool | None]]
"""Whether it holds after so many tokens. None if that could not be told."""


class Bracket(NamedTuple):
    """The point lies after `low` and no later than `high`. `low` is -1 if it may be 0."""

    low: int
    high: int
    censored: bool = False
    """It did not hold even at the end, where both bounds then stand."""


def bracket(known: Mapping[int, bool | None], end: int) -> Bracket:
    """What some looks say: from the last that failed to the first after it that held."""
    low = max((t for t, held in known.items() if held is False), default=-1)
    high = min((t for t, held in known.items() if held and t > low), default=end)
    return Bracket(low, high, censored=low == end)


async def settles(holds: Oracle, end: int) -> Bracket:
    """The first token, up to `end`, from which `holds` stays true."""
    known: dict[int, bool | None] = {}

    async def look(points: Iterable[int]) -> None:
        new = sorted(set(points) - set(known))
        known.update(zip(new, await together(*map(holds, new)), strict=True))

    async def bisect() -> Bracket:
        while True:
            found = bracket(known, end)
            undecided = sorted(t for t in known if found.low < t < found.high)
            # Where looks were undecided, it closes in on them from both sides.
            gaps = list(pairwise([found.low, *undecided, found.high]))
            middles = [(a + b) // 2 for a, b in (gaps[0], gaps[-1]) if b - a > 1]
            if not middles or len(undecided) >= _UNDECIDED:
                return found
            await look(middles)

    await look([0, end])
    first = await bisect()
    # Bisection assumes that what holds once goes on holding.
    await look(_spread(first.high, end, 4))
    if bracket(known, end).low > first.low:
        await look(_spread(bracket(known, end).low, end, _GRID))
    return await bisect()


async def exceeds(draw: Callable[[int], Awaitable[bool]], cut: float) -> bool | None:
    """Whether a chance is above `cut`, from batches of draws until its interval says which."""
    hits = 0
    for done in range(BATCH, CAP + 1, BATCH):
        hits += sum(await together(*map(draw, range(done - BATCH, done))))
        low, high = wilson(hits, done)
        if not low <= cut <= high:
            return low > cut
    return None


def wilson(hits: float, count: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share."""
    z = 1.959964
    middle = hits + z * z / 2
    reach = z * sqrt(hits * (count - hits) / count + z * z / 4)
    return (middle - reach) / (count + z * z), (middle + reach) / (count + z * z)


def _spread(start: int, end: int, parts: int) -> list[int]:
    return [start + (end - start) * part // parts for part in range(1, parts)]
