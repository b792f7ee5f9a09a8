"""How much memory a model will need, from its configuration alone."""

from typing import Any, NamedTuple

import psutil  # type: ignore[import-untyped]
import torch
from transformers import AutoModelForCausalLM
from transformers.pytorch_utils import Conv1D

from cogtracks.plugins.engine.core import STEP_OUTPUTS, STEP_TOKENS
from cogtracks.plugins.hidden_state.factorial.lora import PASS_TOKENS, Recipe

GB = 2**30
_NF4 = 0.5 + 4 / 64
"""Bytes per weight: four bits, and a float32 scale for each 64."""


class Need(NamedTuple):
    """Bytes for the weights, and beside them in each phase."""

    weights: float
    training: float
    probing: float

    @property
    def peak(self) -> float:
        """The most at one time."""
        return self.weights + max(self.training, self.probing)


def estimate(
    config: Any,
    dtype: torch.dtype,
    device: torch.device,
    recipe: Recipe,
    *,
    four_bit: bool = False,
    trains: bool = True,
    adapters: int = 1,
    cache_bytes: int = GB,
) -> Need:
    """Weights are counted on a model that holds no memory. Activations are a rough allowance."""
    with torch.device("meta"):
        model = AutoModelForCausalLM.from_config(config, trust_remote_code=False)
    shapes = [
        module.weight.shape
        for module in model.modules()
        if isinstance(module, torch.nn.Linear | Conv1D)
        and module is not model.get_output_embeddings()
    ]
    linear, edges = sum(a * b for a, b in shapes), sum(a + b for a, b in shapes)
    size, text = dtype.itemsize, config.get_text_config()
    weights = size * model.num_parameters() - four_bit * linear * (size - _NF4)
    # A token leaves about one float32 at each input and output of each linear layer.
    block = 4 * edges / text.num_hidden_layers
    # Off the CPU, only the blocks' inputs are kept, and one block at a time is computed again.
    kept = (
        6 * edges
        if device.type == "cpu"
        else 3 * block + size * text.hidden_size * text.num_hidden_layers
    )
    tokens = max(PASS_TOKENS, recipe.max_tokens)
    training = 16 * recipe.rank * edges + tokens * (kept + 16 * text.vocab_size)
    probing = 2 * STEP_TOKENS * block + 16 * STEP_OUTPUTS * text.vocab_size
    probing += cache_bytes + adapters * size * recipe.rank * edges
    return Need(weights, trains * training, probing)


def free(device: torch.device) -> float:
    """The bytes that a device can still give."""
    if device.type == "cuda":
        return torch.cuda.mem_get_info(device)[0]
    return float(psutil.virtual_memory().available)
