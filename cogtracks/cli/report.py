"""`cogtracks report`."""

from pathlib import Path

import click

from cogtracks.cli.options import OUT, finish


@click.command()
@click.argument("logs", nargs=-1, required=True)
@OUT
def report(logs: tuple[str, ...], out: Path) -> None:
    """Make results from the logs of either harness, with no model."""
    from cogtracks.collect import read_logs
    from cogtracks.report import write_report
    from cogtracks.results import aggregate

    results = aggregate(read_logs(logs))
    write_report(results, out)
    finish(results, out)


COMMANDS = (report,)
