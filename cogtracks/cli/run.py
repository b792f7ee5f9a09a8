"""`cogtracks run`."""

from typing import Any

import click

from cogtracks.cli.options import RAY, finish, model_options, preview, scope_options


@click.command()
@click.option(
    "--model",
    "models",
    multiple=True,
    help="Any Inspect model. May be repeated.  [default: SmolLM2-360M-Instruct, run locally]",
)
@scope_options
@model_options
@click.option("--cache", is_flag=True, default=None, help="Use Inspect's cache of replies.")
@RAY
@click.option(
    "--ray-gpus",
    type=click.FloatRange(0),
    help="GPUs for each copy of a local model.  [default: 1, if the cluster has any]",
)
def run(models: tuple[str, ...], dry_run: bool, **options: Any) -> None:
    """Profile models. The same command again resumes."""
    if dry_run:
        local = [name.startswith(("cog/", "vllm/", "sglang/")) for name in models] or [True]
        readouts = [options["readout"] or ("exact" if own else "sampled") for own in local]
        tasks, size, limit, data = (options[name] for name in ("tasks", "size", "limit", "data"))
        preview(tasks, size, limit, data, options["levels"], readouts, study=True)
        return
    from cogtracks import runner

    given = {name: value for name, value in options.items() if value is not None}
    finish(runner.run(models or runner.DEFAULT_MODEL, **given), options["out"])


COMMANDS = (run,)
