"""A local model's files: which version they are, and that they need no unpickling."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import EntryNotFoundError

from cogtracks.errors import CogtracksError

_ADAPTER = "adapter_model.safetensors"


def locate(source: str, revision: str | None = None) -> Path | None:
    """A file or folder itself, or where a Hub repository that has been loaded is cached."""
    if Path(source).expanduser().exists():
        return Path(source).expanduser()
    with suppress(ValueError):
        for name in ("config.json", "adapter_config.json"):
            if isinstance(found := try_to_load_from_cache(source, name, revision=revision), str):
                return Path(found).parent
    return None


def version(place: Path) -> str:
    """A cached repository's commit, or else a digest of the files' names, sizes and times."""
    if place.parent.name == "snapshots" and place.parent.parent.name.startswith("models--"):
        return place.name
    facts = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in _files(place)]
    return sha256(repr(facts).encode()).hexdigest()[:12]


def last_change(place: Path) -> float:
    """When any of the files was last written, moved or linked."""
    return max(max(p.stat().st_mtime, p.lstat().st_ctime) for p in [place, *_files(place)])


def refuse_pickled_adapter(source: str, revision: str | None = None) -> None:
    """transformers and peft would fall back on `adapter_model.bin`, whatever they are told."""
    with suppress(EntryNotFoundError):
        folder = Path(source)
        file = folder / _ADAPTER if folder.is_dir() else None
        if (file or Path(hf_hub_download(source, _ADAPTER, revision=revision))).exists():
            return
    raise CogtracksError(f"{source} has no {_ADAPTER}. Pickled weights are not loaded.")


def _files(place: Path) -> list[Path]:
    return sorted(p for p in place.iterdir() if p.is_file()) if place.is_dir() else [place]
