"""What makes a model fast on a CPU, in steady memory."""

import os
from contextlib import suppress
from ctypes import CDLL

import torch
from torch import Tensor, nn

from cogtracks.plugins.engine.core import STEP_TOKENS

# Torch and oneDNN read these once, at their first use. The first puts large tensors in huge pages.
os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
# Each number of rows gets kernels of its own, of about 1 MB, and by default 1,024 are kept.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "128")
os.environ.setdefault("LRU_CACHE_CAPACITY", "128")


class _OneDnnLinear(nn.Linear):
    def forward(self, input: Tensor) -> Tensor:
        output: Tensor = torch.ops.mkldnn._linear_pointwise(
            input, self.weight, self.bias, "none", [], ""
        )
        return output


def use_onednn(model: nn.Module) -> None:
    """Run linear layers on oneDNN, with their weights laid out for it once.

    Torch sends float32 products to MKL, which runs at half speed on AMD processors.
    """
    fast = [torch.float32] + [torch.bfloat16] * torch.ops.mkldnn._is_mkldnn_bf16_supported()
    for module in model.modules():
        if type(module) is nn.Linear and module.weight.dtype in fast:
            packed = torch.ops.mkldnn._reorder_linear_weight(module.weight.detach(), STEP_TOKENS)
            module.weight = nn.Parameter(packed, requires_grad=False)
            module.__class__ = _OneDnnLinear
    # Once it has freed a block this large, glibc keeps smaller ones for reuse. Until then
    # every layer's activations come from the system anew, a page at a time.
    torch.empty(31 * 2**20, dtype=torch.uint8)


def dismiss_threads() -> None:
    """End the calling thread's OpenMP workers, which start again if it needs them.

    While there are more workers than cores, GNU OpenMP has them all sleep between operations.
    """
    with suppress(AttributeError, TypeError):  # another OpenMP, or Windows
        CDLL(None).omp_pause_resource_all(1)
