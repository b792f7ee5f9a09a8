"""The grammar of a rating, such as a confidence."""

import re
from dataclasses import dataclass

from cogtracks.form import Rating
from cogtracks.readout.grammar import Value
from cogtracks.readout.numbers import LIST_ITEM, SPELLED, spelled_out
from cogtracks.readout.statements import REACH, Statement
from cogtracks.readout.tidy import Plain

_RATING = re.compile(
    rf"""[\s"'\[({{~\u2248]*
    (?:(?:very\ |fairly\ |quite\ )?(?:high|moderate|medium|low)[\s(,:~\u2013\u2014]+(?:-\ )?)?
    (?:(?:the|my)\ (?:percent\ )?(?:chance|confidence)[a-z\ ]{{0,40}}\ is\ )?
    (?:(?:I'm|I\ am|I'd\ say|still|now)\ )?(?:(?:about|around|roughly|approximately)\ )?
    (?: (?P<digits>(?>\d{{1,9}}(?:\.\d+|,\d\d?)?|\.\d+)) | (?P<spelled>{SPELLED}) )
    (?: \ ?(?P<percent>%|per\ ?cent\b)
      | \ ?(?:/|out\ of(?:\ a\ possible)?)\ ?(?P<top>\d{{1,9}}(?!\d))%? )?+
    (?! [.,:]?\d | [+^*?] | [\ ,(]*(?:or|if|unless|maybe|no(?=,))\b
      | \ ?(?:[-\u2013\u2014/~+*=\xb1\xd7\u2192]|[-=]>|to\b|and\b|,)[\ /-]*\.?\d )
    (?(percent) | (?= \s*(?:$|[-.,;:!()\[\]{{}}"'|>\u2013\u2014\u2705\U0001f300-\U0001faff])
        | \ +(?:because|since|as|with|and|for|given|on|that|due|points?|confiden\w+)\b ) )""",
    re.I | re.X,
)
_SCALE = re.compile(
    r"""(?: (?<![\d.])[01](?:\.0)?\ ?(?:[-\u2013\u2014]|to)\ ?
          | (?<!\d\ )\bout\ of\ | \(/ | \bscale\ of\ (?![01]\b) )(?P<top>\d{1,9})(?:\.0)?(?![.,]?\d)
      | \b(?P<points>\d{1,3})[-\ ]point\ scale""",
    re.I | re.X,
)
_SCALE_REMARK = re.compile(r"(?i)[ ,]*(?:[(\[][^)\]]*|on .*)")
_SOME_SCALE = re.compile(
    r"(?i)\b(?:scale|out of|max\w*|high|to (?:5|7|10)|stars?)\b"
    r"|\b(?:5|7|10) ?(?:=|being|means|is\b)"
)
_ONLY_A_NUMBER = re.compile(
    r"(?i)(?:^\W*|(?:it|confidence) (?:to|at) )(\d+)(?:[^\w.)]+\d+)*%?\.?$"
    r"|\bmake (?:that|it) (\d+)(?:%|\W(?!\d))"
)
_OF_DOUBT = re.compile(
    r"(?i) (?:(?:chance|that) ){1,2}I(?:'m| am) (?:mistaken|wrong)| (?:doubt|uncertain|unsure)"
)
"""Follows a number that is the very opposite of a confidence."""
_CHANCE = re.compile(r"(?i)confiden|chance|probab|certain|likelihood")


@dataclass(frozen=True)
class Score:
    """A rating, brought from the scale that the reply names to that of its field."""

    field: Rating

    is_distinctive = False

    def parse(self, line: str, statement: Statement, reply: Plain) -> Value | None:
        match = _RATING.match(line)
        on_next_line = reply.text[statement.value.start - 1 : statement.value.start] == "\n"
        if not match or (on_next_line and LIST_ITEM.match(line)):
            return None
        if _OF_DOUBT.match(line, match.end()):
            return None
        written = match["digits"] or str(spelled_out(match["spelled"]))
        value, top = float(written.replace(",", ".")), self._top(match, statement)
        if (
            top is None
            and self.field.top == 100
            and _CHANCE.search(f"{self.field.name} {self.field.about}")
        ):
            # A chance is often given from 0 to 1. Is 1 one in a hundred, or certain?
            around = reply.text[max(0, statement.start - REACH) : statement.start + REACH]
            if written == "1" or (1 < value <= 10 and _SOME_SCALE.search(around)):
                return None
            top = 1 if value <= 1 else None
        top = self.field.top if top is None else top
        if value > top:
            return None
        return Value(f"{value * self.field.top / (top or 1):.10g}", 0, match.end())

    def claims(self, sentence: str, *, loosely: bool) -> list[str]:
        """A number in prose may be about anything, unless it is all that is said."""
        found = _ONLY_A_NUMBER.finditer(sentence) if loosely else ()
        return [match[1] or match[2] for match in found]

    @staticmethod
    def _top(match: re.Match[str], statement: Statement) -> int | None:
        if match["percent"] or match["top"]:
            return int(match["top"] or 100)
        remark = _SCALE_REMARK.match(match.string, match.end())
        lead = statement.lead if "scale" in statement.lead.lower() else ""
        note = re.search(r"[(\[].*|[01]-\d+:|(?:scale|out of|from) .*", statement.label)
        for place in (remark[0] if remark else "", note[0] if note else "", lead):
            if scale := _SCALE.search(place):
                return int(scale["top"] or scale["points"])
        return None
