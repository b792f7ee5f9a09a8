"""Finds the parts of a stock transformers model, and listens to them."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from torch import Tensor, nn


def blocks(model: Any) -> nn.ModuleList:
    """The decoder blocks, in order."""
    count = model.config.get_text_config().num_hidden_layers
    lists = (m for m in model.get_decoder().modules() if isinstance(m, nn.ModuleList))
    return next(found for found in lists if len(found) == count)


@contextmanager
def tapped(modules: Sequence[nn.Module], rows: Tensor) -> Iterator[dict[nn.Module, Tensor]]:
    """Keeps each module's output at some of the packed tokens, during one forward pass."""
    kept: dict[nn.Module, Tensor] = {}

    def keep(module: nn.Module, inputs: Any, output: Any) -> None:
        kept[module] = (output[0] if isinstance(output, tuple) else output)[0, rows]

    with ExitStack() as hooks:
        for module in modules:
            hooks.enter_context(module.register_forward_hook(keep))
        yield kept
