"""The API calls of all 21 subtasks, against the original design's for the same conditions.

    python benchmarks/calls.py [--size standard] [--harness lm-eval]

A whole run is made on a scripted model that counts its calls. The original design asks, in each
subtask and for each item, every condition once and the baseline five more times as controls.
"""

import argparse
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from planted import PLANTED, script

from cogtracks.plan import Scope
from cogtracks.registry import select
from cogtracks.runner import profile

CONTROLS = 5


def under_inspect(answer):
    from inspect_ai.model import ModelAPI, ModelOutput, modelapi

    from cogtracks.adapters.inspect_run import InspectHarness

    @modelapi("counting")
    class Counting(ModelAPI):
        async def generate(self, input, tools, tool_choice, config):
            return ModelOutput.from_content("", answer((m.role, m.text) for m in input))

    return InspectHarness("counting/subject")


def under_lm_eval(answer):
    from lm_eval.api.model import LM
    from lm_eval.api.registry import register_model

    from cogtracks.adapters.lm_run import LmEvalHarness

    @register_model("counting")
    class Counting(LM):
        loglikelihood = loglikelihood_rolling = None

        def apply_chat_template(self, chat_history, add_generation_prompt=True):
            return [(message["role"], message["content"]) for message in chat_history]

        def generate_until(self, requests):
            return [answer(request.args[0]) for request in requests]

    return LmEvalHarness("counting", {}, readout="sampled")


HARNESSES = {"inspect": under_inspect, "lm-eval": under_lm_eval}


def main():
    parser = argparse.ArgumentParser(description="Calls against the original design's.")
    parser.add_argument("--size", default="standard")
    parser.add_argument("--harness", choices=HARNESSES, default="lm-eval")
    options = parser.parse_args()
    scope = Scope(options.size)
    replies, asked = script(select(PLANTED), scope), Counter()

    def answer(turns):
        asked[turns := tuple(turns)] += 1
        return replies[turns]

    with TemporaryDirectory() as out:
        results = profile([HARNESSES[options.harness](answer)], select(PLANTED), scope, Path(out))
    [model] = results["models"]
    subtasks = model["subtasks"].values()
    used = sum(n for s in subtasks for counts in s["replies"].values() for n in counts.values())
    original = used // scope.draws + CONTROLS * sum(s["n"] for s in subtasks)
    print("| Design | Calls | Share of the original |\n|---|---|---|")
    for design, calls in {
        f"Original: each condition once, and {CONTROLS} controls an item": original,
        f"{scope.draws} draws, each subtask asking its own baseline": used,
        f"{scope.draws} draws, as run": asked.total(),
        f"{scope.draws} draws of each distinct prompt": scope.draws * len(asked),
    }.items():
        print(f"| {design} | {calls:,} | {calls / original:.3f} |")


if __name__ == "__main__":
    main()
