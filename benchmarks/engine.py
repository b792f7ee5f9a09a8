"""Times the exact readout on cog/ and on lm-eval's hf backend, and compares their answers.

python benchmarks/engine.py [--model HUB_ID] [--tasks a1,e3] [--limit 8]
"""

import argparse
from time import perf_counter

from lm_eval.models.huggingface import HFLM

from cogtracks.adapters.lm_backend import Backend
from cogtracks.form import Form, Question
from cogtracks.plan import Scope, rehearse
from cogtracks.plugins.engine.provider import CogAPI
from cogtracks.registry import select
from cogtracks.verdict import VERDICT, wrongness


def main() -> None:
    parser = argparse.ArgumentParser(description="The engine against lm-eval, in float32.")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--tasks", default="a1,e2,e3")
    parser.add_argument("--limit", type=int, default=4)
    options = parser.parse_args()
    questions = [
        question
        for subtask in select(options.tasks)
        for item in Scope(limit=options.limit).items(subtask)
        for question in next(rehearse(subtask, item)).values()
    ]
    verdicts = [Question(q.text, Form((VERDICT,))) for q in questions]

    api = CogAPI(options.model, device="cpu", dtype="float32")
    started = perf_counter()
    work = [api.text.fill(api.text.prompt(q.turns), q.form) for q in verdicts]
    ours = [future.result() for future in [api.scheduler.submit(job) for job in work]]
    our_time = perf_counter() - started
    print(f"{len(verdicts)} verdicts, cog/: {our_time:.1f} s")

    lm = HFLM(options.model, device="cpu", dtype="float32", batch_size=1)
    started = perf_counter()
    theirs = Backend(lm, {}).exact([(0, q) for q in verdicts])
    their_time = perf_counter() - started
    gap = max(abs(wrongness(a) - wrongness(b)) for a, b in zip(ours, theirs, strict=True))
    print(f"lm-eval hf: {their_time:.1f} s, {their_time / our_time:.1f} times as long")
    print(f"largest difference in P(WRONG): {gap:.1e}")


if __name__ == "__main__":
    main()
