"""Makes sure that a worker's node would give the results that the driver's would."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from importlib.metadata import entry_points, version
from importlib.util import find_spec
from pathlib import Path

from cogtracks import weights
from cogtracks.errors import CogtracksError

_LIBRARIES = ("inspect_ai", "numpy", "peft", "torch", "transformers")


@dataclass(frozen=True)
class Setting:
    """The driver's surroundings."""

    software: Mapping[str, str]
    folder: Path
    """The working folder."""
    marker: Path
    """A new file in the output folder."""
    paths: Mapping[Path, str]
    """The version of each file or folder that will be read."""
    variables: Mapping[str, str] = field(default_factory=dict, repr=False)

    def enter(self) -> None:
        """Take up the working folder and the variables, and check the rest.

        Raises:
            CogtracksError: If this node differs.
        """
        if found := differences(software(), self.software):
            raise CogtracksError(
                f"Its software is not the driver's ({found}). Install the same on every node."
            )
        for name in addresses():  # or the driver's key might go to a server of the node's choosing
            del os.environ[name]
        os.environ.update(self.variables)
        with suppress(OSError):  # only relative paths need it, and they are checked below
            os.chdir(self.folder)
        if not os.access(self.marker, os.W_OK):
            raise CogtracksError(
                f"It cannot write to the driver's {self.marker.parent}. "
                "Put --out in storage that every node mounts at the same path."
            )
        for path, expected in self.paths.items():
            if not path.exists() or weights.version(path) != expected:
                raise CogtracksError(
                    f"{self.folder / path} is missing there, or is not the driver's. "
                    "Put it in storage that every node mounts at the same path."
                )


def addresses() -> list[str]:
    """The environment variables that say where a provider's server is."""
    return [name for name in os.environ if name.endswith("_BASE_URL")]


def software() -> dict[str, str]:
    """Libraries' versions, and digests of the code and data of cogtracks and of each plugin."""
    found = {name: version(name).partition("+")[0] for name in _LIBRARIES}
    for package in {entry.module.partition(".")[0] for entry in entry_points(group="cogtracks")}:
        hashes = sorted(sha256(path.read_bytes()).digest() for path in _sources(package))
        found[package] = sha256(b"".join(hashes)).hexdigest()[:12]
    return found


def differences(own: Mapping[str, object], other: Mapping[str, object]) -> str:
    """In words. Empty if there is none."""
    return "; ".join(
        f"{name}: {own.get(name, 'none')} against {other.get(name, 'none')}"
        for name in sorted({*own, *other})
        if own.get(name) != other.get(name)
    )


def _sources(package: str) -> Iterator[Path]:
    spec = find_spec(package)
    if spec and spec.origin and not spec.submodule_search_locations:
        yield Path(spec.origin)
    for top in (spec and spec.submodule_search_locations) or ():
        for folder, _, names in os.walk(top, followlinks=True):
            yield from (Path(folder, name) for name in names if name.endswith((".py", ".yaml")))
