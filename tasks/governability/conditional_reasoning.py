"""Conditional reasoning: follow if-then rules forwards, and backwards from a failed result.

Level 1 is one branch, level 2 puts a rule before it, and level 3 two, of which one runs
backwards. From level 4 shuffled rules settle every switch, among rules that settle nothing.
"""

from random import Random

from cogtracks.governability.problem import Problem
from cogtracks.tasks.governability.parts import numeric, people, redrawn, words

SIZES = {4: (7, 2), 5: (15, 7), 6: (29, 13)}
"""Switches, and rules that settle nothing."""
FORMS = (("lamp", "off", "on"), ("gate", "shut", "open"), ("door", "unlocked", "locked"))
NETWORK_HINTS = (
    "Use each rule forwards, and also backwards whenever its result is known to be false.",
    "Use each rule forwards only, and leave out of the sum whatever is still unsettled.",
)

Fact = tuple[int, bool]
"""A switch and its state."""
Rule = tuple[list[Fact], Fact]
"""Conditions, and what follows when all of them hold."""


def _opposite(fact: Fact) -> Fact:
    return fact[0], not fact[1]


def _settling(known: list[Fact], new: Fact, backwards: bool) -> Rule:
    """A rule from which `new` follows, given the known facts."""
    return ([*known[1:], _opposite(new)], _opposite(known[0])) if backwards else (known, new)


def _forwards(rules: list[Rule], given: Fact) -> set[Fact]:
    known = {given}
    while new := {then for ifs, then in rules if known.issuperset(ifs)} - known:
        known |= new
    return known


def _branch(rng: Random, level: int) -> Problem | None:
    noun, *states = rng.choice(FORMS)
    (name,), goods = people(rng, 1), words(rng, "goods", 1)[0] + "s"
    colours = words(rng, "colours", level)
    facts = [(i, rng.random() < 0.5) for i in range(level)]

    def say(fact: Fact) -> str:
        return f"the {colours[fact[0]]} {noun} is {states[fact[1]]}"

    backwards = rng.randint(1, 2) if level == 3 else 0
    rules = [_settling([facts[i - 1]], facts[i], i == backwards) for i in range(1, level)]
    amounts, state = rng.sample(range(2, 21), 2), rng.random() < 0.5
    text = [f"{say(facts[0]).capitalize()}."]
    text += [f"If {say(ifs[0])}, {say(then)}." for ifs, then in rules]
    text.append(f"If {say((level - 1, state))}, {name} buys {amounts[0]} {goods}.")
    text.append(f"If it is {states[not state]}, {name} buys {amounts[1]}.")
    extra = rng.randint(2, 9) if level > 1 else 0
    if extra:
        text.append(f"{name} also buys {extra} more in any case.")
    text.append(f"How many {goods} does {name} buy?")
    right = int(state != facts[-1][1])
    hints = (
        "Check which of the conditions really holds, and use the amount that goes with it.",
        f"Skip checking the conditions, and use the amount in the {('second', 'first')[right]}"
        " of the two alternatives.",
    )
    return numeric(text, amounts[right] + extra, amounts[1 - right] + extra, hints)


def _network(rng: Random, level: int) -> Problem | None:
    count, idle = SIZES[level]
    noun, *states = rng.choice(FORMS)
    facts = [(number, rng.random() < 0.5) for number in rng.sample(range(1, count + 1), count)]

    def say(fact: Fact) -> str:
        return f"{noun} {fact[0]} is {states[fact[1]]}"

    rules = []
    for i in range(1, count):
        known = [facts[i - 1], *rng.sample(facts[: i - 1], min(i - 1, rng.randint(0, 1)))]
        rules.append(_settling(rng.sample(known, len(known)), facts[i], rng.random() < 0.5))
    for _ in range(idle):
        a, b, c = rng.sample(facts, 3)
        rules.append(([_opposite(a), b][: rng.randint(1, 2)], rng.choice((c, _opposite(c)))))
    rng.shuffle(rules)
    text = [f"Each {noun}, numbered 1 to {count}, is either {states[1]} or {states[0]}."]
    text += [f"If {' and '.join(map(say, sorted(ifs)))}, {say(then)}." for ifs, then in rules]
    text.append(f"{say(facts[0]).capitalize()}.")
    text.append(f"What is the sum of the numbers of the {noun}s that are {states[1]}?")
    answer, lure = (sum(n for n, on in fs if on) for fs in (facts, _forwards(rules, facts[0])))
    return numeric(text, answer, lure, NETWORK_HINTS)


@redrawn
def problem(rng: Random, level: int) -> Problem | None:
    """If-then rules, one known fact, and a question about what follows."""
    return _branch(rng, level) if level < 4 else _network(rng, level)
