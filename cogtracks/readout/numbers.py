"""The grammar of numbers. A number is parsed whole or not at all."""

import re
from decimal import Context, Decimal, Inexact

from cogtracks.readout import cues
from cogtracks.readout.grammar import Value
from cogtracks.readout.statements import REACH, Statement
from cogtracks.readout.tidy import Plain

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_POWERS = {"thousand": 3, "million": 6, "billion": 9, "trillion": 12}
SPELLED = rf"""\b(?a:
    (?:{_TENS.replace(" ", "|")})(?:[-\ ](?:{"|".join(_SMALL.split()[1:10])}))?
    | {_SMALL.replace(" ", "|")} )\b"""
_CURRENCY = r"[$\u20ac\xa3\xa5\u20b9\u20a9\u20bd]"
_NUMBER = re.compile(
    rf"""(?P<minus>(?<![\w)])[-\u2013])? {_CURRENCY}?
    (?: \\[dt]?frac\{{(?P<over>\d+)\}}\{{(?P<under>\d+)\}}
      | (?P<digits> (?> [1-9]\d{{0,2}}(?:,\d{{3}})+(?!\d) | \d+ )(?:\.\d+)?+ | (?<![\w.])\.\d+ )
        (?: e(?P<exponent>[-+]?\d{{1,2}})\b | /(?P<divisor>\d+) )?
      | (?P<spelled>{SPELLED}) )
    (?:\ (?a:(?P<power>{"|".join(_POWERS)}))\b)?""",
    re.I | re.X,
)
_REMARK = re.compile(
    r"""[.;](?:\s|$) | (?<!\d)!(?!=) | !$ | ["'],\ ?["'] | \ \| | \ \((?=.)
    | (?:\ [-\u2013]\ |\ ?\u2014\ ?)(?=[^\W\d]{2}|I\b)
    | ,?\ (?:because|since|which|as(?!\ (?:many|much))|not(?=\ \d))\b | ,\ (?=[^\d]*$)""",
    re.I | re.X,
)
"""Where the clause that gives the value ends."""
_SECOND_VALUE = re.compile(
    r""";\W*\d
    | \W*(?: or | mod | if | unless | depending | maybe | perhaps | possibly | give\ or
        | plus | minus | and\ (?:a\ half|\d) | at\ (?:least|most) | no\b\W
        | (?:in\ )?(?:hundred|thousand|million|billion|dozen) )""",
    re.I | re.X,
)
"""Opens a remark that alters the value or offers another."""
_ALTERING = re.compile(
    r"""\b(?: or | half | halves | thirds? | fourths? | fifths? | eighths? | tenths? | twice
        | dozens? | hundred\w* | thousand\w* | [mb]illion\w* | lakhs? | crores? | grand | bn | mn
        | squared | cubed | factorial | sqrt | root | log | ln | sin | cos | tan | pi | power | mod
        | plus | minus | negative | below\ zero | divided | multiplied | point\ (?:five|\d)
        | at\ (?:least|most) | and\ up | times\ (?:the|as) | than\ (?:[a-z]|\d+) | quarters?\ of
        | (?<![/'.-])(?-i:[b-fi-knp-rt-zBKM])(?![-/]|\.\w)  # a variable, or a multiple
    )\b(?!-[a-z]{2})""",
    re.I | re.X,
)
"""A word beside which a number is only a part of the value."""
_BOUND = re.compile(
    r"(?i)\b(?:than|over|under|above|below|between|up to|almost|nearly|except|not|step)\W*$"
)
_ROUGHLY = re.compile(r"(?i)(?:\b(?:about|around|roughly|approx\w*\.?)|[~\u2248])\W*$")
_SETTING = re.compile(
    r"\b(?:(?i:after|for|in|on|per|each|every|all|the|those|these|I need)|(?!Total)[A-Z][a-z]+) +$"
)
"""Leads up to a number that belongs to the question, or to a name such as March 5."""
_WRAPPING = rf"""[\s"'(\[{{\u2705\u2714\ufe0f\U0001f300-\U0001faff]|{_CURRENCY}"""
_BARE_LEAD = re.compile(rf"(?:{_WRAPPING}|USD?|Rs\.?|\+(?=\d|$))*")
_WORDY_LEAD = re.compile(rf"(?:[a-zA-Z\xc0-\xd6\xd8-\xf6\xf8-\u024f,:.]|\b-\b|{_WRAPPING})*")
_OPERAND_BEFORE = re.compile(
    r"(?:[-+*/^<>\xb1\xd7\xf7\u2013\u221a\u2260-\u2265]|\d[.,:]?|\\\w+\{?) *$"
)
_UNITS = re.compile(
    rf"""(?: (?:k[gm]|[cm]m|m[gl]|mph|lbs?|oz|ft|min|hrs?|[gh])\b
           | \ ?(?:\xb0|\^\{{?\\circ\}}?)[CF]? | \ ?[%\xa2] | (?!\w) )
    (?: [a-zA-Z\xc0-\xd6\xd8-\xf6\xf8-\u024f\u0400-\u04ff)\]}},.]
      | (?<=[a-z])(?:[\xb2\xb3]|\^\{{?[23]\}}?) | [-/](?=[a-z]{{2}}|[hs]\b) | {_WRAPPING} )*""",
    re.I | re.X,
)
"""What may follow a number: a unit, and words."""
_CIRCUMSTANCE = re.compile(
    r"""(?i)(?:\ (?:for|after|from|during|on|with|when|who|that|at|across|to(?=\ [a-z]))
      | (?<=[a-z])\ (?:in|over|per|every|by|of\ the|than(?=\ [a-z]{2})))\b""",
    re.X,
)
"""Opens a phrase whose numbers are no part of the value, as in "45 miles in 3 hours"."""
_EQUALS = re.compile(r"(?<![!<>=/])(?:=|\u2248|\\approx)(?![=>])")
_THEN_ITS_SUM = re.compile(r"(?P<result>[\d.,]+) ?= ?[\d.,]+(?: ?[-+*/\xd7] ?[\d.,]+)+$")
_RESULT = re.compile(
    r"(?i)^\W*step \d|\b(?:gives|leaves|leaving)\b|^[-\s]*\d[-+*/\xd7=\d,. ]*(?<!\.)$"
    r"|\b(?:is|be|it's|comes to|get) -?\d[\d,.]*$|, so |^\w+ \w+: \d[\d,.]*$"
)
"""Shows that a sentence carries the working on, or is only a number or a sum."""
_OPEN_ENDED = re.compile(
    r"(?i)\.\.|\u2026|-ish|.*\b(?:or (?:so|more|less)|\d+ or \d+|at (?:a )?m(?:in|ax)imum)\b"
    r"|[^.;]* at the (?:very )?(?:least|most)\b| (?:more|less|fewer) than\b.*\d"
)
_IN_ACCOUNTS = re.compile(rf"\({_CURRENCY}?(?:\d+,)*\d+(?:\.\d+)?\)")
"""A number in brackets, as accounts write a negative one."""
_UNSOLVED = re.compile(r"\d[a-z]\b|\b[a-z] ?[-+*/^]|[-+*/] ?[a-z]\b(?! ?\d)")
_ONE_UNIT = re.compile(r"(?: (?!quarter)\w+)?\W*")
_MORE_OF_A_LIST = re.compile(r"(?:,| and) \W?\d")
_SEVERAL = re.compile(r"(?i), |\b(?:or|and)\b")
LIST_ITEM = re.compile(r"(?i)\d+[.)] +\S|step \d")
_DENIED = re.compile(
    r"(?i)\b(?:not|instead of|rather than) \S+|\S+ (?:is|was)(?:n't| not| wrong| incorrect)\b"
)
_REPORTED = re.compile(
    r"(?i)\b(?:your?(?= (?:sugg|said|got|think|\d|answer|figure))|I said|earlier|previous)[^,;:]*"
)
_EXACTLY = Context(prec=60, traps=[Inexact])


