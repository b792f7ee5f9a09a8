"""How much of the study a size runs, and the most that it can cost."""

from dataclasses import dataclass
from math import ceil, log2

from cogtracks.governability.corrections import FORMATS
from cogtracks.governability.domain import SCAFFOLDS, SPLITS
from cogtracks.registry import facts

DISSENT_SAMPLES = 6
"""Further samples per run, for a model that shows neither states nor log-probabilities."""


@dataclass(frozen=True)
class Budget:
    """A size's entry in registry.yaml."""

    items: int
    """Test items per domain."""
    levels: list[int]
    samples: int
    """Runs per test item at the sampling temperature."""
    rollouts: bool
    """Whether commitment and collapse come from sampled rollouts, or from single greedy ones."""
    corrected: list[str]
    """The decodings under which corrections are tried."""
    deep: int
    """One test item in so many is followed to its collapse and horizon."""

    @classmethod
    def of(cls, size: str) -> "Budget":
        """The budget of quick, standard or full."""
        return cls(**facts()["governability"]["sizes"][size])

    @property
    def decodings(self) -> list[str]:
        """Those that are tested, and so need a fit and thresholds."""
        return ["greedy", "sampled"] if self.samples else ["greedy"]

    def api_calls(self, items: int) -> tuple[int, int]:
        """The fewest and the most calls that a domain with so many test items makes to an API.

        The fewest are for a model that gives log-probabilities and is always right, and the
        most for one that gives none and is always wrong.
        """
        fit, calibration = (share(items, split) for split in ("fit", "calibration"))
        watched = len(self.decodings) * (fit + calibration) + (1 + self.samples) * items
        always = watched + (1 + len(SCAFFOLDS) + 2) * items
        trials = len(FORMATS) * fit + (len(FORMATS) + 1) * len(self.corrected) * items
        return always + len(self.corrected) * items, always + DISSENT_SAMPLES * watched + trials


def share(items: int, split: str) -> int:
    """The size of a split that goes with so many test items."""
    return ceil(items * SPLITS[split] / SPLITS["test"])


def delays(room: int) -> list[int]:
    """0, 1, 2, 4 and so on, up to `room` tokens."""
    return [0, *(2**power for power in range(int(log2(room)) + 1 if room > 0 else 0))]
