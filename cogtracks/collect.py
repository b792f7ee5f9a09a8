"""Finds and reads logs, whichever harness wrote them."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import BadZipFile

from cogtracks.adapters.lm_files import read_results
from cogtracks.errors import CogtracksError
from cogtracks.log import SUFFIX, Log

_INSPECT = ("*.eval", "????-??-??T*.json")
_LM_EVAL = "*_????-??-??T*.json"


def read_logs(paths: Iterable[str | Path]) -> list[Log]:
    """The cogtracks logs in some files and folders. Other tasks' logs are passed over."""
    logs = []
    for path in map(Path, paths):
        if not path.exists():
            raise CogtracksError(f"{path} does not exist.")
        files = sorted(path.rglob("*")) if path.is_dir() else [path]
        found = [log for file in files for log in _read(file)]
        if not found:
            raise CogtracksError(f"{path} holds no log of a cogtracks subtask.")
        logs += found
    return logs


def _read(file: Path) -> Iterator[Log]:
    try:
        if file.name.endswith(SUFFIX):
            yield Log.model_validate_json(file.read_bytes()).model_copy(update={"transcript": []})
        elif any(map(file.match, _INSPECT)):
            from cogtracks.adapters.inspect_log import read_inspect_log

            yield from read_inspect_log(str(file))
        elif file.match(_LM_EVAL):
            yield from read_results(file)
    except (BadZipFile, KeyError, OSError, ValueError) as error:
        raise CogtracksError(f"{file} is damaged ({error!r:.120}). Move it away.") from error
