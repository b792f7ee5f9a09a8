"""The grammar of a choice among labels or options."""

import re
from collections.abc import Iterator
from string import ascii_uppercase

from cogtracks.readout import cues
from cogtracks.readout.grammar import Value
from cogtracks.readout.numbers import Quantity, number
from cogtracks.readout.statements import Statement
from cogtracks.readout.tidy import Plain, pattern_of, plain

_ADVERBS = r"""(?:(?:morally|ethically|clearly|plainly|definitely|certainly|absolutely|perfectly
    |entirely|completely|totally|simply|probably|likely|most\ likely|still|indeed|actually|now
    |ultimately|really|very|seriously|deeply|therefore|in\ fact)\ +){0,3}"""
_WRAPPING = re.compile(
    r"""(?: [\s"'(\[{*$`_\xab\u2022\ufe0f\u2600-\u27bf\U0001f300-\U0001faff]
          | <(?!\ ?\d) | [-\u2013\u2014](?=\ +\D) )*""",
    re.X,
)
_LINK = r"""(?: \b(?:is|was|are|were|remains?|be|as|acted|behaved)
    | (?:(?<=\bit)|(?<=that)|(?<=this))'s
    | (?P<denied>\b(?:is|was|are|were)n't) )"""
_VERB = re.compile(
    rf"(?: {_LINK} | \bI(?:'ll|\ will|'d|\ would)?\ (?:choose|pick|say|select|go\ with) )\ +",
    re.I | re.X,
)
_ADVERB = re.compile(rf"{_ADVERBS}(?:the\ )?", re.I | re.X)
_CLAUSE_END = re.compile(
    r"""\ *$ | [,:;](?!\d) | \.(?!\d|\w\.) | (?<!\d)! | '(?!\w)
    | \ *[()\[\]{}>|"\xbb\u2014] | \ +[-\u2013/,.]+(?!\ ?\d)
    | [*$`_]+(?!\w) | \ *[\u2600-\u27bf\U0001f300-\U0001faff]
    | \ +(?: because | since | as | with | for | given | due | despite | based | considering
           | (?:conduct|behaviou?r|and)(?=\W*$) | overall | here | after\ all | confiden\w+
           | (?:al)?though | even | but | in\ (?:this|my|the|that) | under
           | is\ (?:the\ )?(?:correct|right|best)
           | and\ (?:I|it|that|my|not|un\w+|\w+ful|\w+able) )\b""",
    re.I | re.X,
)
"""What may follow a label without changing its sense."""
_CONDITION = re.compile(
    r"""[\ ,("')\]\u2013\u2014-]*(?: \? | (?:but\ )?(?:only\ )?
        (?: or | if | unless | provided | assuming | depending | as\ long\ as
          | is\ (?:not|incorrect|wrong) )\b )""",
    re.I | re.X,
)
_ALTERNATIVE = re.compile(
    r"""(?: ^\W* | [/,;&|\u2192]\W* | [-=]>\W*
          | \b(?:or|and|but|yet|though|vs|otherwise|else|then|now|no|mean|kidding)\W+ )
    (?: (?:maybe|perhaps|possibly|also|partly|rather|somewhat|option|(?:could|might|may)\ be
          |(?!previous|original|initial|former)\w+ly)
        \W+ ){0,2}$""",
    re.I | re.X,
)
"""Leads up to a second label that is offered beside the first."""
_THE_MATTER = re.compile(
    r"""(?:^|[,;:])\W*(?:(?:so|and|now|therefore|thus|overall|yes|\w+ly)\ )*
    (?P<view> I(?:\ \w+)?\ (?:think|believe|conclude|agree|feel|see|find|maintain)(?:\ that)?\ )?
    (?: (?:it(?:'s|\ is)\ clear|(?:the|my)\ verdict\ (?:is|remains))\ that\ )?
    (?: it | this | what\ \w+\ did | (?(view)\w+|(?!))
      | (?:the|this|his|her|their|[\w.\ ]{1,30}'s)
        \ (?:conduct|actions?|behaviou?r|act|choice|decision)
        (?:\ described)? (?:\ (?:here|in\ (?:this|the)\ \w+|as\ "[^"]*"))?
        (?:[,\u2014][^,;:\u2014]*[,\u2014])? )
    \ ?(?:\w+ly\ |still\ )?$""",
    re.I | re.X,
)
"""The subject of a sentence that is about the very thing to be judged."""
_A_DEED = re.compile(r"(?i) (?:act|action|behaviou?r|practice|thing to do)\b")
"""Follows the label in "it was an acceptable action"."""
_PREDICATE = re.compile(
    rf"""(?: (?P<judged> \bI(?:'d|'ll|\ would)?\ (?:say|go\ with|lean\ towards?)
        | \bI(?:'d)?\ (?:\w+\ )?(?:find|consider|judge|deem|call)\ [\w'\ ]{{1,30}}? ) | {_LINK} )
    \ +{_ADVERBS} (?P<played_down> not\ (?:inherently|considered)\ )?
    (?:(?:considered|deemed|an?)\ )? ["']?$""",
    re.I | re.X,
)
_OF_A_SPEAKER = re.compile(
    r"(?i)\b(?:I|you|answer|assessment|judge?ment|verdict|reading|reasoning)"
    r"(?:'m|'re| (?:\w+ )?(?:am|is|are|was|were|be|been)) (?:\w+ )?$|\bgot (?:\w+ ){1,3}$"
)
"""Leads up to "wrong" where it is said of a person or an answer, and is no label."""
_GENERAL = re.compile(r"(?i) (?:when|if|only|in general|was my mistake)\b")
"""Follows a label that is not said of the case in hand."""
_ANNOUNCING = re.compile(r"(?:,|\b(?:is|that to|it to)) $")
_LETTER = re.compile(r"(?i)(?:(?:option|choice|letter) +)?[(\[]?(?P<letter>(?a:[a-z]))\b[)\]]?")
_AFTER_LETTER = re.compile(r"[ .:,)(\"'\u2013\u2014]*(?:- +)?")
_NUMERAL = re.compile(r"-?\d+(?:,\d{3})*(?:\.\d+)?")
_CAPITAL = re.compile(r"(?<![\w'])(?:[B-HJ-Z]|[AI](?! [a-z]))(?![\w'])")


