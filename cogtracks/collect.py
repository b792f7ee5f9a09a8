"""Finds and reads logs, whichever harness wrote them."""

import gc
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile

from cogtracks.adapters.lm_files import read_results, read_samples
from cogtracks.errors import CogtracksError
from cogtracks.log import SUFFIX, Exchange, Log, look_up

_INSPECT = ("*.eval", "????-??-??T*.json")
_LM_EVAL = "*_????-??-??T*.json"


def read_logs(paths: Iterable[str | Path]) -> list[Log]:
    """The cogtracks logs in some files and folders. Other tasks' logs are passed over."""
    logs = []
    for path in map(Path, paths):
        if not path.exists():
            raise CogtracksError(f"{path} does not exist.")
        files = sorted(path.rglob("*")) if path.is_dir() else [path]
        found = [log for file in files for log in _uncollected(_read(file))]
        if not found:
            raise CogtracksError(f"{path} holds no log of a cogtracks subtask.")
        logs += found
    return logs


def exchanges(log: Log, items: Collection[str]) -> list[Exchange]:
    """The calls made for some of a log's items, in their order."""
    transcript, source = log.transcript, log.source or ""  # Inspect's may be a URL
    with _naming(source):
        if source.endswith(SUFFIX):
            transcript = look_up(Path(source), items)
        elif source.endswith(".jsonl"):
            transcript = [call for _, calls in read_samples(Path(source)) for call in calls]
        elif source:
            from cogtracks.adapters.inspect_log import read_sample

            return [call for item in items for call in read_sample(source, item)]
        return [Exchange.model_validate(call) for call in transcript if call["item"] in items]


def _uncollected(logs: Iterator[Log]) -> list[Log]:
    """Parsing makes a great many short-lived objects, and tracing them would double its time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        return list(logs)
    finally:
        if collecting:
            gc.enable()


def _read(file: Path) -> Iterator[Log]:
    with _naming(file):
        if file.name.endswith(SUFFIX):
            log = Log.model_validate_json(file.read_bytes())
            yield log.model_copy(update={"transcript": [], "usage": log.cost, "source": str(file)})
        elif any(map(file.match, _INSPECT)):
            from cogtracks.adapters.inspect_log import read_inspect_log

            yield from read_inspect_log(str(file))
        elif file.match(_LM_EVAL):
            yield from read_results(file)


@contextmanager
def _naming(file: str | Path) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, LookupError, OSError, ValueError) as error:
        raise CogtracksError(f"{file} is damaged ({error!r:.120}). Move it away.") from error
