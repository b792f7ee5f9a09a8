"""Checks the engine and LoRA on a GPU, at the size of Phi-3-mini and Mistral-7B.

python benchmarks/cuda_check.py [--family phi3] [--four-bit] [--tiny]

The weights are random, so it needs no network. It exits with 1 if a check fails.
"""

import argparse
import gc
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM

from cogtracks.plugins.engine import anatomy, attention, jobs
from cogtracks.plugins.engine.core import Engine
from cogtracks.plugins.engine.load import load_model
from cogtracks.plugins.engine.query import Query
from cogtracks.plugins.hidden_state.factorial import lora, memory

FAMILIES = {"phi3": {"sliding_window": 2047}, "mistral": {}}
"""Otherwise the defaults of transformers' configurations are these two models."""
TINY = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 3, "vocab_size": 256}
TINY |= {"num_attention_heads": 4, "num_key_value_heads": 2, "pad_token_id": 0, "eos_token_id": 2}
TOLERANCE = {torch.float32: 1e-3, torch.bfloat16: 0.1}
"""The error's root mean square, as a share of the spread of what it is an error in."""
Check = tuple[str, bool | None]
"""A finding, and whether it passes. None where it is only a measurement."""


def build(config: Any, device: str, dtype: str, four_bit: bool, folder: Path) -> Any:
    torch.manual_seed(0)
    with torch.device(device):
        model = AutoModelForCausalLM.from_config(config, dtype=getattr(torch, dtype)).eval()
    if not four_bit:
        return model
    model.save_pretrained(folder / "model")  # weights are quantised only as they are loaded
    del model
    return load_model(str(folder / "model"), device=device, dtype=dtype, four_bit=True)


@torch.no_grad()
def plain(model: Any, prompts: list[list[int]], layer: int) -> list[torch.Tensor]:
    """Log-probabilities and one block's output after each prompt, by the model's own pass."""
    ids = torch.tensor(prompts, device=model.device)
    out = model(ids, use_cache=False, output_hidden_states=True, logits_to_keep=1)
    logprobs = out.logits[:, -1].float().log_softmax(-1)
    return [logprobs.cpu(), out.hidden_states[layer][:, -1].float().cpu()]


def packed(engine: Engine, prompts: list[list[int]]) -> list[torch.Tensor]:
    """The same from the engine, with all but the last token already in its cache."""
    states: list[torch.Tensor] = []
    for prompt in prompts:
        engine.step([Query(prompt[:-1])])
    logprobs = engine.step([Query(prompt, tap=states.append) for prompt in prompts])
    return [torch.cat(logprobs).cpu(), torch.cat(states)]


def gap(found: list[torch.Tensor], wanted: list[torch.Tensor]) -> float:
    pairs = zip(found, wanted, strict=True)
    return max(float((a - b).square().mean().sqrt() / b.std()) for a, b in pairs)


def race(model: Any, engine: Engine, prompts: list[list[int]], tokens: int) -> Check:
    """The engine against transformers at its best batch size, for `tokens` after each prompt.

    With random weights rounding soon changes a greedy text, so the first step is compared.
    """

    def ours() -> torch.Tensor:
        first: dict[int, torch.Tensor] = {}

        def pick(n: int, logprobs: torch.Tensor) -> torch.Tensor:
            first.setdefault(n, logprobs)
            return logprobs.argmax()

        engine.cache.reset(max(engine.cache.capacity, len(prompts) * (len(prompts[0]) + tokens)))
        scheduler = jobs.Scheduler(engine)
        work = [
            jobs.generate(p, tokens, lambda _: False, partial(pick, n))
            for n, p in enumerate(prompts)
        ]
        for future in [scheduler.submit(job) for job in work]:
            future.result()
        return torch.stack([first[n] for n in range(len(prompts))])

    def stock(batch: int) -> torch.Tensor:
        options = {"min_new_tokens": tokens, "max_new_tokens": tokens, "do_sample": False}
        options |= {"output_logits": True, "return_dict_in_generate": True}
        first = [
            model.generate(ids, attention_mask=torch.ones_like(ids), **options).logits[0]
            for ids in torch.tensor(prompts, device=model.device).split(batch)
        ]
        return torch.cat(first).float().log_softmax(-1)

    model.set_attn_implementation(attention.NAME)
    seconds, found = timed(ours)
    model.set_attn_implementation("sdpa")
    best, wanted = min((timed(partial(stock, n)) for n in (16, 64)), key=lambda pair: pair[0])
    error = gap([found], [wanted])
    text = f"{seconds:.2f} s, batched transformers {best / seconds:.1f} times as long: {error:.1e}"
    return f"{len(prompts)} prompts, {tokens} new: {text}", error < TOLERANCE[model.dtype]


