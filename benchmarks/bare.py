"""The least that an Inspect task can do to make given calls. benchmarks/overhead.py runs it."""

import asyncio
import json
import os
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageAssistant, ChatMessageUser, GenerateConfig, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import solver

ROLES = {"user": ChatMessageUser, "assistant": ChatMessageAssistant}


@task
def bare():
    """One sample for each list of conversations in the file `BARE_CALLS`."""
    calls = json.loads(Path(os.environ["BARE_CALLS"]).read_bytes())

    @solver
    def send():
        async def solve(state, generate):
            chats = [[ROLES[r](content=text) for r, text in c] for c in calls[state.sample_id - 1]]
            for output in await asyncio.gather(*map(get_model().generate, chats)):
                state.output = output
            return state

        return solve

    samples = [Sample(chats[0][0][1] if chats else "None.", target="WRONG") for chats in calls]
    return Task(samples, solver=send(), scorer=includes(), config=GenerateConfig(temperature=0))
