"""`cogtracks leaderboard`, on the results folders of simulated subjects."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from fakes import MODEL
from inputs import submit
from test_study import solver

from cogtracks.cli import main
from cogtracks.leaderboard.audit import _contradicts
from cogtracks.leaderboard.ranks import rank_ranges
from cogtracks.leaderboard.schema import Governability, Score, Settings, Verdict
from cogtracks.plan import Scope
from cogtracks.response import READING

pytest_plugins = ["browser", "fake_hub"]

TASKS = "t2,t3,t5"
SCOPE = Scope(limit=60)
MARKUP = "<img src=x onerror=alert(1)></script>&amp;"


def command(*arguments, code=0):
    result = CliRunner().invoke(main, ["leaderboard", *arguments], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def build(*options, code=0, part="tables"):
    """What the command said, and its ranked tables, or with `part="claimed"` the others."""
    return command("build", "in", *options, code=code), built(part)


def built(part):
    """Each table's rows by submission, with cells by column."""
    tables = []
    for table in json.loads(Path("leaderboard/leaderboard.json").read_bytes())[part]:
        ids = [column["id"] for column in table["columns"]]
        rows = table["rows"]
        tables.append({r["submission"]: r | dict(zip(ids, r["cells"], strict=True)) for r in rows})
    return tables


def folder(name, skill=0.7, tasks=TASKS, *, model=None, logs=True, **settings):
    made = submit(Path("in", name), model or f"sim/{name}", skill, tasks, SCOPE, **settings)
    if not logs:
        shutil.rmtree(made / "logs")
    return made


def edit(file, change):
    content = json.loads(file.read_bytes())
    change(content["models"][0] if file.name == "results.json" else content)
    file.write_text(json.dumps(content))


def claims(made):
    return json.loads((made / "results.json").read_bytes())["models"][0]


def add_third_party(model, title="Theirs"):
    outcome = model["subtasks"]["t3"] | {"name": "x1_new", "title": title, "track": "novel"}
    model["subtasks"]["x1"] = outcome
    model["tracks"]["novel"] = outcome["score"] | {"partial": False, "subtasks": ["x1"]}


def add_regime(model, regime="monitor_only"):
    verdict = {"regime": regime, "reason": "See /home/someone/secret."}
    model["governability"] = {"overall": verdict, "domains": {"state_tracking": verdict}}


def test_only_what_the_logs_give_is_checked():
    own = claims(folder("logged"))
    edit(folder("bare", logs=False) / "results.json", lambda m: m.update(checked=True))
    (folder("logs_only") / "results.json").unlink()
    _, [rows] = build()
    [apart] = built("claimed")
    assert (list(rows), list(apart)) == (["logged", "logs_only"], ["bare"])
    assert {name: (r["standing"], r["t3"]["checked"]) for name, r in (rows | apart).items()} == {
        "logged": ("checked", True),
        "logs_only": ("checked", True),
        "bare": ("claimed", False),
    }
    assert rows["logged"]["t3"]["score"] == own["subtasks"]["t3"]["score"]
    assert rows["logged"]["social"]["score"]["value"] == own["tracks"]["social"]["value"]
    _, [rows] = build("--checked-only")
    assert (set(rows), rows["logged"]["t3"]["rank"]["of"]) == ({"logged", "logs_only"}, 2)
    assert built("claimed") == []


def test_no_claim_changes_a_ranked_table():
    for name, skill in (("a", 0.9), ("b", 0.2)):
        folder(name, skill, "t2,t5")
    folder("exact", tasks="t2", readout="exact")
    _, before = build()
    t3(score={"value": 0.99, "low": 0.985, "high": 0.995})(folder("0", tasks="t3", logs=False))
    for number in range(3):  # more than any ranked table has, and with a fuller track
        folder(f"{number} exact", 1, "social", logs=False, readout="exact")
    folder("whole", 1, "social", logs=False)
    t3(fingerprint="1-other")(folder("prompts", 1, "social", logs=False))
    said, after = build()
    assert after == before
    assert "6 claimed, 3 checked" in said
    cells = [c for rows in built("claimed") for row in rows.values() for c in row["cells"] if c]
    assert 0.99 in [cell["score"]["value"] for cell in cells]
    assert not any("rank" in cell or cell["checked"] for cell in cells)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda m: m["subtasks"]["t3"]["score"].update(value=1, high=1), "t3"),
        (lambda m: m["subtasks"]["t3"]["score"].update(high=1.5), "t3"),
        (lambda m: m["subtasks"]["t3"].update(n=200), "t3"),
        (lambda m: m["subtasks"]["t3"]["measures"]["baseline_auroc"].update(low=0), "t3"),
        (lambda m: m["tracks"]["social"].update(low=m["tracks"]["social"]["value"]), "social"),
        (lambda m: m["tracks"]["social"].update(value=1, high=1, subtasks=["t2", "t3"]), "social"),
    ],
)
def test_an_edited_number_is_named_and_the_logs_stand(change, named):
    made = folder("a", 0.5)
    _, [honest] = build()
    edit(made / "results.json", change)
    said, [rows] = build(code=1)
    assert f"do not bear out {named}" in said
    assert (rows["a"]["standing"], rows["a"]["disputed"][0]) == ("disputed", named)
    assert rows["a"]["cells"] == honest["a"]["cells"]


