"""`cogtracks run`."""

from typing import Any

import click

from cogtracks.cli.options import finish, pairs, scope_options


@click.command()
@click.option(
    "--model",
    "models",
    multiple=True,
    help="Any Inspect model. May be repeated.  [default: SmolLM2-360M-Instruct, run locally]",
)
@scope_options
@click.option(
    "-M",
    "model_args",
    multiple=True,
    callback=pairs,
    metavar="NAME=VALUE",
    help="An argument for the provider, such as dtype=bfloat16.",
)
@click.option("--model-base-url", help="The server's address.")
@click.option(
    "--temperature", type=click.FloatRange(0), help="For the sampled readout.  [default: 0]"
)
@click.option("--seed", type=int, help="Makes sampling repeatable, where the provider can.")
@click.option(
    "--max-tokens", type=click.IntRange(1), help="The longest written reply, reasoning included."
)
@click.option("--reasoning-effort", help="For reasoning models, such as low or high.")
@click.option("--max-connections", type=click.IntRange(1), help="The most calls at a time.")
@click.option(
    "--max-retries",
    type=click.IntRange(0),
    help="Further tries of a failed call.  [default: 3, or 10 at a rate limit]",
)
@click.option(
    "--timeout", type=click.IntRange(1), help="Seconds to wait for a call, retries included."
)
@click.option("--cache", is_flag=True, default=None, help="Use Inspect's cache of replies.")
def run(models: tuple[str, ...], **options: Any) -> None:
    """Profile models. The same command again resumes."""
    from cogtracks import runner

    given = {name: value for name, value in options.items() if value is not None}
    finish(runner.run(models or runner.DEFAULT_MODEL, **given), options["out"])


COMMANDS = (run,)