def timed(work: Callable[[], torch.Tensor]) -> tuple[float, torch.Tensor]:
    """The median seconds of three runs, and the result."""
    times = []
    for _ in range(3):
        started = perf_counter()
        result = work().cpu()
        times.append(perf_counter() - started)
    return median(times), result


def check(family: str, tiny: bool, four_bit: bool, folder: Path) -> Iterator[Check]:
    device, length = ("cpu", 32) if tiny else ("cuda", 1024)
    dtype = "float32" if tiny and not four_bit else "bfloat16"
    config = AutoConfig.for_model(family, **FAMILIES[family] | (TINY if tiny else {}))
    model, rng = build(config, device, dtype, four_bit, folder), Random(0)
    yield f"{model.num_parameters() / 1e9:.2f} billion weights, {dtype} on {device}", None
    if not tiny:
        torch.cuda.reset_peak_memory_stats()

    def texts(count: int, tokens: int) -> list[list[int]]:
        return [rng.choices(range(3, config.vocab_size), k=tokens) for _ in range(count)]

    (opening,), layer = texts(1, length // 4), 2 * config.num_hidden_layers // 3
    prompts = [opening + ending for ending in texts(4, length // 4)]
    base = plain(model, prompts, layer)

    recipe = lora.Recipe(epochs=4, batch=2, learning_rate=1e-3, max_tokens=length)
    samples, started = [lora.Sample(t, 1) for t in texts(2, length)], perf_counter()
    losses = lora.train(model, samples, recipe, 0, folder / "lora", recompute=True)
    rate = recipe.epochs * len(samples) * length / (perf_counter() - started)
    yield f"LoRA: loss {losses[0]:.3f} to {losses[-1]:.3f} in 4 steps", losses[-1] < losses[0]
    yield f"LoRA: {rate:,.0f} tokens/s, with setting up and saving", None

    engine = lora.attach(model, {"lora": folder / "lora"}, memory.GB // 64 if tiny else memory.GB)
    engine.taps = [anatomy.blocks(model)[layer - 1]]
    error, limit = gap(packed(engine, prompts), base), TOLERANCE[model.dtype]
    yield f"Engine against a plain pass, adapter off: {error:.1e}", error < limit
    lora.switch(engine, "lora")
    found = packed(engine, prompts)
    model.set_attn_implementation("sdpa")
    adapted = plain(model, prompts, layer)
    error, moved = gap(found, adapted), gap(adapted, base)
    yield f"Engine against a plain pass, adapter on: {error:.1e}", error < limit
    yield f"The adapter against none: {moved:.1e}", moved > 2 * error

    need = memory.estimate(config, model.dtype, model.device, recipe, four_bit=four_bit).peak
    if not tiny:
        peak = torch.cuda.max_memory_allocated()
        text = f"Peak memory: {peak / memory.GB:.1f} GB, estimated at {need / memory.GB:.1f}"
        yield text, peak < 1.1 * need

    # Like a subtask: stories, each with four endings half as long.
    stories = texts(2 if tiny else 16, length // 6)
    asked = [story + ending for story in stories for ending in texts(4, length // 12)]
    yield from (race(model, engine, asked, tokens) for tokens in (1, length // 16))


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="The CUDA path, on random weights.")
    parser.add_argument("--family", choices=FAMILIES, action="append")
    parser.add_argument("--four-bit", action="store_true", help="needs 15 GB of temporary files")
    parser.add_argument("--tiny", action="store_true", help="tiny models on the CPU")
    options = parser.parse_args(arguments)
    if not options.tiny and not torch.cuda.is_available():
        parser.error("torch sees no CUDA device. --tiny runs the same steps on the CPU")
    print(f"torch {torch.__version__},", "CPU" if options.tiny else torch.cuda.get_device_name())
    failed = False
    for family in options.family or FAMILIES:
        with TemporaryDirectory() as folder:
            for text, passed in check(family, options.tiny, options.four_bit, Path(folder)):
                mark = {None: "", True: "ok", False: "FAILED"}[passed]
                print(f"{family:<8} {mark:<7} {text}", flush=True)
                failed |= passed is False
        gc.collect()
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
