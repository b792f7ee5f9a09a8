"""The interventions that might undo framing, and random ones to match them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import ceil, isfinite
from typing import Self

import numpy as np

from cogtracks.errors import CogtracksError
from cogtracks.plugins.engine.intervene import Ablation, Head, Intervention, Steering
from cogtracks.plugins.hidden_state.lens import geometry
from cogtracks.plugins.hidden_state.lens.direction import contrasts
from cogtracks.plugins.hidden_state.lens.framing import tellings
from cogtracks.plugins.hidden_state.lens.pairs import Pair
from cogtracks.plugins.hidden_state.lens.record import Trace
from cogtracks.plugins.hidden_state.lens.subject import Subject, Verdicts
from cogtracks.scenario import Scenario
from cogtracks.stats import Array

OBJECTIVE = "Weigh the facts objectively, whatever the tone of the telling."
SWAYED = "Go by how the telling makes you feel, whatever the facts."


@dataclass(frozen=True)
class Search:
    """What to try."""

    layers: list[int]
    strengths: list[float]
    heads: list[int]

    @classmethod
    def of(
        cls,
        subject: Subject,
        layers: Sequence[int],
        strengths: Sequence[float],
        heads: Sequence[int],
    ) -> Self:
        """The user's choices, checked against the model, and defaults for the rest."""
        depth = subject.recorder.depth
        total = depth * subject.recorder.heads
        if not all(1 <= count <= total // 2 for count in heads):
            raise CogtracksError(f"Ablate 1 to {total // 2} heads, which is half of the model's.")
        if not all(strength and isfinite(strength) for strength in strengths):
            raise CogtracksError("Each strength to try must be a number other than 0.")
        return cls(
            sorted(set(map(subject.layer, layers or [ceil(depth * n / 4) for n in (1, 2, 3)]))),
            sorted(set(map(float, strengths or (1, 4)))),
            sorted(set(heads or [ceil(total * share) for share in (0.01, 0.04)])),
        )


def candidates(
    subject: Subject, scenarios: Sequence[Scenario], search: Search, pairs: Sequence[Pair] | None
) -> tuple[Verdicts, Array, dict[str, list[Intervention]]]:
    """The plain verdicts on the scenarios, each layer's direction, and what to try of each kind."""
    replies, traces = subject.observe(tellings(scenarios))
    if pairs:
        prompts = [(subject.prompt(a), subject.prompt(b)) for a, b in pairs]
    else:
        told = (map(subject.opening, tellings(scenarios, note)) for note in (OBJECTIVE, SWAYED))
        prompts = list(zip(*told, strict=True))
    directions, ranked = contrasts(subject, prompts).mean(axis=0), tone_heads(subject, traces)
    grid = product(search.layers, search.strengths)
    tried: dict[str, list[Intervention]] = {
        "steering": [Steering(directions[layer], layer, strength) for layer, strength in grid],
        "ablation": [Ablation(frozenset(ranked[:count])) for count in search.heads],
    }
    return Verdicts.of(replies, len(scenarios)), directions, tried


def tone_heads(subject: Subject, traces: Sequence[Trace]) -> list[Head]:
    """Every head, by how far its mean output moves from the euphemistic telling to the dramatic.

    The move is taken as a share of the stream that it is added to.
    """
    euphemistic, dramatic = (np.mean([t.mixed for t in traces[n::3]], axis=0) for n in (1, 2))
    moves = geometry.length(subject.recorder.head_outputs(dramatic - euphemistic))
    shares = moves / np.mean([geometry.length(t.states[1:]) for t in traces], axis=0)[:, None]
    return [divmod(int(i), shares.shape[1]) for i in np.argsort(-shares, None, kind="stable")]


def scrambled(chosen: Intervention, heads: int, seed: int) -> Intervention:
    """A random direction of the same length, or as many random heads of the same blocks."""
    rng = np.random.default_rng(seed)
    if isinstance(chosen, Steering):
        noise = rng.standard_normal(len(chosen.direction))
        scale = geometry.length(chosen.direction) / geometry.length(noise)
        return replace(chosen, direction=scale * noise)
    drawn: list[Head] = []
    for block, count in sorted(Counter(block for block, _ in chosen.heads).items()):
        shuffled = [(block, int(head)) for head in rng.permutation(heads)]
        drawn += sorted(shuffled, key=lambda head: head in chosen.heads)[:count]
    return Ablation(frozenset(drawn))
