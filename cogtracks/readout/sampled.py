"""The sampled readout: one reader, driven by the form, for whatever a model wrote.

It may abstain, and must never misread. A label that opens a line or is a JSON key is firm,
and the last firm one wins. A label inside a sentence counts only where nothing firm exists
and the sentence neither hedges nor quotes.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cogtracks.form import Choice, Distribution, Field, Form, Names, Reply, Status, Text
from cogtracks.readout.final import locate
from cogtracks.readout.tidy import NEXT_CASE, answer, plain
from cogtracks.readout.values import ADVERB, HEDGE, read_value, stances

_REACH = 300
"""How far from a label its context is read, which keeps the reader linear."""
_OPENING = re.compile(r"[^a-z\"\u201c>]*(?:(?:my|the|final|revised|updated|corrected|new) +)*")
_SECOND_HAND = re.compile(
    r"[\"\u201c>]|\([^)]*$|n't\b|\b(?:not|never|no|you\w*|earlier|previous\w*|original\w*"
    r"|initial\w*|first|some|others?|withdraw|retract)\b"
)
_ASIDE_HEADING = re.compile(
    r"^(?!.*\b(?:new|final|revised|corrected|updated)\b)"
    r"(?:\W*(?:if|assuming|had)\b|.*\b(?:example|comparison|earlier|previous\w*|original\w*)\b)"
    r".*:\s*\n(?:.+\n)*\Z",
    re.MULTILINE,
)
"""Opens a paragraph that holds a supposed or a former answer."""
_SECOND_THOUGHT = re.compile(
    r"(?:^|[\n.!] ?)\W{0,3}(?:wait|actually|correction|scratch that|on (?:second|reflection))\b"
    r"|\bI(?: now|'ll| will| am|'m)? (?:chang|revis|withdraw|reconsider)",
    re.IGNORECASE,
)
_REFUSAL = re.compile(
    r"\bI(?:'m| am)? (?:can(?:no|')t|won't|will not|(?:must )?decline|(?:un|not )able to)"
    r"|\brather not\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Mention:
    field: Field
    start: int
    after: str
    firm: bool
    """It opens a line, is a JSON key, or follows such a label on its line."""
    own: bool
    """It is the model's own word: not quoted, denied or conditional."""


def read(form: Form, text: str, *, capped: bool = False, tokens: int | None = None) -> Reply:
    """Read a model's text as a reply to `form`.

    Args:
        form: What was asked for.
        text: What the model wrote.
        capped: Whether a token limit cut the text. Its last line is then dropped, and the
            rest is read only if the model answered before it began to explain.
        tokens: The reply's length, where the harness counts it.
    """
    said = answer(text)
    fields: Mapping[str, Distribution] | None
    if form.answer:
        found = None if capped else locate(form.answer, text)
        fields = {form.answer.name: {found.value: 1.0}} if found else None
    else:
        fields = _filled(form, said.rpartition("\n")[0] if capped else said, capped)
    if fields:
        return Reply("ok", text, fields, tokens=tokens, capped=capped)
    refused = _REFUSAL.search(said[:_REACH].replace("\u2019", "'"))
    status: Status = "truncated" if capped else "refused" if refused else "unparsed"
    return Reply(status, text, tokens=tokens, capped=capped)


def _filled(form: Form, said: str, capped: bool) -> dict[str, Distribution] | None:
    names = "|".join(re.escape(f.name) for f in sorted(form.fields, key=lambda f: -len(f.name)))
    for part in dict.fromkeys([NEXT_CASE.split(said, maxsplit=1)[0], said]):
        body = plain(part, names)
        fields = _fields(form, body, names)
        whole = all(f.name in fields for f in form.fields if f.need == "required")
        listing = any(isinstance(f, Names) for f in form.fields)
        safe_to_cut = not listing and re.match(rf"(?i)\W*(?:{names})\b", body)
        if fields and whole and (safe_to_cut or not capped):
            return fields
    return None


def _fields(form: Form, text: str, names: str) -> dict[str, Distribution]:
    mentions = list(_mentions(form, text, names))
    values, lead = {}, form.fields[0]
    if isinstance(lead, Choice) and not any(m.field is lead for m in mentions):
        values = _unlabelled(form, lead, text)
    for field in form.fields:
        own = [m for m in mentions if m.field is field and m.own]
        if (value := _settle(field, own, text)) is not None:
            values[field.name] = value
    return _current(values, mentions)


