"""`cogtracks lens`."""

import click

COMMANDS: tuple[click.Command, ...] = ()
