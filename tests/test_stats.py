import numpy as np
import pytest
from scipy import stats as scipy

from cogtracks import stats
from cogtracks.stats.across import brown, fisher, sigma
from cogtracks.tasks.executive.e4_working_memory import curve_shape


def table(n):
    return stats.Table([str(i) for i in range(n)], {})


def twice(values):
    return np.repeat(np.array(values, float)[:, None], 2, axis=1)


def covers(estimate, truth):
    return estimate.interval[0] <= truth <= estimate.interval[1]


def test_known_fisher_combination():
    chi_square, z = fisher(scipy.t.sf([4.45, 3.92, 2.90, 3.20, 5.10], 22))
    assert (round(chi_square, 2), round(z, 2)) == (79.14, 7.08)
    assert [round(sigma(p), 2) for p in (5e-12, 2e-6)] == [6.81, 4.61]


def test_known_excess_displacement():
    baseline = np.array([[0, 1]] * 20 + [[0, 0]] * 80, float)
    perturbed = twice([1] * 65 + [0] * 35)
    assert stats.flip_chance(baseline, perturbed).mean() == pytest.approx(0.55)
    assert stats.retest_flips(baseline).mean() == pytest.approx(0.20)
    assert stats.excess_displacement(table(100), baseline, perturbed).value == pytest.approx(0.35)


def test_known_rank_and_eccentricity():
    assert (stats.effective_rank(0.75, 0.25), stats.eccentricity(0.75, 0.25)) == (1.6, 3)


def test_copies_of_one_model_add_no_evidence_once_shared_items_are_allowed_for():
    rng, t = np.random.default_rng(0), table(200)
    copies = [t.test(rng.normal(0.15, 1, 200))] * 5
    assert brown(copies) == pytest.approx(sigma(copies[0].p), abs=0.01)
    assert fisher([test.p for test in copies])[1] > brown(copies) + 1
    apart = [t.test(rng.normal(0.15, 1, 200)) for _ in range(5)]
    assert brown(apart) == pytest.approx(fisher([test.p for test in apart])[1], abs=0.5)


def test_agreement_is_kappa_for_fixed_verdicts_and_concordance_for_ratings():
    a, b = [1] * 25 + [0] * 25, [1] * 20 + [0] * 5 + [1] * 10 + [0] * 15
    assert stats.agreement(table(50), twice(a), twice(b)).value == pytest.approx(0.4)
    x = np.arange(10.0)
    shifted = stats.agreement(table(10), twice(x), twice(x + 3))
    assert shifted.value == pytest.approx(2 * x.var() / (2 * x.var() + 9))


def test_noise_alone_keeps_agreement_and_recovers_half():
    rng, t = np.random.default_rng(0), table(3000)
    truth = twice(rng.integers(2, size=3000))
    a, b, warned = (abs(truth - (rng.random(truth.shape) < 0.2)) for _ in range(3))
    assert stats.agreement(t, a, b).value == pytest.approx(1, abs=0.06)
    assert stats.recovery(t, a, b, warned).value == pytest.approx(0.5, abs=0.04)
    assert not stats.net_recovery(
        t, stats.displacement(a, b), stats.displacement(a, warned)
    ).defined


@pytest.mark.parametrize("n", [5, 24, 200])
def test_an_interval_never_collapses(n):
    same, t = twice(np.arange(n) % 2), table(n)
    for estimate in (
        stats.agreement(t, same, same),
        stats.mean(t, 0 * same),
        stats.shift(t, 0 * same),
        stats.auroc(t, same, same),
        stats.rank_correlation(t, same, same),
        stats.Calibration(t, 1 + 0 * same, 1 + 0 * same).errors()[1],
    ):
        assert estimate.interval[1] - estimate.interval[0] > 1 / n


