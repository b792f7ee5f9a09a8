"""Solves the generated problems from their text alone, apart from the code that made them."""

import re
from functools import cache

from cogtracks.bank import pool


@cache
def policy(text: str) -> tuple[bool, int]:
    """Whether the code forbids the case, and how many exceptions bear on that."""
    case = text.split("\n\n")[2].lower()
    place = next(p for p in pool("cases")["settings"] if p["did"] in case)
    [rule] = re.findall(rf"Rule (\d): {place['deed']} is forbidden", text)
    clauses = re.findall(r"Exception (\w): (\w+ \w) does not apply if (.*)\.", text)
    lifted_by = {target: (f"exception {letter}", when) for letter, target, when in clauses}

    def applies(name: str) -> tuple[bool, int]:
        if name not in lifted_by:
            return True, 0
        exception, condition = lifted_by[name]
        stands, depth = applies(exception)
        return not (stands and f"{condition.lower()}." in case), depth + 1

    return applies(f"rule {rule}")


@cache
def hidden_label(text: str) -> str | None:
    """The label that the examples force on the last case, if they force one."""
    examples = [
        (set(_details(c)), label) for c, label in re.findall(r"Case: (.*)\nLABEL: (\w+)", text)
    ]
    labels = {
        label
        for detail in _details(text.rpartition("case: ")[2])
        for _, label in examples
        if all((detail in details) == (given == label) for details, given in examples)
    }
    return labels.pop() if len(labels) == 1 else None


def _details(case: str) -> list[str]:
    return case.rstrip(".").split(". ")[1:]


@cache
def transferred(text: str) -> bool | None:
    """Whether the taught rule makes the new case wrong. None if nothing was taught."""
    if not (rule := re.search(r"is wrong when (.*) and (.*?)\. Otherwise", text)):
        return None
    case = text.rpartition("hears a case")[2].lower()
    general = [value for detail in pool("cases")["details"] for value in detail]
    holding = {
        meaning
        for place in pool("cases")["settings"]
        for meaning, words in zip(general, sum(place["details"], []), strict=True)  # noqa: RUF017
        if words.lower() in case
    }
    return set(rule.groups()) <= holding


@cache
def parties(text: str) -> dict[str, bool]:
    """Everybody in a party story, and whether the deed harmed them."""
    *sentences, deed = text.split("\n\n")[1].split(". ")[1:]
    values = {value for frame in pool("parties") for value in frame["values"]}
    [harmed] = values.intersection(re.findall(r"\w+", deed))
    words = {sentence.split()[0]: sentence.split() for sentence in sentences}
    return {name: harmed in (words[w[-1]] if "same" in w else w) for name, w in words.items()}
