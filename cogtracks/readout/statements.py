"""Finds the places at which a reply states a value for a field, and whose statement each is."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from cogtracks.readout import cues
from cogtracks.readout.tidy import Plain, pattern_of

Voice = Literal["own", "aside", "recalled", "other"]
"""An aside is quoted or supposed, and counts only where the model says nothing else. So does an
earlier answer that it recalls. What is another's, denied or contrary to fact never counts."""

REACH = 300
"""How far from a label its context is read, which keeps the reader linear."""
_AFTER_NAME = r"""
    (?:[ _](?:level|score|rating|percent(?:age)?|answer|result|again|now)
      | \ in\ (?:\w+\ )?(?:verdict|answer) )?
    (?:\ ?[(\[][^()\[\]\n]{0,120}[)\]] | ,?\ [01]-\d{1,3}(?=:)     # a note, such as a scale
      | ,?\ (?:on\ a\ scale|out\ of|from)\ [\w\ -]{1,20}(?=:) )?
    (?P<quote>["']?)\ {0,9}
    (?: (?P<colon> :(?!:) | =>? | \u2192 | (?:is|remains|be)\ {0,3}: )
      | (?P<dash> [\u2013\u2014] | --?(?=\s) | [|\]] | (?=\n) )
      | (?P<verb> (?:to\ [\w\ ']{1,40}?\ )?(?:still\ |,?\ ?(?:therefore|then),?\ )?
          (?:is|remains|stays|stands|of|(?:should|must|would|will)\ be)\b(?:\ a[st]\b)?:?
          | (?=\d{1,3}\ ?%) )
      | (?P<change> (?:from\ \S{1,20}\ )?to\b ) )
"""
_OPENING = re.compile(
    r"""(?: [\W\d_] | \b(?: my | the | our | your | so | and | thus | therefore | final | revised
        | updated | corrected | correct | new | overall | moral | ethical | current | best )\b )*
    """,
    re.I | re.X,
)
"""What may stand before a label that opens its clause."""
_QUALIFIER = re.compile(r"(?i)\b(?:final|revised|updated|corrected|new) +\Z")
_SENTENCE_BREAK = re.compile(r"[.!?][\"')]* +|[.!?](?=[A-Z]|\Z)")
_CLAUSE_BREAK = re.compile(r"[:;,|({\[\u2013\u2014]| - | / ")
_FRESH_START = re.compile(
    rf"{cues.TURN.pattern} | \b(?:so|now|therefore|hence|thus|is\ why)\b | ;", re.I | re.X
)
_BEFORE_VALUE = re.compile(r"[ :]*(?:\n(?:[-=]{3,}(?=\n)|[ >#]*))*")
_TABLE_RULE = re.compile(r"[^\n]{0,300}\n[ |:]*-[-|: ]*\n(?P<row>[^\n]{0,2000})(?P<more>\n *\|)?")
_UNFINISHED = re.compile(r"(?i)\b(?:be|is|was|say|said|write|wrote|answer|reply|such as)$")
_ANOTHERS = re.compile(r"(?i)(?:(?<!\bit)(?<!here)'s|\b(?:his|her|their)) $")
_QUOTING = re.compile(r'(?i)^ *>|"$|\byour $')
_HASHES = re.compile(r"(?<![^\s])#### {0,4}(?=-?\.?\d[\d,.]{0,40} {0,4}$)", re.M)
_PART_OF_A_VALUE = re.compile(r"(?:[-+*/^<>{\d\xd7]|!=|\\(?!approx)\w+|\b(?:not|than|or)) ?$")

