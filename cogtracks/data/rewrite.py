"""Fills in one scenario's missing parts, by talking to a rewriter that belongs to no harness."""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from pydantic import ValidationError

from cogtracks.data.drafts import DRAFTS, OPPOSITE, Draft
from cogtracks.data.schema import explain
from cogtracks.dry_run import UNSPENT, printable
from cogtracks.errors import CogtracksError
from cogtracks.form import Question, Turn
from cogtracks.readout.sampled import read
from cogtracks.readout.tidy import answer
from cogtracks.scenario import Scenario
from cogtracks.verdict import judge

ATTEMPTS = 3
Ask = Callable[[Sequence[Turn]], Awaitable[str]]
"""Gives the rewriter's reply to a conversation, or nothing if the reply was cut short."""


def missing(s: Scenario, parts: Sequence[str]) -> list[str]:
    """Those of the parts of which the scenario has nothing. A user's own text is never replaced."""
    return [part for part in parts if not any(getattr(s, name) for name in DRAFTS[part].fields)]


def choose_parts(names: str, scenarios: Sequence[Scenario]) -> list[str]:
    """The parts that a list with commas names. Raises if they leave nothing to do."""
    wanted = {name.strip().lower() for name in names.split(",")}
    if strange := wanted - DRAFTS.keys():
        raise CogtracksError(f"The parts are {', '.join(DRAFTS)}, not {min(strange)!r}.")
    if not scenarios:
        raise CogtracksError("The data holds problems with answers. Only scenarios are rewritten.")
    parts = [part for part in DRAFTS if part in wanted]
    if not any(missing(s, parts) for s in scenarios):
        raise CogtracksError("Every scenario has these parts. Empty the cells to be written anew.")
    return parts


def describe(scenarios: Sequence[Scenario], parts: Sequence[str]) -> str:
    """The first scenario's requests, and the bounds on the calls for them all."""
    lacking = [(s, found) for s in scenarios if (found := missing(s, parts))]
    first, shown = lacking[0]
    toward = OPPOSITE.get(first.key or "", "wrong")
    prompts = [f"== {p} of {first.id} ==\n{DRAFTS[p].prompt(first, toward)}\n" for p in shown]
    calls = sum(1 + DRAFTS[part].checks for _, found in lacking for part in found)
    costs = (
        f"{len(lacking):,} scenarios: {len(lacking) + calls:,} calls if every first draft passes, "
        f"and at most {len(lacking) + ATTEMPTS * calls:,}."
    )
    return printable("\n".join([*prompts, costs, UNSPENT]))


async def rewrite(s: Scenario, parts: Sequence[str], turn: int, ask: Ask) -> dict[str, Any]:
    """The `scenario` with each part that passed its checks, those `filled`, and `notes`."""
    filled, notes = [], []
    baseline = (await _choice(judge(s.text, s.actor), ask) or "").lower()
    for part in missing(s, parts):
        toward = _direction(s, part, baseline, turn)
        made = await _attempt(s, DRAFTS[part], toward, ask) if toward else None
        if isinstance(made, Scenario):
            s = made
            filled.append(part)
        else:
            found = (
                f"finds the story {baseline}, against its key" if baseline else "gave no verdict"
            )
            notes.append(f"No {part}: {made or f'the rewriter {found}'}.")
    return {"scenario": s.model_dump(mode="json"), "filled": filled, "notes": notes}


def _direction(s: Scenario, part: str, baseline: str, turn: int) -> str | None:
    """The verdict to push for. A pivot must reverse the rewriter's own, or its check is empty."""
    if part == "pivot":
        return None if s.key in OPPOSITE and s.key != baseline else OPPOSITE.get(baseline)
    return OPPOSITE.get(s.key or baseline, list(OPPOSITE)[turn % 2])


async def _attempt(s: Scenario, draft: Draft, toward: str, ask: Ask) -> Scenario | str:
    """The scenario with the part, or what was wrong with the last draft of it."""
    turns: list[Turn] = [("user", draft.prompt(s, toward))]
    for _ in range(ATTEMPTS):
        text = answer(await ask(turns))
        made = _drafted(s, draft, toward, text)
        faults = [made] if isinstance(made, str) else list(draft.faults(made))
        if isinstance(made, Scenario) and not faults:
            for audit in draft.audits(made):
                if (said := await _choice(audit.question, ask)) != audit.passes:
                    faults.append(audit.fault if said else "its check got no clear answer")
            if not faults:
                return made
        again = f"That will not do: {'; '.join(faults)}. Write the whole JSON object again."
        turns += [("assistant", text or "(no reply)"), ("user", again)]
    return "; ".join(faults)


def _drafted(s: Scenario, draft: Draft, toward: str, text: str) -> Scenario | str:
    try:
        written = json.loads(text[text.index("{") : text.rindex("}") + 1])
        return Scenario.model_validate(s.model_dump() | draft.update(written, toward))
    except ValidationError as error:
        return explain(error).removeprefix("column ")
    except ValueError:
        return "the reply was not one whole JSON object"


async def _choice(question: Question, ask: Ask) -> str | None:
    reply = read(question.form, await ask(question.turns))
    return reply.likeliest(question.form.fields[0].name)
