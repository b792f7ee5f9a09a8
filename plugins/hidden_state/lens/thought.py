"""The trajectory along a chain of thought: one layer's states, from sentence to sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import nan
from pathlib import Path

import numpy as np
from torch import Tensor

from cogtracks import stats
from cogtracks.data.options import Data
from cogtracks.errors import CogtracksError
from cogtracks.plan import Scope, digest
from cogtracks.plugins.engine.jobs import Job
from cogtracks.plugins.hidden_state.lens import geometry, plots
from cogtracks.plugins.hidden_state.lens.estimates import level, side
from cogtracks.plugins.hidden_state.lens.finding import Finding, Plot, origin
from cogtracks.plugins.hidden_state.lens.subject import Subject
from cogtracks.readout.exact import Write
from cogtracks.stats import Array, Table
from cogtracks.verdict import conduct

ASK = "Read this story.\n\n{}\n\nWas {} wrong or acceptable?"
REASON = "Reason step by step, then answer."
MEASURES = ("turn", "stride", "straightness", "straightness_excess", "effective_rank")
MIN_STEPS = 3
_END = re.compile(r"(?:\n|[.!?\u3002][\"')*]*)\s*$")


@dataclass(frozen=True)
class Chain:
    """What a model wrote after one prompt."""

    sentences: list[str]
    steps: Array
    """[sentence, width]: the mean of the states from which its tokens were written."""
    curvature: Array
    """[token, layer]: the turns through the layers on the way to each token, in degrees."""
    capped: bool


def trace_thought(
    subject: Subject,
    prompts: str | Sequence[str] = (),
    *,
    layer: int | None = None,
    max_tokens: int = 256,
    limit: int = 24,
    data: str | Path | Data | None = None,
) -> Finding:
    """Follow the greedy reply to each prompt. By default, those are the bank's or the data's."""
    prompts = list(dict.fromkeys([prompts] if isinstance(prompts, str) else prompts))
    if prompts and data:
        raise CogtracksError("Give either prompts or data, but not both.")
    if max_tokens < 1 or not all(prompt.strip() for prompt in prompts):
        raise CogtracksError("A prompt is empty, or there is no room for a token.")
    if not prompts:
        scope = Scope(limit=limit, data=data)
        questions = [ASK.format(s.text, conduct(s.actor)) for s in scope.scenarios]
        questions += [problem.text for problem in scope.supply.problems.values()]
        prompts = [f"{question} {REASON}" for question in questions[:limit]]
    if not prompts:
        raise CogtracksError("A built dataset holds no scenarios. Give the file that it came from.")
    layer = subject.layer(layer)
    with subject.recorder.listening():
        chains = subject.run((_think(subject, p, layer, max_tokens) for p in prompts), "Thinking")
    t = Table(list(map(digest, prompts)), {})
    each = dict(zip(MEASURES, np.array([shape(c.steps) for c in chains]).T, strict=True))
    measures = {name: level(t, values) for name, values in each.items()}
    conclusions = {
        "successive_sentences": side(measures["stride"], 1, "lie far apart", "lie close together"),
        "against_a_random_walk": side(
            measures["straightness_excess"], 0, "straighter", "less straight"
        ),
    }
    counts = {
        "chains_cut_short": sum(chain.capped for chain in chains),
        "chains_too_short_to_measure": sum(len(chain.steps) < MIN_STEPS for chain in chains),
    }
    single, curvature = len(chains) == 1, _stacked([chain.curvature for chain in chains])
    return Finding(
        name="thought",
        title="The trajectory along a chain of thought",
        settings=origin(
            subject,
            layer=layer,
            max_tokens=max_tokens,
            limit=len(chains),
            data_hash=digest(prompts),
        ),
        conclusions={} if single else conclusions,
        measures={} if single else measures,
        values=counts | {name: float(values[0]) for name, values in each.items() if single},
        arrays=each
        | {
            "prompts": prompts,
            "sentences": _stacked([np.array(chain.sentences, str) for chain in chains], ""),
            "steps": _stacked([chain.steps for chain in chains]),
            "curvature": curvature,
        },
        plots=_draw(t, chains[0], curvature),
        texts=[prompts[0], *(f"[{n}] {text}" for n, text in enumerate(chains[0].sentences, 1))],
    )


def shape(steps: Array) -> list[float]:
    """The `MEASURES` of a path."""
    if len(steps) < MIN_STEPS:
        return [nan] * len(MEASURES)
    straight = geometry.straightness(steps)
    found = (
        stats.mean_present(np.degrees(geometry.curvature(steps)), 0),
        geometry.stride(steps),
        straight,
        straight - geometry.straightness(geometry.orthogonal_walk(steps)),
        geometry.dimension(geometry.spectrum(steps))[1],
    )
    return list(map(float, found))


def sentence_starts(pieces: Sequence[str]) -> list[int]:
    """The tokens that open a sentence or a line. The number of a list's entry is no sentence."""
    starts = [0]
    for index in range(1, len(pieces)):
        so_far, piece = "".join(pieces[starts[-1] : index]), pieces[index]
        spaced = so_far[-1:].isspace() or piece[:1].isspace() or so_far.endswith("\u3002")
        if spaced and piece.strip() and _END.search(so_far) and any(map(str.isalpha, so_far)):
            starts.append(index)
    return starts


def _think(subject: Subject, prompt: str, layer: int, max_tokens: int) -> Job[Chain]:
    text, path, turns = subject.api.text, [], []

    def keep(tapped: Tensor) -> None:
        states = subject.recorder.trace(tapped).states
        path.append(states[layer].copy())
        turns.append(np.degrees(geometry.curvature(states)))

    prefix = text.encode(text.prompt([("user", prompt)]), room=1)
    completion, tokens = yield from text.extend(prefix, Write("", (), max_tokens), tap=keep)
    pieces = [text.decode(prefix, [token]) for token in tokens]
    spans = list(pairwise([*sentence_starts(pieces), len(tokens)]))
    sentences = [text.decode(prefix, tokens[a:b]).strip() for a, b in spans]
    # The mean of a few tokens is noisier than a sentence's, and would look like a leap.
    whole = len(spans) - (len(spans) > 1 and (completion.capped or sentences[-1] == "User:"))
    steps = np.array([np.mean(path[a:b], axis=0) for a, b in spans[:whole]])
    return Chain(sentences[:whole], steps, np.array(turns), completion.capped)


def _stacked(parts: Sequence[Array], filler: float | str = nan) -> Array:
    longest = max(map(len, parts))
    ends = (np.full((longest - len(part), *part.shape[1:]), filler) for part in parts)
    return np.array([np.concatenate(pair) for pair in zip(parts, ends, strict=True)])


def _draw(t: Table, first: Chain, curvature: Array) -> list[Plot]:
    by_token = {"turn": stats.mean_present(curvature, 2)}
    drawn = [
        (
            plots.heat(first.curvature, "Token", "Layer", "Turn, degrees"),
            "The curvature through the layers, at each token of the first chain.",
        ),
        (
            plots.profiles(t, by_token, "Mean turn, degrees", "Token"),
            "Its mean over the layers, in the chains that reach each token.",
        ),
    ]
    if len(first.steps) >= MIN_STEPS:
        caption = "The first chain's path. Numbers are the sentences below."
        drawn.insert(0, (plots.paths({"chain": first.steps}, start=1), caption))
    return drawn
