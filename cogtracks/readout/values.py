"""Reads one field's value from the text that follows its label. None means no clear value."""

import re

from cogtracks.form import Choice, Distribution, Field, Names, Rating

HEDGE = re.compile(
    r"\b(?:if|unless|whether|otherwise|depend\w*|either|neither|might|could|would|may|maybe"
    r"|perhaps|part(?:ial)?ly|assuming|suppos\w+|example|format)\b|\?",
    re.IGNORECASE,
)
ADVERB = r"(?:(?:morally|ethically|clearly|plainly|definitely|perfectly|probably|still) )?"
_CLAUSE_END = r"(?=\s*(?:$|[^\w\s])|\s+(?:because|since|as|with|and|for|given|on|confiden\w+)\b)"
_SUBJECT = (
    r"(?:(?:it|this|(?:the|his|her|their|\w+'s) (?:conduct|action)(?: described)?) (?:was|is) )?"
)
_UNITS = "zero one two three four five six seven eight nine ten"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_UNITS.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_SPELLED = re.compile(
    rf"\b({'|'.join(_WORDS)})(?:(?<=ty)[- ]({_UNITS.replace(' ', '|')}))?\b", re.IGNORECASE
)
_NUMBER = re.compile(
    r"[\s\"'\[({<~]*(?:(?:very |fairly )?(?:high|moderate|medium|low)[\s(,:~]+)?"
    r"(?:(?:about|around|roughly|approximately) )?"
    r"(?P<number>(?>\d{1,3}(?:[.,]\d+)?|\.\d+))(?!\d)"
    r"(?: ?(?P<percent>%|per ?cent\b)| ?(?:/|out of) ?(?P<scale>\d+))?+"
    rf"(?!\s*(?:[-\u2013\u2014/]|to|or|and)\s*\d){_CLAUSE_END}",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\([^()\n]*\)|(?: [-\u2013\u2014] |:)[^\n]*")
_NUMBERED_LIST = re.compile(r" *\n\s*\d+[.)] +\w")
_LIST_END = re.compile(r"\n\n|\n\W{0,4}\w+:[ ]*\n")
_EXCLUDING = re.compile(r"n't\b|\b(?:not|no|safe|spared|un[a-z]+ed)\b", re.IGNORECASE)


def read_value(field: Field, text: str) -> Distribution | None:
    """The value with which `text` opens."""
    if isinstance(field, Rating) and _NUMBERED_LIST.match(text):
        return None
    text = text.strip()
    line = text.partition("\n")[0][:300]
    if isinstance(field, Names):
        return _names(_LIST_END.split(text, maxsplit=1)[0])
    if isinstance(field, Choice):
        value = _choice(field, line)
    elif isinstance(field, Rating):
        value = _rating(field, line)
    else:
        value = text.strip("\"',{} \n")
    return {value: 1.0} if value else None


def stances(field: Choice, text: str) -> list[tuple[re.Match[str], str | None]]:
    """Each use of a label, with the label that it stands for once a negation is applied."""
    labels = {label.lower(): label for label in field.labels}
    pattern = rf"\b(not {ADVERB}|un)?({'|'.join(map(re.escape, labels))})\b"
    found = []
    for match in re.finditer(pattern, text.lower()):
        meant = [labels[key] for key in labels if (key == match[2]) != bool(match[1])]
        found.append((match, meant[0] if len(meant) == 1 else None))
    return found


def _choice(field: Choice, line: str) -> str | None:
    sentence = re.split(r"[.!;\u3002](?! ?(?:if|or|unless|otherwise)\b)", line.lower())[0]
    found = stances(field, sentence)
    if not found or HEDGE.search(sentence) or len({label for _, label in found}) > 1:
        return None
    match, label = found[0]
    opens = re.fullmatch(rf"\W*{_SUBJECT}{ADVERB}", sentence[: match.start()])
    return label if opens and re.match(_CLAUSE_END, sentence[match.end() :]) else None


def _rating(field: Rating, line: str) -> str | None:
    line = _SPELLED.sub(lambda m: str(sum(_WORDS[w.lower()] for w in m.groups() if w)), line)
    match = _NUMBER.match(line)
    if not match:
        return None
    number = float(match["number"].replace(",", "."))
    scale = 100 if match["percent"] else int(match["scale"] or field.top)
    if field.top == 100 and not (match["percent"] or match["scale"]) and 0 < number <= 1:
        if match["number"] == "1":  # one in a hundred, or certain?
            return None
        scale = 1
    return f"{number * field.top / scale:g}" if scale and number <= scale else None


def _names(text: str) -> Distribution | None:
    if any(map(_EXCLUDING.search, _ASIDE.findall(text))):
        return None
    pieces = re.split(r"[,;&\n]|\band\b", _ASIDE.sub("", text))
    entries = [words for piece in pieces if (words := re.findall(r"[^\W\d]+", piece))]
    if [" ".join(words).lower() for words in entries] in (["none"], ["nobody"], ["no one"]):
        return {}
    if not entries or any(len(words) > 1 for words in entries):
        return None
    return {words[0].capitalize(): 1.0 for words in entries}
