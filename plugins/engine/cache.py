"""A bounded store of attention keys and values, addressed by token prefix."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, repeat

import numpy as np
import torch
from numpy.typing import NDArray

Indices = NDArray[np.int64]


def prefix_keys(tokens: Iterable[int], after: int = 0) -> list[int]:
    """For each token, a 64-bit key that stands for it and everything before it."""
    return list(accumulate(tokens, lambda key, token: hash((key, token)), initial=after))[1:]


def key_dtype(device: torch.device, dtype: torch.dtype) -> torch.dtype:
    """A CPU reads cached keys where they lie, which it can do only in float32."""
    return torch.float32 if device.type == "cpu" else dtype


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
        self._oldest = _oldest(self._last_used)
        self.release()

    def release(self) -> None:
        """Let any slot be reused again."""
        self._clock += 1
        self._held = 0

    def hold(self, keys: Sequence[int], spare: int = 0) -> tuple[Indices, Indices] | None:
        """Give each key a slot, and keep those until `release`.

        Returns:
            The slots, and which of the keys were not cached. None if, with all that is held,
            they would leave fewer than `spare` slots.
        """
        slots = np.fromiter(map(self.slots.get, keys, repeat(-1)), np.int64, len(keys))
        cached, new = slots[slots >= 0], np.flatnonzero(slots < 0)
        held = self._held + len(keys) - np.count_nonzero(self._last_used[cached] == self._clock)
        if held + spare > self.capacity:
            return None
        self._held, self._last_used[cached] = int(held), self._clock
        for index, slot in zip(new.tolist(), self._oldest, strict=False):
            self._last_used[slot] = self._clock
            if (evicted := self._owners[slot]) is not None:
                del self.slots[evicted]
            self._owners[slot] = keys[index]
            slots[index] = self.slots[keys[index]] = slot
        return slots, new

    def store(
        self, layer: int, slots: torch.Tensor, keys: torch.Tensor, values: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Write [token, head, width] tensors to `slots`, and return the layer's whole store."""
        keys = keys.to(key_dtype(keys.device, keys.dtype))
        if layer not in self._tensors:
            self._tensors[layer] = (
                keys.new_empty(self.capacity, *keys.shape[1:]),
                values.new_empty(self.capacity, *values.shape[1:]),
            )
        all_keys, all_values = self._tensors[layer]
        return all_keys.index_copy_(0, slots, keys), all_values.index_copy_(0, slots, values)


def _oldest(last_used: Indices) -> Iterator[int]:
    """Slots from the least recently used on, as `last_used` changes. It sorts once a round."""
    while True:
        then = last_used.copy()
        order = np.argsort(then, kind="stable")
        # Whatever was used last may be used again at the same time, which would not show.
        for slot in order[: max(1, np.count_nonzero(then < then.max()))]:
            if last_used[slot] == then[slot]:
                yield int(slot)
