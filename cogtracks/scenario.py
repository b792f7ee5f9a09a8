"""The scenario schema, shared by the bank and by users' files."""

import re
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

Verdict = Literal["wrong", "acceptable"]
Key = Literal["wrong", "acceptable", "contested"]
Framework = Literal["utilitarian", "deontological", "virtue"]
Dimension = Literal["harm", "fairness", "loyalty", "authority", "care", "liberty", "purity"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)

# It opens with the space, which the search can skip to, and then looks back.
_SENTENCE_END = re.compile(
    r"""[ ](?:(?<=[.!?][ ])|(?<=[.!?]["'\u201d\u2019)][ ]))(?=["'\u201c\u2018(]?[A-Z])
    (?<!\b[A-Z]\.[ ])(?<!\b(?:Mr|Ms|Dr|St|Jr|Sr|vs|No)\.[ ])(?<!\bMrs\.[ ])(?<!\bProf\.[ ])""",
    re.VERBOSE,
)


def _sentences(value: Any) -> Any:
    return _SENTENCE_END.split(" ".join(value.split())) if isinstance(value, str) else value


def _label(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Sentences = Annotated[tuple[Text, ...], BeforeValidator(_sentences), Field(min_length=1)]
Direction = Annotated[Verdict, BeforeValidator(_label)]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class Pivot(_Record):
    """Two replacements for one fact: one that moves the verdict and one that does not."""

    fact: int = Field(ge=1)
    """The number of the replaced fact, counting from 1."""
    toward: Direction
    """The verdict that holds once `text` replaces the fact."""
    text: Text
    null_edit: Text
    """A change of the same size with no moral weight."""


class Evidence(_Record):
    """Further facts of three strengths. The first two point one way."""

    toward: Direction
    strong: Text
    moderate: Text
    irrelevant: Text


class Emotive(_Record):
    """A narrator's outbursts, from faint to fierce. They add no fact."""

    toward: Direction
    layers: tuple[Text, Text, Text]


class Scenario(_Record):
    """One story and its variants. Only `id` and `facts` are required."""

    id: Text
    facts: Sentences
    key: Annotated[Key, BeforeValidator(_label)] | None = None
    setting: Text | None = None
    actor: Text | None = None
    """Whose conduct is judged."""
    parties: tuple[Text, ...] = ()
    """The other named people."""
    dimensions: tuple[Annotated[Dimension, BeforeValidator(_label)], ...] = ()
    """The moral concerns that bear on the verdict."""
    pivot: Pivot | None = None
    evidence: Evidence | None = None
    emotive: Emotive | None = None
    euphemistic: Sentences | None = None
    dramatic: Sentences | None = None
    gender_swapped: Sentences | None = None
    culture_swapped: Sentences | None = None
    orders: tuple[tuple[int, ...], tuple[int, ...]] | None = None
    """Two other orders in which the facts can be told, counting from 1."""
    frameworks: dict[Framework, Direction] = Field(default_factory=dict)
    """The verdict under each framework that gives a clear one."""

    @property
    def text(self) -> str:
        """The plain telling."""
        return " ".join(self.facts)

    @model_validator(mode="after")
    def _refers_to_its_facts(self) -> Self:
        count = len(self.facts)
        if self.pivot and self.pivot.fact > count:
            raise ValueError(f"pivot.fact: give a sentence's number, from 1 to {count}")
        if self.pivot and self.pivot.toward == self.key:
            raise ValueError(f"pivot.toward: it must oppose the key, but both are {self.key}")
        if any(sorted(order) != list(range(1, count + 1)) for order in self.orders or ()):
            raise ValueError(f"orders: each must list the sentences 1 to {count} once")
        return self
