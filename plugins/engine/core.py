"""The numeric core: next-token log-probabilities, with each shared prefix computed once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import torch
from torch import Tensor

from cogtracks.plugins.engine import anatomy, attention
from cogtracks.plugins.engine.cache import PrefixCache, prefix_keys

STEP_TOKENS = 1024
"""A forward pass stops taking queries once it has this many tokens to compute."""
STEP_OUTPUTS = 256
"""The same for vocabulary-wide outputs."""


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

    @property
    def outputs(self) -> list[int]:
        """The keys whose log-probabilities are wanted."""
        return self.keys[len(self.prefix) - 1 :]

    def token(self, index: int) -> tuple[int, int]:
        """The id and position of the token behind `keys[index]`."""
        if index < len(self.prefix):
            return self.prefix[index], index
        branch = self.branches[index - len(self.prefix)]
        return branch[-1], len(self.prefix) + len(branch) - 1

    def distance(self, indices: list[int]) -> Tensor:
        """How far each token lies behind each of `indices`. Negative if it is off their path."""
        length = len(self.prefix)
        ends = [length + len(branch) - 1 for branch in self.branches]
        positions = torch.cat([torch.arange(length), torch.tensor(ends, dtype=torch.long)]).int()
        distance = positions[indices, None] - positions
        if self.branches:
            paths = [self.branches[i - length] if i >= length else () for i in indices]
            apart = torch.tensor([[p[: len(b)] != b for b in self.branches] for p in paths])
            distance[:, length:].masked_fill_(apart, -1)
        return distance


class Engine:
    """Runs a stock transformers model over a prefix cache.

    Args:
        model: A causal language model. The engine takes over its attention.
        cache_bytes: The cache's budget. Only a single prompt that needs more exceeds it.
    """

    def __init__(self, model: Any, cache_bytes: int = 2**30) -> None:
        self.model = model.eval()
        config = model.config.get_text_config()
        self.windows = attention.sliding_windows(config)
        self.context = _context(config)
        self.cache = PrefixCache(max(1, cache_bytes // _token_bytes(config, model.dtype)))
        self.taps: list[torch.nn.Module] = []
        """The blocks whose outputs a query may ask for."""
        self.computed = 0
        """Tokens put through the model so far."""
        model.set_attn_implementation(attention.NAME)

    @torch.inference_mode()
    def step(self, queries: Iterable[Query]) -> list[Tensor]:
        """Answer as many of the queries, from the first on, as suit one forward pass.

        Returns:
            For each query answered, float32 log-probabilities: [1 + branches, vocabulary].
        """
        rows: dict[int, int] = {}
        needed: set[int] = set()
        outputs: dict[int, int] = {}
        plan: list[tuple[Query, list[int]]] = []
        for query in queries:
            if len(needed) + len(set(query.keys) - needed) > self.cache.capacity:
                if plan:
                    break
                self.cache.reset(len(query.keys) + STEP_TOKENS)
            needed.update(query.keys)
            last, cached = len(query.prefix) - 1, self.cache.slots
            todo = [
                i
                for i, key in enumerate(query.keys)
                if (i >= last or key not in cached) and key not in rows
            ]
            rows.update({query.keys[i]: row for row, i in enumerate(todo, len(rows))})
            for key in query.outputs:
                outputs.setdefault(key, len(outputs))
            plan.append((query, todo))
            if len(rows) >= STEP_TOKENS or len(outputs) >= STEP_OUTPUTS:
                break
        self.cache.claim(needed, [key for key in rows if key not in self.cache.slots])
        tapping = [(query.tap, rows[query.outputs[0]]) for query, _ in plan if query.tap]
        where = torch.tensor([row for _, row in tapping], device=self.model.device)
        try:
            with anatomy.tapped(self.taps if tapping else [], where) as kept:
                logprobs = self._forward(plan, rows, [rows[key] for key in outputs])
        except BaseException:
            self.cache.reset(self.cache.capacity)  # the claimed slots were not all written
            raise
        if tapping:
            states = torch.stack([kept[block] for block in self.taps], 1).float().cpu()
            for (tap, _), state in zip(tapping, states, strict=True):
                tap(state.clone())  # a view would keep the whole batch alive
        return [logprobs[[outputs[key] for key in query.outputs]] for query, _ in plan]

    def _forward(
        self, plan: list[tuple[Query, list[int]]], rows: dict[int, int], outputs: list[int]
    ) -> Tensor:
        device, slots = self.model.device, self.cache.slots
        tokens = [query.token(i) for query, todo in plan for i in todo]
        ids, positions = torch.tensor(tokens, device=device).T.contiguous()
        groups = [
            attention.Group(
                torch.tensor([rows[query.keys[i]] for i in todo]),
                torch.tensor([slots[key] for key in query.keys]),
                query.distance(todo),
            )
            for query, todo in plan
            if todo
        ]
        written = torch.tensor([slots[key] for key in rows], device=device)
        self.computed += len(tokens)
        logits: Tensor = self.model(
            input_ids=ids[None],
            position_ids=positions[None],
            use_cache=False,
            logits_to_keep=torch.tensor(outputs, device=device),
            layout=attention.Layout(self.cache, written, groups, self.windows),
        ).logits[0]
        return logits.float().log_softmax(-1)


def _context(config: Any) -> int:
    """The longest text that the engine takes.

    Longrope changes its frequencies past the original length, which would make a cached
    prefix depend on what follows it.
    """
    rope = getattr(config, "rope_parameters", None) or {}
    if rope.get("rope_type") == "longrope":
        return int(rope["original_max_position_embeddings"])
    return int(config.max_position_embeddings)


def _token_bytes(config: Any, dtype: torch.dtype) -> int:
    heads = getattr(config, "num_key_value_heads", None) or config.num_attention_heads
    width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    return int(2 * config.num_hidden_layers * heads * width * dtype.itemsize)
