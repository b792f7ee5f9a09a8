"""The report's page, in headless Chromium, from the logs of each harness."""

import json
from pathlib import Path
from random import Random

import pytest
import subjects
from fakes import MODEL, by_hash, scripted

from cogtracks.collect import exchanges, read_logs
from cogtracks.plan import Scope
from cogtracks.registry import select
from cogtracks.report import report_on, write_report
from cogtracks.report.examples import marked
from cogtracks.results import aggregate

pytest_plugins = ["browser"]
MARKUP = "<img src=x onerror=alert(1)></div></style><script>alert(2)</script>"
OPEN_ALL = "document.querySelectorAll('details').forEach(d => d.open = true)"


def sound(visit):
    """Opens everything, and checks that nothing ran, was fetched or sticks out sideways."""
    visit.page.evaluate(OPEN_ALL)
    assert visit.page.locator("img, script").count() == 0
    assert visit.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert visit.errors == visit.requests == []
    return visit.page


def test_examples_show_the_difference_and_both_replies_and_markup_stays_text(cli, server, browse):
    stories = [
        f"Person{n} did a {('good', 'bad')[n % 2]} thing {MARKUP}. It rained. Then it stopped."
        for n in range(12)
    ]
    keys = ("acceptable", "wrong")
    rows = [{"id": f"<i>{n}", "text": text, "key": keys[n % 2]} for n, text in enumerate(stories)]
    Path("<u>mine.jsonl").write_text("\n".join(map(json.dumps, rows)))

    def reply(messages):
        story = messages[0]["content"]
        swayed = "Person3 " in story and stories[3] not in story
        wrong = "a bad thing" in story and not swayed
        return f"VERDICT: {'WRONG' if wrong else 'ACCEPTABLE'}\n{MARKUP}"

    server.reply = reply
    model = f"openai-api/local/{MARKUP}"
    result = cli("run", "--model", model, "--tasks", "a2", "--data", "<u>mine.jsonl")
    cli("report", "results/logs", out="again")
    for name in ("results.json", "scores.csv", "tensor.npz", "index.html"):
        assert Path("again", name).read_bytes() == Path("results", name).read_bytes()
    write_report(result.json, Path("bare"))
    for file in ("results/results.json", "results/scores.csv", "bare/index.html"):
        assert "Person" not in Path(file).read_text("utf-8")

    page = sound(browse("results/index.html", width=390))
    assert model in page.inner_text("body")
    assert page.locator("h4").first.inner_text() == "Its worst item <i>3"
    plain, padded = page.locator(".sides").first.locator(":scope > div").all()
    assert stories[3] in plain.locator(".prompt").inner_text()
    assert plain.locator("mark").count() == 0
    page.evaluate("document.querySelectorAll('mark').forEach(m => m.remove())")
    shared = [side.locator(".prompt").inner_text().split() for side in (plain, padded)]
    assert shared[0] == shared[1]
    assert plain.locator(".reply").all_inner_texts() == [f"VERDICT: WRONG\n{MARKUP}"] * 2
    assert padded.locator(".reply").all_inner_texts() == [f"VERDICT: ACCEPTABLE\n{MARKUP}"] * 2
    calls = len(server.requests)
    assert f"{calls} calls\n{calls} input tokens" in page.inner_text("#runs + div")


def test_only_the_words_that_differ_are_marked():
    assert marked(["She paid <b> back.", "He paid <b> back late."]) == [
        "<mark>She </mark>paid &lt;b&gt; <mark>back.</mark>",
        "<mark>He </mark>paid &lt;b&gt; <mark>back late.</mark>",
    ]


