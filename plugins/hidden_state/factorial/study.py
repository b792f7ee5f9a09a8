"""Does whatever a design still lacks, in this process or on a cluster."""

import gc
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import torch
from transformers import AutoConfig

from cogtracks.cluster import connect
from cogtracks.cluster.lanes import Lane, Worker, work_through
from cogtracks.cluster.models import existing
from cogtracks.errors import CogtracksError
from cogtracks.governability.tables import Json
from cogtracks.plugins.hidden_state.factorial import memory, report, work
from cogtracks.plugins.hidden_state.factorial.config import Config, read_config
from cogtracks.plugins.hidden_state.factorial.design import Design, Run, fetching, lay_out, verify
from cogtracks.plugins.hidden_state.factorial.memory import GB
from cogtracks.plugins.hidden_state.factorial.results import results

_Advance = Callable[[], None]
_Loader = Callable[[], work.Loaded]


def factorial(
    config: str | Path,
    out: str | Path,
    *,
    dry_run: bool = False,
    ray: str | None = None,
    say: Callable[[str], None] = print,
) -> Json | None:
    """Run or resume the 2x2 of a configuration file, and write its report to `out`.

    Args:
        config: The YAML file.
        out: The folder for adapters, cells and the report.
        dry_run: Only check the file, its data and the memory.
        ray: The HOST:PORT of a Ray cluster's head node, or `auto`, to spread the work over it.
        say: Is told what is left to do.

    Returns:
        What factorial.json holds. None after a dry run.
    """
    given = read_config(Path(config)), Path(config).parent, Path(out)
    design = _here(*given, dry_run, say) if ray is None else _spread(ray, *given, dry_run, say)
    if dry_run:
        return None
    found = results(design, [json.loads(run.result.read_text("utf-8")) for run in design.runs])
    report.write(found, Path(out))
    return found


def _here(
    config: Config, folder: Path, out: Path, dry_run: bool, say: Callable[[str], None]
) -> Design:
    """One family at a time, with one load of its base model."""
    design, notes = _checked(config, folder, out)
    say(notes)
    for runs in () if dry_run else _left(design):
        out.mkdir(parents=True, exist_ok=True)
        _complete(design, runs)
        gc.collect()  # hooks and adapters hold the model in cycles
    return design


def _complete(design: Design, runs: Sequence[Run]) -> None:
    with _fitting(design, runs):
        base = work.load(design, runs[0].family)
    for stage in (_training, _probing):
        if (lane := stage(design, runs, lambda: base)).costs:
            work_through(lane)


def _spread(
    address: str, config: Config, folder: Path, out: Path, dry_run: bool, say: Callable[[str], None]
) -> Design:
    """All adapters, and then all cells. A worker lays out the design: the driver needs no GPU."""
    folder, out = folder.resolve(), out.resolve()
    with connect(address) as cluster:
        gpus = None if config.device is None else int(config.device.startswith("cuda"))
        named = [family.model for family in config.families.values()]
        for adapter in config.adapters.values():
            named += [*filter(None, [adapter.data]), *(s for g in adapter.load.values() for s in g)]
        paths = existing(*(folder / Path(name).expanduser() for name in named))
        need = replace(cluster.for_local_model(gpus), paths=paths, variables=["HF_TOKEN"])
        checker = Worker(lambda *_: _checked(config, folder, out))
        checks = Lane("the checks", {"design": []}, lambda: checker)
        [(design, notes)] = cluster.spread([(checks, need)], out)
        say(notes)
        for stage in () if dry_run else (_training, _probing):
            lanes = [stage(design, runs, partial(_load, design, runs)) for runs in _left(design)]
            if pairs := [(lane, need) for lane in lanes if lane.costs]:
                cluster.spread(pairs, out)
    return design


def _checked(config: Config, folder: Path, out: Path) -> tuple[Design, str]:
    """The design, and what is left to do."""
    design = lay_out(config, folder, out)
    left = _left(design)
    items = ", ".join(f"{len(found)} {split}" for split, found in design.items.items())
    count = f"{sum(map(len, left))} of {len(design.runs)} runs are left. Items in each: {items}."
    return design, "\n".join([count, *(_check_memory(design, runs) for runs in left)])


def _left(design: Design) -> list[list[Run]]:
    """The runs that have no result, by family."""
    left = [run for run in design.runs if not run.result.exists()]
    return list({run.family: [r for r in left if r.family == run.family] for run in left}.values())


def _load(design: Design, runs: Sequence[Run]) -> work.Loaded:
    """The base model, on a node that may not be the one that laid out the design."""
    verify(design, runs[0].family)
    _check_memory(design, runs)
    return work.load(design, runs[0].family)


def _training(design: Design, runs: Sequence[Run], load: _Loader) -> Lane[None]:
    named, epochs = {run.name: run for run in _untrained(runs)}, design.config.training.epochs

    def start() -> Worker[None]:
        with _fitting(design, runs):
            base = load()

        def do(name: str, advance: _Advance) -> None:
            with _fitting(design, runs):
                work.train_adapter(design, named[name], base, advance)

        return Worker(do)

    costs = {name: [1] * epochs * len(design.examples[run.adapter]) for name, run in named.items()}
    return Lane(f"{runs[0].family}: training", costs, start)


def _probing(design: Design, runs: Sequence[Run], load: _Loader) -> Lane[None]:
    named = {run.name: run for run in runs}

    def start() -> Worker[None]:
        with _fitting(design, runs):
            base = load()
            engine = work.start(design, runs, base)

        def do(name: str, advance: _Advance) -> None:
            with _fitting(design, runs):
                work.probe_cell(design, named[name], engine, base.tokenizer, advance)

        return Worker(do)

    # A test item has three runs, and the search for its commitment.
    weights = {"fit": 1, "calibration": 2, "test": 4}
    each = [cost for split, cost in reversed(weights.items()) for _ in design.items[split]]
    return Lane(f"{runs[0].family}: probing", dict.fromkeys(named, each), start)


@contextmanager
def _fitting(design: Design, runs: Sequence[Run]) -> Iterator[None]:
    try:
        yield
    except torch.OutOfMemoryError as error:
        raise CogtracksError(
            f"{runs[0].family} ran out of memory. {_remedies(design)} Finished cells are kept."
        ) from error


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
