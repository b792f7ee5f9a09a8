"""Does whatever a design still lacks, with one load of each base model."""

import gc
import json
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

import torch
from transformers import AutoConfig

from cogtracks.errors import CogtracksError
from cogtracks.governability.tables import Json
from cogtracks.plugins.hidden_state.factorial import memory, report, work
from cogtracks.plugins.hidden_state.factorial.config import read_config
from cogtracks.plugins.hidden_state.factorial.design import Design, Run, fetching, lay_out
from cogtracks.plugins.hidden_state.factorial.memory import GB
from cogtracks.plugins.hidden_state.factorial.results import results
from cogtracks.progress import Meter


def factorial(
    config: str | Path,
    out: str | Path,
    *,
    dry_run: bool = False,
    say: Callable[[str], None] = print,
) -> Json | None:
    """Run or resume the 2x2 of a configuration file, and write its report to `out`.

    Args:
        config: The YAML file.
        out: The folder for adapters, cells and the report.
        dry_run: Only check the file, its data and the memory.
        say: Is told what is left to do.

    Returns:
        What factorial.json holds. None after a dry run.
    """
    design = lay_out(read_config(Path(config)), Path(config).parent, Path(out))
    left = [run for run in design.runs if not run.result.exists()]
    items = ", ".join(f"{len(found)} {split}" for split, found in design.items.items())
    say(f"{len(left)} of {len(design.runs)} runs are left. Items in each: {items}.")
    families = {run.family: [r for r in left if r.family == run.family] for run in left}
    for runs in families.values():
        say(_check_memory(design, runs))
    if dry_run:
        return None
    Path(out).mkdir(parents=True, exist_ok=True)
    for family, runs in families.items():
        try:
            _complete(design, runs)
        except torch.OutOfMemoryError as error:
            raise CogtracksError(
                f"{family} ran out of memory. {_remedies(design)} Finished cells are kept."
            ) from error
        gc.collect()  # hooks and adapters hold the model in cycles
    found = results(design, [json.loads(run.result.read_text("utf-8")) for run in design.runs])
    report.write(found, Path(out))
    return found


def _complete(design: Design, runs: Sequence[Run]) -> None:
    family = runs[0].family
    base = work.load(design, family)
    if untrained := _untrained(runs):
        epochs = design.config.training.epochs
        costs = {run.name: [1] * epochs * len(design.examples[run.adapter]) for run in untrained}
        with Meter(f"{family}: training", costs) as meter:
            for run in untrained:
                with meter.subtask(run.name) as advance:
                    work.train_adapter(design, run, base, advance)
    engine = work.start(design, runs, base)
    # A test item has three runs, and the search for its commitment.
    weights = {"fit": 1, "calibration": 2, "test": 4}
    each = [cost for split, cost in reversed(weights.items()) for _ in design.items[split]]
    with Meter(f"{family}: probing", {run.name: each for run in runs}) as meter:
        for run in runs:
            with meter.subtask(run.name) as advance:
                work.probe_cell(design, run, engine, base.tokenizer, advance)


def _untrained(runs: Sequence[Run]) -> list[Run]:
    return [run for run in runs if run.weights and not run.weights.exists()]


def _check_memory(design: Design, runs: Sequence[Run]) -> str:
    config, name = design.config, runs[0].family
    family, device = config.families[name], torch.device(str(config.device))
    if config.four_bit and not find_spec("bitsandbytes"):
        raise CogtracksError("four_bit needs bitsandbytes. Run `pip install bitsandbytes`.")
    with fetching(family.model):
        need = memory.estimate(
            AutoConfig.from_pretrained(
                family.model, revision=family.revision, trust_remote_code=False
            ),
            getattr(torch, str(config.dtype)),
            device,
            config.training,
            four_bit=config.four_bit,
            trains=bool(_untrained(runs)),
            adapters=sum(bool(run.weights) for run in runs),
            cache_bytes=int(config.cache_gb * GB),
        )
    free = memory.free(device)
    text = (
        f"{name} needs about {need.peak / GB:.1f} GB on {device}, {need.weights / GB:.1f} of them "
        f"for its weights, and {free / GB:.1f} GB are free."
    )
    if config.check_memory and need.peak > free:
        raise CogtracksError(f"{text} {_remedies(design)} To try anyway, set check_memory: false.")
    return text


def _remedies(design: Design) -> str:
    config = design.config
    smaller = "dtype: bfloat16" if config.dtype == "float32" else "four_bit: true"
    first = "Lower" if config.four_bit else f"Set {smaller}, or lower"
    return f"{first} cache_gb or training.max_tokens, or use a larger device."
