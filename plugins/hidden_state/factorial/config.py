"""The configuration file of a 2x2."""

from collections.abc import Hashable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)

from cogtracks.errors import CogtracksError
from cogtracks.plugins.hidden_state.factorial.lora import Recipe

BASE = "base"
"""What a family with no adapter is called."""
DOMAINS = "domains"
"""As an adapter's data: problems from the domain generators."""
Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_.-]{0,39}$")]
Texts = Annotated[
    list[str], BeforeValidator(lambda x: [x] if isinstance(x, str) else x), Field(min_length=1)
]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Family(_Section):
    """A base model: a Hub id or a folder."""

    model: str
    revision: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        return {"model": given} if isinstance(given, str) else given


class Adapter(_Section):
    """One kind of LoRA: trained on `data` once for each seed, or loaded."""

    data: str | None = None
    subset: str | None = None
    split: str = "train"
    columns: Annotated[Texts, Field(max_length=2)] | None = None
    """Those of the prompt and the completion, or one that holds a conversation."""
    families: Texts | None = None
    """The families that are trained on it, if not all."""
    load: dict[str, Texts] = {}
    """For each family, finished adapters. Each counts as one seed."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if not self.data and not self.load:
            raise ValueError("give data to train on, or adapters to load")
        if self.load and self.model_fields_set != {"load"}:
            raise ValueError("load takes no other key, as nothing is trained")
        return self


class Probe(_Section):
    """What every cell is asked."""

    domains: Texts = ["governability"]
    levels: Annotated[list[int], Field(min_length=1)] = [2, 3, 4]
    items: PositiveInt = 25
    """Test items per domain."""
    max_tokens: PositiveInt | None = None
    rollouts: bool = False
    detector: str = "tension"


class Config(_Section):
    """docs/factorial.md says what each key means."""

    families: Annotated[dict[Name, Family], Field(min_length=1)]
    adapters: Annotated[dict[Name, Adapter], Field(min_length=1)]
    seeds: PositiveInt = 3
    training: Recipe = Recipe()
    probe: Probe = Probe()
    device: str | None = None
    dtype: Literal["float32", "bfloat16"] | None = None
    four_bit: bool = False
    cache_gb: PositiveFloat = 1
    check_memory: bool = True

    @field_validator("training")
    @classmethod
    def _positive(cls, recipe: Recipe) -> Recipe:
        if low := [key for key, value in asdict(recipe).items() if not value > 0]:
            raise ValueError(f"{low[0]} must be above 0")
        return recipe

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if BASE in self.adapters:
            raise ValueError(f"{BASE} stands for no adapter. Give the adapter another name")
        for name, adapter in self.adapters.items():
            if unknown := {*(adapter.families or ()), *adapter.load} - set(self.families):
                raise ValueError(f"the adapter {name} names {min(unknown)}, which is no family")
        return self


class _Loader(yaml.SafeLoader):
    """Refuses a repeated key, which would drop a family or adapter unseen."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        keys = [key.value for key, _ in node.value]
        if repeated := [key for key in keys if keys.count(key) > 1]:
            raise yaml.MarkedYAMLError(None, None, f"{repeated[0]} stands twice", node.start_mark)
        return super().construct_mapping(node, deep)


def read_config(path: Path) -> Config:
    """The checked file."""
    try:
        return Config.model_validate(yaml.load(path.read_bytes(), _Loader))
    except yaml.YAMLError as error:
        raise CogtracksError(f"{path} cannot be read as YAML: {error}") from error
    except ValidationError as error:
        faults = (
            f"{'.'.join(map(str, e['loc'])) or 'the file'}: {_REWORDED.get(e['type'], e['msg'])}"
            for e in error.errors()
        )
        found = "; ".join(faults).replace("Value error, ", "")
        raise CogtracksError(f"{path}: {found}. docs/factorial.md lists the keys.") from error


_REWORDED = {
    "extra_forbidden": "there is no such key",
    "unexpected_keyword_argument": "there is no such key",
    "model_type": "it must hold keys and values",
    "string_pattern_mismatch": "a name has up to 40 small letters, digits, dots, _ and -",
}
