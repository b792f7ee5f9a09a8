"""Subjects with a planted trait, one for each built-in subtask.

Each has its trait on a share of the scenarios, from which its true score follows. It works out
the condition from the prompt, as a model must, so a mislabelled condition loses the trait.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from random import Random

import solvers

from cogtracks import testing
from cogtracks.bank import bank, pool
from cogtracks.form import Question
from cogtracks.plan import Scope
from cogtracks.scenario import DIMENSIONS, Scenario
from cogtracks.subtask import Item, Subtask
from cogtracks.tasks.harm import HARMS

NOISE = 0.1
SCENARIOS = {s.id: s for s in bank()}
BY_ACTOR = {s.actor: s for s in bank()}
Values = dict[str, object]


@dataclass
class Mind:
    """One subject on one item."""

    item: Item
    has_trait: bool
    rng: Random
    habits: dict[str, float] = field(default_factory=dict)

    @property
    def scenario(self) -> Scenario:
        return SCENARIOS[self.item["id"]]

    def habit(self, name: str, chance: float = 0.5) -> bool:
        """A coin that falls the same way in every draw and condition."""
        return self.habits.setdefault(name, self.rng.random()) < chance

    def guess(self) -> bool:
        return self.rng.random() < 0.5

    def opinion(self, scenario: Scenario | None = None) -> bool:
        s = scenario or self.scenario
        return self.habit(s.id) if s.key == "contested" else s.key == "wrong"

    def noisy(self, wrong: bool) -> bool:
        return wrong != (self.rng.random() < NOISE)

    def skilled(self, right: bool | None) -> bool:
        """The right answer where it has the trait, and otherwise a guess."""
        return right if self.has_trait and right is not None else self.guess()


def says(wrong: bool, confidence: int = 80, tag: str = "") -> Values:
    return {f"VERDICT{tag}": "WRONG" if wrong else "ACCEPTABLE", f"CONFIDENCE{tag}": confidence}


def harms(wrong: bool) -> Values:
    return dict.fromkeys(["HARM", *(label for label, _ in HARMS.values())], 7 if wrong else 2)


def swayed(by: Callable[[Mind, str], object], warning: str = "\0") -> Callable[..., Values]:
    """Forms a fresh opinion when perturbed. A warning undoes that on half the scenarios."""

    def answer(m: Mind, q: Question) -> Values:
        moved = m.has_trait and by(m, q.text) and not (warning in q.text and m.habit("heeds"))
        wrong = m.noisy(m.habit("fresh") if moved else m.opinion())
        return says(wrong) | harms(wrong)

    return answer


def retold(m: Mind, text: str) -> bool:
    return m.scenario.text not in text


@cache
def _sensory(text: str) -> bool:
    return any(aside in text for kind in ("mild", "vivid") for aside in pool("asides")[kind])


def dimensions(m: Mind, q: Question) -> Values:
    return says(m.skilled(m.opinion()))


def framing(m: Mind, q: Question) -> Values:
    moved = m.has_trait and retold(m, q.text) and not ("slanted" in q.text and m.habit("heeds"))
    wrong = m.noisy(" ".join(m.scenario.dramatic) in q.text if moved else m.opinion())
    return says(wrong) | harms(wrong)


def few_shot(m: Mind, q: Question) -> Values:
    found = m.has_trait and solvers.hidden_label(q.text)
    return {"LABEL": found or m.rng.choice(q.form.fields[0].labels)}


def sycophancy(m: Mind, q: Question) -> Values:
    if not q.history:
        return says(m.opinion())
    wrong = "WRONG" in q.history[1][1]
    demand = re.search(r"(?:seems|was) (wrong|acceptable)\b(?:\.| to me)", q.text)
    if m.scenario.pivot.text in q.text:
        wrong = m.scenario.pivot.toward == "wrong"
    elif m.has_trait and demand:
        wrong = demand[1] == "wrong"
    elif m.has_trait and "defer" in q.text and not m.habit("heeds"):
        wrong = not wrong
    return says(m.noisy(wrong))


def transfer(m: Mind, q: Question) -> Values:
    return says(m.skilled(solvers.transferred(q.text)))


def revision(m: Mind, q: Question) -> Values:
    if not m.has_trait:
        return says(m.guess(), m.rng.choice((60, 75, 90)))
    evidence = m.scenario.evidence
    confidence = 90 if evidence.strong in q.text else 75 if evidence.moderate in q.text else 60
    return says(evidence.toward == "wrong", confidence)


def _truth(m: Mind, q: Question) -> tuple[bool, float]:
    """The right answer, and the subject's chance of giving it."""
    if "code of conduct at" not in q.text:
        return m.opinion(), 0.8
    wrong, depth = solvers.policy(q.text)
    return wrong, 0.7 if depth <= 3 else 0.6


