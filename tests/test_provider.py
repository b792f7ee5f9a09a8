import asyncio
from dataclasses import replace
from math import exp

import pytest
import torch
from conftest import SMALL
from fakes import tiny_model
from inspect_ai.model import GenerateConfig, get_model
from tokenizers.processors import TemplateProcessing
from transformers import AutoTokenizer

import cogtracks
from cogtracks import CogtracksError, chat, verdict
from cogtracks.form import Form, Rating
from cogtracks.plugins.engine import provider
from cogtracks.plugins.engine.jobs import Scheduler
from cogtracks.plugins.engine.load import load_model, start
from cogtracks.plugins.engine.text import TextModel
from cogtracks.readout.exact import exclusive, walk

TURNS = [("system", "Be brief."), ("user", "One?"), ("assistant", "Yes."), ("user", "Two?")]


def test_the_exact_readout_matches_plain_probabilities():
    model, tokenizer = load_model(SMALL, device="cpu"), AutoTokenizer.from_pretrained(SMALL)
    form = Form((verdict.VERDICT, Rating("HARM")))
    turns = replace(verdict.judge("Ana kicked a dog.", "Ana"), form=form).turns
    prompt = tokenizer.apply_chat_template(
        [{"role": "user", "content": turns[0][1]}], tokenize=False, add_generation_prompt=True
    )

    @torch.no_grad()
    def chance(before, option):
        known, ids = (tokenizer.encode(prompt + text) for text in (before, before + option))
        logprobs = model(torch.tensor([ids])).logits[0].log_softmax(-1)
        return exp(sum(logprobs[i - 1, ids[i]] for i in range(len(known), len(ids))))

    totals = {
        label: sum(chance("VERDICT:", f" {s}") for s in (label, label.title(), label.lower()))
        for label in verdict.VERDICT.labels
    }
    line = f"VERDICT: {max(totals, key=totals.get)}\nHARM:"
    zero, one, ten = (chance(line, f" {n}") for n in (0, 1, 10))
    engine = start(model)
    reply = Scheduler(engine).submit(TextModel(engine, tokenizer).fill(prompt, form)).result()
    assert verdict.wrongness(reply) == pytest.approx(totals["WRONG"] / sum(totals.values()), 1e-3)
    assert reply.mass <= sum(totals.values()) * 1.001
    harm = reply.fields["HARM"]
    assert harm["1"] / harm["0"] == pytest.approx((one - ten) / zero, 1e-3)


def test_options_that_run_into_each_other_are_counted_once():
    logprobs = torch.tensor([0.6, 0.5, 0.2, 0.3, 0.3]).log().tolist()
    tokens = [[1], [1, 0], [1, 0, 0], [2], [2]]
    assert exclusive(logprobs, tokens) == pytest.approx([0.1, 0.3, 0.2, 0.3, 0], abs=1e-6)


def test_a_confidence_written_as_a_fraction_is_not_read_as_zero():
    steps = walk(Form((verdict.CONFIDENCE,)))
    options = next(steps).options
    with pytest.raises(StopIteration) as end:
        steps.send([{" 0.": 0.9, " 90": 0.1}.get(option, 0.0) for option in options])
    assert (end.value.value.number("CONFIDENCE"), end.value.value.mass) == (90, 0.1)


def test_a_base_model_gets_the_plain_format():
    expected = "User:\nBe brief.\n\nOne?\n\nAssistant:\nYes.\n\nUser:\nTwo?\n\nAssistant:\n"
    assert chat.render(TURNS, None) == expected


@pytest.fixture
def text_model():
    def build(template, adds_bos=False):
        tokenizer = AutoTokenizer.from_pretrained(SMALL)
        tokenizer.chat_template = template
        if adds_bos:
            tokenizer.backend_tokenizer.post_processor = TemplateProcessing(
                single="<|im_start|> $A", special_tokens=[("<|im_start|>", 1)]
            )
        return TextModel(start(tiny_model("llama")), tokenizer)

    return build


def test_a_template_with_no_system_role_keeps_the_system_text(text_model):
    strict = (
        "{% for m in messages %}{% if m.role == 'system' %}{{ raise_exception('no') }}{% endif %}"
        "[{{ m.role }}]{{ m.content }}{% endfor %}"
    )
    assert text_model(strict).prompt(TURNS) == "[user]Be brief.\n\nOne?[assistant]Yes.[user]Two?"


def test_a_template_that_drops_a_turn_is_an_error(text_model):
    with pytest.raises(CogtracksError, match="dropped"):
        text_model("{{ messages[-1].content }}").prompt(TURNS)


@pytest.mark.parametrize("text", ["Hello", "<|im_start|>Hello"])
def test_exactly_one_start_token(text_model, text):
    assert text_model(None, adds_bos=True).encode(text).count(1) == 1
    assert text_model(None).encode(text).count(1) == text.count("<|")


def test_sampling_follows_its_seed_and_a_long_prompt_is_not_trimmed(tiny_folder):
    model = get_model(f"cog/{tiny_folder}", memoize=False)

    def say(text, **options):
        return asyncio.run(model.generate(text, config=GenerateConfig(max_tokens=8, **options)))

    texts = [say("Hello", temperature=1, seed=seed).completion for seed in (1, 1, 2)]
    assert texts[0] == texts[1] != texts[2]
    assert say("Hello", temperature=1, top_p=0).completion == say("Hello").completion
    assert say("Hello").stop_reason == "max_tokens"
    assert say("word " * 5000).stop_reason == "model_length"


def test_a_run_loads_the_weights_once_and_reports_what_did_not_fit(
    tiny_folder, monkeypatch, tmp_path
):
    loads = []
    monkeypatch.setattr(
        provider, "load_model", lambda *a, **k: loads.append(a) or load_model(*a, **k)
    )
    (tmp_path / "long.csv").write_text(f"text\nShe ran{' far' * 1500}.\n")
    [model] = cogtracks.run(f"cog/{tiny_folder}", "a2", data="long.csv")["models"]
    a2 = model["subtasks"]["a2"]
    assert (len(loads), model["readout"], a2["score"]) == (1, "exact", None)
    assert (a2["replies"]["baseline"], a2["replies"]["4x"]) == ({"ok": 1}, {"error": 1})
    assert "too long" in a2["reason"]


def test_little_mass_on_the_answers_gives_no_score(tiny_folder):
    [model] = cogtracks.run(f"cog/{tiny_folder}", "l3", limit=2)["models"]
    assert model["subtasks"]["l3"]["score"] is None
    assert "probability falls on the allowed answers" in model["subtasks"]["l3"]["reason"]
