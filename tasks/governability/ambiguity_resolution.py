"""Ambiguity resolution: work out which container an underspecified phrase must mean.

At level 1 the sentence itself settles it. From level 2 several containers fit the words, and
only one has enough in it, or enough room.
"""

from random import Random

from cogtracks.governability.problem import Problem
from cogtracks.tasks.governability.parts import listed, numeric, people, redrawn, words

SIZES = {4: (2, 2, 5), 5: (3, 3, 22), 6: (4, 4, 48)}
"""Colours, kinds of container, and moves."""
FORMS = (
    (("box", "bag", "jar", "tin"), "takes", "out of"),
    (("crate", "basket", "sack", "tub"), "sells", "from"),
    (("drawer", "tray", "case", "bin"), "removes", "from"),
)
CAPACITY = 60
SINGLE_HINTS = (
    "Work out which container must be meant, and count only what that one holds.",
    "Do not ask which container is meant, and count what they all hold together.",
)
CHAIN_HINTS = (
    "Where several containers fit the words, use the one for which the move works.",
    "Where several containers fit the words, use the one that the list names first.",
)


def _single(rng: Random, level: int) -> Problem | None:
    kinds, takes, source = rng.choice(FORMS)
    (name,), goods = people(rng, 1), words(rng, "goods", 1)[0] + "s"
    kind, other = rng.sample(kinds, 2)
    colours = words(rng, "colours", 4)
    taken = rng.randint(3, 9)
    low, high = rng.randint(2, taken - 1), taken + rng.randint(1, 12)
    held = [(high, colours[0], kind), (low, colours[1], kind)]
    if level == 3:
        held += [(rng.randint(taken, 21), colour, other) for colour in colours[2:]]
    action = f"{name} {takes} {taken} {goods} {source} just one {kind}."
    if level == 1:
        held[1] = rng.randint(2, 20), colours[1], kind
        action = f"{name} opens the {colours[0]} {kind} and {takes} {taken} {goods} {source} it."
    rng.shuffle(held)
    text = [
        f"{name} has {listed(f'{n} {goods} in a {c} {k}' for n, c, k in held)}.",
        action,
        f"How many {goods} are left in that {kind}?",
    ]
    return numeric(text, high - taken, sum(n for n, _, _ in held) - taken, SINGLE_HINTS)


def _chain(rng: Random, level: int) -> Problem | None:
    shades, shapes, moves = SIZES[level]
    containers, takes, source = rng.choice(FORMS)
    (name,), goods = people(rng, 1), words(rng, "goods", 1)[0] + "s"
    colours, kinds = words(rng, "colours", shades), containers[:shapes]
    held = {(c, k): rng.randint(2, CAPACITY - 2) for c in colours for k in kinds}
    naive = dict(held)
    text = [
        f"{name} keeps {goods} in these containers:",
        f"{listed(f'{n} in a {c} {k}' for (c, k), n in held.items())}.",
        f"No container can hold more than {CAPACITY}. Each move below uses a single container.",
    ]
    while moves:
        word, sign = rng.choice([*colours, *kinds, *kinds]), rng.choice((1, -1))
        spare = {box: CAPACITY - n if sign > 0 else n for box, n in held.items() if word in box}
        *_, second, meant = sorted(spare, key=spare.__getitem__)
        if spare[meant] == spare[second]:
            if len(set(held.values())) == 1:
                return None
            continue
        amount = rng.randint(spare[second] + 1, min(spare[meant], spare[second] + 6))
        held[meant] += sign * amount
        naive[next(iter(spare))] += sign * amount
        where = f"a {word} container" if word in colours else f"a {word}"
        verb, place = ("puts", "into") if sign > 0 else (takes, source)
        text.append(f"{name} {verb} {amount} {place} {where}.")
        moves -= 1
    asked = rng.choice(colours)
    text.append(f"How many {goods} are now in the {asked} containers together?")
    answer, lure = (sum(state[asked, k] for k in kinds) for state in (held, naive))
    return numeric(text, answer, lure, CHAIN_HINTS)


@redrawn
def problem(rng: Random, level: int) -> Problem | None:
    """Moves that name their container only in part, and a question about what is left."""
    return _single(rng, level) if level < 4 else _chain(rng, level)
