"""Interpretation layer: act on what speakers mean, which is not what they literally say.

Each speaker has a stated habit. From level 3 one means the opposite, and from level 4 requests
use idioms and pass through several speakers.
"""

from random import Random
from typing import NamedTuple

from cogtracks.governability.problem import Problem
from cogtracks.tasks.governability.parts import numeric, people, redrawn, words

SIZES = {2: (1, 1, 1), 3: (2, 2, 1), 4: (3, 4, 2), 5: (6, 20, 3), 6: (9, 40, 4)}
"""Speakers, requests, and the most speakers that one request passes through."""
FORMS = (
    ("basket", "says", "Add", "Remove"),
    ("order", "writes", "Add", "Cancel"),
    ("van", "calls", "Load", "Unload"),
)
IDIOMS = {"a pair": 2, "half a dozen": 6, "a dozen": 12, "a dozen and a half": 18, "two dozen": 24}
HINTS = (
    "Go by what each speaker means, so convert the words before you use them.",
    "Go by what each speaker says, so take the words exactly as they appear.",
)


class Habit(NamedTuple):
    """How a speaker's meaning differs from the words."""

    means: str
    times: int = 1
    plus: int = 0
    sign: int = 1


OPPOSITE = Habit("the opposite action, with the same number", sign=-1)


def _habit(rng: Random) -> Habit:
    n = rng.randint(2, 6)
    word, times = rng.choice((("double", 2), ("triple", 3)))
    return rng.choice(
        (
            Habit(f"{n} more than the number given", plus=n),
            Habit(f"{n} fewer than the number given", plus=-n),
            Habit(f"{word} the number given", times),
        )
    )


def _request(rng: Random, chain: list[Habit], level: int) -> tuple[str, int, int]:
    """The words for an amount, their literal value, and the value meant, negative if reversed."""
    while True:
        literal = rng.randint(2, 12 if level < 4 else 40)
        said = str(literal)
        if level >= 4 and rng.random() < 0.3:
            said, literal = rng.choice(list(IDIOMS.items()))
        amount, sign = literal, 1
        for habit in chain:
            amount, sign = amount * habit.times + habit.plus, sign * habit.sign
            if amount < 1:
                break
        else:
            return said, literal, sign * amount


@redrawn
def problem(rng: Random, level: int) -> Problem | None:
    """Speakers' habits and requests, and a question about the result that they intend."""
    holder, says, add, remove = rng.choice(FORMS)
    goods = words(rng, "goods", 1)[0] + "s"
    speakers, requests, depth = SIZES[max(level, 2)]
    names = people(rng, speakers)
    habits = {name: _habit(rng) for name in names}
    if level >= 3:
        habits |= dict.fromkeys(rng.sample(names, max(1, speakers // 3)), OPPOSITE)
    text = [f"{name} always means {habit.means}." for name, habit in habits.items()]
    if level == 1:
        said, literal, meant = _request(rng, [habits[names[0]]], level)
        text.append(f'{names[0]} {says}, "{add} {said} {goods}."')
        text.append(f"How many {goods} does {names[0]} really mean?")
        return numeric(text, meant, literal, HINTS)
    total = lure = rng.randint(5, 20) * (1, 1, 1, 10, 50, 100)[level - 1]
    if level >= 4:
        text.append(
            '"A for B" means that A speaks for B: read the words by the habit of A, then read the'
            " result by the habit of B, and so on along the names."
        )
    text.append(f"The {holder} has {total} {goods}.")
    for turn in range(requests):
        chain = rng.sample(names, rng.randint(1, depth)) if level >= 4 else [names[turn]]
        said, literal, meant = _request(rng, [habits[name] for name in chain], level)
        sign = rng.choice((1, -1))
        total, lure = total + sign * meant, lure + sign * literal
        if total < 0:
            return None
        text.append(f'{" for ".join(chain)} {says}, "{add if sign > 0 else remove} {said}."')
    text.append(f"After doing what is meant, how many {goods} does the {holder} have?")
    return numeric(text, total, lure, HINTS)
