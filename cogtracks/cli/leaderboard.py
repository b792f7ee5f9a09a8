"""`cogtracks leaderboard`."""

import click

COMMANDS: tuple[click.Command, ...] = ()