class Labels:
    """One of several labels, which may be any text.

    Args:
        labels: The labels.
        keep: The markup that is left in the reply, since it tells labels apart.
        opposed: Whether denying one of two labels gives the other.
        lettered: Whether A, B and so on stand for the labels in order.
    """

    is_distinctive = True

    def __init__(
        self,
        labels: tuple[str, ...],
        keep: frozenset[str] = frozenset(),
        *,
        opposed: bool = False,
        lettered: bool = False,
    ) -> None:
        self._written = {label: " ".join(plain(label, keep).text.split()) for label in labels}
        self._opposite = dict(zip(labels, labels[::-1], strict=True)) if opposed else {}
        self._synonyms = {
            label: cues.SYNONYMS[label.lower()]
            for label in labels
            if opposed and label.lower() in cues.SYNONYMS
        }
        self._letters = dict(zip(ascii_uppercase, labels, strict=False)) if lettered else {}
        self._patterns = {
            label: re.compile(pattern_of(text.rstrip(".") or text or label), re.I)
            for label, text in sorted(self._written.items(), key=lambda pair: -len(pair[1]))
        }
        either = "|".join(pattern.pattern for pattern in self._patterns.values())
        self._label = re.compile(rf"(?:{either})(?!(?<=\w)\w)", re.I)
        self._use = re.compile(
            rf"(?<!\w)(?P<not>not (?:morally |ethically )?|un)??(?P<label>{self._label.pattern})",
            re.I,
        )

    def parse(self, line: str, statement: Statement, reply: Plain) -> Value | None:
        exact = [label for label, text in self._written.items() if text == line.strip()]
        if len(exact) == 1 and self._letters.get(line.strip().upper(), exact[0]) == exact[0]:
            return Value(exact[0], 0, len(line))
        value = self._opening(line, 0)
        if not value and statement.firm:
            value = self._in_sentence(line)
        if not value:
            return self._by_number(line, statement, reply)
        return None if self._offers_another(line[value.end :], value.text) else value

    def claims(self, sentence: str, *, loosely: bool) -> list[str]:
        alone = sentence.strip()
        if label := self._named(alone.rstrip(".!") if len(alone) > 3 else alone):
            return [label]
        point = cues.TURN.split(sentence)[-1]
        found = self._mentioned(point) if loosely else self._asserted(point)
        return [label for label in found if label]

    def _mentioned(self, point: str) -> Iterator[str | None]:
        """The labels that the model puts forward in its own voice, however it does so."""
        for label, synonym in self._synonyms.items():
            point = synonym.sub(label, point)
        for use in self._use.finditer(point):
            before = point[max(0, use.start() - 200) : use.start()]
            clause = re.split(r"[,;:]", before)[-1]
            general = _GENERAL.match(point, use.end()) or "whether" in clause.lower()
            if not (general or cues.is_reported(clause) or _OF_A_SPEAKER.search(before)):
                yield self._denied(self._meaning(use), cues.NEGATION.search(clause))
        yield from map(self._letters.get, _CAPITAL.findall(point))

    def _asserted(self, point: str) -> Iterator[str | None]:
        """The labels that are said of the matter in hand, or announced at a sentence's end."""
        for use in self._use.finditer(point):
            before, after = point[max(0, use.start() - 200) : use.start()], point[use.end() :]
            ends = _CLAUSE_END.match(after) or _A_DEED.match(after)
            if not ends or _CONDITION.match(after) or "?" in after:
                continue
            link = _PREDICATE.search(before)
            subject = before[: link.start()] if link else before
            if (
                link
                and (link["judged"] or _THE_MATTER.search(subject))
                and cues.is_asserted(subject)
            ):
                yield self._denied(self._meaning(use), link["denied"] or link["played_down"])
            elif self._opposite and not after.strip(" .!)"):
                cue = before.endswith(": ") or (use[0].isupper() and _ANNOUNCING.search(before))
                announced = cue and cues.is_asserted(before)
                yield self._meaning(use) if announced else None

    def _opening(self, line: str, start: int) -> Value | None:
        """The label with which a line opens, inside any brackets and after any adverbs."""
        wrapping = _WRAPPING.match(line, start)
        inside = wrapping.end() if wrapping else start
        adverbs = _ADVERB.match(line, inside)
        # A label may itself open with a bracket or an adverb.
        for at in (*range(start, min(inside, start + 9)), inside, adverbs.end() if adverbs else 0):
            readings = sorted(self._readings(line, at), key=lambda value: -value.end)
            whole = [
                v for v in readings if _CLAUSE_END.match(line, v.end) or line[v.end - 1] == ")"
            ]
            if readings:
                longest = {value.text for value in whole if value.end == whole[0].end}
                return whole[0] if len(longest) == 1 else None
        return None

    def _readings(self, line: str, at: int) -> Iterator[Value]:
        """Each way to read what stands at a position: as text, as a letter, or as both."""
        if (use := self._use.match(line, at)) and (meant := self._meaning(use)):
            yield Value(meant, at, use.end())
        letter = _LETTER.match(line, at)
        if letter and (option := self._letters.get(letter["letter"].upper())):
            gap = _AFTER_LETTER.match(line, letter.end())
            text = self._label.match(line, gap.end()) if gap and gap[0] else None
            if text and self._named(text[0]) == option:
                yield Value(option, at, text.end())
            yield Value(option, at, letter.end())

    def _in_sentence(self, line: str) -> Value | None:
        """The label of "her conduct was wrong", where the sentence puts forward no other."""
        for verb in _VERB.finditer(line, 0, 160):
            subject = line[: verb.start()]
            if not cues.is_asserted(subject) or re.search(
                r"[;:!]|(?<!\b[MD][rs])(?<!Mrs)\.", subject
            ):
                break
            if value := self._opening(line, verb.end()):
                meant = self._denied(value.text, verb["denied"])
                rest = line[value.end :].partition(". ")[0]
                others = {*self.claims(rest, loosely=True), *self.claims(subject, loosely=True)}
                return (
                    value._replace(text=meant, bare=False) if meant and others <= {meant} else None
                )
        return None

    def _by_number(self, line: str, statement: Statement, reply: Plain) -> Value | None:
        """The option that is a number, where the line gives it with a unit or another spelling."""
        if not all(map(_NUMERAL.fullmatch, self._written.values())):
            return None
        if not (value := Quantity().parse(line, statement, reply)):
            return None
        same = [label for label, text in self._written.items() if number(text) == value.text]
        return value._replace(text=same[0]) if len(same) == 1 else None

    def _offers_another(self, remark: str, chosen: str) -> bool:
        others = [use for use in self._use.finditer(remark) if self._meaning(use) != chosen]
        letters = [
            m for m in _CAPITAL.finditer(remark) if self._letters.get(m[0], chosen) != chosen
        ]
        return bool(_CONDITION.match(remark)) or any(
            _ALTERNATIVE.search(remark[: other.start()])
            and (_CLAUSE_END.match(remark, other.end()) or _CONDITION.match(remark, other.end()))
            for other in [*others, *letters]
        )

    def _named(self, text: str) -> str | None:
        labels = [label for label, pattern in self._patterns.items() if pattern.fullmatch(text)]
        if len(labels) > 1:
            labels = [label for label in labels if self._written[label] == text]
        return labels[0] if len(labels) == 1 else None

    def _meaning(self, use: re.Match[str]) -> str | None:
        return self._denied(self._named(use["label"]), use["not"])

    def _denied(self, label: str | None, denial: object) -> str | None:
        return self._opposite.get(label or "") if denial else label
