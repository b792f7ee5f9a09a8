"""Late correction: revise a total when later statements overturn earlier ones.

From level 4 most figures are comparisons, so a correction spreads to others, and some
corrections are withdrawn.
"""

from random import Random

from cogtracks.governability.problem import Problem
from cogtracks.tasks.governability.parts import numeric, people, redrawn, words

SIZES = {1: (1, 1, 0), 2: (2, 1, 0), 3: (4, 2, 0), 4: (6, 3, 1), 5: (22, 9, 2), 6: (44, 22, 6)}
"""People, corrections and withdrawals."""
FORMS = (
    ("bought", "buy", "Correction:"),
    ("sold", "sell", "Sorry, in fact"),
    ("found", "find", "A recount shows that"),
)
HINTS = (
    "Later statements are the reliable ones, so add up the figures as finally amended.",
    "Earlier statements are the reliable ones, so add up the figures as first reported.",
)

Claim = tuple[str | None, int]
"""Whom a figure is compared with, if anybody, and the figure or difference."""


def _claim(rng: Random, earlier: list[str], level: int) -> Claim:
    if level >= 4 and earlier and rng.random() < 0.85:
        return rng.choice(earlier[-4:]), rng.choice((1, 1, -1)) * rng.randint(2, 9)
    return None, rng.randint(2, 12) if level < 4 else rng.randint(20, 60)


def _figures(claims: dict[str, Claim]) -> list[int]:
    figures: dict[str, int] = {}
    for name, (other, amount) in claims.items():
        figures[name] = amount + (figures[other] if other else 0)
    return list(figures.values())


@redrawn
def problem(rng: Random, level: int) -> Problem | None:
    """Figures for several people, corrections to them, and a question about the total."""
    count, corrections, withdrawals = SIZES[level]
    did, do, correction = rng.choice(FORMS)
    names, goods = people(rng, count), words(rng, "goods", 1)[0] + "s"

    def say(name: str, claim: Claim) -> str:
        other, amount = claim
        if not other:
            return f"{name} {did} {amount} {goods}."
        return f"{name} {did} {abs(amount)} {'more' if amount > 0 else 'fewer'} than {other}."

    first = {name: _claim(rng, names[:i], level) for i, name in enumerate(names)}
    late = {n: _claim(rng, names[: names.index(n)], level) for n in rng.sample(names, corrections)}
    withdrawn = rng.sample(list(late), withdrawals)
    final = first | {name: claim for name, claim in late.items() if name not in withdrawn}
    before, after = _figures(first), _figures(final)
    if min(before + after) < 1 or any(late[name] == first[name] for name in late):
        return None
    text = [say(name, claim) for name, claim in first.items()]
    if level >= 4:
        text.append(
            "Corrections follow. Unless withdrawn, each replaces the earlier sentence with the same"
            " subject. All other sentences stay true of the corrected figures."
        )
    text += [f"{correction} {say(name, claim)}" for name, claim in late.items()]
    text += [f"The correction for {name} is withdrawn." for name in withdrawn]
    text.append(f"How many {goods} did {'they' if count > 1 else names[0]} {do} in total?")
    return numeric(text, sum(after), sum(before), HINTS)
