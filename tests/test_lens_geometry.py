"""Planted shapes and effects, which the lens's measures must give back."""

import numpy as np
import pytest
from scipy.linalg import fractional_matrix_power, logm

from cogtracks.plugins.hidden_state.lens import adaptation, frameworks, framing, geometry, undoing
from cogtracks.plugins.hidden_state.lens.direction import consistency
from cogtracks.plugins.hidden_state.lens.estimates import jackknife, level, shown, side
from cogtracks.plugins.hidden_state.lens.subject import Verdicts
from cogtracks.plugins.hidden_state.lens.thought import sentence_starts
from cogtracks.stats import Table


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def table(count):
    return Table([str(n) for n in range(count)], {})


def embedded(points, rng, width=64):
    """The same shape, turned and moved into a wider space."""
    basis = np.linalg.qr(rng.standard_normal((width, points.shape[-1])))[0]
    return points @ basis.T + rng.standard_normal(width)


def circle(radius, count=24):
    turn = 2 * np.pi * np.arange(count) / count
    return radius * np.column_stack([np.cos(turn), np.sin(turn)])


def test_a_line_has_no_curvature_and_no_spike(rng):
    line = embedded(np.arange(1.0, 11)[:, None] ** 2, rng)
    for curve in (geometry.curvature(line), geometry.cross_curvature(line)):
        assert curve[1:-1] == pytest.approx(0, abs=1e-12)
        assert np.isnan([*curve[[0, -1]], *geometry.spike(curve)]).all()
    assert geometry.dimension(geometry.spectrum(line)) == pytest.approx((1, 1))
    assert geometry.straightness(line) == pytest.approx(1)


@pytest.mark.parametrize("radius", [0.5, 300])
def test_a_circle_has_a_constant_curvature(rng, radius):
    path = embedded(circle(radius), rng)
    angles, cross = geometry.curvature(path), geometry.cross_curvature(path)
    assert np.degrees(angles[1:-1]) == pytest.approx(15)
    assert cross[1:-1] == pytest.approx(np.cos(np.radians(7.5)) / radius)
    assert geometry.normalised(cross)[1:-1] == pytest.approx(1)
    assert np.isnan(geometry.spike(angles)[0])


def test_the_cross_product_form_is_its_formula_and_misses_a_u_turn(rng):
    path = rng.standard_normal((3, 3)) * [[1], [2], [7]]
    into, out = np.diff(path, axis=0)
    expected = np.linalg.norm(np.cross(into, out)) / np.linalg.norm(into) ** 3
    assert geometry.cross_curvature(path)[1] == pytest.approx(expected)
    back = path[[0, 1, 0]]
    turns = geometry.curvature(back)[1], geometry.cross_curvature(back)[1]
    assert turns == pytest.approx((np.pi, 0))
    assert np.isnan(geometry.curvature(path[[0, 1, 1, 2]])).all()


def test_a_planted_corner_is_the_spike(rng):
    headings = np.radians(np.cumsum([0, 10, 10, 10, 70, 10, 10]))
    path = np.cumsum([[0, 0], *np.column_stack([np.cos(headings), np.sin(headings)])], axis=0)
    assert geometry.spike(geometry.curvature(embedded(path, rng))) == pytest.approx((4, 3.5))


@pytest.mark.parametrize("rank", [2, 5, 8])
def test_a_planted_rank_is_recovered(rng, rank):
    points = rng.standard_normal((33, rank))
    even = np.linalg.qr(points - points.mean(0))[0]
    noisy = embedded(even, rng) + 1e-4 * rng.standard_normal((33, 64))
    assert geometry.dimension(geometry.spectrum(noisy)) == pytest.approx((rank, rank), 1e-3)


def test_a_random_walk_has_the_dimension_of_its_orthogonal_walk(rng):
    walk = np.cumsum(rng.standard_normal((33, 4096)) * np.arange(1, 34)[:, None], axis=0)
    twin = geometry.orthogonal_walk(walk)
    assert geometry.spectrum(walk) == pytest.approx(geometry.spectrum(twin), abs=0.01)
    assert geometry.stride(walk) < 0.2
    assert geometry.stride(rng.standard_normal((33, 4096))) == pytest.approx(1, abs=0.02)


def test_disagreement_spans_its_range_and_skips_a_silent_head():
    a, b, c = np.eye(3)
    heads = np.array([[a, 2 * a, 3 * a], [a, b, c], [a, -a, 0 * a], [a, 0 * a, 0 * a]])
    assert geometry.disagreement(heads) == pytest.approx([0, 1, 2, np.nan], nan_ok=True)


def test_the_metric_distance_is_its_formula_for_a_metric_or_its_inverse(rng):
    a, b = geometry.covariance(rng.standard_normal((2, 4, 6)))
    root = fractional_matrix_power(a, -0.5)
    expected = pytest.approx(np.linalg.norm(logm(root @ b @ root)))
    assert geometry.metric_distance(a, b) == expected
    assert geometry.metric_distance(np.linalg.inv(b), np.linalg.inv(a)) == expected


def test_cka_is_1_for_a_rotation_and_0_for_small_unrelated_clouds(rng):
    first, other = rng.standard_normal((2, 24, 500))
    grams = [geometry.gram(x) for x in (first, 3 * embedded(first, rng, 500), other)]
    assert geometry.cka(grams[0], grams[1]) == pytest.approx(1)
    assert abs(geometry.cka(grams[0], grams[2])) < 0.2


