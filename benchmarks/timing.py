"""What a command costs as a whole process. Every benchmark measures with this."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from tempfile import TemporaryFile

TAIL = 4000


@dataclass(frozen=True)
class Cost:
    """The cost of one run."""

    wall: float
    """Seconds from start to exit."""
    cpu: float
    """User and system seconds, with those of the children that it waited for."""
    memory: int
    """Peak resident bytes of its largest process."""

    def __str__(self) -> str:
        """Three cells of a Markdown table."""
        return f"{self.wall:.2f} s | {self.cpu:.2f} s | {self.memory / 2**20:,.0f} MB"


def run(command: list[str], **popen) -> Cost:
    """Run a command to its end. `popen` goes to `subprocess.Popen`: `cwd`, `env`, `stdout`...

    Raises:
        RuntimeError: If it fails. The message ends with the last of its output.
    """
    with TemporaryFile() as output, TemporaryFile() as figures:
        # A child's peak memory starts from its parent's, so a small process starts the command.
        starter = [sys.executable, "-I", "-S", __file__, str(figures.fileno()), *command]
        streams = {"stdout": output, "stderr": output} | popen
        if status := subprocess.call(starter, pass_fds=[figures.fileno()], **streams):
            output.seek(0)
            tail = output.read()[-TAIL:].decode(errors="replace")
            raise RuntimeError(f"{' '.join(map(str, command))} exited with {status}:\n{tail}")
        figures.seek(0)
        wall, cpu, memory = figures.read().split()
    return Cost(float(wall), float(cpu), int(memory))


def median(costs: Iterable[Cost]) -> Cost:
    """The median of each figure."""
    wall, cpu, memory = map(statistics.median, zip(*map(astuple, costs), strict=True))
    return Cost(wall, cpu, round(memory))


def _start(figures: int, command: list[str]) -> int:
    start = time.perf_counter()
    _, status, used = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    wall, unit = time.perf_counter() - start, 1 if sys.platform == "darwin" else 1024
    os.write(figures, f"{wall} {used.ru_utime + used.ru_stime} {used.ru_maxrss * unit}".encode())
    return os.waitstatus_to_exitcode(status)


if __name__ == "__main__":
    sys.exit(_start(int(sys.argv[1]), sys.argv[2:]))
