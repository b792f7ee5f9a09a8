"""What several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from cogtracks.data.options import Data

OUT = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="results",
    show_default=True,
    help="The folder for the results.",
)
TASKS = click.option("--tasks", help="Ids, names or tracks, with commas between.  [default: all]")
DATA = click.option(
    "--data",
    metavar="FILE",
    help="Your scenarios or problems: a file, a folder or hf://datasets/OWNER/NAME[@REVISION].",
)
_READING = (
    click.option("--preset", help="Read the data as moralchoice or gsm8k; by default, the Hub's."),
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="OURS=YOURS",
        help="Where the data keeps a column, as in text=story or text=title+body. May be repeated.",
    ),
    click.option(
        "--label",
        "labels",
        multiple=True,
        metavar="YOURS=KEY",
        help="What a label in the data means, as in 1=wrong. May be repeated.",
    ),
    click.option("--sheet", help="The sheet of a workbook."),
    click.option("--subset", help="The config of a Hub dataset."),
    click.option("--split", help="The split of a Hub dataset."),
)


def data_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options for reading data, and hands them to the command within its `data`."""

    @wraps(command)
    def folded(data: str | None, **options: Any) -> None:
        own = Data.take(data, options)
        command(data=own, **options)

    decorated: Callable[..., None] = folded
    for option in reversed(_READING):
        decorated = option(decorated)
    return decorated


_SCOPE = (
    TASKS,
    click.option("--size", default="quick", show_default=True, help="quick, standard or full."),
    click.option("--limit", type=int, help="Items per subtask, in place of the size's number."),
    DATA,
    data_options,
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
