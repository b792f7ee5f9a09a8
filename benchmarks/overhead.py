"""What the harness costs beyond its calls, as whole processes against an instant local server.

    python benchmarks/overhead.py [--tasks a1,l2] [--sizes quick,standard] [--runs 3]
    python benchmarks/overhead.py --scale 1,10 [--tasks t3,m2] [--runs 1] [--local cog/MODEL]

The first sets `cogtracks run` and `inspect eval` beside one bare Inspect task that has the same
samples and calls. The second runs both harnesses on multiples of the bank's 200 scenarios,
or with `--local` a local model.
"""

import argparse
import json
import os
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import instant
import timing

from cogtracks.bank import bank
from cogtracks.data.write import as_record
from cogtracks.dialogue import resume
from cogtracks.plan import Scope
from cogtracks.readout.sampled import read
from cogtracks.registry import select
from cogtracks.sharing import Baselines, Sitting

MODEL = "openai-api/local/subject"
COGTRACKS, INSPECT = (str(Path(sys.executable).with_name(n)) for n in ("cogtracks", "inspect"))


def conversations(subtasks, scope, folder):
    """Each item's calls. With a folder, less the baselines that an earlier subtask has asked."""
    for subtask in subtasks:
        baselines = folder and Baselines(folder, subtask.name)
        for item in scope.items(subtask):
            sitting = Sitting(subtask, item, baselines, exact=False)
            for draw in range(scope.draws):
                asked, _ = resume(steps := sitting.steps(draw), None)
                while asked:
                    replies = {n: read(q.form, instant.reply(q.turns)) for n, q in asked.items()}
                    asked, _ = resume(steps, replies)
            sitting.finish()
            yield [call["turns"] for call in sitting.transcript() if "reused_from" not in call]


def measure(commands, server, runs):
    """Each command's calls, probes and median cost. They take turns, in empty folders."""
    url, calls, probes = server
    costs, counts = {name: [] for name in commands}, {}
    for _ in range(runs):
        for name, (command, more) in commands.items():
            with TemporaryDirectory() as folder:
                env = {"LOCAL_BASE_URL": url, "LOCAL_API_KEY": "none", "XDG_DATA_HOME": folder}
                calls.value = probes.value = 0
                costs[name].append(timing.run(command, cwd=folder, env=os.environ | env | more))
                counts[name] = calls.value, probes.value
    return {name: (*counts[name], timing.median(costs[name])) for name in commands}


def against_bare(tasks, size, server, runs, folder):
    subtasks, scope = select(tasks), Scope(size)
    inspect = [INSPECT, "eval", "--model", MODEL, "--display", "none"]
    names = [f"cogtracks/{subtask.name}" for subtask in subtasks]
    ours = {
        "cogtracks run": [COGTRACKS, "run", "--model", MODEL, "--tasks", tasks, "--size", size],
        "inspect eval": [*inspect, *names, "-T", f"size={size}"],
    }
    (task := folder / "bare.py").write_bytes(Path(__file__).with_name("bare.py").read_bytes())
    commands, peers = {}, {}
    for (name, command), shared in zip(ours.items(), (folder / size, None), strict=True):
        calls = list(conversations(subtasks, scope, shared))
        peer = peers[name] = f"bare task of {sum(map(len, calls)):,} calls"
        (file := folder / f"{peer}.json").write_text(json.dumps(calls))
        commands[peer] = [*inspect, f"../{folder.name}/{task.name}"], {"BARE_CALLS": str(file)}
        commands[name] = command, {}
    found = measure(commands, server, runs)
    for name, (calls, probes, cost) in found.items():
        bare_calls, _, bare = found[peers.get(name, name)]
        if calls != bare_calls:
            raise RuntimeError(f"{name} made {calls} calls, and the bare task {bare_calls}.")
        ratios = f"{cost.wall / bare.wall:.2f} | {cost.cpu / bare.cpu:.2f}"
        print(f"| {size} | {name} | {calls:,} | {probes} | {cost} | {ratios} |", flush=True)


def at_scale(local, tasks, times, server, runs, folder):
    """The bank's scenarios so many times over. Each copy has an id and a date of its own."""
    with (data := folder / "scenarios.jsonl").open("w", encoding="utf-8") as file:
        for year in range(2000, 2000 + times):
            for s in bank():
                facts = (*s.facts[:-1], f"{s.facts[-1][:-1]}, in {year}.")
                copy = s.model_copy(update={"id": f"{s.id}-{year}", "facts": facts})
                print(json.dumps(as_record(copy)), file=file)
    scope = ["--tasks", tasks, "--size", "standard", "--data", str(data)]
    served = f"model=subject,base_url={server[0]}/chat/completions"
    backend = ["--model", "local-chat-completions", "--model_args", served]
    commands = {
        "cogtracks run": ([COGTRACKS, "run", "--model", MODEL, *scope], {}),
        "cogtracks lm-eval": ([COGTRACKS, "lm-eval", *backend, *scope], {}),
    }
    if local:
        commands = {local: ([COGTRACKS, "run", "--model", local, *scope], {})}
    for name, command in commands.items():
        calls, _, cost = measure({name: command}, server, runs)[name]
        each = f"{1000 * cost.cpu / times / len(bank()):.1f} ms"
        print(f"| {times * len(bank()):,} | {name} | {calls:,} | {cost} | {each} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description="The harness's overhead, and how it scales.")
    parser.add_argument("--tasks", default="a1,l2")
    parser.add_argument("--sizes", default="quick")
    parser.add_argument("--scale", help="multiples of the standard size, such as 1,10")
    parser.add_argument("--local", help="with --scale, a model to run in place of the server")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    if options.scale:
        work, sizes = partial(at_scale, options.local), map(int, options.scale.split(","))
        header = "Scenarios|Command|Calls|Wall|CPU|Peak memory|CPU a scenario"
    else:
        work, sizes = against_bare, options.sizes.split(",")
        header = "Size|Command|Calls|Probes|Wall|CPU|Peak memory|Wall / bare|CPU / bare"
    print(f"| {header.replace('|', ' | ')} |\n" + "|---" * (header.count("|") + 1) + "|")
    with instant.serving() as server, TemporaryDirectory() as folder:
        for size in sizes:
            work(options.tasks, size, server, options.runs, Path(folder))


if __name__ == "__main__":
    main()