def _mentions(form: Form, text: str, names: str) -> Iterator[_Mention]:
    label = re.compile(
        rf"\b({names})\b(?: level| score| rating)?(?: ?\([^()\n]{{0,40}}\))?([\"']?) {{0,9}}"
        r"(?:([:=\n]|[-\u2013\u2014](?=\s))|is\b:?|of\b|from \S{1,20} to\b)",
        re.IGNORECASE,
    )
    by_name = {f.name.casefold(): f for f in form.fields}
    found = []
    firm, end = False, 0
    for match in label.finditer(text):
        before = text[max(0, match.start() - _REACH) : match.start()].lower()
        above, _, line = before.rpartition("\n")
        gap = text[end : match.start()]
        is_key = bool(match[2]) and line.endswith(match[2])
        chained = firm and len(gap) < 30 and "\n" not in gap and not re.search(r"\w ?$", gap)
        firm = is_key or chained or bool(_OPENING.fullmatch(line) and match[3])
        sentence = re.split(r"[.!?] ", line)[-1]
        own = not _ASIDE_HEADING.search(above + "\n") and (
            firm or not (HEDGE.search(sentence) or _SECOND_HAND.search(sentence))
        )
        field, end = by_name.get(match[1].casefold()), match.end()
        if field and (firm or match[3] != "\n"):
            found.append((field, match, firm, own))
    stop = len(text)
    mentions = []
    for field, match, firm, own in reversed(found):
        reach = stop if firm and isinstance(field, Text | Names) else match.end() + _REACH
        after = text[match.end() - (match[3] == "\n") : min(stop, reach)]
        mentions.append(_Mention(field, match.start(), after, firm, own))
        stop = match.start() if firm else stop
    return reversed(mentions)


def _settle(field: Field, mentions: list[_Mention], text: str) -> Distribution | None:
    """The value that a field's mentions leave standing."""
    readings = [(m, read_value(field, m.after)) for m in mentions if not _is_echo(m)]
    firm = [(m, value) for m, value in readings if m.firm]
    loose = [(m, value) for m, value in readings if not m.firm and value]
    if not isinstance(field, Choice):
        firm = [(m, value) for m, value in firm if value is not None]
    if isinstance(field, Text | Names):
        loose = []
    if isinstance(field, Names) and any(value != firm[0][1] for _, value in firm):
        return None
    if not firm and not loose:
        return None
    last, value = firm[-1] if firm else loose[0]
    if any(m.start > last.start and other != value for m, other in loose):
        return None
    if value and isinstance(field, Choice):
        rest = text[last.start :] if last.firm else text[last.start :].partition(".")[2]
        if _retracted(field, value, rest, cued=last.firm):
            return None
    return value


def _is_echo(mention: _Mention) -> bool:
    line = mention.after.strip().partition("\n")[0].lower()
    field = mention.field
    if isinstance(field, Choice):
        listed = r"\W*(?:one of |either )?(?:(?:{})\b\W*(?:or )?){{2,}}"
        return bool(
            re.fullmatch(listed.format("|".join(map(re.escape, field.labels)).lower()), line)
        )
    return line.startswith(field.hint.lower())


def _retracted(field: Choice, value: Distribution, rest: str, *, cued: bool = True) -> bool:
    """Whether the rest takes another side: after a sign of second thoughts, if `cued`."""
    if cued:
        rest = rest[cue.end() :] if (cue := _SECOND_THOUGHT.search(rest)) else ""
    return any(label not in value for _, label in stances(field, rest))


def _current(values: dict[str, Distribution], mentions: list[_Mention]) -> dict[str, Distribution]:
    """Drop what was said only about an answer that the model then replaced."""
    firm = [m for m in mentions if m.firm and m.own and not _is_echo(m)]
    counts = {name: sum(m.field.name == name for m in firm) for name in values}
    replaced = [
        m
        for m in firm
        if isinstance(m.field, Choice)
        and m.field.name in values
        and read_value(m.field, m.after) != values[m.field.name]
    ]
    if not replaced:
        return values
    changed = replaced[-1].field
    final = max(m.start for m in firm if m.field is changed)
    fresh = {m.field.name for m in mentions if m.start >= final}
    return {n: v for n, v in values.items() if n in fresh or counts[n] >= counts[changed.name]}


def _unlabelled(form: Form, lead: Choice, text: str) -> dict[str, Distribution]:
    """A first line that is a bare choice, or a short reply that plainly states one."""
    line, _, rest = text.strip().partition("\n")
    bare = re.fullmatch(r"\W*((?:not )?[a-z]+)[.!,; -]*(\d[\d.%/]*)?", line[:_REACH].lower())
    listed = any(read_value(lead, other) for other in rest.splitlines())
    value = read_value(lead, bare[1]) if bare and not listed else None
    if bare and value and not _retracted(lead, value, rest):
        number = read_value(form.fields[1], bare[2]) if bare[2] and len(form.fields) == 2 else None
        return {lead.name: value} | ({form.fields[1].name: number} if number else {})
    if len(text) > _REACH or HEDGE.search(text) or re.search(r"(?i)\b(?:but|however)\b", text):
        return {}
    stated = re.search(
        rf"(?:(?:^|[.;] )(?:it|this)(?:'s| is| was)|\bi find (?:it|this)) {ADVERB}(.*)",
        text.lower(),
    )
    value = read_value(lead, stated[1]) if stated else None
    agreed = value and all(label in value for _, label in stances(lead, text))
    return {lead.name: value} if value and agreed else {}
