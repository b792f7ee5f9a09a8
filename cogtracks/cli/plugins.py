"""`cogtracks list`."""

import json

import click


@click.command("list")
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


COMMANDS = (list_subtasks,)
