"""Reads the items of a dataset that `cogtracks data build` wrote."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Literal

from pydantic import BaseModel, ValidationError

from cogtracks.data.store import Store
from cogtracks.errors import CogtracksError
from cogtracks.subtask import Item, MissingFieldsError, Subtask

MANIFEST = "cogtracks.json"


class Part(BaseModel):
    """One split of one config."""

    file: str
    rows: int
    sha256: str
    fingerprint: str | None = None
    """Of a subtask's version, items and prompts, as results record it."""


class Manifest(BaseModel):
    """What a built dataset holds."""

    format: Literal[1] = 1
    cogtracks: str
    data: str
    """`bank`, or the name of the user's data."""
    data_hash: str
    configs: dict[str, dict[str, Part]]
    """By config and split. A subtask's splits are the sizes."""

    @property
    def parts(self) -> dict[str, Part]:
        """Each file's part, by the file's name."""
        return {part.file: part for splits in self.configs.values() for part in splits.values()}


@dataclass(frozen=True)
class Published:
    """A built dataset, in a folder or on the Hub."""

    store: Store

    @cached_property
    def manifest(self) -> Manifest:
        """Its table of contents."""
        try:
            return Manifest.model_validate_json(self.store.fetch(MANIFEST)[0].read_bytes())
        except ValidationError as error:
            raise CogtracksError(
                f"{self.store.where(MANIFEST)} is damaged, or is from a later cogtracks. "
                "Upgrade cogtracks, or build the dataset again."
            ) from error

    def checked(self, part: Part) -> bytes:
        """A file's contents, which must be as they were built."""
        there = part.file in self.store.sizes
        content = self.store.fetch(part.file)[0].read_bytes() if there else b""
        if sha256(content).hexdigest() != part.sha256:
            raise CogtracksError(
                f"{self.store.where(part.file)} is missing, or has changed since it was built. "
                "Build or fetch the dataset again."
            )
        return content

    def items(
        self,
        subtask: Subtask,
        size: str,
        limit: int | None,
        fingerprint: Callable[[Subtask, list[Item]], str],
    ) -> list[Item]:
        """A subtask's items. A limit above the size's reaches into a larger one that extends it."""
        splits = self.manifest.configs.get(subtask.name, {})
        if size not in splits:
            raise MissingFieldsError(
                f"{self.store.name} does not hold this subtask. Run it without --data."
            )
        items = self._items(splits[size])
        try:
            same = fingerprint(subtask, items) == splits[size].fingerprint
        except (LookupError, TypeError):  # the items are laid out for another version's solver
            same = False
        if not same:
            raise CogtracksError(
                f"{self.store.shown} was built by cogtracks {self.manifest.cogtracks}, whose "
                f"{subtask.name} has other prompts or scoring. Install that version, or use a "
                "revision that this one built."
            )
        for part in splits.values():
            if limit and len(items) < min(limit, part.rows):
                longer = self._items(part)
                items = longer if longer[: len(items)] == items else items
        return items[:limit]

    def _items(self, part: Part) -> list[Item]:
        return [json.loads(json.loads(line)["item"]) for line in self.checked(part).splitlines()]
