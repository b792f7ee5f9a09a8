"""Sends a folder to the Hugging Face Hub."""

import glob
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from huggingface_hub import HfApi
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import httpx, validate_repo_id  # type: ignore[attr-defined]

from cogtracks.errors import CogtracksError

Kind = Literal["dataset", "space"]
_STARTERS = {".gitattributes", "README.md", "index.html", "style.css"}
"""What the Hub itself puts in a new dataset or static Space."""


@dataclass(frozen=True)
class Upload:
    """What was sent, or what a dry run would send. Its string is a summary for the user."""

    repo: str
    kind: Kind
    public: bool
    files: dict[str, int]
    """The size in bytes of each file, by its path in the repository."""
    url: str | None = None
    """None after a dry run."""
    revision: str | None = None
    """The commit that holds the files. None after a dry run."""

    def __str__(self) -> str:
        target = f"the {'public' if self.public else 'private'} {self.kind} {self.repo}"
        lines = [f"{size:>12,} bytes  {name}" for name, size in self.files.items()]
        if self.url is None:
            return "\n".join([f"Would send to {target}:", *lines, "Dry run: nothing was sent."])
        return "\n".join([f"Sent to {target}:", *lines, f"{self.url} (revision {self.revision})"])


def publish(
    folder: Path,
    repo: str,
    *,
    kind: Kind,
    include: Sequence[str],
    mark: str,
    public: bool = False,
    dry_run: bool = False,
) -> Upload:
    """Creates the repository if it is new, and uploads part of a folder to it.

    Args:
        folder: The folder that becomes the repository's root.
        repo: The repository, as `owner/name`.
        kind: A dataset, or a static Space.
        include: Paths or shell patterns, in which `*` also matches `/`. Only the files that
            match are sent, and a file in the repository that matches and is not sent is deleted.
        mark: The file by which an earlier upload is known. A repository that lacks it, and holds
            other work, is refused.
        public: Whether anyone may see the repository. One that exists must be so already.
        dry_run: Only list the files, and contact nothing.
    """
    _check_name(repo)
    files = _files(folder, include)
    if dry_run:
        return Upload(repo, kind, public, files)
    api = HfApi()
    try:
        sdk = "static" if kind == "space" else None
        url = api.create_repo(
            repo, repo_type=kind, private=not public, space_sdk=sdk, exist_ok=True
        )
        _check_visibility(repo, api.repo_info(repo, repo_type=kind).private, public)
        _check_contents(repo, api.list_repo_files(repo, repo_type=kind), mark)
        commit = api.upload_folder(
            repo_id=repo,
            repo_type=kind,
            folder_path=folder,
            allow_patterns=[glob.escape(name) for name in files],
            delete_patterns=list(include),
            commit_message="Publish with cogtracks",
        )
    except (httpx.HTTPError, ValueError) as error:
        raise CogtracksError(f"Could not publish {repo}. {_explain(error, repo)}") from error
    return Upload(repo, kind, public, files, str(url), commit.oid)


def _check_name(repo: str) -> None:
    remedy = f"{repo!r} is not a Hub repository's name. Give it as owner/name."
    if repo.count("/") != 1:
        raise CogtracksError(remedy)
    try:
        validate_repo_id(repo)
    except ValueError as error:
        raise CogtracksError(f"{remedy} {error}") from error


def _files(folder: Path, include: Sequence[str]) -> dict[str, int]:
    found = {p.relative_to(folder).as_posix(): p for p in sorted(folder.rglob("*")) if p.is_file()}
    chosen = {n: p for n, p in found.items() if any(fnmatchcase(n, each) for each in include)}
    if not chosen:
        raise CogtracksError(f"{folder} holds nothing to publish. Build it first.")
    if links := [path for path in chosen.values() if path.is_symlink()]:
        raise CogtracksError(f"{links[0]} is a link to another file. Replace it with a copy.")
    return {name: path.stat().st_size for name, path in chosen.items()}


def _check_visibility(repo: str, private: bool | None, public: bool) -> None:
    if not private and not public:
        raise CogtracksError(
            f"{repo} exists and is public, so nothing was sent. "
            "Pass --public to publish there, or choose another name."
        )
    if private and public:
        raise CogtracksError(
            f"{repo} exists and is private, so nothing was sent. "
            "Leave out --public, or make it public in its settings on the Hub."
        )


def _check_contents(repo: str, held: list[str], mark: str) -> None:
    if mark not in held and (others := set(held) - _STARTERS):
        raise CogtracksError(
            f"{repo} holds other work ({min(others)}), so nothing was sent. Choose another name."
        )


def _explain(error: Exception, repo: str) -> str:
    if isinstance(error, httpx.TransportError):
        return f"The Hub did not answer ({error}). Check the connection and try again."
    if not isinstance(error, HfHubHTTPError):
        return str(error)
    status = error.response.status_code
    if status in (401, 403):
        return (
            f"The Hub refused ({status}). Run `hf auth login`, or set HF_TOKEN, "
            f"with a token that may write to {repo.partition('/')[0]}."
        )
    return f"The Hub answered {status}: {error.server_message or error.response.reason_phrase}"