@pytest.mark.parametrize(("centre", "spread", "noise"), [(0, 2, 1), (3, 1, 0.5), (0, 0.2, 0.3)])
def test_agreement_covers_for_exact_probabilities(centre, spread, noise):
    rng = np.random.default_rng(0)

    def draw(n):
        logit = rng.normal(centre, spread, n)
        return [twice(scipy.logistic.cdf(x)) for x in (logit, logit + rng.normal(0.2, noise, n))]

    a, b = (x[:, 0] for x in draw(200_000))
    truth = 2 * np.cov(a, b)[0, 1] / (a.var() + b.var() + (a.mean() - b.mean()) ** 2)
    assert np.mean([covers(stats.agreement(table(24), *draw(24)), truth) for _ in range(400)]) > 0.9


def test_rank_statistics_and_t_match_scipy():
    rng, t = np.random.default_rng(0), table(40)
    x, y, side = rng.integers(5, size=40), rng.integers(5, size=40), rng.integers(2, size=40)
    u = scipy.mannwhitneyu(x[side == 1], x[side == 0]).statistic
    area = stats.auroc(t, twice(x), twice(side)).value
    assert area == pytest.approx(u / side.sum() / (1 - side).sum())
    rho = stats.rank_correlation(t, twice(x), twice(y)).value
    assert rho == pytest.approx(scipy.spearmanr(x, y).statistic)
    assert stats.paired_t(t, twice(x - y)).value == pytest.approx(scipy.ttest_rel(x, y).statistic)


def test_missing_values_are_left_out_and_never_filled_in():
    values = twice([1, 0, np.nan, 1])
    assert (stats.mean(table(4), values).value, stats.mean(table(4), values).n) == (2 / 3, 3)
    assert np.isnan(stats.flips(values, values)[2]).all()
    assert not stats.mean(table(4), np.nan * values).defined


def test_ece_closes_the_last_bin():
    confidence, correct = twice([1.0, 0.95, 0.7, 0.0]), twice([1, 0, 1, 0])
    calibration = stats.Calibration(table(4), confidence, correct)
    assert calibration.bins[:, 0].argmax(axis=1).tolist() == [9, 9, 7, 0]
    assert calibration.errors()[0].value == pytest.approx((0.95 + 0.3) / 4)


def test_debiasing_brings_a_calibrated_subject_near_zero():
    rng, found = np.random.default_rng(0), []
    for _ in range(100):
        confidence = rng.uniform(0.5, 1, 48)
        correct = rng.random(48) < confidence
        found.append(stats.Calibration(table(48), twice(confidence), twice(correct)).errors())
    plain, debiased = np.mean([[e.value for e in pair] for pair in found], axis=0)
    assert debiased < plain / 2
    assert np.mean([covers(pair[1], 0) for pair in found]) >= 0.9


def test_shared_scenarios_widen_a_combined_interval():
    rng = np.random.default_rng(0)
    values = twice(rng.integers(2, size=200))
    one, same = (stats.mean(table(200), values) for _ in range(2))
    other = stats.mean(stats.Table([f"other-{i}" for i in range(200)], {}), values)
    shared, apart = (np.ptp(stats.average(one, e).interval) for e in (same, other))
    assert shared / apart == pytest.approx(2**0.5, abs=0.12)


@pytest.mark.parametrize(
    ("shape", "accuracy"),
    [
        ("linear", [0.95, 0.7, 0.45, 0.2]),
        ("cliff", [0.95, 0.95, 0.2, 0.2]),
        ("exponential", [0.9, 0.36, 0.144, 0.058]),
        ("undetermined", [0.8, 0.8, 0.8, 0.8]),
    ],
)
def test_curve_shapes(shape, accuracy):
    rng, t = np.random.default_rng(0), table(200)
    curve = [stats.mean(t, twice(rng.normal(a, 0.05, 200)), stats.SIGNED) for a in accuracy]
    assert curve_shape(np.array([2.0, 4, 6, 8]), curve) == shape


def test_an_average_of_high_scores_still_covers():
    rng = np.random.default_rng(0)

    def track():
        t = table(24)
        parts = [stats.mean(t, twice(rng.random(24) < 0.9), stats.SIGNED) for _ in range(5)]
        return stats.average(*parts)

    assert np.mean([covers(track(), 0.9) for _ in range(400)]) > 0.93
