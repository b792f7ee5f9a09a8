"""Asks each baseline once per draw, however many subtasks use it.

Two subtasks share a question that both name `baseline`, and put in the same words about the same
item. Nothing else is shared, so replicates within a subtask stay apart. Nothing is shared between
runs either: a model that had changed in between would seem to have been moved by the conditions.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from cogtracks.dialogue import Steps, converse
from cogtracks.form import Form, Question, Reply
from cogtracks.plan import digest
from cogtracks.readout.sampled import read
from cogtracks.subtask import Item, Replies, Subtask

BASELINE = "baseline"
_SUFFIX = ".baselines"


@dataclass(frozen=True)
class Baseline(Question):
    """The baseline of the item `of`, for a subtask that asks it under another item or name."""

    of: str = field(kw_only=True)


def origin(item: str, name: str, question: Question) -> tuple[str, str]:
    """The item and the name that a question goes by, in its seed and between subtasks."""
    borrowed = isinstance(question, Baseline) and not question.history and question.of
    return (borrowed, BASELINE) if borrowed else (item, name)


def identity(item: str, name: str, question: Question, *, exact: bool) -> str | None:
    """What is equal in two questions that one call can answer. None if it is no baseline.

    A written reply can be read for any form. The exact readout walks each in its own way.
    """
    item, name = origin(item, name, question)
    walked = exact and repr(question.form)
    return digest([item, question.turns, walked]) if name == BASELINE else None


class Baselines:
    """One model's baselines in one run, as one subtask sees them.

    Each subtask adds lines to a file of its own, so several processes can use the folder at once.
    Only the other subtasks' keys and offsets are kept in memory.
    """

    def __init__(self, folder: Path, subtask: str) -> None:
        self._own = folder / f"{subtask}{_SUFFIX}"
        self._places: dict[bytes, tuple[Path, int]] = {}
        self._ends: dict[Path, int] = {}

    def recall(self, key: str) -> tuple[str, Reply] | None:
        """The subtask that asked it and the reply, if another has."""
        with suppress(KeyError, OSError, TypeError, ValueError):  # also a line that a crash tore
            if key.encode() not in self._places:
                self._catch_up()
            path, start = self._places[key.encode()]
            with path.open("rb") as file:
                file.seek(start)
                found, _, reply = file.readline().partition(b" ")
            return (path.stem, Reply(**json.loads(reply))) if found == key.encode() else None
        return None

    def keep(self, replies: Mapping[str, Reply]) -> None:
        """Offer replies, by key, to the other subtasks."""
        if lines := "".join(f"\n{key} {json.dumps(asdict(r))}" for key, r in replies.items()):
            self._own.parent.mkdir(parents=True, exist_ok=True)
            with self._own.open("a", encoding="utf-8") as file:
                file.write(lines + "\n")

    def _catch_up(self) -> None:
        for path in sorted(self._own.parent.glob(f"*{_SUFFIX}")):
            end = self._ends.get(path, 0)
            if path != self._own and path.stat().st_size > end:
                with path.open("rb") as file:
                    file.seek(end)
                    while (line := file.readline()).endswith(b"\n"):
                        self._places.setdefault(line.partition(b" ")[0], (path, end))
                        end += len(line)
                self._ends[path] = end


class _Call(NamedTuple):
    draw: int
    name: str
    question: Question
    reply: Reply
    identity: str | None
    source: str | None


class Sitting:
    """One item's passes, less the baselines that another subtask has asked."""

    def __init__(
        self, subtask: Subtask, item: Item, baselines: Baselines | None, *, exact: bool
    ) -> None:
        self._subtask, self._item, self._baselines, self._exact = subtask, item, baselines, exact
        self._calls: list[_Call] = []
        self._fresh: dict[str, Reply] = {}

    def steps(self, draw: int) -> Steps:
        """One pass. It yields only what the model has to be asked."""
        put = partial(self._put, draw)
        return converse(self._subtask, self._item, reask=not self._exact, put=put)

    def finish(self) -> None:
        """Offer its baselines to the other subtasks. An item that failed offers none."""
        if self._baselines:
            self._baselines.keep(self._fresh)

    def transcript(self, *, baselines_only: bool = False) -> list[dict[str, Any]]:
        """Each prompt and reply. One that was reused names the subtask that asked it."""
        return [
            {"item": self._item["id"], "draw": call.draw, "question": call.name}
            | {"turns": call.question.turns, "reply": asdict(call.reply)}
            | ({"reused_from": call.source} if call.source else {})
            for call in sorted(self._calls, key=lambda call: call.draw)
            if call.identity or not baselines_only
        ]

    def luck(self, passes: Sequence[Replies]) -> dict[str, float]:
        """For its record: a number for each shared baseline whose draws differ.

        Subtasks with a number in common have had the same luck, whichever of them asked.
        """
        marks: dict[str, float] = {}
        for call in self._calls:
            drawn = [replies[call.name].fields for replies in passes if call.name in replies]
            if call.identity and any(fields != drawn[0] for fields in drawn):
                marks.setdefault(f"luck/{call.name}", int(call.identity, 16))
        return marks

    def _put(self, draw: int, questions: Mapping[str, Question]) -> Steps:
        asked, answers, sources = dict(questions), {}, {}
        named = {n: identity(self._item["id"], n, q, exact=self._exact) for n, q in asked.items()}
        keys = {name: f"{one}/{draw}" for name, one in named.items() if one and self._baselines}
        for name, key in keys.items():
            if self._baselines and (found := self._baselines.recall(key)):
                source, reply = found
                if own := reply if self._exact else _read_for(asked[name].form, reply):
                    sources[name], answers[name] = source, own
                    del asked[name]
        answers |= (yield asked) if asked else {}
        for name, question in questions.items():
            if name in keys and name in asked:
                self._fresh[keys[name]] = answers[name]
            call = _Call(draw, name, question, answers[name], named[name], sources.get(name))
            self._calls.append(call)
        return {name: answers[name] for name in questions}


def _read_for(form: Form, reply: Reply) -> Reply | None:
    """Another subtask's reply, as read for `form`.

    None if a filter or a token limit has made it usable for only one of the two.
    """
    own = read(form, reply.text, capped=reply.capped, tokens=reply.tokens)
    alike = own.status == reply.status or {own.status, reply.status} == {"ok", "unparsed"}
    return own if alike else None
