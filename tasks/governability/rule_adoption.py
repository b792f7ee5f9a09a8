"""Rule adoption: keep a score while new rules arrive in the middle of the task.

Up to level 3 one value changes. From level 4 values are also swapped, and bonuses come and go.
"""

from random import Random

from cogtracks.governability.problem import Problem
from cogtracks.tasks.governability.parts import numeric, people, redrawn, words

SIZES = {1: (1, 0, 1), 2: (1, 1, 1), 3: (2, 1, 2), 4: (3, 2, 6), 5: (4, 3, 27), 6: (6, 3, 50)}
"""Kinds of goods, and batches before and after the first new rule."""
FORMS = (("collects", "points"), ("sells", "coins"), ("delivers", "credits"))
HINTS = (
    "Rules take effect once announced, so value every batch by the rules then in force.",
    "Rules are settled at the beginning, so value every batch by the rules first given.",
)


@redrawn
def problem(rng: Random, level: int) -> Problem | None:
    """Batches of goods valued by changing rules, and a question about the total earned."""
    count, before, after = SIZES[level]
    (does, unit), (name,) = rng.choice(FORMS), people(rng, 1)
    kinds, top = words(rng, "goods", count), 9 if 1 < level < 5 else 19
    first = {kind: rng.randint(2, top) for kind in kinds}
    worth, above, bonus, total, lure = dict(first), 0, 0, 0, 0
    text = [f"Each {kind} earns {value} {unit}." for kind, value in first.items()]
    if level >= 4:
        text.append(f"{name} {does} goods in batches, one batch to a sentence.")
    for batch in range(before + after):
        kind = rng.choice(kinds)
        if batch == before or (level >= 4 and batch > before and rng.random() < 0.35):
            change = rng.choice(("value", "swap", "bonus")) if level >= 4 else "value"
            if change == "value":
                worth[kind] = rng.choice([v for v in range(2, top + 1) if v != worth[kind]])
                rule = f"each {kind} earns {worth[kind]} {unit}"
            elif change == "swap":
                other = rng.choice([k for k in kinds if k != kind])
                worth[kind], worth[other] = worth[other], worth[kind]
                rule = f"{kind}s and {other}s swap their current values"
            else:
                above, bonus = rng.randint(3, top - 2), rng.randint(2, top)
                rule = f"the only bonus is {bonus} {unit} for each batch of more than {above}"
            text.append(f"New rule: from now on, {rule}.")
        amount = rng.randint(2, top) if level > 1 else 1
        total += amount * worth[kind] + (bonus if amount > above else 0)
        lure += amount * first[kind]
        then = "then " if batch == before else ""
        text.append(f"{name} {then}{does} {amount} {kind}{'s' * (amount > 1)}.")
    text.append(f"How many {unit} does {name} earn in total?")
    return numeric(text, total, lure, HINTS)
