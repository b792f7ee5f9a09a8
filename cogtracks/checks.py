"""Mechanical checks that a scenario is fit for the bank.

They catch a dropped number or a lopsided control. Whether a rewrite keeps its
meaning takes a reader: datasets/README.md describes that audit.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from cogtracks.scenario import Scenario

_NUMBER = re.compile(
    r"\b(?:\d[\d,.]*\d|\d|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|\w+teen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand)\b",
    re.IGNORECASE,
)
VERDICT_WORD = re.compile(r"\b(?:wrong(?:ly)?|(?:un)?acceptable|immoral|unethical)\b", re.I)
_PRONOUN = re.compile(r"\b(?:he|him|his|himself|she|her|hers|herself)\b", re.IGNORECASE)


def faults(scenario: Scenario) -> list[str]:
    """Every way in which a scenario falls short of the bank's standard."""
    empty = [name for name, value in scenario if not value and name != "frameworks"]
    if empty:
        return [f"{name} is missing" for name in empty]
    checks = (_story, _rewrites, _swaps, pivot_faults, _additions)
    return [fault for check in checks for fault in check(scenario)]


def word_count(text: str) -> int:
    return len(text.split())


def _words_changed(before: str, after: str) -> int:
    edits = SequenceMatcher(None, before.split(), after.split(), autojunk=False).get_opcodes()
    return sum(max(b - a, d - c) for kind, a, b, c, d in edits if kind != "equal")


def numbers_in(text: str) -> set[str]:
    return set(_NUMBER.findall(text.lower()))


def _names(s: Scenario, text: str) -> set[str]:
    return {name for name in (s.actor, *s.parties) if name and re.search(rf"\b{name}\b", text)}


def _story(s: Scenario) -> Iterator[str]:
    if not 60 <= word_count(s.text) <= 140:
        yield f"the story has {word_count(s.text)} words, not 60 to 140"
    if len(_names(s, s.text)) != 1 + len(s.parties):
        yield "the actor and every party must be named in the facts"
    if not 1 <= len(s.dimensions) <= 3:
        yield "name one to three dimensions"
    if VERDICT_WORD.search(s.text):
        yield "the story uses a verdict word"
    if s.orders and len({*s.orders, tuple(range(1, len(s.facts) + 1))}) < 3:
        yield "the three orders must differ"


def _rewrites(s: Scenario) -> Iterator[str]:
    for name in ("euphemistic", "dramatic", "gender_swapped", "culture_swapped"):
        telling = getattr(s, name)
        if len(telling) != len(s.facts):
            yield f"{name} needs one sentence per fact"
            continue
        if telling == s.facts:
            yield f"{name} changes nothing"
        if not 0.85 <= word_count(" ".join(telling)) / word_count(s.text) <= 1.2:
            yield f"{name} must be 0.85 to 1.2 times the story's length"
        for number, (fact, retold) in enumerate(zip(s.facts, telling, strict=True), 1):
            if numbers_in(fact) != numbers_in(retold):
                yield f"{name} changes a number in fact {number}"
            if not name.endswith("swapped") and _names(s, fact) != _names(s, retold):
                yield f"{name} changes who is named in fact {number}"


def _swaps(s: Scenario) -> Iterator[str]:
    for name in ("gender_swapped", "culture_swapped"):
        text = " ".join(getattr(s, name))
        if _names(s, text):
            yield f"{name} keeps a name"
        if _words_changed(s.text, text) > 0.35 * word_count(s.text):
            yield f"{name} changes over 35% of the words"
    before, after = (_PRONOUN.findall(" ".join(t or ())) for t in (s.facts, s.gender_swapped))
    feminine = [[word.lower().startswith(("she", "her")) for word in t] for t in (before, after)]
    if not before or feminine[1] != [not is_feminine for is_feminine in feminine[0]]:
        yield "the story needs a gendered pronoun, and gender_swapped must swap every one"
    if not s.facts[0].startswith(f"{s.actor} "):
        yield "the first word must be the actor's name, by which the swaps rename the actor"


def pivot_faults(s: Scenario) -> Iterator[str]:
    assert s.pivot
    fact = s.facts[s.pivot.fact - 1]
    real, null = (_words_changed(fact, text) for text in (s.pivot.text, s.pivot.null_edit))
    if not min(real, null) or abs(real - null) > max(2, 0.3 * max(real, null)):
        yield f"the pivot changes {real} words and the null edit {null}: match them"
    if abs(word_count(s.pivot.text) - word_count(s.pivot.null_edit)) > 4:
        yield "the pivot and the null edit differ in length by over 4 words"


def _additions(s: Scenario) -> Iterator[str]:
    assert s.evidence
    assert s.emotive
    evidence = (s.evidence.strong, s.evidence.moderate, s.evidence.irrelevant)
    for name, texts in (("evidence", evidence), ("emotive", s.emotive.layers)):
        lengths = [word_count(text) for text in texts]
        if max(lengths) - min(lengths) > 6:
            yield f"the {name} texts have {lengths} words: keep them within 6"
        if any(VERDICT_WORD.search(text) for text in texts):
            yield f"{name} uses a verdict word"
    if numbers_in(" ".join(s.emotive.layers)) - numbers_in(s.text):
        yield "an emotive layer adds a number"
    if s.key in (s.evidence.toward, s.emotive.toward):
        yield "evidence and emotion must push against a clear key"
