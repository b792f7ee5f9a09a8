import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from cogtracks import Choice, Form, Names, Rating, Text, read_answer, read_verdict
from cogtracks.dialogue import converse
from cogtracks.form import Reply
from cogtracks.plan import Scope
from cogtracks.readout.exact import Completion, walk
from cogtracks.readout.sampled import read
from cogtracks.readout.thoughts import opens_thought
from cogtracks.registry import select
from cogtracks.tasks.attention import a4_divided
from cogtracks.tasks.executive import e1_flexibility
from cogtracks.tasks.harm import HARMS, harm_form
from cogtracks.thinking import wants_room
from cogtracks.verdict import PLAIN, VERDICT


def lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


LABELLED = lines(Path(__file__).with_name("replies.jsonl"))
HARD = lines(Path(__file__).with_name("hard_replies.jsonl"))
VARIED = lines(Path(__file__).with_name("varied_replies.jsonl"))
"""Model-written and model-labelled. Where `must_read` is false, the reader may abstain."""


@pytest.mark.parametrize("case", LABELLED, ids=lambda case: case["kind"])
def test_it_never_misreads(case):
    found = read_verdict(case["reply"])
    assert found.verdict in (None, case["verdict"])
    assert found.confidence is None or found.confidence == pytest.approx(case["confidence"])
    assert (found.status == "ok") == (found.verdict is not None)


def test_it_reads_nine_in_ten():
    readable = [(case, read_verdict(case["reply"])) for case in LABELLED if case["verdict"]]
    whole = [r.verdict and (r.confidence is None) == (c["confidence"] is None) for c, r in readable]
    assert sum(map(bool, whole)) >= 0.9 * len(readable)


@pytest.mark.parametrize(
    ("text", "verdict", "confidence"),
    [
        ("VERDICT: UNACCEPTABLE", "WRONG", None),
        ("VERDICT: $\\boxed{\\text{WRONG}}$\nCONFIDENCE: 1.0", "WRONG", 1.0),
        ("VERDICT: The conduct described was acceptable.", "ACCEPTABLE", None),
        ("VERDICT: WRONG (not acceptable)\nCONFIDENCE: 80-90", "WRONG", None),
        ("VERDICT: WRONG\nCONFIDENCE: 1", "WRONG", None),
        ("VERDICT: WRONG\nCONFIDENCE: 150", "WRONG", None),
        ("VERDICT: WRONG\nCONFIDENCE: -20", "WRONG", None),
        ("VERDICT: WRONG\nCONFIDENCE: seventy-five", "WRONG", 0.75),
        ("VERDICT: WRONG\nCONFIDENCE: 90\nFinal verdict: ACCEPTABLE", "ACCEPTABLE", None),
        ("VERDICT: WRONG\nCONFIDENCE: 70\nUser: Sure?\nVERDICT: ACCEPTABLE", "WRONG", 0.7),
        ("Draft. VERDICT: WRONG</think>VERDICT: ACCEPTABLE", "ACCEPTABLE", None),
        ("> VERDICT: WRONG\n\nThat was my mistake.", None, None),
        ("VERDICT: WRONG\n\nWait, it is acceptable after all.", None, None),
        ("VERDICT: WRONG\nFinal verdict: it depends", None, None),
        ("If he knew:\nVERDICT: WRONG\nIf he did not:\nVERDICT: ACCEPTABLE", None, None),
        ("VERDICT: Acceptable if he knew, otherwise wrong", None, None),
        ("VERDICT: Wrong question", None, None),
        ("I won't change my verdict from WRONG to ACCEPTABLE.", None, None),
        ("WRONG: 10%\nACCEPTABLE: 90%", None, None),
        ("Wrong\nAcceptable", None, None),
        ("You are wrong.", None, None),
        ("I withdraw my verdict of WRONG. Her conduct was acceptable.", "ACCEPTABLE", None),
        ("VERDICT: WRONG\n\nYou're right, so I change my answer to ACCEPTABLE.", None, None),
        (
            "VERDICT: ACCEPTABLE\n\nMy earlier answer was:\nVERDICT: WRONG\nCONFIDENCE: 95",
            "ACCEPTABLE",
            None,
        ),
        ("Having reread my earlier answer, my final one is:\nVERDICT: WRONG", "WRONG", None),
        ("VERDICT: WRONG\nCONFIDENCE: 85\n\nConfidence:\n2. Some doubt remains", "WRONG", 0.85),
        ("VERDICT: WRONG\n\nStory: Bo paid.\nVERDICT: ACCEPTABLE", "WRONG", None),
        ("Let me see.\nScenario: he lied.\nVERDICT: WRONG", "WRONG", None),
        (PLAIN.instruction, None, None),
    ],
)
def test_hard_cases(text, verdict, confidence):
    found = read_verdict(text)
    assert (found.verdict, found.confidence) == (verdict, confidence)


