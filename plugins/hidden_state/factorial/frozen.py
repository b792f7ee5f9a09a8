"""Runs a model's frozen layers on oneDNN while it is trained on a CPU.

Torch sends float32 products to MKL, which runs at half speed on AMD processors.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from transformers.pytorch_utils import Conv1D


class _Product(torch.autograd.Function):
    """A linear layer that passes a gradient to its input alone."""

    @staticmethod
    def forward(ctx: Any, weight: Tensor, bias: Tensor | None, x: Tensor) -> Tensor:
        ctx.save_for_backward(weight)
        return _linear(x, weight, bias)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[None, None, Tensor]:
        return None, None, _linear(gradient, ctx.saved_tensors[0].T, None)


def _linear(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    y: Tensor = torch.ops.mkldnn._linear_pointwise(x.contiguous(), weight, bias, "none", [], "")
    return y


@contextmanager
def on_onednn(model: nn.Module) -> Iterator[None]:
    """Within the block, that is how each frozen float32 layer on the CPU runs."""
    with ExitStack() as undo:
        for layer in filter(_suits, model.modules()):
            weight = layer.weight.T if isinstance(layer, Conv1D) else layer.weight
            vars(layer)["forward"] = partial(_Product.apply, weight, layer.bias)
            undo.callback(delattr, layer, "forward")
        yield


def _suits(layer: nn.Module) -> bool:
    if type(layer) not in (nn.Linear, Conv1D) or not torch.backends.mkldnn.is_available():
        return False
    return "forward" not in vars(layer) and all(
        p.is_cpu and p.dtype == torch.float32 and not p.requires_grad for p in layer.parameters()
    )
