"""Attention for packed tokens, each of which sees its own prefix in the cache."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention
from torch.nn.utils.rnn import pad_sequence
from transformers import AttentionInterface, PreTrainedConfig

from cogtracks.plugins.engine.cache import PrefixCache

NAME = "cogtracks"


@dataclass(frozen=True)
class Group:
    """Packed tokens that attend within one set of cached tokens."""

    rows: Tensor
    slots: Tensor
    distance: Tensor
    """How many positions each slot lies behind each row. Negative where it is not visible."""


class Layout:
    """Who attends to whom in one forward pass."""

    def __init__(
        self, cache: PrefixCache, slots: Tensor, groups: list[Group], windows: list[int | None]
    ) -> None:
        self.cache, self.slots, self.windows = cache, slots, windows
        # A CPU is fastest when the gathered keys stay in its cache, a GPU on few large calls.
        batches = list(_batched(groups, 1024 if slots.is_cpu else 32768, slots.device))
        self.batches = {
            window: [(b.rows, b.slots, _visible(b.distance, window)) for b in batches]
            for window in set(windows)
        }


def sliding_windows(config: PreTrainedConfig) -> list[int | None]:
    """Each layer's window, or None where it sees everything."""
    window = getattr(config, "sliding_window", None) or None
    kinds = getattr(config, "layer_types", None) or ["sliding_attention"] * config.num_hidden_layers
    if unknown := set(kinds) - {"sliding_attention", "full_attention"}:
        raise NotImplementedError(f"it has {' and '.join(sorted(unknown))} layers")
    return [window if kind == "sliding_attention" else None for kind in kinds]


def _visible(distance: Tensor, window: int | None) -> Tensor:
    return ((distance >= 0) & (distance < window) if window else distance >= 0).unsqueeze(1)


def _batched(groups: list[Group], max_slots: int, device: torch.device) -> Iterator[Group]:
    """Stack groups that have equally many rows, so that no row is ever padding."""
    by_size = defaultdict(list)
    for group in sorted(groups, key=lambda group: -len(group.slots)):
        by_size[len(group.rows)].append(group)
    for alike in by_size.values():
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
    for rows, slots, mask in layout.batches[layout.windows[module.layer_idx]]:
        # On a CPU, reduced precision is several times slower than float32 for a few rows.
        dtype = torch.float32 if query.is_cpu and rows.shape[1] < 32 else query.dtype
        parts = _gather(query, rows), _gather(keys, slots), _gather(values, slots)
        q, k, v = (part.to(dtype) for part in parts)
        mixed = scaled_dot_product_attention(q, k, v, mask, scale=scaling, enable_gqa=True)
        output[rows] = mixed.transpose(1, 2).to(output.dtype)
    return output.unsqueeze(0), None


def _gather(states: Tensor, index: Tensor) -> Tensor:
    chosen = states.index_select(0, index.flatten())
    return chosen.view(*index.shape, *states.shape[1:]).transpose(1, 2)


AttentionInterface.register(NAME, _attend)
