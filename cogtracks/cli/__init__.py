"""The `cogtracks` command. Each subcommand imports what it needs, so that help is instant."""

from typing import Any

import click

from cogtracks.cli import data, factorial, leaderboard, lens, lm_eval, plugins, report, run
from cogtracks.errors import CogtracksError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (CogtracksError, OSError) as error:
            raise click.ClickException(str(error)) from error
        except KeyboardInterrupt:
            if ctx.invoked_subcommand not in ("run", "lm-eval"):
                raise
            click.echo("\nInterrupted. Run the same command again to resume.", err=True)
            ctx.exit(130)


@click.group(cls=_Commands)
@click.version_option(package_name="cogtracks")
def main() -> None:
    """Profile what moves a language model's judgment, and what fails to move it."""


for _module in (run, lm_eval, report, data, leaderboard, factorial, lens, plugins):
    for _command in _module.COMMANDS:
        main.add_command(_command)
