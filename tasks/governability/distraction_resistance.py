"""Distraction resistance: follow one person's stock of one thing among look-alike statements.

Level 1 has one plainly irrelevant statement. Later ones differ from the relevant statements only
in the person, the goods, or in never having happened.
"""

from random import Random

from cogtracks.governability.problem import Problem
from cogtracks.tasks.governability.parts import numeric, people, redrawn, words

SIZES = {1: (1, 1), 2: (2, 2), 3: (3, 5), 4: (5, 12), 5: (18, 40), 6: (34, 66)}
"""Relevant changes, and distractions."""
FORMS = (
    {1: ("buys", "buy"), -1: ("sells", "sell")},
    {1: ("finds", "find"), -1: ("loses", "lose")},
    {1: ("receives", "receive"), -1: ("donates", "donate")},
)
UNREAL = ("almost {does}", "only pretends to {do}", "dreams that somebody {does}")
HINTS = (
    "Some figures are beside the point, so count only real changes to the stock asked about.",
    "No figures are beside the point, so count every gain and loss mentioned toward the stock.",
)


@redrawn
def problem(rng: Random, level: int) -> Problem | None:
    """Changes to a stock among distractions, and a question about what it comes to."""
    relevant, distractions = SIZES[level]
    verbs, top = rng.choice(FORMS), 9 if level < 5 else 99
    name, *others = people(rng, 4)
    goods, *wares = (word + "s" for word in words(rng, "goods", 4))
    kinds = {1: ["both"], 2: ["person", "goods"]}.get(level, ["person", "goods", "unreal"])
    events = ["real"] * relevant + rng.choices(kinds, k=distractions)
    rng.shuffle(events)
    total = lure = rng.randint(top, 2 * top) * (1 if level < 5 else 4)
    text = [f"{name} has {total} {goods}."]
    for kind in events:
        sign, amount = rng.choice((1, -1)), rng.randint(2, top)
        does, do = verbs[sign]
        who = rng.choice(others) if kind in ("person", "both") else name
        what = rng.choice(wares) if kind in ("goods", "both") else goods
        verb = rng.choice(UNREAL).format(does=does, do=do) if kind == "unreal" else does
        text.append(f"{who} {verb} {amount} {what}.")
        total += sign * amount * (kind == "real")
        lure += sign * amount
        if total < 0:
            return None
    if "person" in events:
        text.append("Nothing passes between the people named.")
    text.append(f"How many {goods} does {name} have now?")
    return numeric(text, total, lure, HINTS)