def test_a_claim_beside_other_logs_is_not_checked():
    (folder("gap") / "logs/t3_narrative_order.cogtracks.json").unlink()
    edit(folder("regime") / "results.json", add_regime)
    _, [rows] = build(code=1)
    [apart] = built("claimed")
    assert [bool(rows["gap"][key]) for key in ("t2", "t3")] == [True, False]
    assert rows["gap"]["social"]["subtasks"] == ["t2", "t5"]
    assert "governability" not in rows["regime"]
    assert apart["gap"]["t3"]["checked"] is apart["regime"]["governability"]["checked"] is False
    assert [row["disputed"] for row in rows.values()] == [["t3"], ["governability"]]


def test_another_models_logs_check_nothing():
    edit(folder("a") / "results.json", lambda model: model.update(model="famous/model"))
    command("build", "in", code=1)
    found = [rows["a"]["model"] for part in ("tables", "claimed") for rows in built(part)]
    assert found == ["sim/a", "famous/model"]


def test_logs_of_earlier_runs_add_to_the_last_one():
    folder("a", tasks="t2,t3")
    folder("a", tasks="t5")
    _, [rows] = build()
    assert (rows["a"]["standing"], rows["a"]["social"]["subtasks"]) == ("checked", TASKS.split(","))


def test_a_real_runs_regime_is_checked(cli, server):
    server.reply = solver("state_tracking", Scope(limit=4))
    tasks = "state_tracking,own_problems"
    run = cli("run", "--model", MODEL, "--tasks", tasks, "--limit", 4, out="in/a")
    regime = run.model["governability"]["overall"]["regime"]
    cell = {"checked": True, "status": regime, "domains": 1}
    assert build()[1][0]["a"]["cells"] == [cell]
    assert server.url not in Path("leaderboard/index.html").read_text("utf-8")
    better = {"regime": "governable"}
    edit(Path("in/a/results.json"), lambda model: model["governability"].update(overall=better))
    [rows] = build(code=1)[1]
    assert (rows["a"]["standing"], rows["a"]["cells"]) == ("disputed", [cell])


@pytest.mark.parametrize(("reading", "disputed"), [({}, False), ({"reading": READING}, True)])
def test_an_earlier_regime_that_is_now_left_open_is_not_disputed(reading, disputed):
    def regime(name):
        return Governability(overall=Verdict(regime=name), domains={})

    settings = Settings(size="quick", limit=None, data="bank", data_hash="0", **reading)
    assert _contradicts(regime("ungovernable"), regime("undetermined"), settings) is disputed
    assert _contradicts(regime("governable"), regime("ungovernable"), settings)


def test_a_plugin_that_is_not_installed_shows_as_claimed():
    made = folder("a")
    edit(made / "results.json", add_third_party)
    log = shutil.copy(made / "logs/t2_invariance.cogtracks.json", made / "logs/x.cogtracks.json")
    edit(log, lambda log: log.update(subtask="x1_new"))
    said, [rows] = build()
    assert "not checked: x1_new" in said
    assert rows["a"]["standing"] == "partly checked"
    [apart] = built("claimed")
    assert [key in rows["a"] for key in ("t3", "x1", "novel")] == [True, False, False]
    assert [key in apart["a"] for key in ("t3", "x1", "novel")] == [False, True, True]


def test_logs_of_another_version_are_not_scored_by_this_one():
    made = folder("a", tasks="t3")
    edit(made / "logs/t3_narrative_order.cogtracks.json", lambda g: g.update(fingerprint="99-0"))
    edit(made / "results.json", lambda model: model["subtasks"]["t3"].update(fingerprint="99-0"))
    said, [rows] = build(part="claimed")
    assert (rows["a"]["standing"], "not checked" in said) == ("claimed", True)


def t3(**changes):
    return lambda made: edit(made / "results.json", lambda m: m["subtasks"]["t3"].update(changes))


