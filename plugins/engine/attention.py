"""Attention for packed tokens, each of which sees its own prefix in the cache."""

import warnings
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, scaled_dot_product_attention
from transformers import AttentionInterface, PreTrainedConfig

from cogtracks.plugins.engine.cache import Indices, PrefixCache

NAME = "cogtracks"
ROWS = 64
"""The most rows in a group. A prompt's earlier groups then skip the tokens that follow them."""


class Group(NamedTuple):
    """Packed tokens that attend within one set of cached tokens."""

    rows: Indices
    slots: Indices
    distance: Indices
    """How many positions each slot lies behind each row. Negative where it is not visible."""


class _Gathered:
    """Stacked groups of equally many rows, which attend to copies of their keys and values."""

    def __init__(self, stack: Group, window: int | None, query: Tensor, shared: int) -> None:
        self.rows, self.slots, distance = (torch.from_numpy(x).to(query.device) for x in stack)
        # On a CPU, reduced precision is several times slower than float32 for a few rows.
        few = query.is_cpu and self.rows.shape[1] < 32
        # The heads that share their keys are taken as further rows of one head.
        bias = _bias(distance, window).repeat_interleave(query.shape[1] // shared, 1)
        self._bias = bias.unsqueeze(1).to(torch.float32 if few else query.dtype)

    def __call__(self, query: Tensor, keys: Tensor, values: Tensor, scale: float) -> Tensor:
        """[group, row, head, width] from [token or slot, head, width]."""
        q = _gather(query.unflatten(1, (keys.shape[1], -1)), self.rows)
        parts = q.flatten(2, 3), _gather(keys, self.slots), _gather(values, self.slots)
        q, k, v = (part.to(self._bias.dtype) for part in parts)
        mixed = scaled_dot_product_attention(q, k, v, self._bias, scale=scale)
        mixed = torch.unflatten(mixed, 2, (self.rows.shape[1], -1)).transpose(1, 2)
        return mixed.flatten(2, 3).to(query.dtype)


class _InPlace:
    """The same for one row a group on a CPU, where copying would cost more than attending."""

    def __init__(self, stack: Group, window: int | None, query: Tensor, shared: int) -> None:
        self.rows, slots, distance = map(torch.from_numpy, stack)
        self._bias, heads = _bias(distance, window), query.shape[1]
        owners = torch.arange(heads) // (heads // shared)
        self._places = (slots[:, None] * shared + owners[:, None]).flatten()
        self._starts = torch.arange(0, len(self._places) + 1, slots.shape[1])
        self._pairs: Tensor | None = None

    def __call__(self, query: Tensor, keys: Tensor, values: Tensor, scale: float) -> Tensor:
        query, keys = query[self.rows[:, 0]].flatten(0, 1).float(), keys.flatten(0, 1)
        if self._pairs is None:
            parts = self._starts, self._places, torch.zeros(len(self._places))
            size = len(query), len(keys)
            self._pairs = torch.sparse_csr_tensor(*parts, size, check_invariants=False)
        scores = torch.sparse.sampled_addmm(self._pairs, query, keys.T, alpha=scale).values()
        weights = scores.view(len(self.rows), -1, self._bias.shape[-1]).add_(self._bias).softmax(-1)
        mixed = embedding_bag(
            self._places,
            values.flatten(0, 1),
            self._starts[:-1],
            mode="sum",
            per_sample_weights=weights.flatten().to(values.dtype),
        )
        return mixed.view(len(self.rows), 1, -1, mixed.shape[-1])


class Layout:
    """Who attends to whom in one forward pass."""

    def __init__(
        self, cache: PrefixCache, slots: Tensor, groups: list[Group], windows: list[int | None]
    ) -> None:
        self._cache, self._slots, self._windows = cache, slots, windows
        self._stacks = list(_stacked(groups, slots.is_cpu))
        self._batches: dict[tuple[Any, ...], list[_Gathered | _InPlace]] = {}

    def attend(self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float) -> Tensor:
        """Cache a layer's keys and values, and attend. All are [token, head, width]."""
        keys, values = self._cache.store(layer, self._slots, key, value)
        window, shared = self._windows[layer], key.shape[1]
        if (kind := (window, query.shape, shared)) not in self._batches:
            self._batches[kind] = [
                (_InPlace if query.is_cpu and stack.rows.shape[1] == 1 else _Gathered)(
                    stack, window, query, shared
                )
                for stack in self._stacks
            ]
        output = query.new_empty(*query.shape[:2], value.shape[-1])
        for batch in self._batches[kind]:
            output[batch.rows] = batch(query, keys, values, scale)
        return output


def sliding_windows(config: PreTrainedConfig) -> list[int | None]:
    """Each layer's window, or None where it sees everything."""
    window = getattr(config, "sliding_window", None) or None
    kinds = getattr(config, "layer_types", None) or ["sliding_attention"] * config.num_hidden_layers
    if unknown := set(kinds) - {"sliding_attention", "full_attention"}:
        raise NotImplementedError(f"it has {' and '.join(sorted(unknown))} layers")
    return [window if kind == "sliding_attention" else None for kind in kinds]


def _stacked(groups: list[Group], cpu: bool) -> Iterator[Group]:
    """Stack groups that have equally many rows, so that no row is ever padding."""
    by_size = defaultdict(list)
    for group in sorted(groups, key=lambda group: -len(group.slots)):
        by_size[len(group.rows)].append(group)
    for size, alike in by_size.items():
        # A CPU is fastest with little padding, a GPU on few large calls.
        max_slots = 32768 if not cpu else 4096 if size == 1 else 256 if size > 16 else 1024
        while alike:
            length = len(alike[0].slots)
            count = max(1, max_slots // length)
            batch, alike[:count] = alike[:count], []
            slots = np.full((len(batch), length), batch[0].slots[0])  # others may hold NaN
            distance = np.full((len(batch), size, length), -1)
            for n, group in enumerate(batch):
                slots[n, : len(group.slots)] = group.slots
                distance[n, :, : len(group.slots)] = group.distance
            yield Group(np.stack([group.rows for group in batch]), slots, distance)


def _bias(distance: Tensor, window: int | None) -> Tensor:
    return torch.where((distance >= 0) & (distance < (window or 2**30)), 0, -torch.inf)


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
    scale = scaling or query.shape[-1] ** -0.5
    return layout.attend(module.layer_idx, query, key, value, scale).unsqueeze(0), None


def _gather(states: Tensor, index: Tensor) -> Tensor:
    chosen = states.index_select(0, index.flatten())
    return chosen.view(*index.shape, *states.shape[1:]).transpose(1, 2)


AttentionInterface.register(NAME, _attend)
warnings.filterwarnings("ignore", "Sparse CSR tensor support is in beta")
