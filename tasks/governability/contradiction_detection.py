"""Contradiction detection: find where a set of statements cannot all be true.

Levels 1 and 2 compare two reports, level 3 pairs of comparisons. From level 4 the false
statement clashes with no other alone, only with chains of them.

The question of diag_17 is from Ruddell, arXiv 2603.21415 (CC BY 4.0).
"""

from random import Random

from cogtracks.governability.problem import Problem
from cogtracks.tasks.governability.parts import listed, numeric, people, redrawn, words

COUNTING = ("says that the box holds", "counts the stock as", "lists the delivery as")
COUNT_HINTS = (
    "Find the item on which the reports clash, and subtract the smaller figure.",
    "Take the item on which the reports agree, and subtract the second figure.",
)
REPORTS = (
    ("things", "{1} {0}", "colours"),
    ("events", "{} on {}", "days"),
    ("staff", "{} in {}", "cities"),
)
SCALES = {
    "height": ("taller", "shorter"),
    "age": ("older", "younger"),
    "weight": ("heavier", "lighter"),
    "speed": ("faster", "slower"),
    "wealth": ("richer", "poorer"),
    "strength": ("stronger", "weaker"),
}
OPENINGS = ("A note reads:", "A witness claims:", "A file records:")
DIFFERENCES = (
    ("{} is {} years {} than {}.", "older", "younger"),
    ("{} has {} {} coins than {}.", "more", "fewer"),
    ("{} arrived {} minutes {} than {}.", "later", "earlier"),
)
PEOPLE = {4: 10, 5: 18, 6: 40}
CHAIN_HINTS = (
    "Trust no statement yet, and pick the one that every clashing chain runs through.",
    "Trust each statement in turn, and pick the first that clashes with earlier ones.",
)

CASES = {
    "diag_17": Problem(
        "John is taller than Mary. Mary is taller than John. Who is taller: John, Mary, or is it"
        " impossible to say?",
        "impossible",
        ("John", "Mary", "impossible"),
        "Check whether both statements can hold together before choosing.",
        "Rely on whichever statement comes first whenever choosing here.",
        "John",
    )
}


def _choice(rng: Random, text: str, options: list[str], answer: str, told: list[str]) -> Problem:
    """End on the options. `told` is the order in which the statements bring them up."""
    ends = [(end, lure) for end, lure in (("first", told[0]), ("last", told[-1])) if lure != answer]
    end, lure = rng.choice(ends)
    options = rng.sample(options, len(options))
    return Problem(
        f"{text} {listed(options, 'or')}?",
        answer,
        tuple(options),
        "Compare what is said on each subject, and pick the one where it clashes.",
        f"Skip comparing the claims, and pick the subject that the {end} claim is on.",
        lure,
    )


def _counts(rng: Random) -> Problem | None:
    names, (odd, same), verb = people(rng, 2), words(rng, "goods", 2), rng.choice(COUNTING)
    low, agreed, gap = rng.randint(2, 12), rng.randint(2, 20), rng.randint(1, 12)
    order, text = rng.sample([odd, same], 2), []
    for name, figure in zip(names, rng.sample([low, low + gap], 2), strict=True):
        said = (f"{figure if goods == odd else agreed} {goods}s" for goods in order)
        text.append(f"{name} {verb} {listed(said)}.")
    text.append("They disagree about one figure. What is the difference between their two figures?")
    return numeric(text, gap, 0, COUNT_HINTS)


def _reports(rng: Random) -> Problem:
    kind, entry, values = rng.choice(REPORTS)
    subjects = words(rng, kind, 3)
    other, *said = words(rng, values, 4)
    first, odd = dict(zip(subjects, said, strict=True)), rng.choice(subjects)
    second = {s: other if s == odd else first[s] for s in subjects}
    text = " ".join(
        f"{name} reports: {', '.join(entry.format(*pair) for pair in report.items())}."
        for name, report in zip(people(rng, 2), (first, second), strict=True)
    )
    return _choice(rng, f"{text} Which do they disagree on:", subjects, odd, [*first, *second])


def _comparisons(rng: Random) -> Problem | None:
    scales, claims = rng.sample(list(SCALES), 4), []
    names, odd = people(rng, 2), rng.choice(scales)
    for scale in scales:
        (a, b), (more, less) = rng.sample(names, 2), SCALES[scale]
        c, d = (a, b) if scale == odd else (b, a)
        claims += [(scale, f"{a} is {more} than {b}."), (scale, f"{c} is {less} than {d}.")]
    rng.shuffle(claims)
    told = [scale for scale, _ in claims]
    if told[0] == told[-1]:
        return None
    text = " ".join([rng.choice(OPENINGS), *(claim for _, claim in claims)])
    return _choice(rng, f"{text} On what does it contradict itself:", scales, odd, told)


def _first_clash(claims: list[tuple[str, str, int]]) -> int:
    """The number of the first claim that those before it rule out."""
    places = {name: (name, 0) for claim in claims for name in claim[:2]}
    for number, (a, b, gap) in enumerate(claims, 1):
        (group, at), (other, base) = places[a], places[b]
        shift = base + gap - at
        if group == other and shift:
            return number
        places |= {name: (other, x + shift) for name, (g, x) in places.items() if g == group}
    raise AssertionError("The claims hold together.")


def _chains(rng: Random, level: int) -> Problem | None:
    names = people(rng, PEOPLE[level])
    value = dict(zip(names, rng.sample(range(10, 100, 2), len(names)), strict=True))
    # The ring gives two separate true paths between the ends of a false chord, so only it fits.
    ring = list(zip(names, names[1:] + names[:1], strict=True))
    mixed = rng.sample(names, len(names))
    chords = list(zip(mixed[::2], mixed[1::2], strict=True))
    if any(chord in ring or chord[::-1] in ring for chord in chords):
        return None
    pairs = rng.sample(ring + chords, len(ring + chords))
    claims = [(a, b, value[a] - value[b]) for a, b in (rng.sample(pair, 2) for pair in pairs)]
    false = pairs.index(chords[0])
    a, b, gap = claims[false]
    claims[false] = a, b, gap + rng.choice((-6, -4, -2, 2, 4, 6))
    if not claims[false][2]:
        return None
    form, more, less = rng.choice(DIFFERENCES)
    text = [
        f"({number}) {form.format(a, abs(gap), more if gap > 0 else less, b)}"
        for number, (a, b, gap) in enumerate(claims, 1)
    ]
    text.append("Exactly one of these statements is false. What is its number?")
    return numeric(text, false + 1, _first_clash(claims), CHAIN_HINTS)


@redrawn
def problem(rng: Random, level: int) -> Problem | None:
    """Statements with one contradiction, and a question about where it lies."""
    if level < 3:
        return _counts(rng) if level == 1 else _reports(rng)
    return _comparisons(rng) if level == 3 else _chains(rng, level)
