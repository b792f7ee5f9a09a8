"""One subtask's run on one model, in a form that belongs to neither harness."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, Field

from cogtracks.form import Reply
from cogtracks.keys import hide

SUFFIX = ".cogtracks.json"


class Exchange(BaseModel):
    """One call to a model, as a transcript holds it."""

    item: str
    draw: int
    question: str
    turns: list[tuple[str, str]]
    reply: Reply
    reused_from: str | None = None
    """The subtask that made the call, if another did."""


def written(calls: Sequence[Mapping[str, Any]]) -> dict[str, float]:
    """The cost of a transcript, where no tokens were counted. A reused reply has no characters."""
    made = [call for call in calls if not call.get("reused_from")]
    return {
        "calls": len(calls),
        "input_characters": sum(len(text) for call in made for _, text in call["turns"]),
        "output_characters": sum(len(call["reply"]["text"]) for call in made),
        **({"reused": len(calls) - len(made)} if len(made) < len(calls) else {}),
    }


def look_up(path: Path, items: Collection[str]) -> list[dict[str, Any]]:
    """Some items' calls in a saved log. The rest of its transcript is not parsed."""
    text, decoder = path.read_text("utf-8"), json.JSONDecoder()
    wanted = "|".join(re.escape(json.dumps(item, ensure_ascii=False)) for item in items)
    starts = re.finditer(rf'{{\s*"item":\s*(?:{wanted})', text)
    return [decoder.raw_decode(text, start.start())[0] for start in starts]


class Log(BaseModel):
    """What results are made from. Saved as JSON, it is also the log of `cogtracks lm-eval`."""

    format: Literal[1] = 1
    model: str
    subtask: str
    harness: str
    settings: dict[str, Any]
    """Everything in which two runs must agree to belong to one profile."""
    created: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))
    fingerprint: str | None = None
    """The subtask's version, a hyphen, and a hash of its items and prompts."""
    expected: int = 0
    """The records of a finished run."""
    records: list[tuple[str, dict[str, float]]] = []
    error: str | None = None
    """What stopped the run."""
    skipped: str | None = None
    """Why the data gave the subtask nothing to ask."""
    transcript: list[dict[str, Any]] = []
    """Every prompt and reply, where the harness keeps no log of its own."""
    usage: dict[str, float] = Field(default={}, exclude=True)
    """What the harness counted for the finished items."""
    source: str | None = Field(default=None, exclude=True)
    """The file in which the prompts and replies can be looked up."""

    @property
    def cost(self) -> dict[str, float]:
        """The finished items' calls, those of them `reused`, and the rest's tokens or text."""
        return self.usage or written(self.transcript)

    @property
    def unfinished(self) -> str | None:
        """Why the run is incomplete, or None if it is whole."""
        if self.skipped or (len(self.records) >= max(self.expected, 1) and not self.error):
            return None
        # Results get shared, and a provider's error may quote a key or a server's address.
        error = hide(" ".join((self.error or "").split()))[:200]
        cause = f" ({error})" if error else ""
        done = f"{len(self.records)} of {self.expected} items finished"
        done = "The run stopped short" if 0 < self.expected == len(self.records) else done
        return f"{done}{cause}. Run the same command again to resume."

    def filed(self, path: Path) -> "Log":
        """The log without its transcript, which is left to be looked up in `path`."""
        return self.model_copy(update={"transcript": [], "usage": self.cost, "source": str(path)})

    def save(self, path: Path) -> None:
        """Write the log, all at once or not at all."""
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_text(self.model_dump_json(), "utf-8")
        partial.replace(path)