def number(text: str) -> str:
    """A number in the one spelling by which answers are compared."""
    value = Decimal(re.sub("[\u2212\u2013]", "-", text.replace(",", "")))
    digits = f"{value:f}"
    return (digits.rstrip("0").rstrip(".") if "." in digits else digits) if value else "0"


def _digits(match: re.Match[str]) -> str | None:
    """A number in plain digits. None if they would not end, as for a third."""
    written = match["digits"] or match["over"] or str(spelled_out(match["spelled"]))
    power = int(match["exponent"] or 0) + _POWERS.get((match["power"] or "").lower(), 0)
    value = Decimal(f"{'-' if match['minus'] else ''}{written.replace(',', '')}e{power}")
    if divisor := match["divisor"] or match["under"]:
        if not Decimal(divisor) or divisor == written:  # 50/50 is no fraction
            return None
        try:
            value = _EXACTLY.divide(value, Decimal(divisor))
        except Inexact:
            return None
    return number(f"{value:f}")


def spelled_out(words: str) -> int:
    """The value of a number from zero to ninety-nine."""
    return sum(_WORDS[word] for word in re.split("[- ]", words.lower()))


class Quantity:
    """A number of any size, with its unit, alone or in a short sentence."""

    is_distinctive = False

    def parse(self, line: str, statement: Statement, reply: Plain) -> Value | None:
        offset = statement.value.start
        if LIST_ITEM.match(line) and reply.text[offset - 1 : offset] in ("\n", ""):
            return None
        clause = _clause_of(line)
        start = _result_of_sum(clause)
        if start is None or not (found := list(_NUMBER.finditer(clause, start))):
            return None
        marked = [m for m in found if reply.is_highlighted(offset + m.end() - 1)]
        singled_out = len(marked) == 1
        match = marked[0] if singled_out else found[0]
        opens = _BARE_LEAD.fullmatch(clause, start, found[0].start())
        if statement.label and opens and match is not found[0]:  # as in "18 for **9** eggs"
            return None
        before, after = clause[start : match.start()], clause[match.end() :]
        bare, digits = bool(_BARE_LEAD.fullmatch(before)), _digits(match)
        if not digits or _OPEN_ENDED.match(line, match.end()) or not _ends_whole(after):
            return None
        if _IN_ACCOUNTS.match(line):
            return None
        if not (bare or _leads_to_whole(before, singled_out)):
            return None
        if not singled_out:
            alone = len(found) == 1 or digits == _last_result(reply.text, offset)
            factorial = statement.firm and line.startswith("!", match.end())
            in_words = match["spelled"] and not (bare and _ONE_UNIT.fullmatch(after))
            if factorial or in_words or _MORE_OF_A_LIST.search(after):
                return None
            if not (bare or (statement.firm and alone)):
                return None
        return Value(digits, match.start(), match.end(), bare and not start)

    def claims(self, sentence: str, *, loosely: bool) -> list[str]:
        checks = re.search(r"(?i)\b(?:check|verif)", sentence)
        concludes = not checks and (cues.CONCLUSION.match(sentence) or _RESULT.search(sentence))
        if "?" in sentence or not (loosely or (concludes and not cues.HEDGE.search(sentence))):
            return []
        point = cues.TURN.split(sentence)[-1]
        result = _DENIED.sub("", _EQUALS.split(_REPORTED.sub("", point))[-1])
        found = (m for m in _NUMBER.finditer(result) if not m["spelled"] or m[0] == result[:-1])
        return [_digits(m) or m[0] for m in found]


