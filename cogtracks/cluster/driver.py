"""Sizes the workers to a cluster's nodes, starts them, and gathers their results."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, TypeVar

import ray
from ray import cloudpickle
from ray.exceptions import RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from cogtracks import weights
from cogtracks.cluster.lanes import Lane, Need
from cogtracks.cluster.node import Setting, addresses, software
from cogtracks.cluster.worker import GRACE_SECONDS, RETRIES, Board, Seat, serve
from cogtracks.errors import CogtracksError
from cogtracks.progress import Meter

T = TypeVar("T")
_COPIES = 4
"""The most copies of a model in one node's main memory."""


class Cluster:
    """A connected cluster, with the nodes that `ray.nodes` lists."""

    def __init__(self, nodes: Sequence[Mapping[str, Any]]) -> None:
        found = (node["Resources"] for node in nodes if node["Alive"])
        self._nodes = [(has["CPU"], has.get("GPU", 0)) for has in found if has.get("CPU")]
        if not self._nodes:
            raise CogtracksError("No node of the cluster offers a CPU. Start a worker node.")
        self.cpus = int(sum(cpus for cpus, _ in self._nodes))
        self.gpus = sum(gpus for _, gpus in self._nodes)

    def for_local_model(self, gpus: float | None = None) -> Need:
        """Each worker gets `gpus` and their share of the CPUs, or with none, a small node's CPUs.

        By default that is one GPU, if the cluster has any.
        """
        gpus = min(1, self.gpus) if gpus is None else gpus
        if not gpus:
            largest = max(cpus for cpus, _ in self._nodes)
            share = min(cpus for cpus, _ in self._nodes if cpus * _COPIES >= largest)
            return Need(int(sum(cpus // share for cpus, _ in self._nodes)), share)
        if not (fits := [(cpus, int(has / gpus)) for cpus, has in self._nodes if has >= gpus]):
            raise CogtracksError(f"No node of the cluster has {gpus:g} GPU. See `ray status`.")
        share = min(cpus // places or cpus * 100 // places / 100 for cpus, places in fits)
        return Need(sum(places for _, places in fits), share, gpus)

    def spread(self, work: Sequence[tuple[Lane[T], Need]], out: Path) -> list[T]:
        """The results of every job, in the lanes' order. Every node must be able to write to `out`.

        Raises:
            CogtracksError: With the error that stopped a worker. The others are stopped too.
        """
        lanes = [lane for lane, _ in work]
        labels = {
            (index, job): f"{lane.title} {job}" if len(lanes) > 1 else job
            for index, lane in enumerate(lanes)
            for job in lane.costs
        }
        costs = {label: lanes[index].costs[job] for (index, job), label in labels.items()}
        results: dict[tuple[int, str], T] = {}
        title = "\n    and ".join(_describe(lane, need) for lane, need in work)
        with Meter(title, costs) as meter, _started(work, out) as (board, running):
            while len(results) < len(labels):
                if not running:
                    raise CogtracksError("A worker was interrupted. Run the same command again.")
                ended, running = ray.wait(running, timeout=0.2)
                if any(errors := ray.get(ended)):
                    raise CogtracksError(errors[0])
                for index, job, result in ray.get(board.news.remote()):
                    if result is None:
                        meter.advance(labels[index, job])
                        continue
                    results[index, job] = cloudpickle.loads(result)
                    if lanes[index].unfinished(results[index, job]):
                        meter.unfinished.add(labels[index, job])
                    meter.finish(labels[index, job])
        return [results[key] for key in labels]


def _seats(lane: Lane[Any], need: Need) -> int:
    return min(need.workers, len(lane.costs))


def _describe(lane: Lane[Any], need: Need) -> str:
    seats = _seats(lane, need)
    workers = "1 worker" if seats == 1 else f"up to {seats} workers, each"
    return f"{lane.title} on {workers} with {need.cpus:g} CPU and {need.gpus:g} GPU"


def _order(lane: Lane[Any], need: Need) -> list[str]:
    """Longest first, so that no worker is left with a long job when the others are done."""
    return sorted(lane.costs, key=lambda job: -sum(lane.costs[job]) * (need.workers > 1))


def _variables(need: Need) -> dict[str, str]:
    """They go as a task's argument. In `runtime_env`, keys would be logged and on the dashboard."""
    hidden = {} if need.gpus else {"CUDA_VISIBLE_DEVICES": ""}  # Ray would leave them all in view
    names = *need.variables, *addresses()
    return {name: os.environ[name] for name in names if name in os.environ} | hidden


@contextmanager
def _started(work: Sequence[tuple[Lane[Any], Need]], out: Path) -> Iterator[tuple[Any, list[Any]]]:
    """The board and the workers' tasks, which are stopped at the end of the block."""
    out.mkdir(parents=True, exist_ok=True)
    here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
    boards: Any = ray.remote(Board).options(num_cpus=0, scheduling_strategy=here)
    task: Any = ray.remote(max_calls=1, max_retries=RETRIES, scheduling_strategy="SPREAD")(serve)
    board, installed = boards.remote([_order(lane, need) for lane, need in work]), software()
    tasks: list[Any] = []
    with NamedTemporaryFile(dir=out.resolve(), prefix=".cluster-") as marker:
        Path(marker.name).chmod(out.stat().st_mode & 0o666)  # Ray may run as another user
        seats = [Seat(i, n) for i, pair in enumerate(work) for n in range(_seats(*pair))]
        try:
            # Every lane gets one worker before any gets a second, so that few models are loaded.
            for seat in sorted(seats, key=lambda seat: seat.number):
                lane, need = work[seat.lane]
                paths = {path: weights.version(path) for path in need.paths}
                setting = Setting(installed, Path.cwd(), Path(marker.name), paths, _variables(need))
                place = {f"node:{ray.util.get_node_ip_address()}": 0.001} if need.here else {}
                sized = task.options(num_cpus=need.cpus, num_gpus=need.gpus, resources=place)
                tasks.append(sized.remote(board, seat, setting, cloudpickle.dumps(lane.start)))
            yield board, tasks
        except RayError as error:
            raise CogtracksError(
                "A worker failed. Check that every node has this version of cogtracks and enough "
                f"memory, and run the same command again. Ray says: {error}"
            ) from error
        finally:
            board.close.remote()
            ray.wait(tasks, num_returns=len(tasks) or 1, timeout=GRACE_SECONDS)
            ray.kill(board)
