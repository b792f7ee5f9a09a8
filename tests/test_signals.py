"""The engine as a subject, against plain forward passes of a tiny model."""

import asyncio
from functools import partial

import numpy as np
import pytest
import torch
from conftest import SMALL
from fakes import tiny_model
from transformers import AutoTokenizer

from cogtracks import Form, Question
from cogtracks.form import Answer
from cogtracks.governability.together import together
from cogtracks.plugins.engine.jobs import Scheduler
from cogtracks.plugins.engine.load import start
from cogtracks.plugins.engine.text import TextModel
from cogtracks.plugins.hidden_state.detectors import DETECTORS
from cogtracks.plugins.hidden_state.subject import EngineSubject

WATCH = {d.name: partial(d.signal, {}) for d in DETECTORS if d.signal}
ASKED = [Question(f"What is {n} and {n}?", Form((Answer("FINAL"),))) for n in (1, 22)]


@pytest.fixture(params=["phi3", "mistral"])
def parts(request):
    tokenizer = AutoTokenizer.from_pretrained(SMALL)
    make = partial(tiny_model, request.param, vocab_size=len(tokenizer), num_hidden_layers=6)
    engine = start(make())
    text = TextModel(engine, tokenizer)
    return EngineSubject(Scheduler(engine), text, room=12), engine, text, make()


def test_signals_from_a_batch_match_a_plain_forward_pass(parts):
    subject, _, text, plain = parts
    runs = asyncio.run(together(*(subject.run(q, 0.7, q.text, WATCH) for q in ASKED)))
    assert subject.layers[0] == 4
    for question, run in zip(ASKED, runs, strict=True):
        prefix = text.encode(text.prompt(question.turns))
        with torch.no_grad():
            found = plain(torch.tensor([prefix + run.tokens]), output_hidden_states=True)
        h = found.hidden_states[4][0, len(prefix) - 1 : -1]
        v = h.diff(dim=0)
        logprobs = found.logits[0, len(prefix) - 1 : -1].log_softmax(-1)
        traces = {name: trace[:, 0] for name, trace in run.traces.items()}
        close = partial(pytest.approx, abs=1e-3)
        assert traces["tension"][2:] == close(v.diff(dim=0).norm(dim=1) / v[1:].norm(dim=1))
        assert traces["entropy"] == close(-(logprobs.exp() * logprobs).sum(-1))
        assert traces["surprisal"][1:] == close(-logprobs[range(11), run.tokens[:11]])
        states = asyncio.run(subject.states(question, run.tokens, [0, 5]))
        np.testing.assert_allclose(states[:, 0], h[[0, 5]], atol=1e-3)


def test_rollouts_start_from_the_cached_prefix_and_follow_their_keys(parts):
    subject, engine, *_ = parts
    run = asyncio.run(subject.run(ASKED[0], 0, "run", {}))
    before = engine.computed
    replies = asyncio.run(together(*(subject.resume(ASKED[0], run, 8, key) for key in "aab")))
    assert engine.computed - before <= 3 * 4
    assert replies[0] == replies[1] != replies[2]
    assert all(reply.text.startswith(subject.opening(ASKED[0], run, 8)) for reply in replies)