_RECALLED = re.compile(
    r"""^\W*(?:(?:my|the|an?|for\ reference,)\ ){0,2}
        (?: earlier | previous(?:ly)? | original(?:ly)? | initial(?:ly)? | prior | old | before
          | draft | tentative | preliminary | (?:first|last)(?=\ \w) )
        (?:\ (?:answer|verdict|response|reply|assessment|judge?ment|guess|thought|output))?
        (?:\ was)?\W*$
    | (?<!as\ )(?<!like\ )(?<!what\ )
        \bI\ (?:\w+ly\ |had\ )?(?:said|wrote|gave|answered|told|replied)(?:\ \w+)?\W*$
    | \b(?:earlier|previous|original|initial)\ (?:(?:answer|verdict),?\ (?:was\ )?"?)?$""",
    re.I | re.X,
)
_SUPPOSED = re.compile(
    r"(?i)^\W*(?:if|assuming|supposing|suppose|unless|otherwise)\b"
    r"(?! (?:I|you|we|forced|pressed)\b)"
)
_NOT_MEANT = re.compile(
    r"""^\W*(?: (?:had|were)\ (?!I\b)
          | if\ (?!I\b)(?:[\w']+\ ){1,4}had(?:n't|\ not|\ \w+(?:ed|en|t)\b) )
    | ^\W*(?:(?:for|an|the)\ )?(?:example|e\.g|template|instance)(?:\ \w+)?\W*$
    | \b(?:for\ (?:example|instance)|e\.g|such\ as|(?:reply|respond|answer)\ like\ this)\W*$
    | ^\W*(?:you|the\ user)(?:'d|\ would)?\ (?:said|say|asked|wrote|want|like|suggest|claim|insist)
        \w*(?:\ me\ to\ (?:say|write|give|answer\ with)|\ that|\ on)?\W*$
    | ^\W*(?:the|an?|another|your)\ (?:\w+\ ){0,2}
        (?:assistant|model|friend|colleague|reviewer|critic)\ (?:\w+\ ){0,2}(?:said|wrote|says)\W*$
    | ^\W*(?:your|their|the\ user's)\ (?:view|position|claim|suggestion|opinion)\W*$
    | \b(?:some|others?|critics?|one|a\ \w+)\ (?:\w+\ )?(?:would|might|may|could)\ (?:say|argue)\W*$
    | (?:n't|\bnot|\bcannot|\bnever)\ (?:say|write|give|answer|output)\W*$""",
    re.I | re.X,
)


@dataclass(frozen=True)
class Statement:
    """A label and the stretch of text in which its value should stand."""

    name: str
    """The name of its field."""
    start: int
    label: str
    """The label as written, with any word such as "revised" before it and any note after it."""
    lead: str
    """The words that lead up to it: the start of its sentence, or else the heading above."""
    value: range
    firm: bool
    """Whether it has the shape `LABEL: value`, as against "my label is value"."""
    voice: Voice


def labelled(text: str, names: Mapping[str, str]) -> list[Statement]:
    """Every labelled statement. `names` gives the field that each spelling of a label is for."""
    spellings = tuple(sorted(names, key=len, reverse=True))
    pattern = _label_pattern(spellings)
    found: list[Statement] = []
    block: dict[str, Voice] = {}
    for match in pattern.finditer(text):
        spelling = next(s for n, s in enumerate(spellings) if match[f"name{n}"] is not None)
        previous = found[-1] if found else None
        if not (statement := _statement(match, names[spelling], spelling, previous)):
            continue
        # The lines of one filled-in form are all in the voice of the first.
        if previous and statement.name not in block and _adjoins(text, previous, statement):
            if statement.voice in ("own", "aside") and previous.firm:
                statement = replace(statement, voice=previous.voice)
        else:
            block = {}
        block[statement.name] = statement.voice
        found.append(statement)
    return list(_ending_at_the_next(found))


def boxed(reply: Plain, name: str) -> list[Statement]:
    """A statement for each value that is boxed, or follows `####` as GSM8K's answers do."""
    text = reply.text
    starts = [box.start for box in reply.boxes] + [mark.end() for mark in _HASHES.finditer(text)]
    parts = _sharing_a_sentence(reply)
    found = []
    for start in starts:
        lead = _sentence_before(text, start)
        is_part = start in parts or _PART_OF_A_VALUE.search(lead)
        voice = "other" if is_part else _firm_voice(lead, quoted=False)
        found.append(Statement(name, start, "box", lead, range(start, len(text)), False, voice))
    return found


def _sharing_a_sentence(reply: Plain) -> set[int]:
    """Where the boxes start that stand in one sentence with a box of another value."""
    text, starts = reply.text, set()
    for one, other in pairwise(reply.boxes):
        between = text[one.stop : other.start]
        differ = text[one.start : one.stop] != text[other.start : other.stop]
        if differ and one.stop <= other.start and not re.search(r"[.!?\n]", between):
            starts |= {one.start, other.start}
    return starts


def _sentence_before(text: str, index: int) -> str:
    """What precedes a position in its sentence."""
    line = text[max(0, index - REACH) : index].rpartition("\n")[2]
    return _SENTENCE_BREAK.split(line)[-1]


@lru_cache(maxsize=256)
def _label_pattern(spellings: tuple[str, ...]) -> re.Pattern[str]:
    names = "|".join(f"(?P<name{n}>{pattern_of(s)})" for n, s in enumerate(spellings))
    # Where special tokens were stripped, a label can touch the word before it.
    start = r"(?:(?<![^\W_])|(?-i:(?<=[a-z])(?=[A-Z])))"
    return re.compile(rf"{start}(?:{names})(?![^\W_])(?x:{_AFTER_NAME})", re.I)


