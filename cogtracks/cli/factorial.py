"""`cogtracks factorial`."""

from pathlib import Path

import click

from cogtracks.cli.options import RAY


@click.command()
@click.argument("config", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="results/factorial",
    show_default=True,
    help="The folder for the adapters, the cells and the report. The same one resumes.",
)
@click.option("--dry-run", is_flag=True, help="Check the file, its data and the memory, and stop.")
@RAY
def factorial(config: Path, out: Path, dry_run: bool, ray: str | None) -> None:
    """Cross model families with LoRA adapters, and probe every cell.

    CONFIG is a YAML file such as examples/factorial-smoke.yaml.
    """
    from cogtracks.plugins.hidden_state.factorial import report, study

    if not (found := study.factorial(config, out, dry_run=dry_run, ray=ray, say=click.echo)):
        return
    for title, (header, rows) in {
        "The paper's probe, with no interval": report.paper(found),
        "All test items, with 95% intervals": report.cells(found),
        "Factors on the spike ratio, and differences in the others": report.effects(found),
    }.items():
        widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in (header, *rows))
        click.echo("\n".join(["", title, *lines]))
    click.echo("\n".join(["", *report.caveats(found), "", f"Report: {out / 'index.html'}"]))


COMMANDS = (factorial,)
