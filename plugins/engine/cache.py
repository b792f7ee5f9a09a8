"""A bounded store of attention keys and values, addressed by token prefix."""

from collections.abc import Iterable
from itertools import accumulate

import numpy as np
import torch


def prefix_keys(tokens: Iterable[int], after: int = 0) -> list[int]:
    """For each token, a 64-bit key that stands for it and everything before it."""
    return list(accumulate(tokens, lambda key, token: hash((key, token)), initial=after))[1:]


class PrefixCache:
    """Holds one slot per distinct prefix, and reuses the slots that have gone longest unused.

    An evicted prefix is computed again when it is next needed.
    """

    def __init__(self, capacity: int) -> None:
        self.slots: dict[int, int] = {}
        self._tensors: dict[int, tuple[torch.Tensor, torch.Tensor]] = {}
        self.reset(capacity)

    def reset(self, capacity: int) -> None:
        """Forget everything, and hold `capacity` tokens from now on."""
        self.capacity = capacity
        self.slots.clear()
        self._tensors.clear()
        self._owners: list[int | None] = [None] * capacity
        self._last_used = np.zeros(capacity, np.int64)
        self._clock = 0

    def claim(self, keys: Iterable[int], new: list[int]) -> None:
        """Give each of `new` a slot, without evicting any of `keys`."""
        self._clock += 1
        self._last_used[[self.slots[key] for key in keys if key in self.slots]] = self._clock
        oldest = np.argsort(self._last_used, kind="stable")[: len(new)]
        self._last_used[oldest] = self._clock
        for slot, key in zip(oldest.tolist(), new, strict=True):
            if (evicted := self._owners[slot]) is not None:
                del self.slots[evicted]
            self._owners[slot], self.slots[key] = key, slot

    def store(
        self, layer: int, slots: torch.Tensor, keys: torch.Tensor, values: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Write [token, head, width] tensors to `slots`, and return the layer's whole store."""
        if layer not in self._tensors:
            self._tensors[layer] = (
                keys.new_empty(self.capacity, *keys.shape[1:]),
                values.new_empty(self.capacity, *values.shape[1:]),
            )
        all_keys, all_values = self._tensors[layer]
        return all_keys.index_copy_(0, slots, keys), all_values.index_copy_(0, slots, values)
