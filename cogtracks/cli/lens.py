"""`cogtracks lens`. Each subcommand calls the Python function that takes the same options."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cogtracks.cli.options import DATA, MODEL_ARGS, data_options

_Decorator = Callable[[Callable[..., None]], Callable[..., None]]
_COUNT = click.IntRange(1)
_SCENARIOS: tuple[_Decorator, ...] = (
    click.option("--limit", type=_COUNT, help="The number of items.  [default: the quick size]"),
    DATA,
    data_options,
)
_LAYER = click.option("--layer", type=_COUNT, help="A layer, from 1.  [default: the middle one]")
_RAW = click.option("--raw", is_flag=True, help="Use the text as it is, with no chat format.")
_COMMON: tuple[_Decorator, ...] = (
    click.option("--model", help="cog/<Hub id or folder>.  [default: SmolLM2-360M-Instruct]"),
    MODEL_ARGS,
    click.option(
        "--out",
        type=click.Path(file_okay=False, path_type=Path),
        default="results/lens",
        show_default=True,
        help="The folder for the page, the numbers and the arrays.",
    ),
)


@click.group()
def lens() -> None:
    """Look at the geometry of a local model's residual stream."""


def _command(name: str, function: str, summary: str, *parameters: _Decorator) -> None:
    def run(model: str | None, model_args: dict[str, Any], out: Path, **options: Any) -> None:
        from cogtracks.plugins.hidden_state import lens as analyses

        subject = analyses.Subject(*filter(None, [model]), **model_args)
        out.mkdir(parents=True, exist_ok=True)
        given = {key: value for key, value in options.items() if value not in (None, ())}
        finding = getattr(analyses, function)(subject, **given)
        page = finding.write(out)
        width = max(len(label) for label, _ in finding.rows())
        table = (f"{label:<{width}}  {text}" for label, text in finding.rows())
        click.echo("\n".join([*table, *finding.statements(), "", f"Report: {page}"]))

    command: Callable[..., None] = run
    for parameter in reversed((*parameters, *_COMMON)):
        command = parameter(command)
    lens.command(name, help=summary)(command)


def _tried(name: str, kind: Any, what: str) -> _Decorator:
    return click.option(f"--{name}", f"{name.rstrip('s')}s", type=kind, multiple=True, help=what)


_command(
    "prompt",
    "trace_prompt",
    "Trace a PROMPT's last token through the layers.",
    click.argument("prompt"),
    _RAW,
)
_command(
    "subtask",
    "trace_subtask",
    "Trace each condition of one TASK, such as a1.",
    click.argument("task"),
    *_SCENARIOS,
)
_command("framing", "compare_framings", "Compare curvature under three framings.", *_SCENARIOS)
_command(
    "frameworks",
    "compare_frameworks",
    "Compare the metrics of three ethical frameworks.",
    click.option("--components", type=_COUNT, help="[default: a third of the limit, up to 12]"),
    *_SCENARIOS,
)
_command(
    "adaptation",
    "compare_adaptation",
    "Compare examples in context with a LoRA.\n\nGive the LoRA as -M adapter=FOLDER.",
    click.option("--examples", metavar="FILE", help="With the columns prompt and completion."),
    click.option("--shots", type=_COUNT, help="The examples to show.  [default: 4]"),
    *_SCENARIOS,
)
_command(
    "thought",
    "trace_thought",
    "Trace a chain of thought.\n\nWith no PROMPTS, the model reasons about scenarios.",
    click.argument("prompts", nargs=-1),
    _LAYER,
    click.option("--max-tokens", type=_COUNT, help="The longest chain.  [default: 256]"),
    *_SCENARIOS,
)
_command(
    "direction",
    "fit_direction",
    "Fit a direction to steer by.\n\nPAIRS is a file with the columns positive and negative.",
    click.argument("pairs"),
    _LAYER,
    _RAW,
)
_command(
    "recovery",
    "measure_recovery",
    "Test whether steering undoes over 38% of framing.\n\nLayers, strengths and heads may repeat.",
    click.option("--fit", type=_COUNT, help="Further scenarios, to fit on.  [default: 16]"),
    click.option("--pairs", metavar="FILE", help="Your contrast pairs: positive and negative."),
    _tried("layer", _COUNT, "A layer to try.  [default: 1/4, 1/2 and 3/4 of the way up]"),
    _tried("strength", float, "A strength to try.  [default: 1 and 4]"),
    _tried("heads", _COUNT, "A number of heads to try ablating.  [default: 1% and 4%]"),
    click.option("--controls", type=_COUNT, help="Random controls of each kind.  [default: 5]"),
    *_SCENARIOS,
)

COMMANDS = (lens,)
