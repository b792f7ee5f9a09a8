"""`cogtracks list` and `cogtracks new`."""

import json
import shlex
from pathlib import Path

import click


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
def list_subtasks(as_json: bool) -> None:
    """List the installed subtasks."""
    from cogtracks.registry import subtasks

    rows = [
        {"id": s.id, "name": s.name, "track": s.track, "title": s.title}
        for s in subtasks().values()
        if not getattr(s, "own", False)
    ]
    shown = [row | {"id": ""} if row["id"] == row["name"] else row for row in rows]
    widths = {key: max(len(row[key]) for row in shown) for key in rows[0]}
    lines = ("  ".join(row[key].ljust(widths[key]) for key in row).rstrip() for row in shown)
    click.echo(json.dumps(rows, indent=1) if as_json else "\n".join(lines))


@click.command()
@click.argument("name", type=click.Path(path_type=Path))
def new(name: Path) -> None:
    """Write a working plugin package, with one subtask and its test, in the folder NAME."""
    from cogtracks.scaffold import create

    subtask = create(name)
    steps = (f"cd {shlex.quote(str(name))}", 'pip install -e ".[test]"', "pytest")
    click.echo("\n  ".join([f"Wrote {name}. Next:", *steps, f"cogtracks run --tasks {subtask}"]))


COMMANDS = (list_subtasks, new)
