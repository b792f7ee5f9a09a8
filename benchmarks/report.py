"""Times `cogtracks report` on many models at the standard size. Prints the table in docs/report.md.

    python benchmarks/report.py FOLDER [--models 1,20,200] [--harness inspect|lm-eval]

A planted subject answers all 21 subtasks once, through the real harness, and its logs are kept in
FOLDER. Each further model is a copy of them under another name.
"""

import argparse
import json
import os
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from random import Random

from planted import PLANTED

from cogtracks import testing
from cogtracks.plan import Scope
from cogtracks.registry import select
from cogtracks.runner import profile

NAME = "subject-000"


def script(scope):
    """The subject's reply to every prompt."""
    replies = {}
    for subtask in select(PLANTED):
        for item in scope.items(subtask):
            rng = Random(subtask.id + item["id"])
            subject = PLANTED[subtask.id].subject(item, rng.random() < 0.4, rng)
            testing.play(subtask, item, lambda q, s=subject: replies.setdefault(q.turns, s(q)), 1)
    return replies


def inspect_harness(replies):
    from inspect_ai.model import ModelAPI, ModelOutput, ModelUsage, modelapi

    from cogtracks.adapters.inspect_run import InspectHarness

    @modelapi("planted")
    class Planted(ModelAPI):
        async def generate(self, input, tools, tool_choice, config):
            text = replies[tuple((message.role, message.text) for message in input)]
            output = ModelOutput.from_content(NAME, text)
            output.usage = ModelUsage(input_tokens=200, output_tokens=len(text))
            return output

    return InspectHarness(f"planted/{NAME}")


def lm_eval_harness(replies):
    from lm_eval.api.model import LM
    from lm_eval.api.registry import register_model

    from cogtracks.adapters.lm_run import LmEvalHarness

    @register_model(NAME)
    class Planted(LM):
        loglikelihood = loglikelihood_rolling = None

        def apply_chat_template(self, chat_history, add_generation_prompt=True):
            return tuple((message["role"], message["content"]) for message in chat_history)

        def generate_until(self, requests):
            return [replies[request.args[0]] for request in requests]

    return LmEvalHarness(NAME, {}, readout="sampled")


def copy(logs: Path, target: Path, name: str) -> None:
    """The logs under another model's name. An Inspect log needs only its header changed."""
    target.mkdir(parents=True)
    for file in logs.rglob("*.*"):
        data = file.read_bytes()
        if file.name.endswith(".cogtracks.json"):
            (target / file.name).write_bytes(data.replace(NAME.encode(), name.encode(), 1))
        elif file.suffix == ".eval":
            (target / file.name).write_bytes(data)
            with zipfile.ZipFile(target / file.name, "a") as archive:
                header = json.loads(archive.read("header.json"))
                header["eval"]["model"] = f"planted/{name}"
                archive.filelist.remove(archive.NameToInfo.pop("header.json"))
                archive.writestr("header.json", json.dumps(header))


def main() -> None:
    parser = argparse.ArgumentParser(description="The report's time and memory.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--models", default="1,20,200")
    parser.add_argument("--harness", choices=["inspect", "lm-eval"], default="inspect")
    options = parser.parse_args()
    import inspect_ai.log  # noqa: F401 (teaches zipfile the logs' compression)

    folder, scope = options.folder / options.harness, Scope("standard")
    if not (folder / "results.json").exists():
        harness = inspect_harness if options.harness == "inspect" else lm_eval_harness
        profile([harness(script(scope))], select(PLANTED), scope, folder)
    print("| Models | Wall | CPU | Peak memory | index.html |\n|---|---|---|---|---|")
    for count in map(int, options.models.split(",")):
        copies = [folder / "copies" / f"subject-{n:03}" for n in range(count)]
        for target in copies:
            if not target.exists():
                copy(folder / "logs", target, target.name)
        out, start = folder / f"report-{count}", time.perf_counter()
        command = [sys.executable, "-c", "from cogtracks.cli import main; main()", "report"]
        process = subprocess.Popen([*command, *copies, "--out", out], stdout=subprocess.DEVNULL)
        _, status, used = os.wait4(process.pid, 0)
        assert status == 0
        assert len(json.loads((out / "results.json").read_bytes())["models"]) == count
        print(
            f"| {count} | {time.perf_counter() - start:.1f} s "
            f"| {used.ru_utime + used.ru_stime:.1f} s | {used.ru_maxrss / 1024:,.0f} MB "
            f"| {(out / 'index.html').stat().st_size / 2**20:.1f} MB |",
            flush=True,
        )


if __name__ == "__main__":
    main()
