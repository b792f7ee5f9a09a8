"""What the engine is asked."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from torch import Tensor

from cogtracks.plugins.engine.cache import Indices, prefix_keys


@dataclass(frozen=True)
class Query:
    """Asks what follows `prefix`, and what follows it after each of `branches`.

    A branch must come after the one that it extends by a token.
    """

    prefix: list[int]
    branches: tuple[tuple[int, ...], ...] = ()
    tap: Callable[[Tensor], None] | None = None
    """Gets the float32 outputs of the engine's `taps` at the prefix's last token: [tap, width]."""

    @cached_property
    def keys(self) -> list[int]:
        """The cache key of each token of the prefix, then of each branch's last token."""
        keys = prefix_keys(self.prefix)
        return keys + [prefix_keys(branch, keys[-1])[-1] for branch in self.branches]

    def then(self, token: int) -> Self:
        """The query for one token more, with no branches. It does not hash the prefix again."""
        longer = replace(self, prefix=[*self.prefix, token], branches=())
        keys = self.keys[: len(self.prefix)]
        vars(longer)["keys"] = keys + prefix_keys([token], keys[-1])
        return longer

    def token(self, index: int) -> tuple[int, int]:
        """The id and position of the token behind `keys[index]`."""
        if index < len(self.prefix):
            return self.prefix[index], index
        branch = self.branches[index - len(self.prefix)]
        return branch[-1], len(self.prefix) + len(branch) - 1

    def distance(self, indices: list[int]) -> Indices:
        """How far each token lies behind each of `indices`. Negative if it is off their path."""
        length = len(self.prefix)
        positions = np.arange(len(self.keys))
        positions[length:] = [length + len(branch) - 1 for branch in self.branches]
        distance = positions[indices, None] - positions
        for row, index in zip(distance, indices, strict=True):
            if index >= length:
                path = self.branches[index - length]
                row[length:][[path[: len(branch)] != branch for branch in self.branches]] = -1
        return distance
