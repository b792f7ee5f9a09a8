"""Times `cogtracks leaderboard build` on simulated submissions, with logs and without.

python benchmarks/leaderboard.py [--size standard] [--counts 1,20,200]
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from planted import PLANTED

from cogtracks import testing
from cogtracks.log import SUFFIX, Log
from cogtracks.plan import Scope, fingerprint
from cogtracks.registry import select
from cogtracks.results import aggregate
from cogtracks.subtask import Subtask


@cache
def _played(subtask: Subtask, scope: Scope) -> tuple[str, list[tuple[str, list[dict]]]]:
    """The fingerprint, and each item's record without the planted trait and with it."""
    items, rng, subject = scope.items(subtask), Random(0), PLANTED[subtask.id].subject
    records = [
        (i["id"], [testing.play(subtask, i, subject(i, trait, rng)) for trait in (False, True)])
        for i in items
    ]
    return fingerprint(subtask, items), records


def submit(folder: Path, model: str, skill: float, tasks: str, scope: Scope, **settings) -> Path:
    """Write the results folder of a subject that does well on a share of the items."""
    rng, logs = Random(model), []
    for subtask in select(tasks):
        version, played = _played(subtask, scope)
        planted = PLANTED[subtask.id]
        share = skill if planted.full > planted.without else 1 - skill
        log = Log(
            model=model,
            subtask=subtask.name,
            harness="simulation",
            settings=scope.settings | {"readout": "sampled", "decoding": {}} | settings,
            fingerprint=version,
            expected=len(played),
            records=[(item, both[rng.random() < share]) for item, both in played],
        )
        log.save(folder / "logs" / f"{subtask.name}{SUFFIX}")
        logs.append(log)
    (folder / "results.json").write_text(json.dumps(aggregate(logs)), "utf-8")
    return folder


def measure(folders: list[Path], out: Path) -> str:
    command = [sys.executable, "-c", "from cogtracks.cli import main; main()", "leaderboard"]
    process = subprocess.Popen([*command, "build", *folders, "--out", out], stdout=subprocess.PIPE)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    page = (out / "index.html").stat().st_size / 1e6
    seconds = usage.ru_utime + usage.ru_stime
    return f"{seconds:.1f} s of CPU, {usage.ru_maxrss / 1024:.0f} MB, page {page:.2f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", default="standard")
    parser.add_argument("--counts", default="1,20,200")
    options = parser.parse_args()
    counts = [int(count) for count in options.counts.split(",")]
    with TemporaryDirectory() as scratch:
        root, tasks, scope = Path(scratch), ",".join(PLANTED), Scope(options.size)
        # A child's peak memory starts from its parent's, so the parent stays small.
        with ProcessPoolExecutor(1) as pool:
            subjects = [(root / f"m{n}", f"m{n}", 0.2 * n, tasks, scope) for n in range(1, 5)]
            made = [pool.submit(submit, *subject).result() for subject in subjects]
        for kind in ("checked", "claimed"):
            skip = shutil.ignore_patterns("logs") if kind == "claimed" else None
            folders = [
                shutil.copytree(made[n % 4], root / kind / str(n), False, skip, os.link)
                for n in range(max(counts))
            ]
            for count in counts:
                print(f"{count} {kind}: {measure(folders[:count], root / 'site')}", flush=True)


if __name__ == "__main__":
    main()
