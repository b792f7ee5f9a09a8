"""Runs a model's frozen layers on oneDNN while it is trained on a CPU."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from cogtracks.plugins.engine.cpu import linear, matrix


class _Product(torch.autograd.Function):
    """A linear layer that passes a gradient to its input alone."""

    @staticmethod
    def forward(ctx: Any, weight: Tensor, bias: Tensor | None, x: Tensor) -> Tensor:
        ctx.save_for_backward(weight)
        return linear(x.contiguous(), weight, bias)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[None, None, Tensor]:
        return None, None, linear(gradient.contiguous(), ctx.saved_tensors[0].T, None)


@contextmanager
def on_onednn(model: nn.Module) -> Iterator[None]:
    """Within the block, that is how each frozen float32 layer on the CPU runs."""
    with ExitStack() as undo:
        for layer in filter(_suits, model.modules()):
            vars(layer)["forward"] = partial(_Product.apply, matrix(layer), layer.bias)
            undo.callback(delattr, layer, "forward")
        yield


def _suits(layer: nn.Module) -> bool:
    if matrix(layer) is None or not torch.backends.mkldnn.is_available():
        return False
    return all(
        p.is_cpu and p.dtype == torch.float32 and not p.requires_grad for p in layer.parameters()
    )
