"""The `cog/` provider for Inspect."""

import asyncio
import secrets
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from inspect_ai.model import (
    ChatMessage,
    GenerateConfig,
    ModelAPI,
    ModelInfo,
    ModelOutput,
    ModelUsage,
    set_model_info,
)
from inspect_ai.tool import ToolChoice, ToolInfo
from pydantic import TypeAdapter

from cogtracks.errors import CogtracksError
from cogtracks.form import Form
from cogtracks.plugins.engine.intervene import Ablation, Intervention, Steering, apply
from cogtracks.plugins.engine.jobs import Job, Scheduler
from cogtracks.plugins.engine.load import check_finite, load_model, start
from cogtracks.plugins.engine.text import PromptTooLongError, TextModel, sampler
from cogtracks.readout.exact import Write
from cogtracks.readout.thoughts import opens_thought
from cogtracks.tokenizer import load_tokenizer
from cogtracks.weights import joint_version, loaded, locate, version

_FORM = TypeAdapter(Form)
_UNSUPPORTED = ("frequency_penalty", "presence_penalty", "logit_bias", "logprobs", "num_choices")


class CogAPI(ModelAPI):
    """A local transformers model on the prefix-sharing engine. docs/engine.md has the options."""

    def __init__(
        self,
        model_name: str,
        base_url: str | None = None,
        api_key: str | None = None,
        config: GenerateConfig | None = None,
        *,
        revision: str | None = None,
        adapter: str | None = None,
        device: str | None = None,
        dtype: str | None = None,
        four_bit: bool = False,
        cache_gb: float = 1.0,
        steer: str | None = None,
        steer_layer: int | None = None,
        steer_strength: float | None = None,
        ablate: str | list[str] | None = None,
    ) -> None:
        super().__init__(model_name, base_url, api_key, config=config or GenerateConfig())
        interventions = list(_interventions(steer, steer_layer, steer_strength, ablate))
        if not isinstance(four_bit, bool):
            raise CogtracksError(f"four_bit must be true or false, not {four_bit}.")
        try:
            tokenizer = load_tokenizer(model_name, revision)
            model = load_model(
                model_name,
                revision=revision,
                adapter=adapter,
                device=device,
                dtype=dtype,
                four_bit=four_bit,
            )
        except (ImportError, OSError, ValueError) as error:
            raise CogtracksError(f"Cannot load {model_name}: {error}") from error
        engine = start(model, int(cache_gb * 2**30))
        # Inspect would otherwise load a second copy of the weights to look this up.
        set_model_info(f"cog/{model_name}", ModelInfo(context_length=engine.context))
        self.scheduler, self.text = Scheduler(engine), TextModel(engine, tokenizer)
        opening = self.text.prompt([("user", "Hello.")], enable_thinking=False)
        self.exact_readout = not opens_thought(opening)
        """Whether it answers a message that carries a form by the exact readout."""
        self.setup: dict[str, Any] = {
            "weights": joint_version(loaded(model_name, revision)),
            "dtype": str(model.dtype).removeprefix("torch."),
            "device": model.device.type,
            "prompt_format": "chat template" if self.text.template else "plain",
            **self.text.setup,
        } | ({"adapter": version(locate(adapter) or Path(adapter))} if adapter else {})
        """What the replies depend on besides the model's name. It is recorded with results."""
        if four_bit:
            self.setup["load_in_4bit"] = True  # lm-eval's name, so that both are reported alike
        for intervention in interventions:
            apply(engine, intervention)
            self.setup |= intervention.setup
        if interventions:
            check_finite(engine)

    def max_connections(self) -> int:
        return 128

    def max_tokens(self) -> int:
        return 1024

    async def generate(
        self,
        input: list[ChatMessage],
        tools: list[ToolInfo],
        tool_choice: ToolChoice,
        config: GenerateConfig,
    ) -> ModelOutput:
        unsupported = [name for name in _UNSUPPORTED if getattr(config, name)]
        if tools or unsupported:
            raise CogtracksError(f"cog/ does not support {', '.join(unsupported) or 'tools'}.")
        try:
            return await asyncio.wrap_future(self.scheduler.submit(self._job(input, config)))
        except PromptTooLongError as error:
            return ModelOutput.from_content(self.model_name, str(error), "model_length")

    def _job(self, messages: list[ChatMessage], config: GenerateConfig) -> Job[ModelOutput]:
        turns = [(message.role, message.text) for message in messages]
        form = (messages[-1].metadata or {}).get("form")
        metadata: dict[str, Any] | None = None
        if form:
            prompt = self.text.prompt(turns, enable_thinking=False)
            reply = yield from self.text.fill(prompt, _FORM.validate_python(form))
            text, written, capped = reply.text, reply.tokens, reply.capped
            metadata = {"reply": asdict(reply)}
        else:
            prompt = self.text.prompt(turns)
            seed = secrets.randbits(63) if config.seed is None else config.seed
            pick = sampler(config.temperature or 0, config.top_k, config.top_p, seed)
            request = Write("", tuple(config.stop_seqs or ()), config.max_tokens or 1024)
            completion = yield from self.text.complete(prompt, request, pick)
            text, written, capped = completion.text, completion.tokens, completion.capped
        output = ModelOutput.from_content(self.model_name, text, "max_tokens" if capped else "stop")
        read, written = len(self.text.encode(prompt)), written or 0
        output.usage = ModelUsage(
            input_tokens=read, output_tokens=written, total_tokens=read + written
        )
        output.metadata = metadata
        return output


def _interventions(
    steer: str | None, layer: int | None, strength: float | None, ablate: str | list[str] | None
) -> Iterator[Intervention]:
    if steer is not None:
        yield Steering.read(str(steer), layer, strength)
    elif layer is not None or strength is not None:
        raise CogtracksError("steer_layer and steer_strength need a direction. Add steer=FILE.")
    if ablate is not None:
        yield Ablation.read(ablate)
