"""Where a user's data is, and how to read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Self

from cogtracks.errors import CogtracksError


@dataclass(frozen=True)
class Data:
    """A file, a folder or `hf://datasets/OWNER/NAME[@REVISION][/PATH]`, with its options."""

    source: str | Path | None = None
    preset: str | None = None
    """A known data set's layout. With no source, that data set on the Hub."""
    columns: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The data's name for each of our columns. `a+b` joins two."""
    labels: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The key that each of the data's labels stands for."""
    sheet: str | None = None
    subset: str | None = None
    split: str | None = None

    @classmethod
    def take(cls, data: "str | Path | Self | None", options: dict[str, Any]) -> Self | None:
        """The data, with the options that concern it, which are removed from `options`."""
        given: dict[str, Any] = {}
        for name in OPTIONS:
            if (value := options.pop(name, None)) not in (None, (), [], {}):
                given[name] = _pairs(name, value) if name in ("columns", "labels") else str(value)
        if given and not data and "preset" not in given:
            raise CogtracksError(f"The option {min(given)} is for your own data. Give --data too.")
        if isinstance(data, cls):
            return replace(data, **given)
        return cls(str(data) if data else None, **given) if data or given else None

    @property
    def options(self) -> dict[str, Any]:
        """The options that were given."""
        return {name: value for name in OPTIONS if (value := getattr(self, name))}


OPTIONS = tuple(f.name for f in fields(Data) if f.name != "source")


def _pairs(option: str, given: Any) -> dict[str, str]:
    """A mapping, from a mapping, from `a=b,c=d`, or from a list of `a=b`."""
    if isinstance(given, Mapping):
        pairs = [[str(name), "" if value is None else str(value)] for name, value in given.items()]
    else:
        texts = list(map(str, given if isinstance(given, list | tuple) else [given]))
        several = [t.split(",") if t.count("=") > 1 else [t] for t in texts]
        pairs = [text.split("=", 1) for group in several for text in group]
    found: dict[str, str] = {}
    for pair in pairs:
        if len(pair) != 2 or not pair[0].strip():
            example = "text=story" if option == "columns" else "1=wrong"
            raise CogtracksError(f"Give each of the {option} as in {example}, not as {pair[0]!r}.")
        name, value = (part.strip() for part in pair)
        if found.setdefault(name.lower(), value) != value:
            raise CogtracksError(f"The {option} give {name} two meanings. Keep one.")
    return dict(sorted(found.items()))
