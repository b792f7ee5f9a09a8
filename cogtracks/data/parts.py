"""Chooses the files of one subset and split, from a folder or a Hub dataset."""

import re
from collections.abc import Collection, Mapping
from fnmatch import fnmatchcase
from typing import Any, TypeVar

import yaml

from cogtracks.data.files import SUFFIXES
from cogtracks.data.options import Data
from cogtracks.data.store import Store
from cogtracks.errors import CogtracksError

T = TypeVar("T")
_SPLIT = re.compile(r"(?<![a-z])(?:train|validation|dev|test)(?![a-z])")
_NOT_DATA = ("dataset_info.json", "dataset_infos.json", "eval.yaml")


def choose(store: Store, data: Data, preferred: Collection[str] = ()) -> list[str]:
    """The files to read. Where there are several subsets or splits, one must be named.

    They are those of the dataset's card. With none, a file's name gives its split.
    """
    if store.single:
        if data.subset or data.split:
            raise CogtracksError(f"{store.shown} is one file. Leave out --subset and --split.")
        return list(store.sizes)
    names = [n for n in store.sizes if n.lower().endswith(SUFFIXES) and n not in _NOT_DATA]
    inside = [name for name in names if name.partition("/")[0] in preferred]
    configs = _configs(store)
    if inside and not configs.keys() & set(preferred) and not data.subset:
        names, configs = inside, {}
    defaults = [name for name, config in configs.items() if config.get("default")]
    favoured = [*preferred, *defaults, "default"]
    config = _one(store, "subset", configs or {"default": {}}, data.subset, favoured)
    chosen = _one(store, "split", _splits(config, names), data.split, preferred)
    if not chosen:
        raise CogtracksError(f"{store.shown} holds no file that ends in {', '.join(SUFFIXES)}.")
    return chosen


def _configs(store: Store) -> dict[str, dict[str, Any]]:
    card = store.fetch("README.md")[0].read_bytes() if "README.md" in store.sizes else b""
    head = re.match(rb"(?s)\s*---(.*?)\n---", card.removeprefix(b"\xef\xbb\xbf"))
    try:
        configs = ((head and yaml.safe_load(head[1])) or {}).get("configs") or []
        return {str(config["config_name"]): config for config in configs}
    except (AttributeError, KeyError, TypeError, yaml.YAMLError) as error:
        raise CogtracksError(
            f"{store.where('README.md')}: its configs cannot be read. Name a data file instead."
        ) from error


def _splits(config: Mapping[str, Any], names: list[str]) -> dict[str, list[str]]:
    folder = f"{config.get('data_dir', '')}/".lstrip("./")
    names = [name for name in names if name.startswith(folder)]
    splits: dict[str, list[str]] = {}
    for entry in _list(config.get("data_files") or []):
        part = entry if isinstance(entry, dict) else {"split": "train", "path": entry}
        patterns = [folder + p.removeprefix("./").replace("**/", "*") for p in _list(part["path"])]
        found = (name for name in names if any(fnmatchcase(name, p) for p in patterns))
        splits.setdefault(str(part["split"]), []).extend(found)
    for name in () if splits else names:
        split = _SPLIT.search(name.lower())
        splits.setdefault(split[0] if split else "train", []).append(name)
    return splits or {"train": []}


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _one(
    store: Store, kind: str, parts: Mapping[str, T], named: str | None, favoured: Collection[str]
) -> T:
    name = named or next(n for n in [*favoured, *parts] if n in parts)
    if name not in parts or not (named or name in favoured or len(parts) == 1):
        lack = f"no {kind} called {named}" if named else f"several {kind}s"
        raise CogtracksError(
            f"{store.shown} has {lack}. Give --{kind} one of: {', '.join(parts):.400}."
        )
    return parts[name]
