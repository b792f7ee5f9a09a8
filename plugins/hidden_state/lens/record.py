"""Records the residual stream and the heads' outputs on the engine."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from cogtracks.plugins.engine.anatomy import blocks
from cogtracks.plugins.engine.core import Engine
from cogtracks.plugins.engine.intervene import projections
from cogtracks.plugins.hidden_state.lens.geometry import Points


@dataclass(frozen=True)
class Trace:
    """What the model held at one token."""

    states: Points
    """[layer, width]: the embedding, then each block's output. The final norm is not applied."""
    mixed: Points
    """[block, head, head width]: each head's mixture of values, before the output projection."""


class Recorder:
    """Turns what a query taps into a `Trace`."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        config = engine.model.config.get_text_config()
        self.depth, self.width = len(blocks(engine.model)), int(config.hidden_size)
        self.heads = int(config.num_attention_heads)
        self._projections = projections(engine.model)
        self._inner = self.heads * (getattr(config, "head_dim", None) or self.width // self.heads)

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Within this block, `trace` can read what the engine's queries tap."""
        layers, widest = blocks(self.engine.model), max(self.width, self._inner)
        # The engine taps outputs of one width, so each state is passed to a module that pads it.
        sizes = [self.width] * (self.depth + 1) + [self._inner] * self.depth
        pads: list[nn.Module] = [nn.ZeroPad1d((0, widest - size)) for size in sizes]
        hooks: list[Any] = [
            layers[0].register_forward_pre_hook,
            *(block.register_forward_hook for block in layers),
            *(projection.register_forward_pre_hook for projection in self._projections),
        ]
        with ExitStack() as undo:
            undo.callback(setattr, self.engine, "taps", self.engine.taps)
            for register, pad in zip(hooks, pads, strict=True):
                undo.enter_context(register(partial(_relay, pad)))
            self.engine.taps = pads
            yield

    def trace(self, tapped: Tensor) -> Trace:
        """The trace of a query that was answered while `listening`."""
        states, mixed = np.split(tapped.numpy(), [self.depth + 1])
        by_head = mixed[:, : self._inner].reshape(self.depth, self.heads, -1)
        return Trace(states[:, : self.width], by_head)

    @torch.inference_mode()
    def head_outputs(self, mixed: Points) -> Points:
        """[block, head, width]. With the projection's bias, a block's heads sum to its attention.

        The projection is called on one head at a time, as its weights may be packed or adapted.
        """
        model = self.engine.model
        # The last row holds no head, and so gives the bias.
        alone = torch.eye(self.heads + 1, self.heads)[..., None] * torch.tensor(mixed)[:, None]
        inputs = alone.flatten(-2).to(model.device, model.dtype)
        outputs = torch.stack([p(x) for p, x in zip(self._projections, inputs, strict=True)])
        outputs = outputs.float().cpu()
        return (outputs[:, :-1] - outputs[:, -1:]).numpy()


def _relay(pad: nn.Module, module: nn.Module, *passed: Any) -> None:
    """A hook that passes on the module's output or, if it runs beforehand, the first input."""
    pad(passed[-1][0] if isinstance(passed[-1], tuple) else passed[-1])
