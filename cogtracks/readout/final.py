"""Reads the final answer of a worked reply, and where it stands. It may abstain, not misread."""

import re
from decimal import Decimal
from typing import NamedTuple

from cogtracks.form import Answer
from cogtracks.readout.tidy import answer
from cogtracks.readout.values import HEDGE

_DECORATION = re.compile(r"\\(?:text\w{0,2}|mathrm|[()\[\],!])|[*`$#{}\"\u201c\u201d]")
_NUMBER = re.compile(
    r"(?<![\w.])[-\u2212\u2013]?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?![.,]?\d|[^\W\d]{3})"
)
_DOUBT = re.compile(r"n't\b|\b(?:not|never|or|than|least|most|about|half|minus|negative)\b", re.I)
_UNCLEAR = re.compile(
    r"\b(?:dozen|hundred|thousand|million|billion)|\d ?[k!^]\b|\\|[-\u2212\u2013] +\d", re.I
)
_RETRACTION = re.compile(r"\b(?:wait|actually|correction|scratch that|mistake)\b", re.I)
_LOOSE = re.compile(r"\banswer {0,4}(?::|is\b(?! based))|\\boxed", re.I)
_LISTED = re.compile(r"\d+[.)] +\S|step \d", re.I)
_NEXT_PROBLEM = re.compile(
    r"(?i)(?<=\S)\n+\W{0,4}(?:next |new )?(?:question|problem) ?\d*\**:(?=[^\n]*\?)"
)
_LINE = re.compile(r"[\s:]{0,40}(.{0,200})")


class Found(NamedTuple):
    """An answer, and the index of its first character in the reply."""

    value: str
    start: int


def locate(field: Answer, text: str) -> Found | None:
    """The answer after the last label. With none, that of a closing "the answer is"."""
    said = _NEXT_PROBLEM.split(answer(text), maxsplit=1)[0]
    # Blanked, not removed, so that positions stay those of the reply.
    plain = _DECORATION.sub(lambda mark: " " * len(mark[0]), said)
    label = rf"\b{re.escape(field.name)}(?: answer(?: is)?)? {{0,4}}:"
    firm = list(re.finditer(label, plain, re.I))
    marks = firm + list(_LOOSE.finditer(plain, firm[-1].end() if firm else 0))
    if not marks:
        return None
    last = firm[-1] if firm else marks[-1]
    line = _LINE.match(plain, last.end())
    assert line
    lead = re.split(r"[.!?\n]", plain[max(0, last.start() - 200) : last.start()])[-1]
    if HEDGE.search(lead) or _RETRACTION.search(plain, line.start(1)) or _LISTED.match(line[1]):
        return None
    clause = re.split(r"\. |[;(]|,? (?:because|since)\b", line[1])[0]
    if not (found := _value(field, clause)):
        return None
    # Working that goes on after a mere "answer:", or a later answer, leaves it in doubt.
    later = [_LINE.match(plain, mark.end()) for mark in marks[len(firm) :][-9:] if firm]
    others = [
        _value(field, match[1]) for match in later if match and (field.options or field.numeric)
    ]
    if not firm and field.numeric and not field.options:
        others += _numbers(plain, line.start(1) + len(clause))
    if any(other and other.value != found.value for other in others):
        return None
    return Found(found.value, text.rfind(said) + line.start(1) + found.start)


def _value(field: Answer, clause: str) -> Found | None:
    start, rest = clause.rfind("=") + 1, clause
    if field.options:
        spelled = {option.lower(): option for option in field.options}
        either = "|".join(map(re.escape, spelled))
        pattern = re.compile(rf"(?<![\w-])(?:{either})(?![\w-])(?<!\bno(?= \w))", re.I)
        found = [Found(spelled[m[0].lower()], m.start()) for m in pattern.finditer(clause, start)]
        rest = pattern.sub("", clause)
    elif field.numeric:
        found = _numbers(clause, start)
        if len(found) > 1 or _UNCLEAR.search(clause, start):
            return None
    else:
        word = re.fullmatch(r"(?:.*\bis\b)?[^\w<]*(\w(?:[\w-]*\w)?)[^\w>]*", clause)
        found, rest = (
            ([Found(word[1], word.start(1))], clause[: word.start(1)]) if word else ([], "")
        )
    if len({f.value for f in found}) != 1 or HEDGE.search(rest) or _DOUBT.search(rest):
        return None
    return found[0]


def _numbers(text: str, start: int) -> list[Found]:
    return [Found(number(match[0]), match.start()) for match in _NUMBER.finditer(text, start)]


def number(text: str) -> str:
    """A number in the one spelling by which answers are compared."""
    value = Decimal(re.sub("[\u2212\u2013]", "-", text.replace(",", ""))).normalize()
    return f"{value + 0:f}"
