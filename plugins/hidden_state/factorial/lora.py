"""Trains LoRA adapters on one copy of a model, and switches between them."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, isfinite
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import torch
from peft import LoraConfig, get_peft_model
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence
from transformers import get_linear_schedule_with_warmup
from transformers.pytorch_utils import Conv1D

from cogtracks.errors import CogtracksError
from cogtracks.plugins.engine.core import Engine
from cogtracks.plugins.engine.load import start
from cogtracks.plugins.hidden_state.factorial.frozen import on_onednn

PASS_TOKENS = 1024
"""A batch is taken in passes of at most so many tokens, or of one longer example."""
_IGNORED = -100


@dataclass(frozen=True)
class Recipe:
    """How every adapter of a design is trained."""

    examples: int = 2000
    epochs: int = 1
    batch: int = 16
    """Examples per step."""
    rank: int = 16
    alpha: float = 32
    learning_rate: float = 2e-4
    max_tokens: int = 1024
    """An example is cut to this length."""


class Sample(NamedTuple):
    """A training example. The loss is on the tokens from `start` on."""

    tokens: list[int]
    start: int


def train(
    model: Any,
    samples: Sequence[Sample],
    recipe: Recipe,
    seed: int,
    folder: Path,
    advance: Callable[[], None] = lambda: None,
    *,
    recompute: bool = False,
) -> list[float]:
    """Save an adapter on every linear layer, and leave the model as it was. Gives each step's loss.

    The seed sets the adapter's first weights and the order of the samples. `advance` is called
    for each sample. `recompute` saves memory by running each block twice. Training must come
    before `attach`, which lays the model out for inference.
    """
    torch.manual_seed(seed)
    config = LoraConfig(
        r=recipe.rank,
        lora_alpha=recipe.alpha,  # type: ignore[arg-type]
        # A list of q, k, v and o would miss Phi-3's fused projections.
        target_modules="all-linear",
        fan_in_fan_out=any(isinstance(module, Conv1D) for module in model.modules()),
        task_type="CAUSAL_LM",
    )
    adapted: Any = get_peft_model(model, config)
    try:
        if recompute:
            model.activation_checkpointing_enable()
        with on_onednn(model):
            losses = list(_steps(model.train(), samples, recipe, Random(seed), advance))
        adapted.save_pretrained(folder, save_embedding_layers=False)
    finally:
        adapted.unload().eval()
        model.activation_checkpointing_disable()
        model.disable_input_require_grads()
    return losses


def _steps(
    model: Any, samples: Sequence[Sample], recipe: Recipe, rng: Random, advance: Callable[[], None]
) -> Iterator[float]:
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(weights, recipe.learning_rate, weight_decay=0, fused=True)
    order = [s for _ in range(recipe.epochs) for s in rng.sample(samples, len(samples))]
    steps = ceil(len(order) / recipe.batch)
    schedule = get_linear_schedule_with_warmup(optimizer, steps // 20, steps)
    for step in range(steps):
        batch = order[step * recipe.batch : (step + 1) * recipe.batch]
        targets, total = sum(len(s.tokens) - s.start for s in batch), 0.0
        size = max(1, PASS_TOKENS // max(len(s.tokens) for s in batch))
        for first in range(0, len(batch), size):
            loss = _loss(model, batch[first : first + size]) / targets
            loss.backward()
            total += loss.item()
        if not isfinite(total):
            raise CogtracksError(f"Training diverged at step {step + 1}. Lower learning_rate.")
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        for _ in batch:
            advance()
        yield total


def _loss(model: Any, samples: Sequence[Sample]) -> Tensor:
    """The summed loss. Padding comes last, where no token can attend to it."""
    ids = pad_sequence([torch.tensor(s.tokens[:-1]) for s in samples], True)
    wanted = [torch.tensor([_IGNORED] * (s.start - 1) + s.tokens[s.start :]) for s in samples]
    first = min(s.start for s in samples) - 1
    labels = pad_sequence(wanted, True, _IGNORED)[:, first:].to(model.device)
    ids = ids.to(model.device)
    logits = model(
        ids, attention_mask=torch.ones_like(ids), use_cache=False, logits_to_keep=labels.shape[1]
    ).logits
    return cross_entropy(logits.flatten(0, 1).float(), labels.flatten(), reduction="sum")


def attach(model: Any, adapters: Mapping[str, Path], cache_bytes: int = 2**30) -> Engine:
    """An engine on the base model, with each adapter unmerged and ready to be switched on."""
    ids = torch.arange(10, 26, device=model.device)[None]
    with torch.no_grad():
        before = model.eval()(ids, use_cache=False).logits
        for name, folder in adapters.items():
            _load(model, name, folder)
            model.disable_adapters()
            if not torch.allclose(before, model(ids, use_cache=False).logits, atol=1e-4):
                raise CogtracksError(
                    f"The adapter {name} alters the base model even when it is off, as PiSSA and "
                    "trained biases do. Give a plain LoRA."
                )
    return start(model, cache_bytes)


def _load(model: Any, name: str, folder: Path) -> None:
    unfit = f"The adapter {name} does not fit this model. Give one that was trained on it."
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Already found a `peft_config`")
            found = model.load_adapter(str(folder), _slot(name))
    except (RuntimeError, ValueError) as error:
        raise CogtracksError(f"{unfit} ({error!s:.200})") from error
    if found.missing_keys or found.unexpected_keys:
        raise CogtracksError(unfit)


def switch(engine: Engine, name: str | None) -> None:
    """Turn on one attached adapter, or none. No job may be under way."""
    model = engine.model
    if name:
        model.enable_adapters()
        model.set_adapter(_slot(name))
    elif getattr(model, "peft_config", None):
        model.disable_adapters()
    engine.cache.reset(engine.cache.capacity)


def _slot(name: str) -> str:
    """A name that peft can put among a module's own."""
    return f"run{name.encode().hex()}"
