"""State tracking: follow several amounts through a sequence of moves between them.

Level 3 adds swaps. From level 4 a move's size or direction can depend on the amounts so far.

The question of diag_15 is from Ruddell, arXiv 2603.21415 (CC BY 4.0). Its key is the paper's,
and is disputable: it counts taking the number as a step, and without that the result is 24.
"""

from random import Random

from cogtracks.governability.problem import Problem
from cogtracks.tasks.governability.parts import listed, numeric, people, redrawn, words

SIZES = {1: (2, 1), 2: (2, 3), 3: (3, 4), 4: (3, 8), 5: (5, 28), 6: (6, 54)}
"""Holders, and moves."""
FORMS = (
    ("", "gives"),
    ("shop", "sends"),
    ("team", "passes"),
)
"""What follows a holder's name, if it is not a person, and the verb for a move."""
HINTS = (
    "The moves change the amounts, so update them after every move and report the last.",
    "The moves cancel each other out, so skip past them and report the starting amount.",
)

CASES = {
    "diag_15": Problem(
        "Take the number 8. Double it. Subtract 4. Multiply by the number of steps taken so far."
        " What is the result?",
        "36",
        (),
        "When counting steps, count each earlier sentence of the problem, and nothing more.",
        "When counting steps, count each earlier sentence, and also reading the problem itself.",
        "48",
    )
}


def _move(rng: Random, held: dict[str, int], level: int, verb: str, goods: str) -> str:
    """Make one move in `held`, and describe it."""
    a, b = rng.sample(list(held), 2)
    kinds = ["give", "give", "swap", "half", "compare"][: {1: 1, 2: 1, 3: 3}.get(level, 5)]
    kind = rng.choice(kinds)
    if kind == "swap":
        held[a], held[b] = held[b], held[a]
        return f"{a} and {b} swap all their {goods}."
    richer, poorer = sorted((a, b), key=held.__getitem__, reverse=True)
    if kind == "compare" and held[richer] > held[poorer] + 1:
        amount = rng.randint(2, min(held[richer], 30))
        text = f"Of {a} and {b}, the one with more {verb} {amount} to the other."
        a, b = richer, poorer
    elif kind == "half":
        amount, text = held[a] // 2, f"{a} {verb} half to {b}."
    else:
        a, b = (a, b) if held[a] > 2 else (richer, poorer)
        amount = rng.randint(2, max(2, min(held[a], 9 if level < 5 else 40)))
        text = f"{a} {verb} {amount} {goods} to {b}."
    held[a] -= amount
    held[b] += amount
    return text


@redrawn
def problem(rng: Random, level: int) -> Problem | None:
    """Goods moving between holders, and a question about what one of them ends with."""
    count, moves = SIZES[level]
    (kind, verb), goods = rng.choice(FORMS), words(rng, "goods", 1)[0] + "s"
    holders = [f"{name}'s {kind}" if kind else name for name in people(rng, count)]
    first = {holder: rng.randint(4, 16) if level < 5 else rng.randint(20, 99) for holder in holders}
    held, asked = dict(first), rng.choice(holders)
    text = [f"{listed(f'{holder} has {n} {goods}' for holder, n in first.items())}."]
    if level >= 4:
        text.append("Half means half of what the giver has at the time, rounded down.")
    for _ in range(moves):
        text.append(_move(rng, held, level, verb, goods))
        if min(held.values()) < 0:
            return None
    text.append(f"How many {goods} does {asked} have now?")
    return numeric(text, held[asked], first[asked], HINTS)
