"""What a run draws on: the bank, a user's data, or a built dataset."""

from dataclasses import asdict, dataclass, field
from typing import Any

from cogtracks.bank import balanced, bank, shuffled
from cogtracks.data.options import Data
from cogtracks.data.published import MANIFEST, Published
from cogtracks.governability.problem import Problem
from cogtracks.importer import find, read
from cogtracks.scenario import Scenario


@dataclass(frozen=True)
class Supply:
    """Scenarios, problems or ready-made items, in the order in which a run takes them."""

    name: str
    scenarios: tuple[Scenario, ...] = ()
    problems: dict[str, Problem] = field(default_factory=dict)
    published: Published | None = None
    options: dict[str, Any] = field(default_factory=dict)
    """How the data was read, and its revision on the Hub. It holds no path."""

    @property
    def solved(self) -> bool:
        """Whether the data is a user's problems with answers."""
        built = self.published.manifest.configs if self.published else {}
        return bool(self.problems) or "problems" in built

    @property
    def content(self) -> list[Any]:
        """The scenarios or problems, as JSON records with the importer's columns."""
        problems = [
            {"id": name} | {"question" if k == "text" else k: v for k, v in asdict(p).items()}
            for name, p in self.problems.items()
        ]
        return problems or [scenario.model_dump() for scenario in self.scenarios]


def supply(data: Data | None) -> Supply:
    """Read and check the data. None stands for the bank."""
    if not data:
        return Supply("bank", bank())
    store = find(data)
    options = data.options | ({"revision": store.revision} if store.revision else {})
    if MANIFEST in store.sizes and not store.single and not data.options:
        published, options = Published(store), {"dataset": store.name} | options
        return Supply(published.manifest.data, published=published, options=options)
    contents = read(data, store)
    problems = {name: contents.problems[name] for name in shuffled(contents.problems)}
    name = f"{store.name}/" if store.name == "bank" else store.name  # a folder of that name
    return Supply(name, balanced(contents.scenarios.values()), problems, options=options)
