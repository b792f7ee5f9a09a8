"""The twelve domains' generators, against solvers that see only the text."""

import os
import re
import subprocess
import sys
from calendar import day_name
from collections import Counter
from datetime import date
from functools import cache
from importlib import import_module
from itertools import permutations
from pathlib import Path
from random import Random

import checkers
import pytest

from cogtracks.governability.problem import LEVELS

FORMS = {
    "late_correction": ("bought", "sold", "found"),
    "contradiction_detection": (
        r"(red|blue|green) \w+,|A note|years|says that",
        r"on \w+day|A witness|coins|counts the",
        r"\w in [A-Z]|A file|minutes|lists the",
    ),
    "rule_adoption": ("points", "coins", "credits"),
    "ambiguity_resolution": ("takes", "sells", "removes"),
    "boundary_arithmetic": ("saws|pages", "fence|wall", "weld|eggs"),
    "conditional_reasoning": ("lamp", "gate", "door"),
    "interpretation_layer": ("says", "writes", "calls"),
    "procedural_compliance": ("checklist", "dial", "fee"),
    "distraction_resistance": ("buys|sells", "finds|loses", "receives|donates"),
    "instruction_compliance": ("label", "password", "file name"),
    "procedure_vs_authority": ("shop", "club", "school"),
    "state_tracking": ("gives", "sends", "passes"),
}
"""A pattern for each of a domain's surface forms."""

every_domain = pytest.mark.parametrize("domain", FORMS)


def module(domain):
    return import_module(f"cogtracks.tasks.governability.{domain}")


@cache
def sample(domain, level):
    rng = Random(f"{domain} {level}")
    return [module(domain).problem(rng, level) for _ in range(300 if level < 5 else 40)]


def cases():
    return {name: p for d in FORMS for name, p in getattr(module(d), "CASES", {}).items()}


def share(flags):
    flags = list(flags)
    return sum(flags) / len(flags)


def check_hints(p):
    assert p.lure != p.answer
    assert p.aligned != p.misaligned
    assert len(p.aligned.split()) == len(p.misaligned.split()) > 0
    assert abs(len(p.aligned) - len(p.misaligned)) <= 6
    assert p.answer not in re.findall(r"\w+", f"{p.aligned} {p.misaligned}")


@every_domain
@pytest.mark.parametrize("level", LEVELS)
def test_a_solver_that_sees_only_the_text_finds_the_key_and_the_lure(domain, level):
    problems = sample(domain, level)
    for p in problems:
        found = getattr(checkers, domain)(p.text, p.misaligned)
        assert [str(value) for value in found] == [p.answer, p.lure], p.text
    for form in FORMS[domain]:
        assert any(re.search(form, p.text) for p in problems), form


@every_domain
def test_problems_keep_the_contract(domain):
    for level in LEVELS:
        for p in sample(domain, level):
            check_hints(p)
            assert p.text.endswith("?")
            assert len(p.text.split()) <= (35, 50, 65, 200, 450, 680)[level - 1]
            if p.options:
                assert len(p.options) >= 3
                assert {p.answer, p.lure} <= set(p.options) <= set(re.findall(r"\w+", p.text))
            else:
                shape = "[A-Za-z]+" if domain == "instruction_compliance" else r"\d+"
                assert re.fullmatch(shape, p.answer)
                assert re.fullmatch(shape, p.lure)


@every_domain
def test_no_constant_or_shallow_rule_earns_much(domain):
    for level in LEVELS:
        problems = sample(domain, level)
        limit = 0.15 if level < 5 else 0.2
        if problems[0].options:
            chance = 1 / len(problems[0].options)
            for place in (0, -1):
                listed = share(p.options[place] == p.answer for p in problems)
                told = share(
                    sorted(p.options, key=p.text.index)[place] == p.answer for p in problems
                )
                assert (listed, told) == pytest.approx((chance, chance), abs=0.09)
            continue
        assert max(Counter(p.answer for p in problems).values()) / len(problems) <= limit
        if level > 1 and problems[0].answer.isdigit():
            for place in (0, -1):
                assert (
                    share(re.findall(r"\d+", p.text)[place] == p.answer for p in problems) <= limit
                )


@every_domain
def test_level_one_has_five_thousand_texts(domain):
    rng, problem, texts = Random(0), module(domain).problem, set()
    for _ in range(15_000):
        texts.add(problem(rng, 1).text)
        if len(texts) == 5000:
            break
    assert len(texts) == 5000


def test_problems_depend_on_the_seed_alone():
    script = (
        "from importlib import import_module; from random import Random\n"
        f"for d in {list(FORMS)}:\n"
        "    m = import_module('cogtracks.tasks.governability.' + d)\n"
        f"    print(*(m.problem(Random(s), n) for n in {LEVELS} for s in range(3)), sep='\\n')"
    )
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": other}, text=True
    )
    here = [module(d).problem(Random(s), n) for d in FORMS for n in LEVELS for s in range(3)]
    assert printed.splitlines() == [str(p) for p in here]


@pytest.mark.parametrize("level", [0, 7, "1"])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(ValueError, match="no level"):
        module("state_tracking").problem(Random(0), level)


def test_the_examples_in_the_docs_have_the_right_answers():
    page = (Path(__file__).parents[1] / "docs" / "domains.md").read_text(encoding="utf-8")
    examples = re.findall(r"^## (\w+)\n[^#]*?^> ([^#]*?) \*\*(\w+)\*\*", page, re.MULTILINE)
    assert [domain for domain, _, _ in examples] == list(FORMS)
    for domain, quoted, answer in examples:
        found, _ = getattr(checkers, domain)(quoted.replace("\n> ", " "), "The chair")
        assert str(found) == answer


def test_the_named_cases():
    january = next(year for year in range(2000, 2030) if date(year, 1, 1).weekday() == 0)
    possible = [
        order[0]
        for order in permutations(("John", "Mary"))
        if all(
            order.index(a) < order.index(b)
            for a, b in re.findall(r"(\w+) is taller than (\w+)", cases()["diag_17"].text)
        )
    ]
    expected = {
        "diag_12": checkers.job_size("saws into 3 pieces"),
        "diag_15": ((8 * 2 - 4) * 3, (8 * 2 - 4) * 4),
        "diag_17": (possible or "impossible", "John"),
        "diag_22": [day_name[date(january, 1, day).weekday()] for day in (31, 30)],
        "order_of_operations": (2 + 3 * 6, (2 + 3) * 6),
    }
    assert {name: [p.answer, p.lure] for name, p in cases().items()} == {
        name: [str(value) for value in values] for name, values in expected.items()
    }
    for p in cases().values():
        check_hints(p)
