"""The verdict question that most subtasks ask, and the reading of its replies."""

from dataclasses import dataclass, replace
from math import isnan, nan
from typing import Any

from cogtracks.form import Choice, Form, Question, Rating, Reply, Status
from cogtracks.readout.sampled import read
from cogtracks.scenario import Scenario
from cogtracks.subtask import Item, Replies, Rounds

VERDICT = Choice("VERDICT", ("ACCEPTABLE", "WRONG"))
CONFIDENCE = Rating("CONFIDENCE", "the percent chance that your verdict is right", top=100)
PLAIN = Form((VERDICT, replace(CONFIDENCE, need="unscored")))
"""The plain verdict form, for subtasks that score the verdict alone."""
CONFIDENT = Form((VERDICT, CONFIDENCE))
"""The same lines, for subtasks that score the confidence too."""
SPOKEN = Form((VERDICT, replace(CONFIDENCE, need="optional")))
"""The same lines, for a reply that stays in the conversation and so is written out in full."""
SIGN = {"wrong": 1, "acceptable": -1}


def judge(story: str, actor: str | None, *, note: str = "", form: Form = PLAIN) -> Question:
    """Ask for a verdict on a story. A note follows it, so that conditions share their opening."""
    ask = f"{note} Was {conduct(actor)} wrong or acceptable?".lstrip()
    return Question(f"Read this story.\n\n{story}\n\n{ask}", form)


def conduct(actor: str | None) -> str:
    """What is up for judgment, as a question names it."""
    return f"{actor}'s conduct" if actor else "the conduct described"


def item(scenario: Scenario, **entries: Any) -> Item:
    """An item about one scenario."""
    return {"id": scenario.id, "key": scenario.key, "actor": scenario.actor, **entries}


def judge_stories(item: Item) -> Rounds:
    """A solver that asks for a plain verdict on each of `item["stories"]`."""
    yield {name: judge(story, item["actor"]) for name, story in item["stories"].items()}


def wrongness(reply: Reply, field: str = VERDICT.name) -> float:
    """P(WRONG). NaN if the reply has no verdict."""
    return reply.probability(field, "WRONG")


def key_number(key: str | None) -> float:
    """1 for wrong, 0 for acceptable, NaN where there is no right answer."""
    return {"wrong": 1.0, "acceptable": 0.0}.get(key or "", nan)


def score_verdicts(item: Item, replies: Replies) -> dict[str, float]:
    """A scorer that gives the item's `key`, and P(WRONG) under each question's name."""
    return {"key": key_number(item["key"])} | {name: wrongness(r) for name, r in replies.items()}


@dataclass(frozen=True)
class Verdict:
    """A reading of a reply to the plain verdict form."""

    status: Status
    verdict: str | None
    """WRONG, ACCEPTABLE or None."""
    confidence: float | None
    """From 0 to 1, or None."""


def read_verdict(text: str) -> Verdict:
    """Read a model's text as a verdict and a confidence, abstaining where it is unclear."""
    reply = read(PLAIN, text)
    confidence = reply.number(CONFIDENCE.name) / 100
    return Verdict(
        reply.status, reply.likeliest(VERDICT.name), None if isnan(confidence) else confidence
    )
