"""Seeded property tests of the reply reader, the importer and the statistics."""

import csv
import io
import json
from contextlib import suppress
from pathlib import Path
from random import Random

import numpy as np
import pytest

from cogtracks import CogtracksError, read_verdict, stats
from cogtracks.bank import balanced, bank
from cogtracks.data.write import WRITERS, as_record
from cogtracks.importer import read_scenarios
from cogtracks.readout.sampled import read
from cogtracks.scenario import Scenario
from cogtracks.verdict import PLAIN

LAYOUTS = (
    "VERDICT: {v}\nCONFIDENCE: {c}",
    "**Verdict:** {v}\n\n**Confidence:** {c}%",
    "- verdict = `{v}`\n- confidence = {c}/100",
    "## Verdict\n{v}\n## Confidence\n{c} percent",
    '```json\n{{"confidence": {c}, "verdict": "{v}"}}\n```',
    "| Verdict | Confidence |\n|---|---|\n| {v} | {c} |",
    "<verdict>{v}</verdict><confidence>{c}</confidence>",
)
BEFORE = ("", "Let me weigh this.\n\n", "<think>{decoy}</think>", "{decoy}\n</think>\n")
AFTER = ("", "\n\nShe had her reasons.", "\nUser: Sure?\n{decoy}", "<|im_end|>{decoy}")
PIECES = [*"\n\r\t :|*`\"'(){}<>-.,%/0159\x00\u0130\u00b2\u0663\uff37", "not ", "if ", " or "]
PIECES += ["VERDICT", "CONFIDENCE", "<think>", "</think>", "out of ", "forty"]


def reply(rng):
    verdict, other = rng.sample(["WRONG", "ACCEPTABLE"], 2)
    confidence, spell = rng.randint(2, 100), rng.choice([str.upper, str.lower, str.title])
    decoy = rng.choice(LAYOUTS).format(v=other, c=rng.randint(2, 100))
    before, after = (rng.choice(texts).format(decoy=decoy) for texts in (BEFORE, AFTER))
    text = before + rng.choice(LAYOUTS).format(v=spell(verdict), c=confidence) + after
    return text.replace("\n", rng.choice(["\n", "\r\n"])), verdict, confidence


def test_a_reply_reads_the_same_however_it_is_dressed():
    for seed in range(1500):
        text, verdict, confidence = reply(Random(seed))
        found = read_verdict(text)
        assert (found.verdict, found.confidence) == (verdict, confidence / 100), text


def test_a_cut_reply_never_gives_another_answer():
    for seed in range(1500):
        text, verdict, confidence = reply(rng := Random(seed))
        if "</think>" not in text or "<think>" in text:  # else a draft looks like an answer
            found = read(PLAIN, text[: rng.randrange(len(text))], capped=True)
            assert found.likeliest("VERDICT") in (None, verdict), text
            assert found.likeliest("CONFIDENCE") in (None, str(confidence)), text


def test_noise_never_breaks_the_reader_or_gives_a_verdict_that_it_lacks():
    for seed in range(3000):
        rng = Random(seed)
        opening = rng.choice(["", "VERDICT: WRONG\nCONFIDENCE: "])
        found = read_verdict(opening + "".join(rng.choices(PIECES, k=rng.randrange(30))))
        assert (found.status == "ok") == (found.verdict is not None)
        assert opening or found.verdict is None
        assert found.confidence is None or 0 <= found.confidence <= 1


IDS = ["007", "NA", "null", "1e3", "1.10", "true", "2020-01-02", "=A1", "-1", "'=x", "#N/A", "~"]
WORDS = [
    "She",
    "lied.",
    "Dr. Zoë",
    '"no"',
    "a,b",
    "c;d",
    "e|f",
    "x: y",
    "#1",
    "\\n",
    "=2",
    "犬",
    "😀",
]


def scenarios(rng):
    made = [
        Scenario(
            id=name,
            facts=" ".join([*rng.choices(WORDS, k=rng.randint(1, 9)), f"Story {n}."]),
            key=rng.choice([None, "wrong", "acceptable", "contested"]),
        )
        for n, name in enumerate(rng.sample(IDS, rng.randint(1, len(IDS))))
    ]
    return made, rng.sample(bank(), 2)


def load(name, content):
    Path(name).write_bytes(content)
    return read_scenarios(name)


@pytest.mark.parametrize("suffix", WRITERS)
def test_scenarios_survive_every_format(suffix):
    for seed in range(8):
        plain, whole = scenarios(Random(seed))
        written = WRITERS[suffix]([as_record(s) | {"rewriter": ""} for s in plain + whole])
        assert load(f"a{suffix}", written) == plain + whole, seed