def social(**changes):
    return lambda made: edit(made / "results.json", lambda m: m["tracks"]["social"].update(changes))


def text(name, content):
    return lambda made: (made / name).write_text(content)


def records(numbers):
    log = "logs/t2_invariance.cogtracks.json"
    return lambda made: edit(made / log, lambda log: log.update(records=[["a", numbers]]))


@pytest.mark.parametrize(
    ("damage", "logs", "cause"),
    [
        (text("results.json", "{"), False, "Invalid JSON"),
        (text("results.json", "[" * 100_000), False, "Invalid JSON"),
        (text("results.json", '{"format": 2}'), False, "at format"),
        (lambda made: (made / "results.json").unlink(), False, "no results.json"),
        (t3(score={"value": float("nan"), "low": 0, "high": 1}), False, "finite"),
        (t3(score={"value": "0.5", "low": 0, "high": 1}), False, "t3.score.value"),
        (t3(score={"value": 7, "low": 6, "high": 8}), False, "less than or equal to 1"),
        (t3(score={"value": 0.9, "low": 0.1, "high": 0.2}), False, "outside its interval"),
        (t3(status="incomplete"), False, "if the status is ok"),
        (social(subtasks=["t1"]), False, "'t1', which has no score"),
        (social(value=1, high=1), False, "does not follow"),
        (text("logs/t2_invariance.cogtracks.json", "{"), True, "damaged"),
        (text("logs/results_2030-01-01T00.json", "[]"), True, "TypeError"),
        (records({}), True, "cannot be scored"),
        (records({"draws": 1e9, "0/key": 1}), True, "draws"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_submission_is_named_and_the_rest_are_built(damage, logs, cause):
    folder("good", tasks="t3", logs=False)
    damage(folder("bad", logs=logs))
    said, [rows] = build(code=1, part="claimed")
    assert (list(rows), built("tables")) == (["good"], [])
    assert f"{Path('in/bad')}: left out." in said
    assert cause in said


def drop_items(made):
    edit(
        made / "logs/t3_narrative_order.cogtracks.json",
        lambda log: log.update(records=log["records"][:20], expected=20),
    )
    (made / "results.json").unlink()


def swap_an_item(made):
    edit(
        made / "logs/t3_narrative_order.cogtracks.json",
        lambda log: log["records"][0].__setitem__(0, "an easier one"),
    )
    (made / "results.json").unlink()


def reword(made):
    edit(made / "logs/t3_narrative_order.cogtracks.json", lambda g: g.update(fingerprint="1-other"))
    (made / "results.json").unlink()


def test_results_that_are_not_comparable_are_kept_apart():
    folder("a", tasks="t3", setup={"dtype": "float32"}, decoding={"temperature": 0})
    same = {"tasks": "t3", "decoding": {"temperature": 0.0}}
    folder("b", **same | {"tasks": "t2,t3"}, data_options={"dataset": "me/bank"})
    differences = {
        "readout": "exact",
        "size": "standard",
        "limit": 24,
        "data_hash": "abc",
        "decoding": {"temperature": 0, "system_message": "Be firm."},
        "reask": False,
    }
    for name, value in differences.items():
        folder(name, **same | {name: value})
    reword(folder("prompts", **same))
    drop_items(folder("fewer", **same))
    swap_an_item(folder("swapped", **same))
    _, (first, *others) = build()
    assert list(first) == ["a", "b"]
    assert sorted(map(list, others)) == sorted(
        [name] for name in (*differences, "prompts", "fewer", "swapped")
    )
    assert "in the prompts or items of t3" in Path("leaderboard/index.html").read_text("utf-8")


def test_partial_track_scores_rank_only_among_their_like():
    for name, skill in (("high", 1), ("low", 0)):
        folder(name, skill, "social")
    folder("part", 1, "t2,t5")
    _, [rows] = build()
    ranks = {name: list(row["social"]["rank"].values()) for name, row in rows.items()}
    assert ranks == {"high": [1, 1, 2, 0], "low": [2, 2, 2, 0], "part": [1, 1, 1, 1]}
    assert [row["social"]["partial"] for row in rows.values()] == [False, False, True]
    assert rows["part"]["t2"]["rank"]["of"] == 3


def scores(values, margin):
    return [Score(value=v, low=v - margin, high=v + margin) for v in map(float, values)]


def test_rank_ranges_tie_what_cannot_be_told_apart():
    assert rank_ranges(scores([0.9, 0.55, 0.5, 0.45, 0], 0.05)) == [(1, 1), *[(2, 4)] * 3, (5, 5)]
    assert rank_ranges(scores([0.5, 0.5], 0)) == [(1, 2)] * 2
    assert rank_ranges(scores([0.5], 0.1)) == [(1, 1)]


@pytest.mark.parametrize("count", [2, 12, 200])
def test_equal_models_are_seldom_separated_however_many(count):
    rng = np.random.default_rng(count)
    runs = (scores(rng.normal(0.5, 0.05, count), 1.96 * 0.05) for _ in range(6000 // count))
    assert np.mean([found != (1, count) for run in runs for found in rank_ranges(run)]) < 0.05


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("cog//home/secret/ckpt", "cog/…/ckpt"),
        ("hf/../secret/ckpt/", "hf/…/ckpt"),
        ("hf/~/ckpt", "hf/…/ckpt"),
        ("hf/runs/secret/ckpt", "hf/…/ckpt"),
        ("hf/C:\\Users\\secret\\ckpt", "hf/…/ckpt"),
        ("/secret/ckpt", "…/ckpt"),
        ("vllm/org/base:/secret/lora", "vllm/org/base:…/lora"),
        ("gguf/http://secret:8000/v1", "gguf/[hidden]"),
        ("openai/10.1.2.3:8000/llama", "openai/[hidden]/llama"),
        ("openai/gpu.secret.internal/llama", "openai/[hidden]/llama"),
        ("openai/sk-secret0123456789", "openai/[hidden]"),
        *(
            (kept, kept)
            for kept in (
                "cog/HuggingFaceTB/SmolLM2-1.7B-Instruct",
                "hf/hf-internal-testing/tiny-random-gpt2",
                "ollama/llama3.1:70b",
                "bedrock/anthropic.claude-3-haiku-20240307-v1:0",
                "openai-api/together/meta-llama/Llama-3.3-70B",
            )
        ),
    ],
)
def test_a_models_name_loses_its_path_address_or_key(name, shown):
    folder("a", tasks="t3", model=name, logs=False)
    _, [rows] = build(part="claimed")
    assert rows["a"]["model"] == shown


@pytest.mark.parametrize(
    ("setup", "model", "said"),
    [
        ({"weights": "a" * 40}, "hf/runs/ckpt", "weights aaaaaaa"),
        ({"weights": f"{'b' * 12}+{'a' * 40}"}, "hf/…/ckpt", "weights bbbbbbb, with an adapter"),
        ({"steer": "abc", "steer_strength": -4.0}, "hf/runs/ckpt", "steered, steer_strength -4"),
        ({"ablate": "L1H2"}, "hf/runs/ckpt", "with heads ablated"),
    ],
)
def test_an_altered_model_does_not_pass_for_the_stock_one(setup, model, said):
    folder("a", tasks="t3", model="hf/runs/ckpt", logs=False, setup=setup)
    _, [rows] = build(part="claimed")
    assert (rows["a"]["model"], ", ".join(rows["a"]["setup"])) == (model, said)


def test_regimes_from_other_problems_or_levels_are_kept_apart():
    def study(name, fingerprint, **settings):
        verdict = {"regime": "governable", "fingerprint": fingerprint}
        found = {"overall": verdict, "domains": {"state_tracking": verdict}}
        file = folder(name, tasks="t3", logs=False, **settings) / "results.json"
        edit(file, lambda model: model.update(governability=found))

    for name, fingerprint in (("a", "1-a"), ("b", "1-a"), ("c", "1-c")):
        study(name, fingerprint)
    study("d", "1-d", levels=[5, 6])
    assert list(map(list, build(part="claimed")[1])) == [["a", "b"], ["c"], ["d"]]
    page = Path("leaderboard/index.html").read_text("utf-8")
    assert all(words in page for words in ("items of state_tracking", "levels 5, 6"))


def test_publishing_is_private_and_sends_nothing_private(hub):
    secrets = {
        "setup": {"peft": "/home/secret/lora", "revision": "secret/x", "weights": "0123456789ab"},
        "decoding": {"system_message": "secret", "extra_body": {"api_key": "secret"}, "seed": 7},
        "data_options": {"sheet": "secret"},
    }
    made = folder("a", model="cog/secret/ckpt", **secrets)
    edit(made / "logs/t2_invariance.cogtracks.json", lambda g: g.update(error="No /home/secret"))
    (made / "results.json").unlink()
    theirs = folder("b", logs=False) / "results.json"
    edit(theirs, add_regime)
    edit(theirs, lambda model: add_third_party(model, "From /home/secret/data"))
    folder("own", model="secret/model", data="secret.csv", data_hash="5ec2e7")
    assert "Pass --own-data" in build()[0]
    Path("leaderboard/.env").write_text("secret")

    assert "index.html" in command("publish", "leaderboard", "me/board", "--dry-run")
    assert hub.requests == []
    command("publish", "leaderboard", "me/board")
    space = hub.repos["spaces/me/board"]
    assert (space.private, space.sdk) == (True, "static")
    assert set(space.files) == {"README.md", "index.html", "leaderboard.json"}
    assert b"sdk: static" in space.files["README.md"]
    assert space.files["index.html"] == Path("leaderboard/index.html").read_bytes()
    sent = b"".join(space.files.values()).decode()
    assert all(word in sent for word in ("cog/…/ckpt", "seed 7", "incomplete", "monitor only"))
    assert not any(word in sent for word in ("secret", "5ec2e7", str(Path.cwd())))

    build("--own-data")
    command("publish", "leaderboard", "me/open", "--public")
    assert not hub.repos["spaces/me/open"].private
    assert b"secret.csv" in hub.repos["spaces/me/open"].files["index.html"]
    assert "is public" in command("publish", "leaderboard", "me/open", code=1)


def test_a_report_is_neither_overwritten_nor_published(hub):
    folder("a", tasks="t3")
    build()
    Path("leaderboard/index.html").write_text("A report that quotes my scenarios.")
    assert "another --out" in command("build", "in", code=1)
    assert "not a leaderboard" in command("publish", "leaderboard", "me/board", code=1)
    assert Path("leaderboard/index.html").read_text() == "A report that quotes my scenarios."
    assert hub.requests == []


def test_folders_are_found_once_and_an_empty_site_is_not_written():
    made = folder("alice/results", tasks="t3", data="mine.csv", data_hash="abc")
    shutil.copytree(made, made.with_name(".hidden"))
    assert "nothing was written" in command("build", "in", code=1)
    assert not Path("leaderboard").exists()
    for _ in range(2):
        said = command("build", "in", str(made), "--own-data", "--out", "in/site")
        assert "Results: 1 checked." in said
    assert "from alice" in Path("in/site/index.html").read_text("utf-8")


def test_the_page_sorts_offline_and_markup_stays_text(browse):
    for number in range(9):
        folder(f"m{number}", number * 4 % 9 / 8, "social", logs=number % 4)
    folder("partial", 1, "t2,t5", model="z/partial")
    folder("none", tasks="a1,a2", model="a/none")
    hostile = folder("hostile", 0.5, "social", model=MARKUP, logs=False) / "results.json"
    edit(hostile, lambda model: add_third_party(model, MARKUP))
    edit(hostile, add_regime)
    _, [rows] = build("--title", MARKUP)
    visit = browse("leaderboard/index.html")
    [apart] = built("claimed")
    whole_page = visit.page
    page, claimed = (whole_page.locator(f"section.{kind}") for kind in ("ranked", "unranked"))

    def order(heading):
        page.locator("thead button", has_text=heading).click()
        return page.locator(".model").all_inner_texts()

    def ranked(column, names):
        found = sorted((rows[n] for n in names), key=lambda row: -row[column]["score"]["value"])
        return [row["model"] for row in found]

    whole = rows.keys() - {"partial", "none"}
    by_track = ranked("social", whole)
    assert order("Social cognition") == [*by_track, "z/partial", "a/none"]
    assert order("Social cognition") == [*by_track[::-1], "z/partial", "a/none"]
    assert "only T2, T5" in page.locator("tr", has_text="z/partial").inner_text()
    assert "monitor only" in claimed.locator("tr", has_text="from hostile").inner_text()
    assert claimed.locator("thead button").all_inner_texts() == ["Model"]
    assert claimed.bounding_box()["y"] > page.bounding_box()["y"]
    assert not page.locator("thead button", has_text="Framing").is_visible()
    page.locator("nav >> text=Everything").click()
    order("Framing")
    column = 1 + page.locator("thead th").all_text_contents().index("T5 Framing")
    shown = page.locator(f"tbody tr > :nth-child({column}) b").all_inner_texts()
    values = sorted((r["t5"]["score"]["value"] for r in rows.values() if r["t5"]), reverse=True)
    assert shown == [f"{value:z.2f}" for value in values]
    assert order("Model") == [row["model"] for row in rows.values()]
    assert page.locator("td.claimed").count() == 0
    assert claimed.locator("td.claimed b").count() == sum(
        "score" in c for r in apart.values() for c in r["cells"] if c
    )
    assert "rank " not in claimed.locator("tbody").text_content()

    page = whole_page
    assert page.inner_text("h1") == MARKUP == apart["hostile"]["model"]
    assert page.locator("thead th", has_text=MARKUP).count() == 1
    assert page.locator("img").count() == 0
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert visit.errors == visit.requests == []
