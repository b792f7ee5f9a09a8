"""`cogtracks factorial`."""

import click

COMMANDS: tuple[click.Command, ...] = ()