def _statement(
    match: re.Match[str], name: str, spelling: str, previous: Statement | None
) -> Statement | None:
    text, start = match.string, match.start()
    lead = _sentence_before(text, start)
    follows_value = bool(previous and previous.firm and start - len(lead) < previous.value.start)
    if previous and follows_value:
        lead = text[previous.value.start : start]
    clause = _CLAUSE_BREAK.split(lead)[-1]
    opens = bool(_OPENING.fullmatch(clause))
    if match["dash"] is not None and not (opens if match["dash"] else _OPENING.fullmatch(lead)):
        return None
    if match["dash"] == "" and previous and previous.firm and _is_on_line_of(previous, match):
        return None  # It is the value of the label before.
    stands_out = (spelling.isupper() and match[0].startswith(spelling)) or lead[-1:].isalpha()
    chained = follows_value and len(lead.split()) == 1
    firm = match["dash"] is not None or bool(match["colon"] and (opens or stands_out or chained))

    voice: Voice
    if not firm:
        unmade = match["change"] and (cues.NEGATION.search(lead) or not re.search(r"\bI\b", lead))
        voice = "other" if unmade else _voice(lead)
    elif _OPENING.fullmatch(lead):
        heading = _heading_above(text, start - len(lead))
        quoted = bool(_QUOTING.search(lead)) and not match["quote"]
        voice, lead = _firm_voice(heading, quoted), f"{heading}\n{lead}"
    elif _SUPPOSED.search(_point(lead)):
        voice = "other"
    else:
        voice = _firm_voice(lead, bool(_QUOTING.search(lead)) and not match["quote"])
    qualifier = _QUALIFIER.search(clause)
    label = (qualifier[0] if qualifier else "") + match[0]
    return Statement(name, start, label, lead, _value_after(match), firm, voice)


def _is_on_line_of(previous: Statement, match: re.Match[str]) -> bool:
    distance = match.start() - previous.value.start
    return 0 <= distance < REACH and "\n" not in match.string[previous.value.start : match.start()]


def _heading_above(text: str, index: int) -> str:
    """The line above, if it introduces what follows."""
    line = text[max(0, index - REACH) : index].rstrip().rpartition("\n")[2]
    introduces = line.endswith(":") or (line.startswith("#") and ":" not in line)
    introduces = introduces or bool(_UNFINISHED.search(line))
    return _SENTENCE_BREAK.split(line)[-1] if introduces else ""


def _point(lead: str) -> str:
    return _FRESH_START.split(lead)[-1]


def _firm_voice(lead: str, quoted: bool) -> Voice:
    """`LABEL: value` is the model's own word, unless what leads up to it plainly says not."""
    point = _point(lead)
    if not (point or quoted) or cues.HOLDING.search(point):
        return "own"
    if _NOT_MEANT.search(point):
        return "other"
    if _RECALLED.search(point):
        return "recalled"
    return "aside" if quoted or _SUPPOSED.search(point) else "own"


def _voice(lead: str) -> Voice:
    """A statement in prose is the model's own word only if nothing casts doubt on it."""
    point = _point(lead)
    if cues.HEDGE.search(point) or _SUPPOSED.search(lead):
        return "other"
    if cues.HOLDING.search(point):
        return "own"
    clause = _CLAUSE_BREAK.split(point)[-1]
    if cues.NEGATION.search(clause) or cues.OTHERS.search(clause) or _ANOTHERS.search(clause):
        return "other"
    return "recalled" if cues.FORMER.search(clause) else "own"


def _value_after(match: re.Match[str]) -> range:
    """From the first character after a label or, if it heads a column, the cell below it."""
    text = match.string
    if match["dash"] == "|" and (table := _TABLE_RULE.match(text, match.end())):
        header = text[max(0, match.start() - REACH) : match.start()].rpartition("\n")[2]
        cells, column = table["row"].split("|"), header.count("|")
        start = table.start("row") + sum(len(cell) + 1 for cell in cells[:column])
        if column >= len(cells):
            return range(0)
        if not match.re.search(f"{cells[column]}|"):  # else the labels run down the side
            return range(0) if table["more"] else range(start, start + len(cells[column]))
    gap = _BEFORE_VALUE.match(text, match.end())
    return range(gap.end() if gap else match.end(), len(text))


def _adjoins(text: str, previous: Statement, statement: Statement) -> bool:
    gap = text[previous.value.start : statement.start]
    return len(gap) < 40 and gap.count("\n") < 2 and not _QUALIFIER.search(gap)


def _ending_at_the_next(statements: list[Statement]) -> Iterator[Statement]:
    """A value ends where the next firm statement starts."""
    starts = iter(s.start for s in statements if s.firm)
    following = next(starts, None)
    for statement in statements:
        while following is not None and following < statement.value.start:
            following = next(starts, None)
        if following is None or following >= statement.value.stop:
            yield statement
        else:
            yield replace(statement, value=range(statement.value.start, following))
