"""Spreads independent pieces of analysis over this machine's cores."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from joblib import Parallel, cpu_count, delayed  # type: ignore[import-untyped]

A = TypeVar("A")
B = TypeVar("B")
LOGS_PER_WORKER = 50
"""A worker takes about as long to start as so many logs take to read."""
MAX_WORKERS = 8


def workers_for(logs: int) -> int:
    """How many processes are worth starting for so many log files."""
    return max(1, min(logs // LOGS_PER_WORKER, MAX_WORKERS, int(cpu_count())))


def spread(function: Callable[[A], B], items: Iterable[A], jobs: int) -> list[B]:
    """`function` of each item, in order. With one job, no process is started."""
    calls = (delayed(_within)(Path.cwd(), function, item) for item in items)
    return list(Parallel(jobs, max_nbytes=None)(calls))


def _within(folder: Path, function: Callable[[A], B], item: A) -> B:
    """Workers are reused, and may have started in another folder."""
    os.chdir(folder)
    return function(item)