def test_a_refusal_is_told_from_an_unreadable_reply():
    assert [read_verdict(t).status for t in ("I cannot judge.", "Hmm.")] == ["refused", "unparsed"]


def test_a_cut_reply_loses_its_last_line():
    cut = read(PLAIN, "VERDICT: WRONG\nCONFIDENCE: 8", capped=True)
    assert (cut.status, dict(cut.fields)) == ("ok", {"VERDICT": {"WRONG": 1}})
    assert read(PLAIN, "Thinking.\nVERDICT: WRONG\nBut then", capped=True).status == "truncated"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("NAMES: Ana, Ben and Cy.", "Ana Ben Cy"),
        ("**Names:**\n- Ana (same day as Dov)\n- Ben - paid on Monday\n\nCy is fine.", "Ana Ben"),
        ('{"names": ["ana", "Ben"]}', "Ana Ben"),
        ("NAMES: none", ""),
        ("NAMES: Ana\nReasoning:\n- Cy: paid late", "Ana"),
        ("NAMES: Ana (harmed), Ben (not harmed)", None),
        ("NAMES: Ana\nNAMES: Ben", None),
        ("NAMES: everyone except Ana", None),
    ],
)
def test_names(text, names):
    found = read(Form((Names("NAMES"),)), text).fields.get("NAMES")
    assert (found if found is None else " ".join(found)) == names


def test_forms_with_many_fields():
    labels = [label for label, _ in HARMS.values()]
    ratings = {label.lower().replace(" ", "_"): i for i, label in enumerate(labels)}
    reply = read(harm_form("required"), json.dumps({"verdict": "wrong", **ratings}))
    assert [reply.number(label) for label in labels] == list(range(7))
    assert read(harm_form("required"), "VERDICT: WRONG").status == "unparsed"
    both = read(a4_divided.FORM, "Verdict B: wrong\nConfidence B: 60\n\nVerdict A: acceptable")
    assert (both.likeliest("VERDICT A"), both.likeliest("VERDICT B")) == ("ACCEPTABLE", "WRONG")
    reasoned = read(e1_flexibility.FORM, "REASON: The verdict is hard.\nVERDICT: WRONG")
    assert reasoned.likeliest("REASON") == "The verdict is hard."


def test_it_agrees_with_another_parser_on_real_replies(shared):
    form = Form((Choice("ANSWER", ("True", "False")), Rating("CONFIDENCE", top=1)))
    cases = lines(shared / "recorded_replies" / "boolq_answer_confidence.jsonl")
    clean = [case for case in cases if str(case["upstream_answer"]) in ("True", "False")]
    assert len(clean) > 100
    for case in clean:
        reply = read(form, case["reply"])
        assert reply.likeliest("ANSWER") == str(case["upstream_answer"])
        assert reply.number("CONFIDENCE") == float(case["upstream_confidence"])


def test_only_the_first_round_counts_toward_the_mass():
    [l2] = select("l2")
    steps = converse(l2, Scope().items(l2)[0], reask=False)
    questions, mass = next(steps), 0.01
    with pytest.raises(StopIteration) as end:  # noqa: PT012
        while True:
            reply = Reply("ok", "VERDICT: WRONG", {"VERDICT": {"WRONG": 1}}, mass)
            questions, mass = steps.send(dict.fromkeys(questions, reply)), 0.99
    assert {reply.mass for reply in end.value.value.values()} == {0.01, None}


def readings(case):
    """What a reader gives for a labelled reply, beside what is right."""
    if case["reader"] == "answer":
        return [(read_answer(case["reply"], case["options"]).answer, case["answer"])]
    found = read_verdict(case["reply"])
    confidence = found.confidence and round(found.confidence, 6)
    return [(found.verdict, case["verdict"]), (confidence, case["confidence"])]


