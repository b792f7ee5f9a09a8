"""The place that holds a user's data: a file, a folder or a dataset on the Hub."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from cogtracks.data import rows
from cogtracks.errors import CogtracksError

_HUB = re.compile(
    r"(?:hf://(?:datasets/)?|https://huggingface\.co/datasets/)(?P<repo>[^/@]+/[^/@]+)"
    r"(?:(?:@|/(?:tree|blob|resolve)/)(?P<revision>[^/]+))?/?(?P<path>.*?)/?"
)


@dataclass(frozen=True)
class Store:
    """Some files, and a way to get each."""

    name: str
    """What results call it. It holds no local path."""
    shown: str
    """What messages call it."""
    sizes: Mapping[str, int]
    """The bytes in each file, by its path within the store."""
    path: Callable[[str], Path]
    single: bool = False
    """Whether the user named one file."""
    revision: str | None = None
    """The commit of a dataset on the Hub."""

    def where(self, name: str) -> str:
        """What messages call a file."""
        return self.shown if self.single else f"{self.shown}/{name}"

    def fetch(self, *names: str) -> list[Path]:
        """The files on this machine. Too much is refused before any is read."""
        if sum(self.sizes[name] for name in names) > rows.MAX_BYTES:
            raise CogtracksError(
                f"{self.shown}: the data is over the limit of {rows.MAX_BYTES >> 20} MB. "
                "Use a part of it."
            )
        return [self.path(name) for name in names]


def locate(source: str | Path) -> Store:
    """The store at a path or a Hub address."""
    if match := _HUB.fullmatch(str(source)):
        return _on_hub(match["repo"], match["revision"], match["path"])
    path = Path(source).expanduser()
    if path.is_dir():
        sizes = {file.relative_to(path).as_posix(): file.stat().st_size for file in _walk(path)}
        return Store(path.resolve().name, str(path), dict(sorted(sizes.items())), path.joinpath)
    if not path.exists():
        hint = "" if path.suffix else " Give a Hub dataset as hf://datasets/OWNER/NAME."
        raise CogtracksError(f"{source}: No such file or folder.{hint}")
    return Store(path.name, str(path), {path.name: path.stat().st_size}, lambda _: path, True)


def _walk(top: Path) -> Iterator[Path]:
    """The files below a folder, but for hidden ones and Excel's locks."""
    for folder, inner, names in os.walk(top):
        inner[:] = [name for name in inner if not name.startswith(".")]
        paths = (Path(folder, name) for name in names if not name.startswith((".", "~$")))
        yield from filter(Path.is_file, paths)


def _on_hub(repo: str, revision: str | None, path: str) -> Store:
    from huggingface_hub import HfApi

    api, shown = HfApi(), f"hf://datasets/{repo}/{path}".rstrip("/")
    with _asking(shown):
        info = api.dataset_info(repo, revision=revision, files_metadata=True)
    every = {file.rfilename: file.size or 0 for file in info.siblings or ()}
    single = path in every
    top = path.rpartition("/")[0] if single else path
    sizes = {
        name.removeprefix(top).lstrip("/"): size
        for name, size in sorted(every.items())
        if name == path or name.startswith(f"{path}/".lstrip("/"))
    }
    if not sizes:
        raise CogtracksError(f"{shown}: No such file or folder.")

    def download(name: str) -> Path:
        with _asking(shown):
            whole = f"{top}/{name}".lstrip("/")
            return Path(api.hf_hub_download(repo, whole, repo_type="dataset", revision=info.sha))

    return Store(shown, shown, sizes, download, single, info.sha)


@contextmanager
def _asking(shown: str) -> Iterator[None]:
    from huggingface_hub.errors import HfHubHTTPError
    from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

    try:
        yield
    except HfHubHTTPError as error:
        raise CogtracksError(
            f"{shown}: the Hub answered {error.response.status_code}. Check the name and revision. "
            "For a private or gated dataset, run `hf auth login` or set HF_TOKEN."
        ) from error
    except (httpx.HTTPError, OSError, ValueError) as error:
        raise CogtracksError(
            f"{shown}: it could not be fetched ({error!s:.200}). With no connection, "
            "give the folder that `hf download --repo-type dataset --local-dir` makes."
        ) from error
