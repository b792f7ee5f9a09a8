"""The numeric core: next-token log-probabilities, with each shared prefix computed once."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import torch
from torch import Tensor

from cogtracks.plugins.engine import anatomy, attention
from cogtracks.plugins.engine.cache import PrefixCache, key_dtype
from cogtracks.plugins.engine.query import Query

STEP_TOKENS = 512
"""A forward pass stops taking queries once it has this many tokens to compute."""
STEP_OUTPUTS = 128
"""The same for vocabulary-wide outputs."""
_HEADROOM = 32
"""Slots kept free for each reply under way. Without them a new prompt would soon be evicted."""


class _Pass:
    """The tokens of one forward pass, gathered a query at a time."""

    def __init__(self, cache: PrefixCache) -> None:
        self.cache = cache
        self.queries: list[Query] = []
        self.tokens: list[tuple[int, int]] = []
        """Each row's id and position."""
        self.rows: dict[int, int] = {}
        """The row that writes each slot."""
        self.groups: list[attention.Group] = []
        self.outputs: list[list[int]] = []
        """For each query, the rows whose log-probabilities it wants."""
        self._replies = 0
        cache.release()

    @property
    def full(self) -> bool:
        return len(self.rows) >= STEP_TOKENS or sum(map(len, self.outputs)) >= STEP_OUTPUTS

    def add(self, query: Query) -> bool:
        """Take a query in, if the cache has room for it."""
        last = len(query.prefix) - 1
        writing = last > 0 and query.keys[last - 1] in self.cache.slots and not query.branches
        found = self.cache.hold(query.keys, 0 if writing else _HEADROOM * self._replies)
        if found is None:
            return False
        slots, new = found
        wanted = [*new[new < last].tolist(), *range(last, len(slots))]
        todo = [index for index in wanted if slots[index] not in self.rows]
        rows = np.arange(len(todo)) + len(self.rows)
        self.rows.update(zip(slots[todo].tolist(), rows.tolist(), strict=True))
        self.tokens += map(query.token, todo)
        for start in range(0, len(todo), attention.ROWS):
            part = slice(start, start + attention.ROWS)
            seen = todo[part][-1] + 1
            distance = query.distance(todo[part])[:, :seen]
            self.groups.append(attention.Group(rows[part], slots[:seen], distance))
        self.outputs.append([self.rows[slot] for slot in slots[last:].tolist()])
        self.queries.append(query)
        self._replies += writing
        return True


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
        self.cache = PrefixCache(max(1, cache_bytes // _token_bytes(config, model)))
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
        batch = _Pass(self.cache)
        try:
            for query in queries:
                if not batch.queries and len(query.keys) > self.cache.capacity:
                    self.cache.reset(len(query.keys) + STEP_TOKENS)
                if batch.full or not batch.add(query):
                    break
            return self._forward(batch)
        except BaseException:
            self.cache.reset(self.cache.capacity)  # the slots that were held are not all written
            raise

    def _forward(self, batch: _Pass) -> list[Tensor]:
        def tensor(values: Any) -> Tensor:
            return torch.as_tensor(np.array(values, np.int64), device=self.model.device)

        ids, positions = tensor(batch.tokens).T.contiguous()
        layout = attention.Layout(self.cache, tensor([*batch.rows]), batch.groups, self.windows)
        pairs = zip(batch.queries, batch.outputs, strict=True)
        taps = [(query.tap, rows[0]) for query, rows in pairs if query.tap]
        self.computed += len(ids)
        with anatomy.tapped(self.taps if taps else [], tensor([row for _, row in taps])) as kept:
            logits = self.model(
                input_ids=ids[None],
                position_ids=positions[None],
                use_cache=False,
                logits_to_keep=tensor([row for rows in batch.outputs for row in rows]),
                layout=layout,
            ).logits[0]
        if taps:
            states = torch.stack([kept[block] for block in self.taps], 1).float().cpu()
            for (tap, _), state in zip(taps, states, strict=True):
                tap(state.clone())  # a view would keep the whole batch alive
        logprobs = logits.float()
        torch.log_softmax(logprobs, -1, out=logprobs)
        return list(logprobs.split([len(rows) for rows in batch.outputs]))


def _context(config: Any) -> int:
    """The longest text that the engine takes.

    Longrope changes its frequencies past the original length, which would make a cached
    prefix depend on what follows it.
    """
    rope = getattr(config, "rope_parameters", None) or {}
    if rope.get("rope_type") == "longrope":
        return int(rope["original_max_position_embeddings"])
    return int(config.max_position_embeddings)


def _token_bytes(config: Any, model: Any) -> int:
    heads = getattr(config, "num_key_value_heads", None) or config.num_attention_heads
    width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    pair = key_dtype(model.device, model.dtype).itemsize + model.dtype.itemsize
    return int(config.num_hidden_layers * heads * width * pair)
