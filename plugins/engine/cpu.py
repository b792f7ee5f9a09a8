"""What makes a model fast on a CPU, in steady memory."""

import os
from contextlib import suppress
from ctypes import CDLL
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from transformers.pytorch_utils import Conv1D

from cogtracks.plugins.engine.core import STEP_TOKENS

# Torch and oneDNN read these once, at their first use. The first puts large tensors in huge pages.
os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
# Each number of rows gets kernels of its own, of about 1 MB, and by default 1,024 are kept.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "128")
os.environ.setdefault("LRU_CACHE_CAPACITY", "128")


def linear(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    """A linear layer on oneDNN. Torch sends float32 to MKL, which runs at half speed on AMD."""
    y: Tensor = torch.ops.mkldnn._linear_pointwise(x, weight, bias, "none", [], "")
    return y


def matrix(layer: nn.Module) -> Tensor | None:
    """A stock linear layer's weights as [out, in], which is not how GPT-2 keeps them."""
    if "forward" in vars(layer):
        return None
    if type(layer) is Conv1D:
        return layer.weight.T
    return layer.weight if type(layer) is nn.Linear else None


def use_onednn(model: Any) -> None:
    """Run linear layers on oneDNN, with their weights laid out for it once."""
    fast = [torch.float32] + [torch.bfloat16] * torch.ops.mkldnn._is_mkldnn_bf16_supported()
    for layer in model.modules():
        if (weight := matrix(layer)) is not None and weight.dtype in fast:
            packed = torch.ops.mkldnn._reorder_linear_weight(
                weight.detach().contiguous(), STEP_TOKENS
            )
            layer.weight = nn.Parameter(packed, requires_grad=False)
            vars(layer)["forward"] = partial(linear, weight=layer.weight, bias=layer.bias)
    # Once it has freed a block this large, glibc keeps smaller ones for reuse. Until then
    # every layer's activations come from the system anew, a page at a time.
    torch.empty(31 * 2**20, dtype=torch.uint8)


def dismiss_threads() -> None:
    """End the calling thread's OpenMP workers, which start again if it needs them.

    While there are more workers than cores, GNU OpenMP has them all sleep between operations.
    """
    with suppress(AttributeError, TypeError):  # another OpenMP, or Windows
        CDLL(None).omp_pause_resource_all(1)