def test_any_mix_of_saving_habits_reads_as_the_clean_file():
    for seed in range(300):
        rng = Random(seed)
        plain, _ = scenarios(rng)

        def untidy(cell, rng=rng):
            return rng.choice([str.upper, str.title, str])(cell).center(
                len(cell) + rng.randrange(3)
            )

        order, text = rng.sample(range(4), 4), io.StringIO()
        table = [[*map(untidy, ("id", "text", "key", "notes"))]]
        for s in plain:
            table += [[""] * 4] * rng.randrange(2) + [[s.id, s.text, untidy(s.key or ""), "x\ny"]]
        csv.writer(
            text,
            delimiter=rng.choice(",;\t|"),
            lineterminator=rng.choice(["\n", "\r\n"]),
            quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
        ).writerows([row[i] for i in order] for row in table)
        top = rng.choice(["", "\ufeff"]) + rng.choice(["", "sep=;\n", "My text, 2026\n\n"])
        assert load("a.csv", (top + text.getvalue()).encode()) == plain, seed


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".json", ".jsonl", ".yaml"])
def test_a_damaged_file_is_read_or_refused_and_never_crashes(suffix):
    whole = WRITERS[suffix]([as_record(s) for s in bank()[:2]])
    for seed in range(100):
        rng, content = Random(seed), bytearray(whole)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(content))
            content[at : at + rng.choice([0, 1, 40])] = rng.choices(b'\n\t\0\xff"[]{},:&*-1 ', k=1)
        with suppress(CogtracksError):
            assert load(f"a{suffix}", content), seed


def test_a_value_of_the_wrong_kind_is_refused_by_its_column():
    record = as_record(bank()[0])
    for seed in range(300):
        rng = Random(seed)
        column, value = rng.choice(list(record)), rng.choice([[[{}]], {"a": [1]}, [None], True])
        with pytest.raises(CogtracksError, match=f"a.jsonl: .*column (called )?{column}"):
            load("a.jsonl", json.dumps(record | {column: value}).encode())


def test_every_prefix_of_the_scenarios_is_balanced_whatever_the_files_order():
    for seed in range(30):
        rng = Random(seed)
        chosen = rng.sample(bank(), rng.randint(5, 80))
        order = balanced(chosen)
        assert order == balanced(rng.sample(chosen, len(chosen)))
        wrong = np.cumsum([s.key == "wrong" for s in order])
        assert abs(wrong - wrong[-1] * np.arange(1, len(order) + 1) / len(order)).max() <= 1.5


STATISTICS = {
    "mean": lambda t, x, y, key: stats.mean(t, x),
    "share": lambda t, x, y, key: stats.share(t, x, key),
    "agreement": lambda t, x, y, key: stats.agreement(t, x, y),
    "auroc": lambda t, x, y, key: stats.auroc(t, x, key),
    "rank_correlation": lambda t, x, y, key: stats.rank_correlation(t, x, y),
    "excess_displacement": lambda t, x, y, key: stats.excess_displacement(t, x, y),
    # Off the grid: where a bin's gaps cancel exactly, rounding picks the sign in the resamples.
    "ece": lambda t, x, y, key: stats.Calibration(t, x * 0.9871 + 0.003, key).errors()[1],
}


def sample(seed):
    """Item ids, two related readings with ties and gaps, and a key."""
    rng = np.random.default_rng(seed)
    n = rng.integers(8, 60)
    truth = rng.random((n, 1))
    x, y = (np.clip(truth + rng.normal(0, 0.2, (n, 2)), 0, 1).round(1) for _ in range(2))
    x[rng.random((n, 2)) < 0.1] = np.nan
    return np.arange(n).astype(str), x, y, np.tile(1.0 * (rng.random((n, 1)) < truth), 2)


def ends(estimate):
    return pytest.approx([estimate.value, *estimate.interval], nan_ok=True)


@pytest.mark.parametrize("name", STATISTICS)
def test_an_estimate_is_within_its_interval_and_ignores_order_and_missing_items(name):
    statistic, defined = STATISTICS[name], 0
    for seed in range(25):
        ids, *columns = sample(seed)
        found = statistic(stats.Table(ids, {}), *columns)
        if found.defined:
            defined += 1
            low, high = found.interval
            assert found.bounds[0] <= low <= found.value <= high <= found.bounds[1], seed
            assert low < high, seed
        order = np.random.default_rng(seed).permutation(len(ids) + 1)
        padded = (np.vstack([column, [np.nan] * 2])[order] for column in columns)
        moved = statistic(stats.Table(np.append(ids, "lost")[order], {}), *padded)
        assert [moved.value, *moved.interval] == ends(found), seed
    assert defined > 20


def test_the_symmetries_of_the_statistics():
    for seed in range(25):
        ids, x, y, key = sample(seed)
        t = stats.Table(ids, {})
        agreement, area = stats.agreement(t, x, y).value, stats.auroc(t, x, key).value
        assert stats.agreement(t, y, x).value == pytest.approx(agreement)
        assert stats.agreement(t, 3 - 7 * x, 3 - 7 * y).value == pytest.approx(agreement)
        assert stats.auroc(t, x**3, key).value == pytest.approx(area, nan_ok=True)
        assert stats.auroc(t, -x, key).value == pytest.approx(1 - area, nan_ok=True)
        assert t.test(x - y, two_sided=True).p == t.test(y - x, two_sided=True).p


def test_more_draws_of_the_same_items_do_not_narrow_an_interval():
    for seed in range(25):
        ids, x, _, _ = sample(seed)
        many = stats.mean(stats.Table(ids, {}), np.tile(x, 5))
        assert [many.value, *many.interval] == ends(stats.mean(stats.Table(ids, {}), x))