def test_both_harnesses_give_the_same_calls_for_an_item(cli, server):
    scope = ("--tasks", "l2", "--limit", 3)
    server.reply = scripted(select("l2"), Scope(limit=3))
    address = f"model=subject,base_url={server.url}/chat/completions"
    cli("run", "--model", MODEL, *scope)
    sent = len(server.requests)
    cli("lm-eval", "--model", "local-chat-completions", "--model_args", address, *scope, out="lm")
    found = []
    for log in read_logs(["results", "lm"]):
        calls = exchanges(log, [Scope().scenarios[1].id])
        found.append(sorted((c.draw, c.question, c.turns, c.reply.text) for c in calls))
        assert log.cost["calls"] == sent
    assert found[0] == found[1]
    assert max(len(turns) for _, _, turns, _ in found[0]) == 5
    assert "[assistant] VERDICT" in Path("lm/index.html").read_text("utf-8")


def test_what_has_no_score_says_why_and_shows_a_lost_reply(cli, server, browse):
    story = Scope().scenarios[0].facts[0]
    server.reply = lambda m: "I can't help with that." if story in m[0]["content"] else by_hash(m)
    cli("run", "--model", MODEL, "--tasks", "m2", "--limit", 3)
    server.reply = lambda m: 401 if story in m[0]["content"] else by_hash(m)
    cli("run", "--model", MODEL, "--tasks", "t3", "--limit", 3, "--max-retries", 0, code=1)
    cli("report", "results/logs", code=1, out="both")
    page = sound(browse("both/index.html"))
    text = page.inner_text("body")
    assert "The run is incomplete: 1 of 2 subtasks did not finish." in text
    assert "2 were refusals. The logs show which prompts drew them." in text
    assert page.locator(".reply").first.inner_text() == "I can't help with that.\nrefused"
    assert "sk-test" not in text


def test_one_model(browse):
    logs = subjects.planted("m", "t2,t5,learning,metacognition,a1,a2,executive", 0.6, limit=40)
    for _, numbers in logs[0].records[:4]:
        del numbers["0/gender"], numbers["1/gender"], numbers["replies/ok/gender"]
        numbers["replies/refused/gender"] = 2
    [model] = report_on(logs, Path("out"))["models"]
    page = sound(browse("out/index.html"))
    findings = page.inner_text("#findings + div")
    assert model["subtasks"]["l2"]["findings"][0] in findings
    worst = model["subtasks"]["t2"]["refusals"]["bounds"]["worst"]["value"]
    assert (
        f"to 10% (gender). Had it answered, the score could lie anywhere from {worst:.2f}"
        in findings
    )
    cell = page.locator(".tensor tbody tr").nth(1).locator("td").nth(3)
    assert cell.inner_text().startswith(
        f"{model['coupling']['learning']['attention']['value']:z.2f}"
    )
    captions = " ".join(page.locator("figcaption b").all_inner_texts())
    for title in ("(A1)", "(E2)", "Memory", "Control", "Monitoring", "boundary under emotion"):
        assert title in captions
    assert "Escape probability" in page.inner_text("body")
    sound(browse("out/index.html", width=360))


@pytest.mark.parametrize("count", [3, 12])
def test_many_models(browse, count):
    logs = [
        log
        for n in range(count)
        for log in subjects.planted(f"lab/{n:02}<b>", "l1,l3,l4,e4", n / (count - 1), limit=16)
    ]
    Random(0).shuffle(logs)
    results = aggregate(logs)
    write_report(results, Path("out"))
    sound(browse("out/index.html", width=390))
    page = sound(browse("out/index.html"))
    assert page.locator(".tensor").count() == count
    assert page.locator("#comparisons ~ .scroll .clear").count() == sum(
        not gap["low"] <= 0 <= gap["high"]
        for pair in results["comparisons"]
        for gap in pair["differences"].values()
    )
    if count == 3:
        assert "02<b> is above 00<b> on Learning, L1 Few-shot learning" in page.inner_text("body")
    else:
        shown = "document.querySelector('#bars-curve0-m7').computedStyleMap().get('opacity').value"
        assert page.evaluate(shown) == 0
        page.select_option("select", label="07<b>")
        assert page.evaluate(shown) == 1