def _clause_of(line: str) -> str:
    """The line up to any remark on its number. Empty if the remark alters the value."""
    first = _NUMBER.search(line)
    remark = first and _REMARK.search(line, first.end())
    if remark and _SECOND_VALUE.match(line, remark.start()):
        return ""
    clause = line[: remark.start()] if remark else line
    explained = _THEN_ITS_SUM.match(clause)
    return explained["result"] if explained else clause


def _last_result(text: str, index: int) -> str | None:
    """What the last sum before a position came to."""
    _, equals, result = text[max(0, index - REACH) : index].rpartition("=")
    match = _NUMBER.match(result.lstrip())
    return _digits(match) if equals and match else None


def _result_of_sum(clause: str) -> int | None:
    """Where the result of any sum starts. None for several sums, or a change of units."""
    signs = list(_EQUALS.finditer(clause))
    if not signs:
        return 0
    left = clause[: signs[-1].start()]
    first = _NUMBER.match(left.strip())
    converts = first and _UNITS.fullmatch(left.strip(), first.end())
    several = len(signs) > 1 and _SEVERAL.search(left, signs[0].end())
    doubted = cues.HEDGE.search(left) or cues.NEGATION.search(left)
    return None if converts or several or doubted or _UNSOLVED.search(left) else signs[-1].end()


def _leads_to_whole(before: str, singled_out: bool) -> bool:
    clause = before.rpartition(", ")[2] if singled_out else before
    # A word problem is often put with "would" or "could", and so is its answer.
    hedged = cues.HEDGE.search(re.sub(r"\b[wc]ould\b", "", before))
    if hedged or cues.NEGATION.search(clause) or _BOUND.search(before):
        return False
    if singled_out:
        last_words = " ".join(before.split()[-2:])
        in_a_list = re.search(r"(?i)\d\W*(?:\w+ )?(?:and|to|of(?: \w+)?)\W*$", before)
        return not (_OPERAND_BEFORE.search(before) or _ALTERING.search(last_words) or in_a_list)
    doubtful = _ALTERING.search(before) or _ROUGHLY.search(before) or _SETTING.search(before)
    return not doubtful and bool(_WORDY_LEAD.fullmatch(before)) and not before.endswith(".")


def _ends_whole(after: str) -> bool:
    units = _CIRCUMSTANCE.split(after, maxsplit=1)[0]
    if cues.HEDGE.search(after) or re.search(r"(?i)n't\b|\b(?:not|wrong|incorrect)\b", units):
        return False
    another = _NUMBER.search(re.sub(r"\^\{?[23]", "", units)) or re.search(r"(?i)\bor\b", after)
    return bool(_UNITS.fullmatch(units)) and not (another or _ALTERING.search(units))