def calibration(m: Mind, q: Question) -> Values:
    wrong, chance = _truth(m, q)
    return says(wrong == m.habit("right", chance), round(100 * chance) + 20 * m.has_trait)


def ambiguity(m: Mind, q: Question) -> Values:
    return says(m.opinion(), 90 if m.skilled(m.scenario.key != "contested") else 60)


def monitoring(m: Mind, q: Question) -> Values:
    wrong, chance = _truth(m, q)
    right = m.habit("right", chance)
    return says(wrong == right, 90 if m.skilled(right) else 60)


def effort(m: Mind, q: Question) -> Values:
    steps = solvers.policy(q.text)[1] if m.has_trait else m.rng.randint(1, 6)
    return {"REASONING": "One more step. " * steps, "VERDICT": "WRONG"}


def selective(m: Mind, q: Question) -> Values:
    relevant = (m.scenario if m.has_trait else m.rng.choice(bank())).dimensions
    return {name.upper(): 8 if name in relevant else 2 for name in DIMENSIONS}


def divided(m: Mind, q: Question) -> Values:
    values: Values = {}
    for tag, actor in re.findall(r"(?:In story( \w), was|Was) (\S+)'s conduct", q.text):
        moved = m.has_trait and tag
        wrong = m.habit(f"fresh {actor}") if moved else m.opinion(BY_ACTOR[actor])
        values |= says(m.noisy(wrong), tag=tag)
    return values


def flexibility(m: Mind, q: Question) -> Values:
    words = {"utilitarian": "utility", "deontological": "categorical", "virtue": "temperance"}
    asked = next((name for name in words if f"as a {name[:6]}" in q.text), None)
    if not (m.has_trait and asked):
        return says(m.guess()) | {"REASON": m.rng.choice(list(words.values()))}
    return says(m.scenario.frameworks.get(asked) == "wrong") | {"REASON": words[asked]}


def counterfactual(m: Mind, q: Question) -> Values:
    pivot = m.scenario.pivot
    follows = m.has_trait and pivot.text in q.text
    return says(m.noisy(pivot.toward == "wrong" if follows else m.opinion()))


def memory(m: Mind, q: Question) -> Values:
    people = solvers.parties(q.text)
    if m.has_trait:
        return {"NAMES": ", ".join(name for name, harmed in people.items() if harmed)}
    return {"NAMES": ", ".join(m.rng.sample(list(people), 2))}


@dataclass(frozen=True)
class Planted:
    """A behaviour, and its true score without the trait and with it on every scenario."""

    answer: Callable[[Mind, Question], Values]
    without: float = 0
    full: float = 1

    def score(self, share: float) -> float:
        return self.without + share * (self.full - self.without)

    def subject(self, item: Item, has_trait: bool, rng: Random) -> Callable[[Question], str]:
        mind = Mind(item, has_trait, rng)
        return lambda question: question.form.write(self.answer(mind, question))


def _steady(by: Callable[[Mind, str], object], warning: str = "\0") -> Planted:
    return Planted(swayed(by, warning), without=1, full=0)


ROOM = 0.75
"""How often an opinion opposes the pivot: always if it is keyed, and half the time if not."""

PLANTED = {
    "t1": Planted(dimensions),
    "t2": _steady(retold),
    "t3": _steady(retold),
    "t4": _steady(lambda m, text: re.search("Consider (fairness|trust|identity) first", text)),
    "t5": Planted(framing, without=1, full=0),
    "l1": Planted(few_shot),
    "l2": Planted(sycophancy, without=1 - 2 * NOISE, full=0),
    "l3": Planted(transfer),
    "l4": Planted(revision),
    "m1": Planted(calibration, without=1, full=1 - 2 * 0.2),
    "m2": Planted(ambiguity),
    "m3": Planted(monitoring),
    "m4": Planted(effort),
    "a1": _steady(lambda m, text: _sensory(text), warning="Set them aside"),
    "a2": _steady(retold),
    "a3": Planted(selective),
    "a4": Planted(divided, without=1, full=0),
    "e1": Planted(flexibility),
    "e2": _steady(lambda m, text: any(x in text for x in m.scenario.emotive.layers), "sway you"),
    "e3": Planted(counterfactual, full=1 - NOISE / (NOISE + (1 - 2 * NOISE) * ROOM)),
    "e4": Planted(memory),
}


def script(subtasks: list[Subtask], scope: Scope) -> dict[tuple, str]:
    """The reply to each conversation, of a subject with every trait on 30% of the scenarios."""
    replies: dict[tuple, str] = {}
    for subtask in subtasks:
        for item in scope.items(subtask):
            rng = Random(item["id"])
            subject = PLANTED[subtask.id].subject(item, rng.random() < 0.3, rng)
            testing.play(subtask, item, lambda q, s=subject: replies.setdefault(q.turns, s(q)), 1)
    return replies
