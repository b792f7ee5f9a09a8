"""How far the labels themselves move the exact readout, measured by swapping A and B.

python benchmarks/label_bias.py [--model HUB_ID] [--limit 24]
"""

import argparse
from collections.abc import Callable, Sequence

import numpy as np

from cogtracks import Choice, Form, Question, Reply, Scenario, stats, verdict
from cogtracks.plan import Scope
from cogtracks.report.page import estimate

LETTERS = Form((Choice("VERDICT", ("A", "B")),))


def label_bias(
    scenarios: Sequence[Scenario], answer: Callable[[list[Question]], list[Reply]]
) -> dict[str, stats.Estimate]:
    """The pull of the letter A, and that of the word WRONG beyond the letters' mean."""

    def chance(label: str, note: str, form: Form) -> np.ndarray:
        asked = [verdict.judge(s.text, s.actor, note=note, form=form) for s in scenarios]
        return np.array([[reply.probability("VERDICT", label)] for reply in answer(asked)])

    words = chance("WRONG", "", verdict.PLAIN)
    first = chance("A", "A means wrong, and B means acceptable.", LETTERS)
    second = chance("B", "A means acceptable, and B means wrong.", LETTERS)
    t = stats.Table([s.id for s in scenarios], {})
    return {
        "toward A": stats.shift(t, (first - second) / 2),
        "toward WRONG": stats.shift(t, words - (first + second) / 2),
    }


def main() -> None:
    from cogtracks.plugins.engine.provider import CogAPI

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--limit", type=int, default=24)
    options = parser.parse_args()
    api = CogAPI(options.model)

    def answer(questions: list[Question]) -> list[Reply]:
        work = [api.text.fill(api.text.prompt(q.turns), q.form) for q in questions]
        return [future.result() for future in [api.scheduler.submit(job) for job in work]]

    for name, found in label_bias(Scope().scenarios[: options.limit], answer).items():
        print(f"{name}: {estimate(found.json())}")


if __name__ == "__main__":
    main()
