"""What several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

OUT = click.option(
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
    OUT,
)


def scope_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_SCOPE):
        command = option(command)
    return command


def pairs(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> dict[str, Any]:
    import yaml

    if bad := [text for text in texts if "=" not in text]:
        raise click.BadParameter(f"{bad[0]!r} is not of the form name=value.")
    return {name: yaml.safe_load(value) for name, value in (t.split("=", 1) for t in texts)}


def finish(results: dict[str, Any], out: Path) -> None:
    from cogtracks.report.terminal import show

    show(results)
    click.echo(f"\nReport: {out / 'index.html'}")
    if any(s["status"] == "incomplete" for m in results["models"] for s in m["subtasks"].values()):
        raise click.ClickException("Some subtasks are incomplete, and have no score.")
