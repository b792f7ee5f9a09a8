"""Reads the items of a dataset that `cogtracks data build` wrote."""

import json
from collections.abc import Callable
from contextlib import suppress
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
    """By config and split. A subtask's splits are the sizes, and a domain also has `quick_fit` and
    the like."""
    card: str = ""
    """The SHA-256 of the card as it was built. Its publisher may add to it."""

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

    def items(self, subtask: Subtask, split: str) -> list[Item]:
        """The items in one of a subtask's splits."""
        if subtask.name not in self.manifest.configs:
            raise MissingFieldsError(
                f"{self.store.name} was built without this subtask. Run it without --data."
            )
        part = self.manifest.configs[subtask.name].get(split)  # a split with no items is left out
        lines = self.checked(part).splitlines() if part else []
        return [json.loads(json.loads(line)["item"]) for line in lines]

    def verified(
        self, subtask: Subtask, size: str, fingerprint: Callable[[Subtask, list[Item]], str]
    ) -> list[Item]:
        """A size's items, if the installed subtask makes the published prompts of them."""
        items = self.items(subtask, size)
        # Items that are laid out for another version's solver may lack what this one reads.
        with suppress(LookupError, TypeError):
            if fingerprint(subtask, items) == self.manifest.configs[subtask.name][size].fingerprint:
                return items
        raise CogtracksError(
            f"{self.store.shown} was built by cogtracks {self.manifest.cogtracks}, whose "
            f"{subtask.name} has other prompts or scoring. Install that version, or use a "
            "revision that this one built."
        )
