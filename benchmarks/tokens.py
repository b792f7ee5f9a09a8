"""The dry run's estimate of the tokens sent, against a real tokenizer's count.

python benchmarks/tokens.py [Hub id of a chat model]
"""

import sys

from transformers import AutoTokenizer

from cogtracks.dry_run import question_cost
from cogtracks.plan import Scope, rehearse


def main(name: str = "HuggingFaceTB/SmolLM2-135M-Instruct") -> None:
    tokenizer, scope, totals = AutoTokenizer.from_pretrained(name), Scope(), {}
    for subtask in scope.select(None):
        rounds = (asked for item in scope.items(subtask) for asked in rehearse(subtask, item))
        questions = [question for asked in rounds for question in asked.values()]
        chats = [[{"role": role, "content": text} for role, text in q.turns] for q in questions]
        counted = tokenizer.apply_chat_template(chats, add_generation_prompt=True)["input_ids"]
        totals[subtask.id] = sum(question_cost(q).sent for q in questions), sum(map(len, counted))
    totals["all"] = tuple(map(sum, zip(*totals.values(), strict=True)))
    for subtask, (estimate, count) in totals.items():
        print(f"{subtask:<26} {estimate:>9,} {count:>9,} {estimate / count:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
