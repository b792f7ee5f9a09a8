"""The `cogtracks` command. Each subcommand imports what it needs, so that help is instant."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cogtracks.errors import CogtracksError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (CogtracksError, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="cogtracks")
def main() -> None:
    """Profile what moves a language model's judgment, and what fails to move it."""


_OUT = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="results",
    show_default=True,
    help="The folder for the results.",
)
_SCOPE = (
    click.option("--tasks", help="Ids, names or tracks, with commas between.  [default: all]"),
    click.option("--size", default="quick", show_default=True, help="quick, standard or full."),
    click.option("--limit", type=int, help="Items per subtask, in place of the size's number."),
    click.option("--data", metavar="FILE", help="Your scenarios, as CSV or JSONL."),
    click.option(
        "--readout",
        type=click.Choice(["exact", "sampled"]),
        help="Read probabilities, or written replies.  [default: exact where possible]",
    ),
    _OUT,
)


def _scope_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_SCOPE):
        command = option(command)
    return command


def _pairs(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> dict[str, Any]:
    import yaml

    if bad := [text for text in texts if "=" not in text]:
        raise click.BadParameter(f"{bad[0]!r} is not of the form name=value.")
    return {name: yaml.safe_load(value) for name, value in (t.split("=", 1) for t in texts)}


@main.command()
@click.option(
    "--model",
    "models",
    multiple=True,
    help="Any Inspect model. May be repeated.  [default: SmolLM2-360M-Instruct, run locally]",
)
@_scope_options
@click.option(
    "-M",
    "model_args",
    multiple=True,
    callback=_pairs,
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
    _finish(runner.run(models or runner.DEFAULT_MODEL, **given), options["out"])


@main.command("lm-eval")
@click.option("--model", default="hf", show_default=True, help="An lm-eval backend.")
@click.option(
    "--model_args", "--model-args", default="", help="As for lm_eval: pretrained=NAME,..."
)
@_scope_options
@click.option("--gen_kwargs", "--gen-kwargs", default="", help="As for lm_eval: max_gen_toks=N,...")
@click.option("--batch_size", "--batch-size", help="As for lm_eval.")
@click.option("--device", help="As for lm_eval.")
@click.option(
    "--use_cache", "--use-cache", metavar="PREFIX", help="Use lm-eval's cache of replies."
)
@click.option(
    "--write-tasks",
    type=click.Path(file_okay=False, path_type=Path),
    help="Only write task files into this folder, for `lm_eval --include_path`.",
)
def lm_eval(
    model: str,
    model_args: str,
    gen_kwargs: str,
    tasks: str | None,
    size: str,
    limit: int | None,
    data: str | None,
    out: Path,
    write_tasks: Path | None,
    **options: Any,
) -> None:
    """Profile a model on any lm-eval backend."""
    if write_tasks:
        from cogtracks.adapters import lm_files

        click.echo(f"Wrote {len(lm_files.write_tasks(write_tasks))} tasks to {write_tasks}.")
        return
    from lm_eval.utils import simple_parse_args_string as parse

    from cogtracks.adapters.lm_run import LmEvalHarness
    from cogtracks.plan import Scope
    from cogtracks.registry import select
    from cogtracks.runner import profile

    options["gen_kwargs"] = parse(gen_kwargs)
    harnesses = (LmEvalHarness(name, parse(model_args), **options) for name in [model])
    _finish(profile(harnesses, select(tasks), Scope(size, limit, data), out), out)


@main.command()
@click.argument("logs", nargs=-1, required=True)
@_OUT
def report(logs: tuple[str, ...], out: Path) -> None:
    """Make results from the logs of either harness, with no model."""
    from cogtracks.collect import read_logs
    from cogtracks.report import write_report
    from cogtracks.results import aggregate

    results = aggregate(read_logs(logs))
    write_report(results, out)
    _finish(results, out)


@main.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
def list_subtasks(as_json: bool) -> None:
    """List the installed subtasks."""
    from cogtracks.registry import subtasks

    rows = [
        {"id": s.id, "name": s.name, "track": s.track, "title": s.title}
        for s in subtasks().values()
    ]
    lines = ("{id:<4} {name:<22} {track:<15} {title}".format(**row) for row in rows)
    click.echo(json.dumps(rows, indent=1) if as_json else "\n".join(lines))


def _finish(results: dict[str, Any], out: Path) -> None:
    from cogtracks.report.terminal import show

    show(results)
    click.echo(f"\nReport: {out / 'index.html'}")
    if any(s["status"] == "incomplete" for m in results["models"] for s in m["subtasks"].values()):
        raise click.ClickException("Some subtasks are incomplete, and have no score.")
