"""`cogtracks report`."""

from pathlib import Path

import click

from cogtracks.cli.options import OUT, finish

JOBS = click.option(
    "--jobs",
    type=click.IntRange(1),
    help="Processes that read and score logs.  [default: for many logs, one a core, up to 8]",
)


@click.command()
@click.argument("logs", nargs=-1, required=True)
@click.option("--against", metavar="MODEL", help="Compare every other model with this one.")
@JOBS
@OUT
def report(logs: tuple[str, ...], against: str | None, jobs: int | None, out: Path) -> None:
    """Make results from the logs of either harness, with no model."""
    from cogtracks.report import report_on_files

    finish(report_on_files(logs, out, against, jobs), out)


COMMANDS = (report,)
