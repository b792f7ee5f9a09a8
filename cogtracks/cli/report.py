"""`cogtracks report`."""

from pathlib import Path

import click

from cogtracks.cli.options import OUT, finish


@click.command()
@click.argument("logs", nargs=-1, required=True)
@click.option("--against", metavar="MODEL", help="Compare every other model with this one.")
@OUT
def report(logs: tuple[str, ...], against: str | None, out: Path) -> None:
    """Make results from the logs of either harness, with no model."""
    from cogtracks.collect import read_logs
    from cogtracks.report import report_on

    finish(report_on(read_logs(logs), out, against), out)


COMMANDS = (report,)
