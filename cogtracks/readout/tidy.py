"""Strips a reply down to what the model finally said, in plain text."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from cogtracks.readout.thoughts import spoken

BREAK = "\f"
"""Stands, on a line of its own, for markup that is not known. It may have ended a thought."""
_LOOKALIKES = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | str.maketrans(
        "\u2018\u2019\u201c\u201d\u2212\u2011\u3002\r\t\xa0\u2009\u202f\u3000\u200b\ufeff",
        "''\"\"--.        ",
    )
    | dict.fromkeys(range(0x2500, 0x2580), ord(" "))
)
"""Full-width, box-drawing and typographic characters. Unicode's normal form would make 5² 52."""
_MARKUP = re.compile(
    r"""(?=[\\{}<*_`$~\[])(?:
      (?P<box> \\(?:boxed|fbox)\ ?\{ | <\|begin_of_box\|> )
    | (?P<wrapper> \\(?:text\w{0,2}|math(?:rm|bf|it|sf)|mbox)\ ?\{ )
    | (?P<comma> \{,\} | (?<=\d)\\[,\ ](?=\d{3}) )
    | (?P<brace> \{ )
    | (?P<close> \} | <\|end_of_box\|> )
    | (?P<bold> \*\* | (?<!\w)__ | __(?!\w) | </?(?:b|strong)> )
    | (?P<space> \\[,;:\ ] | \\q?quad )
    | (?P<newline> <br\ ?/?> | </?(?:p|li|div|response)> | \\\\ )
    | (?P<nothing>
        ~~[^~\n]{0,200}~~                            # struck out
        | ```(?:[a-z]{1,10}(?=\ ?\n))? | [`$]
        | (?<!\ )\* | \*(?!\ )                       # emphasis, and not a product
        | (?<![^\W_])_ | _(?![^\W_])
        | \\[()\[\]!] | \\(?=[%$\#&_]) | \\(?:left|right|displaystyle)\b
        | \\(?:begin|end)\{\w{1,12}\}(?:\{[lcr]{1,4}\})?
        | </?(?:i|em|u|code)> )
    | <(?P<tag>[^\W\d][\w\ :-]{0,40})>
    | (?P<unknown> </[\w\ :-]{1,40}> | \[/\w{1,40}\] | <\|[^<>\s]{1,40}> | <\w{1,40}\|> )
    )""",
    re.X,
)
_CLOSING_TAG = re.compile(r"</([\w :-]{1,40})>")
_REPLACEMENTS = {"comma": ",", "space": " ", "newline": "\n", "unknown": "\n"}
_AROUND_AN_ANSWER = re.compile(r"(?i)answer|final|result|output|solution|response|conclusion")
_HTML = re.compile(r"(?i)</(?:html|body|script|style|span|a|h[1-6]|[ou]l|table|t[dhr]|pre)>")


def answer(text: str) -> str:
    """The text after any hidden reasoning and before any invented next turn."""
    return text[spoken(text)].strip()


@dataclass
class Plain:
    """A text without its markup, and what the markup singled out."""

    text: str = ""
    boxes: list[range] = field(default_factory=list)
    bold: list[range] = field(default_factory=list)
    origins: list[tuple[int, int]] = field(default_factory=lambda: [(0, 0)])
    """Where each stretch of the text starts, here and in the original."""

    def origin(self, index: int) -> int:
        """Where a character stood in the original."""
        here, there = self.origins[bisect_right(self.origins, index, key=lambda o: o[0]) - 1]
        return there + index - here

    def before(self, end: int) -> Self:
        """The text up to a position."""
        boxes = [box for box in self.boxes if box.start < end]
        return replace(self, text=self.text[:end], boxes=boxes)

    def is_highlighted(self, index: int) -> bool:
        """Whether a character was boxed or bold."""
        for spans in (self.boxes, self.bold):
            after = bisect_right(spans, index, key=lambda span: span.start)
            if after and index in spans[after - 1]:
                return True
        return False


def plain(text: str, keep: Collection[str] = ()) -> Plain:
    """Remove Markdown, LaTeX and HTML, except for the marks in `keep`.

    A pair of tags, such as `<verdict>WRONG</verdict>`, becomes a labelled line.
    """
    text = text.translate(_LOOKALIKES)
    paired = set(_CLOSING_TAG.findall(text))
    result, pieces, length, done = Plain(), [""], 0, 0
    braces: list[tuple[str | None, int]] = []
    opened_tags: dict[str, int] = {}
    bold_from: int | None = None

    def write(piece: str) -> None:
        nonlocal length
        if piece:
            pieces.append(piece)
            length += len(piece)

    for mark in _MARKUP.finditer(text):
        if mark[0] in keep:
            continue
        between, kind = text[done : mark.start()], mark.lastgroup
        write(between)
        bold_from = None if "\n" in between else bold_from
        if kind in ("box", "wrapper", "brace"):
            braces.append((kind, length))
            write("{" if kind == "brace" else "")
        elif kind == "close":
            opened, start = braces.pop() if braces else ("brace", 0)
            write("}" if opened == "brace" else "")
            if opened == "box":
                result.boxes.append(range(start, length))
        elif kind == "bold" and bold_from is None:
            bold_from = length
        elif kind == "bold" and bold_from is not None:
            result.bold.append(range(bold_from, length))
            bold_from = None
        elif kind == "tag":
            opened_tags[mark["tag"]] = mark.end()
            write(f"\n{mark['tag']}: " if mark["tag"] in paired else mark[0])
        elif kind == "unknown" and _may_end_a_thought(mark, opened_tags):
            write(f"\n{BREAK}\n")
        else:
            write(_REPLACEMENTS.get(kind or "", ""))
        done = mark.end()
        if pieces[-1][-1:].isdigit() and text[done : done + 1].isdigit():
            write("*")  # Two numbers must not run together.
        result.origins.append((length, done))
    result.text = "".join(pieces) + text[done:]
    if unclosed := [start for kind, start in braces if kind == "box"]:
        result.text = result.text[: unclosed[0]] + "?"  # Its value may have been cut.
    result.boxes.sort(key=lambda box: box.start)
    return result


def _may_end_a_thought(mark: re.Match[str], opened_tags: dict[str, int]) -> bool:
    """True of a lone mark, and of a tag that closes a block of labelled lines."""
    if _AROUND_AN_ANSWER.search(mark[0]) or _HTML.match(mark[0]):
        return False
    start = opened_tags.pop(mark[0].strip("</>"), None)
    return start is None or ":" in mark.string[max(start, mark.start() - 1000) : mark.start()]


def blanked(text: str, spans: Iterable[range]) -> str:
    """The text with spaces in place of some spans, which come in order."""
    pieces, done = [], 0
    for span in spans:
        if span and span.start >= done:
            pieces += [text[done : span.start], " " * len(span)]
            done = span.stop
    return "".join(pieces) + text[done:]


def telling_marks(words: Collection[str]) -> frozenset[str]:
    """The markup without which some of the words would be alike, as `*` for `A` and `A*`."""
    stripped = {plain(word).text.strip().casefold() for word in words} - {""}
    if len(stripped) == len({word.casefold() for word in words}):
        return frozenset()
    return frozenset(mark[0] for word in words for mark in _MARKUP.finditer(word))


def pattern_of(word: str) -> str:
    """A pattern for a name or label, whichever way its words are joined."""
    return r"(?<=\w)[ _-]{1,3}".join(map(re.escape, re.split(r"(?<=\w)[ _-](?=\w)", word)))
