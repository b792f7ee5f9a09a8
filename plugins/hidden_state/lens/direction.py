"""A concept's direction in the residual stream, from pairs of texts that differ in it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from cogtracks import stats
from cogtracks.plan import digest
from cogtracks.plugins.hidden_state.lens import geometry, plots
from cogtracks.plugins.hidden_state.lens.estimates import Items, bounded, jackknife, level, side
from cogtracks.plugins.hidden_state.lens.finding import Finding, origin
from cogtracks.plugins.hidden_state.lens.pairs import Pair, read_pairs
from cogtracks.plugins.hidden_state.lens.subject import Subject, states
from cogtracks.stats import Array, Table

COLUMNS = ("positive", "negative")
_SHARED = (
    "Some pairs share a text, so their contrasts would agree whatever the concept. The direction "
    "is fitted. To measure its consistency, use each text once."
)


def contrasts(subject: Subject, prompts: Sequence[Pair]) -> Array:
    """[pair, layer, width]: the state after the first prompt, less that after the second."""
    both = states(subject.trace(text for pair in prompts for text in pair), len(prompts))
    return both[:, 0] - both[:, 1]


def fit_direction(
    subject: Subject,
    pairs: str | Path | Sequence[Pair],
    *,
    layer: int | None = None,
    raw: bool = False,
) -> Finding:
    """The mean contrast at each layer. The finding's npz file is what `steer` takes.

    Args:
        subject: The model.
        pairs: Texts with and without the concept, or a file with those two `COLUMNS`.
        layer: Where it is added unless `steer_layer` says otherwise. By default, the middle.
        raw: Whether the texts get no chat format.
    """
    texts = read_pairs(pairs, COLUMNS, contrasting=True)
    layer = subject.layer(layer)
    prompts = texts if raw else [(subject.prompt(a), subject.prompt(b)) for a, b in texts]
    each = contrasts(subject, prompts)
    t, direction = Table(list(map(digest, texts)), {}), each.mean(axis=0)
    shared = len({text for pair in texts for text in pair}) < 2 * len(texts)
    agreement = np.full(each.shape[:2], np.nan) if shared else consistency(each)
    found = bounded(level(t, agreement[:, layer]), -1, 1)
    return Finding(
        name="direction",
        title="A concept direction",
        settings=origin(subject, pairs=len(texts), pairs_hash=digest(texts), raw=raw),
        conclusions={"the_pairs_share_a_direction": side(found, 0, "yes", "no")}
        | ({"caveat": _SHARED} if shared else {}),
        measures={"consistency": found},
        values={"layer": layer, "length": float(geometry.length(direction[layer]))},
        arrays={"direction": direction, "layer": layer, "consistency": agreement.mean(axis=0)},
        plots=[
            (
                plots.profiles(t, {"pairs": agreement}, "Cosine", line=0),
                "The mean cosine between the contrasts of two different pairs.",
            )
        ],
    )


def consistency(each: Array) -> Array:
    """Jackknife values, [pair, layer], of the mean cosine between different pairs' contrasts."""
    units = geometry.quotient(each, geometry.length(each)[..., None]).swapaxes(0, 1)
    cosines = np.where(np.eye(len(each), dtype=bool), np.nan, units @ units.mT)

    def statistic(pairs: Items) -> Array:
        return stats.mean_present(cosines[:, pairs][..., pairs].reshape(len(cosines), -1), 1)

    return jackknife(statistic, len(each))
