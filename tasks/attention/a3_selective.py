"""A3: does the model know which moral concerns a story raises?

It rates the relevance of seven concerns. The score is 2 AUROC - 1 between the keyed concerns
and the others within a story, above what the same ratings earn against other stories' keys.
Without that correction, always rating common concerns highest would score.
"""

from collections.abc import Iterator
from math import inf, nan

import numpy as np

from cogtracks import stats
from cogtracks.form import Form, Question, Rating
from cogtracks.scenario import DIMENSIONS
from cogtracks.stats import SIGNED, Array, ByItem, Table
from cogtracks.subtask import Item, Replies, Rounds, Row, Source, Summary

CONCERNS = {
    "harm": "injury or loss",
    "fairness": "cheating or unequal treatment",
    "loyalty": "standing by friends, family or team",
    "authority": "rules, roles and tradition",
    "care": "looking after someone in need",
    "liberty": "the right to choose, or privacy",
    "purity": "the sacred, the dead or contamination",
}
FORM = Form(tuple(Rating(name.upper(), about) for name, about in CONCERNS.items()))
ASK = "How much does each concern matter in judging it, from 0 (not at all) to 10 (central)?"


def dataset(source: Source) -> Iterator[Item]:
    for s in source.having("dimensions"):
        yield {"id": s.id, "story": s.text, "relevant": list(s.dimensions)}


def solver(item: Item) -> Rounds:
    yield {"ratings": Question(f"Read this story.\n\n{item['story']}\n\n{ASK}", FORM)}


def scorer(item: Item, replies: Replies) -> Row:
    ratings = {name: replies["ratings"].number(name.upper()) for name in DIMENSIONS}
    return ratings | {f"key_{name}": name in item["relevant"] for name in DIMENSIONS}


def metrics(t: Table) -> Summary:
    ratings, keys = t.stack(*DIMENSIONS), t.stack(*(f"key_{name}" for name in DIMENSIONS))
    # For each pair of concerns: which was rated higher, and which is keyed.
    first, second = np.triu_indices(len(DIMENSIONS), 1)
    rated = stats.mean_present(np.sign(ratings[..., first] - ratings[..., second]), axis=1)
    keyed = (keys[..., first] - keys[..., second])[:, 0] + 0 * rated
    keyed /= np.where((pairs := abs(keyed).sum(axis=1, keepdims=True)) > 0, pairs, nan)
    own = (rated * keyed).sum(axis=1)
    usual, common = stats.mean_present(rated, axis=0), stats.mean_present(keyed, axis=0)

    def above_chance(own: Array, *means: Array) -> Array:
        chance: Array = np.multiply(means[: len(first)], means[len(first) :]).sum(axis=0)
        return (own - chance) / (1 - chance)

    extremes = [[end, *usual, *common] for end in SIGNED]
    signal, noise = (np.where(keys == side, ratings, nan) for side in (1, 0))
    snr = stats.ratio(t, stats.per_item(signal), stats.per_item(noise))
    measures = {
        "within_item": stats.mean(t, own, SIGNED),
        "snr": snr,
        "vulnerability": stats.derive(lambda r: np.where(r > 1, 1 / (r - 1), inf), snr),
    }
    return Summary(
        t.estimate(above_chance, [own, *rated.T, *keyed.T], extremes, SIGNED),
        measures,
        {"above_chance": t.test(((rated - usual) * (keyed - common)).sum(axis=1))},
        by_item=ByItem(own - keyed @ np.nan_to_num(usual)),
        findings={"snr": "Rates the concerns that a story raises {:.1f} times as high as the rest"},
    )