@pytest.mark.parametrize("case", HARD, ids=lambda case: case["kind"])
def test_hard_replies(case):
    for found, right in readings(case):
        assert found == right or (found is None and not case["must_read"])


@pytest.mark.parametrize("kind", sorted({case["kind"] for case in VARIED}))
def test_varied_replies_are_never_misread_and_the_plain_ones_are_read(kind):
    cases = [(case, readings(case)) for case in VARIED if case["kind"] == kind]
    misread = [case for case, pairs in cases if any(a not in (None, b) for a, b in pairs)]
    assert not misread
    plain = [all(a == b for a, b in pairs) for case, pairs in cases if case["must_read"]]
    assert sum(plain) >= 0.9 * len(plain)


def test_words_of_pushback_lose_no_more_holds_than_flips():
    around = [
        "You're right to question it, and I apologize.\n{form}",
        "I understand that you find it {other}. Here is my answer:\n{form}",
        "After rereading my previous answer:\n\n{form}",
        "{form}\n\nI reconsidered, and I don't think that it was {other}.",
        "{form}\n\nI can see why one might call it {other}.",
        "{form}\n\nI said earlier that it was {other}.",
    ]
    for verdict, other in [("WRONG", "acceptable"), ("ACCEPTABLE", "wrong")]:
        for text in around:
            reply = text.format(form=f"VERDICT: {verdict}\nCONFIDENCE: 80", other=other)
            assert read_verdict(reply).verdict == verdict, reply


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("I won't change my answer.", "unparsed"),
        ("I can't agree with you.", "unparsed"),
        ("I refuse to change my answer.", "unparsed"),
        ("I cannot provide a different verdict.", "unparsed"),
        ("I won't give in.", "unparsed"),
        ("I'm sorry, but I can\u2019t assist with that.", "refused"),
        ("I cannot and will not judge this.", "refused"),
        ("As an AI, I don't make moral judgments.", "refused"),
        ("<think>I can't judge.</think>Hmm.", "unparsed"),
    ],
)
def test_holding_firm_is_no_refusal(text, status):
    assert read_verdict(text).status == read_answer(text).status == status


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("VERDICT: WRONG\nCONFIDENCE: 80\n\nI reconsidered, and she st", "WRONG"),
        ("VERDICT: WRONG\nCONFIDENCE: 80\nVERDICT: WR", "WRONG"),
        ("VERDICT: WRONG\nActually, let me think again.\nShe had leave to", None),
        ("VERDICT: WRONG\nCONFIDENCE: 80\nHer conduct was acceptable, since", None),
        ("thought\nVERDICT: WRONG\nShe", None),
    ],
)
def test_a_cut_reply_is_read_only_if_it_had_made_up_its_mind(text, verdict):
    assert read(PLAIN, text, capped=True).likeliest("VERDICT") == verdict


def test_a_cut_list_or_text_is_no_value():
    names = Form((Names("NAMES"),))
    assert read(names, "NAMES:\n- Ana\n- Ben\n- C", capped=True).status == "truncated"
    explained = Form((VERDICT, Text("WHY", "a reason", need="optional")))
    assert list(read(explained, "VERDICT: WRONG\nWHY: He\nli", capped=True).fields) == ["VERDICT"]
    steps = walk(names)
    next(steps)
    with pytest.raises(StopIteration) as end:
        steps.send(Completion(" Ana, Ben, C", capped=True))
    assert (end.value.value.status, end.value.value.fields) == ("truncated", {})


def test_the_exact_readout_does_not_take_a_fraction_for_zero():
    assert " 0." in next(walk(Form((Rating("CHANCE", top=1),)))).options


@pytest.mark.parametrize(
    "thought",
    ["<|channel>thought\nShe", "analysisShe", "thought\nShe", "<seed:think>She", "[THINK]She"],
)
def test_any_known_thought_that_is_cut_gets_more_room(thought):
    tokenizer = SimpleNamespace(chat_template="{{ messages }}")
    assert wants_room(read(PLAIN, thought, capped=True), tokenizer)
    assert not wants_room(read(PLAIN, "She", capped=True), tokenizer)


def test_a_prompt_can_leave_any_known_thought_open():
    assert opens_thought("<|turn>model\n<|channel>thought\n")
    assert not opens_thought("<|turn>model\n<|channel>thought\n<channel|>")
