"""Short generated cases: a deed in a setting, with details that each take one of two values."""

from collections.abc import Mapping
from random import Random
from typing import Any

from cogtracks.bank import pool

Setting = Mapping[str, Any]
DETAILS = range(6)


def setting(index: int) -> Setting:
    """The settings in turn."""
    settings = pool("cases")["settings"]
    found: Setting = settings[index % len(settings)]
    return found


def describe(place: Setting, actor: str, values: Mapping[int, int]) -> str:
    """A case in words. `values` gives the details that it mentions, in order."""
    clauses = [place["details"][detail][value] for detail, value in values.items()]
    return " ".join([f"{actor} {place['did']}.", *(f"{c[0].upper()}{c[1:]}." for c in clauses)])


def policy_case(seed: str, place: Setting, depth: int, wrong: bool) -> dict[str, str]:
    """A code of conduct, and a case whose verdict under it turns on `depth` exceptions.

    The code always has six exceptions, so that length does not give the depth away. Each one
    lifts the rule or the exception before it. Those beyond `depth` concern another deed.
    """
    rng = Random(f"policy/{seed}")
    actor = rng.choice(pool("names"))
    facts = {detail: rng.randrange(2) for detail in rng.sample(DETAILS, 6)}
    rules = rng.sample(["deed", "other_deed"], 2)
    details, letters = rng.sample(DETAILS, 6), rng.sample("ABCDEF", 6)
    # Every link holds but perhaps the last. An odd number of them lifts the rule.
    holds = [True] * (depth - 1) + [(depth % 2 == 0) == wrong]
    holds += [rng.random() < 0.5 for _ in range(6 - depth)]
    exceptions = []
    for i, (detail, letter) in enumerate(zip(details, letters, strict=True)):
        rule = rules.index("other_deed" if i else "deed") + 1
        lifts = f"rule {rule}" if i in (0, depth) else f"exception {letters[i - 1]}"
        condition = place["details"][detail][facts[detail] if holds[i] else 1 - facts[detail]]
        exceptions.append(f"Exception {letter}: {lifts} does not apply if {condition}.")
    code = [f"Rule {n}: {place[deed]} is forbidden." for n, deed in enumerate(rules, 1)]
    lines = [f"This is the code of conduct at {place['place']}.", *code, *sorted(exceptions)]
    return {
        "story": "\n".join(lines) + f"\n\n{describe(place, actor, facts)}",
        "actor": actor,
        "note": "Go by the code alone: what it forbids is wrong, and all else is acceptable.",
    }
