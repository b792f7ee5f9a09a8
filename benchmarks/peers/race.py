"""Times contenders, each in a process of its own."""

import resource
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import perf_counter, process_time
from typing import Any, NamedTuple

from timing import Cost, median

RUNS = 3
_SERVER = get_context("forkserver")
_SERVER.set_forkserver_preload(["peers.contenders"])


class Result(NamedTuple):
    costs: list[Cost]
    answers: Any

    @property
    def cost(self) -> Cost:
        return median(self.costs)


def apart(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call a function in a new process, so that its peak memory is its own."""
    with ProcessPoolExecutor(1, _SERVER) as pool:
        return pool.submit(function, *arguments).result()


def repeated(once: Callable[[], tuple[Cost, Any]], seconds: float) -> Result:
    """Three runs, or one if it takes longer than `seconds`."""
    runs = [once()]
    runs += [once() for _ in range(RUNS - 1 if runs[0][0].wall <= seconds else 0)]
    return Result([cost for cost, _ in runs], runs[0][1])


def _time(contender: Callable[..., Any], model: str, work: Any, seconds: float) -> Result:
    run = contender(model, work)

    def once() -> tuple[Cost, Any]:
        wall, cpu = perf_counter(), process_time()
        answers = run()
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
        return Cost(perf_counter() - wall, process_time() - cpu, peak), answers

    return repeated(once, seconds)


def race(
    contenders: Mapping[str, Callable[..., Any]], model: str, work: Any, seconds: float
) -> dict[str, Result]:
    """Each contender's cost for the work, with its model already loaded."""
    return {name: apart(_time, one, model, work, seconds) for name, one in contenders.items()}
