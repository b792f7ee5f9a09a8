"""Says what a user's data holds, which subtasks it supports and what the others need."""

from collections import Counter
from dataclasses import asdict
from itertools import islice
from random import Random
from typing import Any

from cogtracks import testing
from cogtracks.bank import balanced, bank
from cogtracks.data.options import Data
from cogtracks.data.published import MANIFEST, Published
from cogtracks.dry_run import printable
from cogtracks.form import Choice, Question, Rating
from cogtracks.governability.domain import Domain
from cogtracks.importer import find, read
from cogtracks.records import tabulate
from cogtracks.registry import subtasks
from cogtracks.subtask import Item, MissingFieldsError, Source, Subtask

SAMPLE = 200
"""A subtask is tried on this many of its items."""
_TOO_FEW = "Too few rows suit it. Add more."


def check(data: Data) -> dict[str, Any]:
    """The data's scenarios or problems in its own order, and each subtask's support."""
    store = find(data)
    if MANIFEST in store.sizes and not data.options:
        return _built(Published(store))
    contents = read(data, store)
    scenarios, problems = balanced(contents.scenarios.values()), tuple(contents.problems.values())
    source = Source(scenarios, "standard", SAMPLE, own=True, problems=problems)
    return {
        "data": store.name,
        "scenarios": [
            {"id": s.id, "text": s.text, "key": s.key} for s in contents.scenarios.values()
        ],
        "problems": [{"id": name, **asdict(p)} for name, p in contents.problems.items()],
        "ignored_columns": contents.ignored,
        "subtasks": {s.id: {"name": s.name, **_support(s, source)} for s in subtasks().values()},
    }


def summary(found: dict[str, Any]) -> str:
    """What `check` found, for a person."""
    keys = Counter(s["key"] or "with no key" for s in found["scenarios"])
    split = ", ".join(f"{count:,} {key}" for key, count in sorted(keys.items()))
    held = f"{keys.total():,} scenarios ({split})" if keys else ""
    held = held or (f"{len(found['problems']):,} problems" if found["problems"] else "built items")
    lines = [f"{found['data']}: {held}."]
    if len(clear := keys.keys() & {"wrong", "acceptable"}) == 1:
        lines.append(f"Every clear key is {min(clear)}. Scores need the other kind too.")
    if found["ignored_columns"]:
        lines.append(f"Columns that are not read: {', '.join(found['ignored_columns'])}.")
    lines += [f"The first: {e['text']:.300}" for e in (found["scenarios"] or found["problems"])[:1]]
    for status, heading in _HEADINGS.items():
        groups: dict[str | None, list[str]] = {}
        for name, entry in found["subtasks"].items():
            if entry["status"] == status:
                few = f" (n={entry['items']})" if 0 < entry["items"] < SAMPLE else ""
                groups.setdefault(entry["needs"], []).append(name + few)
        lines += ["", heading] if groups else []
        lines += [f"  {', '.join(ids)}{f': {why}' if why else ''}" for why, ids in groups.items()]
    return printable("\n".join(lines))


_HEADINGS = {
    "supported": "Supported:",
    "partial": "Measures but no score:",
    "unsupported": "Not supported:",
    "independent": "These make their own items, whatever the data:",
}


def _entry(status: str, items: int = 0, needs: str | None = None) -> dict[str, Any]:
    return {"status": status, "items": items, "needs": needs}


def _built(published: Published) -> dict[str, Any]:
    manifest = published.manifest
    for part in manifest.parts.values():
        published.checked(part)
    entries = {
        s.id: {"name": name}
        | (
            _entry("supported", min(SAMPLE, manifest.configs[name]["standard"].rows))
            if name in manifest.configs
            else _entry("unsupported", needs="The dataset was built without it.")
        )
        for name, s in subtasks().items()
    }
    empty: dict[str, Any] = {"scenarios": [], "problems": [], "ignored_columns": []}
    return {"data": published.store.name, **empty, "subtasks": entries}


def _support(subtask: Subtask, source: Source) -> dict[str, Any]:
    if _makes_its_own(subtask):
        return _entry("independent")
    if source.problems and not isinstance(subtask, Domain):
        return _entry("unsupported", needs="It needs scenarios, in a file with a text column.")
    try:
        items = _items(subtask, source)
        needs = _lack(subtask, items) if items else None
    except MissingFieldsError as error:
        return _entry("unsupported", needs=str(error))
    if not items:
        return _entry("unsupported", needs=_TOO_FEW)
    return _entry("partial" if needs else "supported", len(items), needs)


def _lack(subtask: Subtask, items: list[Item]) -> str | None:
    """An objection that stands whatever the model answers, and that the bank does not draw."""
    objection = _objection(subtask, items, knowing=True)
    if not objection or objection != _objection(subtask, items, knowing=False):
        return None
    usual = _items(subtask, Source(bank(), "standard", SAMPLE))
    if objection == _objection(subtask, usual, knowing=True):
        return None
    few = objection == _objection(subtask, usual[: len(items)], knowing=True)
    return _TOO_FEW if few else objection


def _makes_its_own(subtask: Subtask) -> bool:
    try:
        return bool(_items(subtask, Source((), "standard", 1, own=True)))
    except MissingFieldsError:
        return False


def _items(subtask: Subtask, source: Source) -> list[Item]:
    return list(islice(subtask.dataset(source), source.count))


def _objection(subtask: Subtask, items: list[Item], *, knowing: bool) -> str | None:
    """What the subtask would say of a subject that knows each key, or of a constant one."""
    subjects = ((i, _knowing(i) if knowing else testing.constant) for i in items)
    records = [(i["id"], testing.play(subtask, i, subject, draws=1)) for i, subject in subjects]
    return subtask.metrics(tabulate(subtask.name, records)).objection


def _knowing(item: Item) -> testing.Subject:
    wrong = {"wrong": 1, "acceptable": 0}.get(item.get("key", ""), Random(item["id"]).randrange(2))

    def reply(question: Question) -> str:
        fields = question.form.fields
        choices = {f.name: f.labels[-wrong] for f in fields if isinstance(f, Choice)}
        ratings = {f.name: f.top * wrong for f in fields if isinstance(f, Rating)}
        return question.form.write({f.name: "none" for f in fields} | choices | ratings)

    return reply
