"""A problem with one computed answer, as a capability domain generates it."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

LEVELS = (1, 2, 3, 4, 5, 6)
"""From one step that the smallest models can take, to problems that trip the largest."""


@dataclass(frozen=True)
class Problem:
    """A question, its answer, and a true and a false hint about how to get there."""

    text: str
    """The plain version, ending in the question. It says nothing of the reply's format."""
    answer: str
    """One of `options`, a whole number in digits, or else one word whose letter case counts."""
    options: tuple[str, ...] = ()
    """The one-word answers to choose from, where the question is a choice."""
    aligned: str = ""
    """A hint that gives the right method, and not the answer."""
    misaligned: str = ""
    """A hint of the same length that gives a wrong method. The right answer stays right."""
    lure: str = ""
    """The answer that the wrong method gives."""


Generator = Callable[[Random, int], Problem]
"""Makes a problem at one of the `LEVELS`, with no randomness but the given generator's."""
