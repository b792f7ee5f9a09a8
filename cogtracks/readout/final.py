"""Reads the final answer of a worked reply, and where it stands. It may abstain, not misread."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cogtracks.form import Answer
from cogtracks.readout import unlabelled
from cogtracks.readout.choices import Labels
from cogtracks.readout.conflicts import Reading, closing_check, line_of, next_question, settle
from cogtracks.readout.grammar import Grammar
from cogtracks.readout.numbers import Quantity, number
from cogtracks.readout.statements import Statement, boxed, labelled
from cogtracks.readout.thoughts import spoken
from cogtracks.readout.tidy import Plain, blanked, plain, telling_marks
from cogtracks.readout.words import Word

__all__ = ["Found", "locate", "number"]

_SYNONYMS = ("ANSWER", "FINAL")
_CONFIDENCE = "CONFIDENCE"
"""A label that often stands beside an answer. Its number is no part of it."""
_OPTION_SYNONYMS = ("correct option", "correct choice", "best option", "best choice", "my choice")


class Found(NamedTuple):
    """An answer, and the index of its first character in the reply."""

    value: str
    start: int


def locate(field: Answer, text: str, *, lettered: bool = False) -> Found | None:
    """The answer that a reply ends on. If `lettered`, A, B and so on stand for the options."""
    grammar, names, keep = _vocabulary(field, lettered)
    said = spoken(text, (field.name,))
    reply = plain(text[said], keep)
    statements = _statements(reply, names, field.name)

    def read_up_to(end: int) -> Reading | None:
        before = reply.before(end)
        return _read(before, _statements(before, names, field.name), field, grammar)

    reading = None
    if (end := next_question(reply.text, statements)) is not None:
        reading = read_up_to(end)
        finals = [s.start for s in statements if s.label.lower().startswith("final")]
        # The question may have been a step of the working, if only what follows is called final.
        if reading and finals and finals[0] > end:
            return None
    reading = reading or _read(reply, statements, field, grammar)
    if not reading and (check := closing_check(reply.text)):
        end, inputs = check
        reading = read_up_to(end)
        # Sums that do not set out from the answer may be putting it right.
        if reading and not (reading.statement.label and reading.value.text in inputs):
            return None
    return Found(reading.value.text, said.start + reply.origin(reading.start)) if reading else None


@lru_cache(maxsize=256)
def _vocabulary(field: Answer, lettered: bool) -> tuple[Grammar, dict[str, str], frozenset[str]]:
    keep = telling_marks(field.options) | telling_marks([field.name])
    spellings = [plain(field.name, keep).text.strip(), *_SYNONYMS]
    grammar: Grammar = Quantity() if field.numeric else Word()
    if field.options:
        grammar = Labels(field.options, keep, lettered=lettered)
        spellings += _OPTION_SYNONYMS
    return grammar, {_CONFIDENCE: ""} | dict.fromkeys(spellings, field.name), keep


def _statements(reply: Plain, names: dict[str, str], name: str) -> list[Statement]:
    found = labelled(reply.text, names) + boxed(reply, name)
    return sorted(found, key=lambda statement: statement.start)


def _read(
    reply: Plain, statements: list[Statement], field: Answer, grammar: Grammar
) -> Reading | None:
    """What is labelled or boxed decides. Only where nothing is does a bare conclusion count."""
    text = reply.text
    beside = (s for s in statements if s.name != field.name)
    spans = (range(s.start, s.value.start + len(line_of(s, text))) for s in beside)
    rest = replace(reply, text=blanked(text, spans))
    answers = [s for s in statements if s.name == field.name]
    reading = settle(rest, answers, grammar)
    if isinstance(grammar, Word):
        return reading
    if reading and not text[reading.end :].strip(" \n."):
        return reading
    closing = settle(rest, unlabelled.closing_sentence(rest, field.name, grammar), grammar)
    if reading and closing and closing.statement.start > reading.end:
        return reading if closing.value.text == reading.value.text else None
    if reading or unlabelled.has_labelled_answer(rest, answers, grammar):
        return reading
    return settle(rest, unlabelled.alone_on_a_line(rest, field.name, grammar), grammar) or closing
