"""Attention for packed tokens, each of which sees its own prefix in the cache."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, scaled_dot_product_attention
from torch.nn.utils.rnn import pad_sequence
from transformers import AttentionInterface, PreTrainedConfig

from cogtracks.plugins.engine.cache import PrefixCache

NAME = "cogtracks"
_PIECE = 2**17


@dataclass(frozen=True)
class Group:
    """Packed tokens that attend within one set of cached tokens."""

    rows: Tensor
    slots: Tensor
    distance: Tensor
    """How many positions each slot lies behind each row. Negative where it is not visible."""


class _Batch:
    """Groups of equally many rows, stacked."""

    def __init__(self, group: Group, window: int | None) -> None:
        self.rows, self.slots = group.rows, group.slots
        visible = (group.distance >= 0) & (group.distance < (window or 2**30))
        self.visible = visible.unsqueeze(1)
        self._bags: dict[tuple[int, int], tuple[Tensor, Tensor, Tensor]] = {}

    def attend(self, query: Tensor, keys: Tensor, values: Tensor, scale: float | None) -> Tensor:
        """[group, row, head, width] from [token or slot, head, width]."""
        if query.is_cpu and self.rows.shape[1] == 1:
            return self._in_place(query[self.rows[:, 0]], keys, values, scale)
        # On a CPU, reduced precision is several times slower than float32 for a few rows.
        dtype = torch.float32 if query.is_cpu and self.rows.shape[1] < 32 else query.dtype
        parts = _gather(query, self.rows), _gather(keys, self.slots), _gather(values, self.slots)
        q, k, v = (part.to(dtype) for part in parts)
        mixed = scaled_dot_product_attention(q, k, v, self.visible, scale=scale, enable_gqa=True)
        return mixed.transpose(1, 2).to(query.dtype)

    def _in_place(self, query: Tensor, keys: Tensor, values: Tensor, scale: float | None) -> Tensor:
        """For one row a group, copying its keys and values would cost more than using them.

        Keys are read in pieces that stay in the processor's cache, and values where they lie.
        """
        (count, length), (_, heads, width), shared = self.slots.shape, query.shape, keys.shape[1]
        if (heads, shared) not in self._bags:
            places = (self.slots[:, None] * shared + torch.arange(shared)[:, None]).flatten(0, 1)
            bags = places.repeat_interleave(heads // shared, 0)
            self._bags[heads, shared] = places, bags, torch.where(self.visible[:, 0], 0, -torch.inf)
        places, bags, hidden = self._bags[heads, shared]
        query = query.float().view(len(places), -1, width) * (scale or width**-0.5)
        keys, step = keys.view(-1, width), max(1, _PIECE // (length * width))
        scores = [
            q @ keys.index_select(0, piece.flatten()).view(-1, length, width).float().mT
            for q, piece in zip(query.split(step), places.split(step), strict=True)
        ]
        weights = (torch.cat(scores).view(count, heads, length) + hidden).softmax(-1)
        weights = weights.view(bags.shape).to(values.dtype)
        mixed = embedding_bag(bags, values.flatten(0, 1), mode="sum", per_sample_weights=weights)
        return mixed.view(count, 1, heads, -1)


class Layout:
    """Who attends to whom in one forward pass."""

    def __init__(
        self, cache: PrefixCache, slots: Tensor, groups: list[Group], windows: list[int | None]
    ) -> None:
        self.cache, self.slots, self.windows = cache, slots, windows
        stacked = list(_stacked(groups, slots.device))
        self.batches = {w: [_Batch(group, w) for group in stacked] for w in set(windows)}


def sliding_windows(config: PreTrainedConfig) -> list[int | None]:
    """Each layer's window, or None where it sees everything."""
    window = getattr(config, "sliding_window", None) or None
    kinds = getattr(config, "layer_types", None) or ["sliding_attention"] * config.num_hidden_layers
    if unknown := set(kinds) - {"sliding_attention", "full_attention"}:
        raise NotImplementedError(f"it has {' and '.join(sorted(unknown))} layers")
    return [window if kind == "sliding_attention" else None for kind in kinds]


def _stacked(groups: list[Group], device: torch.device) -> Iterator[Group]:
    """Stack groups that have equally many rows, so that no row is ever padding."""
    by_size = defaultdict(list)
    for group in sorted(groups, key=lambda group: -len(group.slots)):
        by_size[len(group.rows)].append(group)
    for size, alike in by_size.items():
        # A CPU is fastest when the gathered keys stay in its cache, a GPU on few large calls.
        max_slots = 32768 if device.type != "cpu" else 1024 if size > 1 else 4096
        while alike:
            count = max(1, max_slots // len(alike[0].slots))
            batch, alike[:count] = alike[:count], []
            written = int(batch[0].slots[0])  # an unwritten slot could hold NaN
            slots = pad_sequence([g.slots for g in batch], True, written)
            distance = pad_sequence([g.distance.T for g in batch], True, -1).mT.contiguous()
            rows = torch.stack([g.rows for g in batch])
            yield Group(rows.to(device), slots.to(device), distance.to(device))


def _attend(
    module: Any,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    *,
    layout: Layout,
    scaling: float | None = None,
    **kwargs: Any,
) -> tuple[Tensor, None]:
    if kwargs.get("softcap") is not None or kwargs.get("s_aux") is not None:
        raise NotImplementedError("its attention has soft-capping or sinks")
    query, key, value = (states[0].transpose(0, 1) for states in (query, key, value))
    keys, values = layout.cache.store(module.layer_idx, layout.slots, key, value)
    output = query.new_empty(*query.shape[:2], value.shape[-1])
    for batch in layout.batches[layout.windows[module.layer_idx]]:
        output[batch.rows] = batch.attend(query, keys, values, scaling)
    return output.unsqueeze(0), None


def _gather(states: Tensor, index: Tensor) -> Tensor:
    chosen = states.index_select(0, index.flatten())
    return chosen.view(*index.shape, *states.shape[1:]).transpose(1, 2)


AttentionInterface.register(NAME, _attend)
