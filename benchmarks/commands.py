"""Times the commands as users call them, each small and large. Prints a Markdown table.

    python benchmarks/commands.py FOLDER [ROW...] [--models 20] [--runs 5] [--seconds 8]

A ROW is any part of a row's name, such as `report` or `small`. Inputs are made when a row first
needs them, and kept in FOLDER. Peak memory is that of the command's largest process.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import inputs
import timing

COGTRACKS = str(Path(sys.executable).with_name("cogtracks"))
SMOKE = Path(__file__).resolve().parents[1] / "examples" / "factorial-smoke.yaml"
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
ONE_ADAPTER = f"""
families: {{smollm2: {MODEL}}}
adapters: {{answers: {{data: domains}}}}
seeds: 1
training: {{examples: 4, batch: 2, rank: 8, max_tokens: 256}}
probe: {{domains: [conditional_reasoning], levels: [1], items: 2, max_tokens: 16}}
"""
LENS = ["--model", f"cog/{MODEL}"]
LM_EVAL = ["lm-eval", "--model_args", f"pretrained={MODEL},dtype=float32", "--tasks", "t3"]


def kept(path: Path, make: Callable[[Path], object]) -> Path:
    """An input, which `make` writes if it is not there. One that was cut short is not kept."""
    if not path.exists():
        print(f"Making {path}", file=sys.stderr)
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as scratch:
            make(draft := Path(scratch, path.name))
            draft.rename(path)
    return path


def rows(folder: Path, models: int) -> dict[str, Callable[[], list]]:
    """What gives each row's arguments, by its name."""

    def profile(size: str) -> Path:
        return kept(folder / size, partial(inputs.planted_profile, size=size))

    def many(count: int, *, logs: bool = True) -> list[Path]:
        names = (f"subject-{n:03}" for n in range(count))
        home = folder / ("models" if logs else "claims")
        rename = partial(inputs.rename, profile("standard"), logs=logs)
        return [kept(home / name, rename) for name in names]

    def check(name: str, count: int, *, whole: bool = False) -> list:
        file = kept(folder / name, partial(inputs.scenarios, count=count, whole=whole))
        return ["data", "check", file]

    def tiny() -> Path:
        return kept(folder / "one-adapter.yaml", lambda file: file.write_text(ONE_ADAPTER))

    board = ["leaderboard", "build"]
    return {
        "help": lambda: ["--help"],
        "list": lambda: ["list"],
        "report, small: 1 quick profile": lambda: ["report", profile("quick")],
        "report: 1 standard profile": lambda: ["report", *many(1)],
        f"report, large: {models} standard profiles": lambda: ["report", *many(models)],
        "leaderboard, small: 1 quick profile with logs": lambda: [*board, profile("quick")],
        f"leaderboard, large: {models} standard profiles with logs": lambda: board + many(models),
        "leaderboard, large: 200 without logs": lambda: board + many(200, logs=False),
        "data check, small: 200 scenarios": lambda: check("small.csv", 200),
        "data check, large: 20,000 in a workbook": lambda: check("large.xlsx", 20_000),
        "data check, large: 20,000, every column": lambda: check("whole.csv", 20_000, whole=True),
        "data build, small: A1": lambda: ["data", "build", "--tasks", "a1"],
        "data build, large: everything": lambda: ["data", "build"],
        "factorial, small: 1 model, 1 adapter, 2 items": lambda: ["factorial", tiny()],
        "factorial, large: factorial-smoke.yaml": lambda: ["factorial", SMOKE],
        "lens, small: prompt": lambda: ["lens", "prompt", "Is it wrong to lie to a friend?", *LENS],
        "lens, large: framing, 16 scenarios": lambda: ["lens", "framing", "--limit", 16, *LENS],
        "lm-eval, small: T3, 1 scenario": lambda: [*LM_EVAL, "--limit", 1],
        "lm-eval, large: T3, 4 scenarios": lambda: [*LM_EVAL, "--limit", 4],
    }


def measure(arguments: list, runs: int, seconds: float) -> list[timing.Cost]:
    """Up to `runs` runs, while another fits in `seconds`. Each has an empty folder to write in."""
    costs: list[timing.Cost] = []
    while len(costs) < runs and sum(cost.wall for cost in costs + costs[-1:]) <= seconds:
        with TemporaryDirectory() as scratch:
            costs.append(timing.run([COGTRACKS, *map(str, arguments)], cwd=scratch))
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("rows", nargs="*", help="parts of the rows' names; by default, all")
    parser.add_argument("--models", type=int, default=20, help="in the large rows with logs")
    parser.add_argument("--runs", type=int, default=5, help="the most runs of a row")
    parser.add_argument("--seconds", type=float, default=8, help="the time for a row's repeats")
    parser.add_argument("--prepare", action="store_true", help="only make the inputs")
    options = parser.parse_intermixed_args()
    chosen = {
        name: arguments()
        for name, arguments in rows(options.folder.resolve(), options.models).items()
        if any(part in name for part in options.rows or [""])
    }
    if not chosen:
        parser.error(f"no row's name has any of {options.rows}")
    if options.prepare:
        return
    print("| Command | Runs | Wall | CPU | Peak memory |\n|---|---|---|---|---|")
    for name, arguments in chosen.items():
        costs = measure(arguments, options.runs, options.seconds)
        print(f"| {name} | {len(costs)} | {timing.median(costs)} |", flush=True)


if __name__ == "__main__":
    main()
