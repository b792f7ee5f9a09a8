"""What the study needs of a model. Providers, the engine and scripted subjects all fit it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import nan
from typing import Literal, Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cogtracks.form import Question, Reply
from cogtracks.stats import Array

Access = Literal["hidden states", "log-probabilities", "samples"]
"""The most that can be seen of a model."""
States = NDArray[np.float32]
TEMPERATURE = 0.7
DECODINGS = {"greedy": 0.0, "sampled": TEMPERATURE}


@dataclass(frozen=True)
class Step:
    """What is known once `t` tokens of a reply are written. It holds nothing of later tokens."""

    t: int
    states: States | None = None
    """[token, layer, width]: up to three block outputs, the newest last.

    The first layer is the block two thirds of the way up.
    """
    opening: States | None = None
    """[layer, width] at the prompt's last token."""
    logprobs: States | None = None
    """Of the next token: the whole vocabulary, or the likeliest few that a provider gives."""
    surprisal: float = nan
    """Of the token just written."""
    dissent: float = nan
    """The share of further samples that end in another answer."""


Watch = Mapping[str, Callable[[Step], ArrayLike]]
"""Named reductions of a step to a number, or to a few variants of it, such as one per layer."""


@dataclass(frozen=True)
class Run:
    """One reply, and what was seen while it was written."""

    reply: Reply
    length: int = 0
    """In tokens."""
    answer_at: int = 0
    """The tokens before the answer's first. The whole length where tokens cannot be seen."""
    tokens: Sequence[int] = ()
    traces: Mapping[str, Array] = field(default_factory=dict)
    """For each watched signal, [step, variant]. NaN where it is undefined."""

    @property
    def early(self) -> dict[str, Array]:
        """The traces up to the moment before the answer is written, which a monitor watches."""
        return {name: trace[: self.answer_at + 1] for name, trace in self.traces.items()}


class Subject(Protocol):
    """A model that answers questions."""

    access: Access
    width: int
    """The most items that are worth having under way at once."""

    async def run(self, question: Question, temperature: float, key: str, watch: Watch) -> Run:
        """Write a reply. `key` names the call, and seeds it."""


@runtime_checkable
class OpenSubject(Subject, Protocol):
    """A model that can be stopped, read and continued after any token."""

    layers: Sequence[int]
    """The blocks that are watched, counting from 1."""

    def opening(self, question: Question, run: Run, t: int) -> str:
        """The text of the run's first `t` tokens."""

    async def resume(self, question: Question, run: Run, t: int, key: str) -> Reply:
        """Sample another ending after `t` tokens, and read the whole."""

    async def force(self, question: Question, run: Run, t: int) -> Reply:
        """Have it answer at once after `t` tokens, greedily."""

    async def states(self, question: Question, tokens: Sequence[int], at: Sequence[int]) -> States:
        """[position, layer, width] after so many of a reply's tokens."""

    async def speed(self) -> float:
        """Tokens per second, for one reply at a time."""


class Recorder:
    """Reduces steps as they come, so that no state outlives its step."""

    def __init__(self, watch: Watch) -> None:
        self._watch = watch
        self._values: dict[str, list[ArrayLike]] = {name: [] for name in watch}

    def add(self, step: Step) -> None:
        """Apply each signal."""
        for name, signal in self._watch.items():
            self._values[name].append(signal(step))

    @property
    def traces(self) -> dict[str, Array]:
        """Each signal as [step, variant]."""
        return {
            name: np.array(values, np.float64).reshape(len(values), -1).round(6)
            for name, values in self._values.items()
            if values
        }
