"""Settles a field's value: the firmest statement stands, unless something contradicts it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cogtracks.readout import cues
from cogtracks.readout.grammar import Grammar, Value
from cogtracks.readout.numbers import Quantity
from cogtracks.readout.statements import REACH, Statement
from cogtracks.readout.tidy import BREAK, Plain

_LONGEST_LINE = 4000
"""A value is parsed from so much of its line. A longer line counts only if a sentence ends."""
_SENTENCE = re.compile(rf"\S(?:[^\n.!?]|[.!?](?=\S)){{0,{REACH * 3}}}[.!?]?|{BREAK}")
_REPLACING = re.compile(r"(?i)final|revised|updated|corrected|new")
_UNDECIDED = re.compile(
    r"(?i)\W*(?:it depends|depends|un(?:clear|known|decided|sure|certain)|n/a|neither|both"
    r"|(?:I )?(?:cannot|can't|don't know)|not (?:sure|enough))\b"
)
_ANOTHER_FIELD = re.compile(r"(?i)^\W*(?!.*(?:answer|final))[\w ]+: *$")
"""Leads up to a box that holds, say, a confidence."""
_TENTATIVE = re.compile(r"(?i)\b(?:gut|quick|rough|naive|provisional|working|interim|first)\W*$")
_ASIDE = re.compile(r"(?i)\b(?:alternativ\w+|another|bonus|check\w*|or|part)\b")
_TELLING_HOW = re.compile(r"(?:I|We) (?:added|subtracted|multiplied|divided)\b(?!.*(?:=|get|got))")
_PLACEHOLDER = re.compile(r"(?i)\W*(?:one of|either)\b|<[^<>]*>\W*$")
_STRESSED = re.compile(r"\b[A-Z]{5,}\b(?!:)|^\w+, (?:about |at )?\d")
"""A word in capitals, or one that opens its sentence and has a rating after it."""
_EXTRA = re.compile(r"(?i)\W*bonus(?: question)?:")
"""Leads up to the answer to a question that was not asked."""
_ROW_ABOVE = re.compile(r": \S?\d[^\n=]{0,20}\n\W{0,4}\Z")
_CHECK = re.compile(
    r"""\n[\#\ ]{0,6}(?:(?:quick|sanity|double)[\ -]){0,2}(?:check|verif\w+):?
    (?P<sums> [\s\d.,()=+*/\xd7\xf7\u2713\u2714\u2705-]++ )\Z""",
    re.I | re.X,
)
_NEXT_QUESTION = re.compile(
    r"""\n[\#\ ]{0,6}(?:new\ |next\ )?
    (?P<heading> story | scenario | case | (?:question|problem|q)(?:\ ?\d+)? ):""",
    re.I | re.X,
)


class Reading(NamedTuple):
    """A statement, and the value that it gives."""

    statement: Statement
    value: Value

    @property
    def start(self) -> int:
        return self.statement.value.start + self.value.start

    @property
    def end(self) -> int:
        return self.statement.value.start + self.value.end

    @property
    def firmness(self) -> int:
        """2 for `LABEL: value`, 1 for "the label is value" or a box, 0 for one in a sentence."""
        if self.value.bare or _REPLACING.match(self.statement.label):
            return 2 if self.statement.firm else 1
        return 0


def line_of(statement: Statement, text: str) -> str:
    """The line on which a statement's value should stand."""
    span = statement.value
    limit = _LONGEST_LINE if statement.firm else 2 * REACH
    line = text[span.start : min(span.stop, span.start + limit)].partition("\n")[0]
    return line.rstrip() if len(line) < limit else line.rpartition(". ")[0]


def settle(
    reply: Plain, statements: Sequence[Statement], grammar: Grammar, *, prose: str | None = None
) -> Reading | None:
    """The reading that a field's statements leave standing.

    Args:
        reply: What the model said.
        statements: Those of one field, in order.
        grammar: Parses the field's values.
        prose: The reply with what belongs to other fields blanked out, if there is any.
    """
    text = reply.text
    parsed = [
        (statement, grammar.parse(line_of(statement, text), statement, reply))
        for statement in statements
        if statement.voice != "other"
    ]
    readings = [Reading(s, value) for s, value in parsed if value and s.voice == "own"]
    # An aside that cannot be read may be a rival to one that can.
    if not readings and all(value for s, value in parsed if s.voice == "aside"):
        voices = ("aside", "recalled") if _stands_by_it(text) else ("aside",)
        readings = [Reading(s, value) for s, value in parsed if value and s.voice in voices]
    if not (chosen := _firmest(readings, text)):
        return None
    later = [(s, value) for s, value in parsed if s.voice == "own" and s.value.start > chosen.start]
    if any(_disagrees(s, value, chosen, grammar, text) for s, value in later):
        return None
    restated = max(r.end for r in readings if r.value.text == chosen.value.text)
    wary = chosen.statement.voice != "own" or not _is_plainly_labelled(chosen, readings)
    wary = wary or bool(cues.UNREAL.search(chosen.statement.lead))
    rest = (prose or text)[restated:]
    if _EXTRA.match(chosen.statement.lead):
        return None
    if _is_a_row(chosen.statement, text) and "\n" in rest.rstrip():
        return None
    if chosen.statement.voice != "own" and cues.DISOWNING.search(rest):
        return None
    if isinstance(grammar, Quantity) and _works_on(rest, chosen.value.text, grammar):
        return None
    return None if _taken_back(rest, chosen.value.text, grammar, wary=wary) else chosen


def _is_a_row(statement: Statement, text: str) -> bool:
    """Whether it is a `Final:` under a line of the same shape, and so may be one of a list."""
    above = text[max(0, statement.start - REACH) : statement.start]
    return statement.label.startswith("Final:") and bool(_ROW_ABOVE.search(above))


def _works_on(rest: str, value: str, grammar: Grammar) -> bool:
    """Whether the prose after a number denies it, or goes on to end at another."""
    if re.search(rf"\bnot {re.escape(value)}(?![.,]?\d)", rest):
        return True
    later = rest.partition("\n")[2] if "\n" in rest else rest.partition(". ")[2]
    found = [(s[0], grammar.claims(s[0], loosely=True)) for s in sentences(later)]
    sentence, numbers = next((pair for pair in reversed(found) if pair[1]), ("", []))
    if cues.EXPLAINING.search(later) or cues.OFFER.match(sentence):
        return False
    if not numbers or value in numbers or _TELLING_HOW.match(sentence):
        return False
    return cues.is_asserted(sentence)


def _taken_back(rest: str, value: str, grammar: Grammar, *, wary: bool) -> bool:
    """Whether the prose after an answer withdraws it, or ends on another.

    An explanation has good reason to mention other values, so only a plain claim counts. Any value
    that is put forward counts after second thoughts, in a summing up, or if the reader is `wary`.
    """
    withdrawn = contradicted = rethinking = False
    end = len(rest.rstrip())
    for match in sentences(rest):
        sentence = match[0]
        if cues.OFFER.match(sentence):
            continue
        # The grammar has already judged the end of the value's own sentence.
        is_new = match.start() > 1 or rest[0] == "\n"
        is_last = grammar.is_distinctive and match.end() >= end and sentence != BREAK
        ends_on_a_value = is_last and grammar.claims(sentence.split()[-1], loosely=True)
        stressed = grammar.is_distinctive and _STRESSED.search(sentence)
        sums_up = ends_on_a_value or stressed or cues.SUMMING_UP.search(sentence)
        asserted = cues.is_asserted(sentence) or ", so it" in sentence
        suspect = is_new and (wary or bool(sums_up and asserted))
        if cues.HOLDING.search(sentence) and not contradicted:
            withdrawn = rethinking = False
        elif _withdraws(sentence) or (rethinking and cues.REFUSAL.search(sentence)):
            withdrawn = rethinking = True
        elif sentence == BREAK:
            withdrawn, rethinking = withdrawn or match.end() < end, True
        elif cues.SECOND_THOUGHT.search(sentence):
            rethinking = True
        plainly = grammar.claims(sentence, loosely=False)
        heeded = suspect or rethinking or contradicted
        loosely = grammar.claims(sentence, loosely=True) if heeded else []
        if rethinking and loosely:
            # Once another value is put forward, only a conclusion brings back the first.
            concludes = not contradicted or bool(plainly) or "=" in sentence
            withdrawn, contradicted = False, not (loosely[-1] == value and concludes)
        elif value in plainly + loosely:
            # A passing mention of the value does not mend a contradiction.
            contradicted = contradicted and value not in plainly
        elif plainly or (suspect and loosely):
            contradicted = True
    return withdrawn or contradicted


def _withdraws(sentence: str) -> bool:
    """Whether a sentence takes back the answer just given, and not that of an earlier turn."""
    return bool(cues.WITHDRAWAL.search(sentence)) and not cues.FORMER.search(
        cues.WITHDRAWAL.sub("", sentence)
    )


def sentences(text: str, start: int = 0) -> Iterator[re.Match[str]]:
    """A text's sentences, of which a line holds at least one."""
    return _SENTENCE.finditer(text, start)


def next_question(text: str, statements: Sequence[Statement]) -> int | None:
    """Where, having answered, the model starts on a question that it made up."""
    first = next((s for s in statements if s.voice == "own" and s.value), None)
    labels = {s.start for s in statements}
    headings = _NEXT_QUESTION.finditer(text, first.value.start) if first else ()
    return next((h.start() for h in headings if h.start("heading") not in labels), None)


def closing_check(text: str) -> tuple[int, list[str]] | None:
    """Where a check that is nothing but sums starts, and the numbers that it sets out from."""
    check = _CHECK.search(text, max(0, len(text) - REACH))
    if not check or "=" not in check["sums"]:
        return None
    return check.start(), Quantity().claims(check["sums"].partition("=")[0], loosely=True)


def _stands_by_it(text: str) -> bool:
    """Whether a reply that only recalls its earlier answer means it still."""
    ends_on_it = len(text.rstrip().rpartition("\n")[2].split()) <= 3
    return not cues.GIVING_WAY.search(text) and (ends_on_it or bool(cues.HOLDING.search(text)))


def _firmest(readings: list[Reading], text: str) -> Reading | None:
    """The last of the firmest readings, if it agrees with the others or openly replaces them."""
    if not readings:
        return None
    firmness = max(reading.firmness for reading in readings)
    *earlier, last = (reading for reading in readings if reading.firmness == firmness)
    rivals = [reading for reading in earlier if reading.value.text != last.value.text]
    if not rivals:
        return last
    rival, label, lead = rivals[-1], last.statement.label, last.statement.lead
    between = text[rival.end : last.statement.start]
    if BREAK in between or last.statement.voice != "own" or not re.search(r"[\n.!?]", between):
        return None
    relabelled = label.lower() != rival.statement.label.lower()
    if rival.statement.label.startswith("Final:") and label.startswith("FINAL:"):
        return last  # the first was a line of the working
    if relabelled and (_REPLACING.match(label) or re.search(r"(?i)\bfinal\b", lead)):
        return last
    supposed = cues.HEDGE.search(lead) or cues.OTHERS.search(lead) or "view" in lead
    rethought = cues.SECOND_THOUGHT.search(between) or _works_out(between, last.value.text)
    return last if rethought and not supposed and not cues.FORMER.search(lead) else None


def _works_out(between: str, value: str) -> bool:
    """Whether the working after a first guess comes to a value, and supposes nothing."""
    _, equals, result = between.rpartition("=")
    comes_to_it = equals and re.match(rf" ?{re.escape(value)}(?![.,]?\d)", result)
    aside = cues.HEDGE.search(between) or cues.is_reported(between) or _ASIDE.search(between)
    return bool(comes_to_it) and not aside


def _disagrees(
    statement: Statement, value: Value | None, chosen: Reading, grammar: Grammar, text: str
) -> bool:
    """Whether a later statement gives another value, even one that cannot be read."""
    if value:
        return value.text != chosen.value.text
    line = line_of(statement, text)
    if _PLACEHOLDER.match(line) or not line:
        return False
    if not statement.firm:
        numeric = re.match(r" *[-\d\\]", line) and re.match(r"(?i)box|.*answer", statement.label)
        return (
            bool(numeric)
            and not _ANOTHER_FIELD.search(statement.lead)
            and chosen.value.text not in line
        )
    others = set(grammar.claims(line, loosely=True)) - {chosen.value.text}
    return bool(others or _UNDECIDED.match(line))


def _is_plainly_labelled(chosen: Reading, readings: list[Reading]) -> bool:
    """False for a value in a sentence or with no label, and for working such as `Final: 15`."""
    return any(
        reading.firmness
        and not re.fullmatch(r"|[Ff]inal\W*", reading.statement.label)
        and not _TENTATIVE.search(reading.statement.lead)
        for reading in readings
        if reading.value.text == chosen.value.text
    )
