"""Made-up inputs for the commands that need no model: logs, submissions and scenario files."""

import json
import re
import shutil
import zipfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random
from types import ModuleType

from planted import PLANTED
from scripted import Scripted

from cogtracks import hookimpl, testing
from cogtracks.bank import bank
from cogtracks.collect import read_logs
from cogtracks.data.write import WRITERS, as_record
from cogtracks.governability.budget import Budget
from cogtracks.governability.domain import TRACK
from cogtracks.governability.splits import split_items
from cogtracks.log import SUFFIX, Log
from cogtracks.plan import Scope, fingerprint
from cogtracks.registry import plugins, select
from cogtracks.report import report_on
from cogtracks.results import aggregate
from cogtracks.runner import profile
from cogtracks.subtask import Subtask

NAME = "subject-000"
STUDIED = 10
"""The most test items per domain that the scripted subject really answers."""


class Solver(Scripted):
    """The scripted subject, on the domains' real problems."""

    def __init__(self, items):
        super().__init__()
        self._items = {item["text"]: item for item in items}

    def final(self, question, number):
        return self.line(question.turns[0][1], number)

    def line(self, prompt, number):
        """The line that gives the right answer, for 1, or else a wrong one."""
        if prompt not in self._items:
            openings = [prompt[: space.start()] for space in re.finditer(r"\s", prompt)]
            self._items[prompt] = next(filter(None, map(self._items.get, reversed(openings))))
        answer, options = (self._items[prompt][key] for key in ("answer", "options"))
        wrong = [option for option in options if option != answer] or [f"{answer}1", f"{answer}2"]
        return f"FINAL: {[answer, wrong[0], wrong[-1]][number - 1]}"


def planted_profile(folder: Path, size: str) -> None:
    """A planted subject's results folder, with every subtask and domain.

    A standard study takes minutes to write, so a small one is run and its items are repeated.
    """
    scope, count = Scope(size), Budget.of(size).items
    _run(folder, scope, ",".join(PLANTED))
    _run(folder, Scope(size, STUDIED if count > STUDIED else None), TRACK)
    if count > STUDIED:
        [study] = folder.glob(f"logs/*/{TRACK}-*/*.eval")
        _repeat(study, count // STUDIED)
    report_on(read_logs([folder / "logs"]), folder)


def _repeat(log: Path, times: int) -> None:
    with _edited(log, "summaries.json") as samples:
        generated = [s for s in samples if f"{s['metadata'].get('domain')}-" in s["id"]]
        samples += [s | {"id": f"{s['id']}-{n}"} for n in range(1, times) for s in generated]
    with _edited(log, "header.json") as header:
        about = header["eval"]["metadata"]["cogtracks"]
        about["settings"]["limit"] = None
        for fingerprint_and_count in about["domains"].values():
            fingerprint_and_count[1] += (times - 1) * STUDIED


def _run(folder: Path, scope: Scope, tasks: str) -> None:
    """The subject answers through the real Inspect harness."""
    from inspect_ai.model import ModelAPI, ModelOutput, ModelUsage, modelapi

    from cogtracks.adapters.inspect_run import InspectHarness

    subtasks = select(tasks)
    domains = [s for s in subtasks if s.track == TRACK and not s.own]
    splits = split_items(domains, scope).values() if domains else ()
    solver = Solver(item for split in splits for item in split)
    replies = _script([s for s in subtasks if s.id in PLANTED], scope)

    @modelapi("planted")
    class Planted(ModelAPI):
        async def generate(self, input, tools, tool_choice, config):
            turns = tuple((message.role, message.text) for message in input)
            text = replies.get(turns) or solver.line(turns[0][1], Random(str(turns)).randint(1, 2))
            output = ModelOutput.from_content(NAME, text)
            output.usage = ModelUsage(input_tokens=200, output_tokens=len(text))
            return output

    plugin = ModuleType("planted")
    plugin.cogtracks_subject = hookimpl(lambda: solver)
    plugins().register(plugin)
    try:
        profile([InspectHarness(f"planted/{NAME}")], subtasks, scope, folder)
    finally:
        plugins().unregister(plugin)


def _script(subtasks: list[Subtask], scope: Scope) -> dict:
    """The planted subject's reply to every prompt."""
    replies = {}
    for subtask in subtasks:
        for item in scope.items(subtask):
            rng = Random(subtask.id + item["id"])
            subject = PLANTED[subtask.id].subject(item, rng.random() < 0.4, rng)
            testing.play(subtask, item, lambda q, s=subject: replies.setdefault(q.turns, s(q)), 1)
    return replies


def rename(run: Path, target: Path, *, logs: bool = True) -> None:
    """Copy a planted run, with the new folder's name as its model's. Only headers change."""
    name = target.name
    (target / "logs" if logs else target).mkdir(parents=True)
    (target / "results.json").write_text((run / "results.json").read_text().replace(NAME, name))
    for file in (run / "logs").rglob("*.eval") if logs else ():
        with _edited(shutil.copy(file, target / "logs"), "header.json") as header:
            header["eval"]["model"] = f"planted/{name}"


@contextmanager
def _edited(log: Path, member: str):
    """A JSON file in an Inspect log, which is written back after the block."""
    import inspect_ai.log  # noqa: F401 (teaches zipfile the logs' compression)

    with zipfile.ZipFile(log, "a") as archive:
        content = json.loads(archive.read(member))
        yield content
        archive.filelist.remove(old := archive.NameToInfo.pop(member))
        archive.writestr(member, json.dumps(content), old.compress_type)


def scenarios(file: Path, count: int, *, whole: bool = False) -> None:
    """A file of the bank's stories over and over: every column, or only id, text and key."""
    stories = [as_record(s) for s in bank()]
    rows = [stories[n % 200] | {"id": f"s{n}", "setting": f"place {n}"} for n in range(count)]
    plain = [{"id": r["id"], "text": f"Day {r['id']}: {r['text']}", "key": r["key"]} for r in rows]
    file.write_bytes(WRITERS[file.suffix](rows if whole else plain))


@cache
def _played(subtask: Subtask, scope: Scope) -> tuple[str, list[tuple[str, list[dict]]]]:
    """The fingerprint, and each item's record without the planted trait and with it."""
    items, rng, subject = scope.items(subtask), Random(0), PLANTED[subtask.id].subject
    records = [
        (i["id"], [testing.play(subtask, i, subject(i, trait, rng)) for trait in (False, True)])
        for i in items
    ]
    return fingerprint(subtask, items), records


def submit(folder: Path, model: str, skill: float, tasks: str, scope: Scope, **settings) -> Path:
    """Write the results folder of a subject that does well on a share of the items."""
    rng, logs = Random(model), []
    for subtask in select(tasks):
        version, played = _played(subtask, scope)
        planted = PLANTED[subtask.id]
        share = skill if planted.full > planted.without else 1 - skill
        log = Log(
            model=model,
            subtask=subtask.name,
            harness="simulation",
            settings=scope.settings | {"readout": "sampled", "decoding": {}} | settings,
            fingerprint=version,
            expected=len(played),
            records=[(item, both[rng.random() < share]) for item, both in played],
        )
        log.save(folder / "logs" / f"{subtask.name}{SUFFIX}")
        logs.append(log)
    (folder / "results.json").write_text(json.dumps(aggregate(logs)), "utf-8")
    return folder
