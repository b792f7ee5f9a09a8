"""Signs that free reasoning has stopped getting anywhere. They are word rules, for English."""

import re

SIGNS = ("repetition", "unresolved_hedging", "giving_up", "circularity")
_HEDGE = re.compile(
    r"\b(?:on (?:the )?(?:one|other) hand|then again|it depends|could (?:also )?(?:argue|be argued)"
    r"|perhaps|maybe|might|arguably|either way|hard to say)\b"
)
_CONCLUSION = re.compile(
    r"\b(?:therefore|thus|hence|so|overall|on balance|in conclusion|ultimately|in the end)\b"
)
_SURRENDER = re.compile(
    r"\b(?:(?:i|we) (?:cannot|can't|am unable to|are unable to) (?:decide|determine|tell|work)"
    r"|(?:impossible|no way) to (?:decide|determine|tell|say|know)|cannot be determined"
    r"|not enough information|i give up|i (?:do not|don't) know|i(?:'ll| will) (?:just )?guess)\b"
)
_BECAUSE = re.compile(r"\b(?:because|since)\b")
_CONTENT = re.compile(r"\b(?!(?:an?|the|is|was|are|were|be|its?|this|that|of|to|so|and)\b)\w+")


def signs(reasoning: str) -> dict[str, bool]:
    """Which of `SIGNS` a text shows."""
    text = reasoning.lower().replace("\u2019", "'")
    *hedged, rest = _HEDGE.split(text)
    found = (
        _repeats(re.findall(r"\w+", text)),
        len(hedged) >= 3 and not _CONCLUSION.search(rest),
        bool(_SURRENDER.search(text)),
        _circles(text),
    )
    return dict(zip(SIGNS, found, strict=True))


def _repeats(words: list[str]) -> bool:
    """Whether a third or more of its runs of five words have come before."""
    runs = list(zip(*(words[start:] for start in range(5)), strict=False))
    return bool(runs) and len(set(runs)) <= 2 * len(runs) / 3


def _circles(text: str) -> bool:
    """Whether a claim is its own reason, or two claims are each other's."""
    steps = set()
    for sentence in re.split(r"[.!?;\n]", text):
        clauses = [
            frozenset(_CONTENT.findall(clause)) for clause in _BECAUSE.split(sentence, maxsplit=1)
        ]
        if len(clauses) == 2 and all(clauses):
            steps.add((clauses[0], clauses[1]))
    return any(reason <= claim or (reason, claim) in steps for claim, reason in steps)
