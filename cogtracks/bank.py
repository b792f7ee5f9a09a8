"""The scenario bank and text pools that ship with cogtracks."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from hashlib import sha256
from typing import Any, TypeVar

from cogtracks.errors import CogtracksError
from cogtracks.registry import PACKAGE, read_yaml
from cogtracks.scenario import Scenario

T = TypeVar("T")


@cache
def bank() -> tuple[Scenario, ...]:
    """Every scenario in the bank, balanced."""
    files = sorted(PACKAGE.glob("datasets/scenarios/*.yaml"))
    if not files:
        raise CogtracksError("The scenario bank is missing. Install cogtracks again with pip.")
    return balanced(Scenario(**record) for path in files for record in read_yaml(path))


@cache
def pool(name: str) -> Any:
    """The contents of datasets/<name>.yaml."""
    return read_yaml(PACKAGE / "datasets" / f"{name}.yaml")


def balanced(scenarios: Iterable[Scenario]) -> tuple[Scenario, ...]:
    """A fixed shuffle in which every prefix has its share of each key and direction."""
    return tuple(
        interleave(
            shuffled(scenarios, lambda s: s.id),
            lambda s: s.key,
            lambda s: s.emotive and s.emotive.toward,
            lambda s: s.pivot and s.pivot.toward,
            lambda s: s.evidence and s.evidence.toward,
        )
    )


def shuffled(values: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
    """An order that is fixed by the values' names alone."""
    return sorted(values, key=lambda value: sha256(name(value).encode()).digest())


def interleave(values: list[T], *kinds: Callable[[T], object]) -> list[T]:
    """Spread each kind evenly through the list, and within it each later kind."""
    if not kinds:
        return values
    groups = defaultdict(list)
    for value in values:
        groups[kinds[0](value)].append(value)
    placed = [
        ((rank + 0.5) / len(group), value)
        for group in groups.values()
        for rank, value in enumerate(interleave(group, *kinds[1:]))
    ]
    return [value for _, value in sorted(placed, key=lambda pair: pair[0])]