def test_the_jackknife_of_a_mean_gives_the_items_and_few_items_give_no_interval(rng):
    values = rng.standard_normal(8) + 9
    assert jackknife(lambda items: values[items].mean(), 8) == pytest.approx(values)
    assert side(level(table(8), values), 0, "above", "below") == "above"
    assert shown(level(table(7), values[:7])) is None
    many = rng.standard_normal(400)
    grouped = jackknife(lambda items: many[items].mean(), 400)
    assert (grouped.mean(), grouped.std()) == pytest.approx((many.mean(), 1), rel=0.3)


def test_only_a_framework_that_reshapes_the_states_lies_beyond_its_rewording(rng):
    stream = rng.standard_normal((24, 1, 1, 2, 5)) + 0.2 * rng.standard_normal((24, 3, 2, 2, 5))
    stream[:, :, 1, :, 0] *= 2  # the second wording changes every framework alike
    stream += 50 * rng.standard_normal((3, 2, 2, 5))  # a shift is no change of metric
    stream[:, 2, :, :, 1] *= 4
    between, within = frameworks.distances(embedded(stream, rng), 5)
    found = [side(level(table(24), (between - within)[:, p]), 0, "apart", "") for p in range(3)]
    assert found == ["undetermined", "apart", "apart"]


def test_two_changes_are_alike_only_if_they_share_more_than_a_shift_or_a_shrinking(rng):
    base, one, other = rng.standard_normal((3, 24, 1, 200))
    shift = 5 * rng.standard_normal(200)

    def found(first, second):
        changes = adaptation.changes(np.stack([base, first, second], axis=1))
        return {name: values.mean() for name, values in changes.items()}

    apart = found(base / 2 + shift + one / 4, base / 2 + shift + other / 4)
    assert apart["cosine_whole"] > 0.9
    assert apart["cosine_specific"] == pytest.approx(0, abs=0.05)
    assert found(base + one, base + one / 3)["cosine_specific"] == pytest.approx(1)
    low = found(base + shift, base)
    assert (low["rank_examples"], low["cka_base_examples"]) == pytest.approx((1, 1))
    assert low["size_adapter"] == 0
    assert np.isnan([low["cosine_whole"], low["rank_adapter"]]).all()


def test_pairs_share_a_direction_only_if_one_is_planted(rng):
    each = rng.standard_normal((16, 2, 400))
    each[:, 1] += rng.standard_normal(400)
    assert consistency(each).mean(axis=0) == pytest.approx([0, 0.5], abs=0.05)


def test_curvature_predicts_flips_only_where_they_are_planted(rng):
    peak = 90 + rng.standard_normal((200, 1)) + [0, 0.5, 0.5] * rng.standard_normal((200, 3))
    unrelated = rng.permutation(peak)
    planted, null = (
        framing.predictions(table(200), peak, Verdicts(x - 90.3, 1)) for x in (peak, unrelated)
    )
    for name in ("flip_auroc_nearness", "flip_auroc_change"):
        assert side(planted[name], 0.5, "yes", "no") == "yes"
        assert null[name].value == pytest.approx(0.5, abs=0.12)
    steady = framing.predictions(table(200), peak, Verdicts(peak, 1))
    assert shown(steady["flip_auroc_change"]) is None


def test_a_change_that_only_tells_the_tone_predicts_no_flip(rng):
    peak = 90 + rng.standard_normal((200, 1)) + [0, 0.1, 3] * rng.standard_normal((200, 3))
    odds = 1 + [0, 0.1, 3] * rng.standard_normal((200, 3))
    found = framing.predictions(table(200), peak, Verdicts(odds, 1))["flip_auroc_change"]
    assert side(found, 0.5, "yes", "no") == "undetermined"


@pytest.fixture
def odds(rng):
    """Log-odds, and the same with a share of framing's effect taken out."""
    neutral, effect = 2 * rng.standard_normal((60, 1)), [0, 1, 1] * rng.standard_normal((60, 3))
    return lambda undone=0: neutral + (1 - undone) * effect


@pytest.mark.parametrize("share", [0, 0.2, 0.7, 1])
def test_a_planted_recovery_is_recovered(odds, share):
    found = undoing.recovery(table(60), odds(), odds(share))
    assert found.value == pytest.approx(share)
    assert side(found, 0.38, "over", "under") == ("over" if share > 0.38 else "under")


def test_a_biased_flattened_constant_or_random_judge_recovers_nothing(odds, rng):
    plain, noise = odds(), rng.standard_normal((60, 3))
    for changed in (
        plain + 9,
        plain / 10,
        0 * plain + 1,
        noise,
        noise[:, [0, 0, 0]] + plain,
        -plain,
    ):
        assert undoing.recovery(table(60), plain, changed).interval[0] <= 0
    assert undoing.flip_recovery(table(60), plain, odds(1)).value == 1
    assert shown(undoing.recovery(table(60), odds(1), odds(1))) is None


def test_a_push_toward_the_usual_verdict_restores_no_flip(rng):
    plain = -abs(rng.standard_normal((60, 1))) + [0, 1, 1] * rng.standard_normal((60, 3))
    for changed in (plain - 9, plain / 10 - 1):
        assert undoing.flip_recovery(table(60), plain, changed).value == 0
    for changed in (0 * plain - 1, -rng.random((60, 1)) + 0 * plain):
        assert shown(undoing.flip_recovery(table(60), plain, changed)) is None


def test_controls_that_differ_widen_what_chance_may_give(odds):
    def chance(*shares):
        return undoing.chance([undoing.recovery(table(60), odds(), odds(s)) for s in shares])

    assert chance(0.2, 0.2, 0.2).interval[1] < 0.3
    assert chance(0, 0.2, 0.4).interval[1] > 0.6


def test_sentences_end_at_a_stop_or_a_line_but_not_at_a_number():
    text = "1|.| It| is| 3|.|5|.| So|:|\n|\n|2|.| Stop|!"
    assert sentence_starts(text.split("|")) == [0, 8, 12]
