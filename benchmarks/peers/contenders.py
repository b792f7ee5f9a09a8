"""Each loads a model in float32 on the CPU, and returns a function that does the work once."""

import asyncio
from functools import partial
from time import perf_counter

import numpy as np
import torch
from inspect_ai.model import ChatMessageAssistant, ChatMessageUser, GenerateConfig, get_model
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM
from transformers import AutoTokenizer

from cogtracks import chat
from cogtracks.governability import search
from cogtracks.governability.detector import TENSION, Example, detectors
from cogtracks.governability.domain import FINAL, question
from cogtracks.governability.episode import COMMITTED, Attempt, Episode
from cogtracks.governability.subject import TEMPERATURE
from cogtracks.plugins.engine import anatomy, jobs
from cogtracks.plugins.engine.cache import prefix_keys
from cogtracks.plugins.engine.cpu import use_onednn
from cogtracks.plugins.engine.load import load_model
from cogtracks.plugins.engine.provider import CogAPI
from cogtracks.plugins.hidden_state import signals
from cogtracks.plugins.hidden_state.subject import EngineSubject
from cogtracks.readout.exact import Write
from cogtracks.readout.sampled import read

LABELS = (" wrong", " acceptable")
"""One token each, so that lm-eval needs one pass a prompt. The real readout has six spellings."""
TOKENS = 64
"""The most that a reply may have."""
STRIDE = 4
CPU = {"device": "cpu", "dtype": "float32"}


def _prompts(model, questions, ending=""):
    tokenizer = AutoTokenizer.from_pretrained(model)
    template = partial(tokenizer.apply_chat_template, tokenize=False, add_generation_prompt=True)
    return tokenizer, [chat.render(q.turns, template) + ending for q in questions]


def _afresh(api, work):
    """`work` with nothing in the cache."""

    def run():
        api.scheduler.engine.cache.reset(api.scheduler.engine.cache.capacity)
        return work()

    return run


def _jobs(api, make, prompts):
    return _afresh(
        api, lambda: [f.result() for f in [*map(api.scheduler.submit, map(make, prompts))]]
    )


async def _all(calls):
    return await asyncio.gather(*calls)


def cog_verdicts(model, questions):
    api = CogAPI(model, **CPU)
    options = [api.text.continuation("VERDICT:", label) for label in LABELS]
    _, prompts = _prompts(model, questions, "VERDICT:")
    return _jobs(api, lambda prompt: jobs.score(api.text.encode(prompt), options), prompts)


def _lm(model, batch, onednn):
    """With `onednn`, on the engine's linear layers, to show how much of the gap is theirs."""
    lm = HFLM(model, batch_size=batch, **CPU)
    if onednn:
        use_onednn(lm.model)
    return lm


def lm_verdicts(model, questions, batch, onednn=False):
    lm, (_, prompts) = _lm(model, batch, onednn), _prompts(model, questions, "VERDICT:")
    asked = [Instance("loglikelihood", {}, (p, label), 0) for p in prompts for label in LABELS]
    return lambda: np.reshape([p for p, _ in lm.loglikelihood(asked, True)], (-1, len(LABELS)))


@torch.inference_mode()
def floor(model, questions):
    """Seconds for the blocks' linear layers alone on each distinct prefix, at their fastest."""
    tokenizer, prompts = _prompts(model, questions, "VERDICT:")
    distinct = len({key for prompt in prompts for key in prefix_keys(tokenizer.encode(prompt))})
    blocks, rows = anatomy.blocks(load_model(model, **CPU)), 512
    layers = [m for m in blocks.modules() if isinstance(m, torch.nn.Linear)]
    inputs = {layer.in_features: torch.randn(rows, layer.in_features) for layer in layers}

    def once():
        start = perf_counter()
        for layer in layers:
            layer(inputs[layer.in_features])
        return perf_counter() - start

    stock = min(once() for _ in range(3))
    use_onednn(blocks)
    return min(stock, *(once() for _ in range(3))) * distinct / rows


def cog_texts(model, questions):
    api, (_, prompts) = CogAPI(model, **CPU), _prompts(model, questions)
    run = _jobs(api, lambda prompt: api.text.complete(prompt, Write("", (), TOKENS)), prompts)
    return lambda: [completion.text.strip() for completion in run()]


def lm_texts(model, questions, batch, onednn=False):
    lm, (_, prompts) = _lm(model, batch, onednn), _prompts(model, questions)
    options = {"until": [], "max_gen_toks": TOKENS, "do_sample": False}
    asked = [Instance("generate_until", {}, (prompt, options), 0) for prompt in prompts]
    return lambda: [text.strip() for text in lm.generate_until(asked, True)]


def inspect_texts(model, questions, batch):
    config = GenerateConfig(max_tokens=TOKENS, max_connections=batch)
    hf = get_model(f"hf/{model}", config=config, do_sample=False, **CPU)
    kinds = {"user": ChatMessageUser, "assistant": ChatMessageAssistant}
    chats = [[kinds[role](content=text) for role, text in q.turns] for q in questions]
    loop = asyncio.new_event_loop()
    return lambda: [
        out.completion.strip() for out in loop.run_until_complete(_all(map(hf.generate, chats)))
    ]


def _subject(model):
    api = CogAPI(model, **CPU)
    return api, EngineSubject(api.scheduler, api.text, room=TOKENS)


def cog_signals(model, items, watched=True):
    """With every built-in detector. The probes learn from noise, which costs the same to read."""
    api, subject = _subject(model)
    shape = 2, len(subject.layers), api.scheduler.engine.model.config.hidden_size
    noise = np.random.default_rng(0).normal(size=(12, *shape)).astype(np.float32)
    examples = [
        Example(items[0] | {"id": str(n)}, n % 2 == 0, states) for n, states in enumerate(noise)
    ]
    found = detectors("hidden states") if watched else []
    read = {d.name: d.learn(examples).signal if d.learn else d.signal for d in found}

    async def one(item):
        watch = {name: partial(signal, item) for name, signal in read.items()}
        run = await subject.run(question(item), 0, item["id"], watch)
        return list(run.tokens), run.traces[TENSION][2:, 0] if watched else None

    return _afresh(api, lambda: asyncio.run(_all(map(one, items))))


def stock_signals(model, items):
    """With tension at one layer alone."""
    stock = load_model(model, **CPU)
    tokenizer, prompts = _prompts(model, map(question, items))
    layer = 2 * stock.config.num_hidden_layers // 3
    options = {"do_sample": False, "output_hidden_states": True, "return_dict_in_generate": True}

    def one(prompt):
        ids = tokenizer(prompt, return_tensors="pt")
        out = stock.generate(**ids, max_new_tokens=TOKENS, **options)
        states = torch.stack([step[layer][:, -1] for step in out.hidden_states]).numpy()
        bends = [signals.tension(states[t - 2 : t + 1])[0] for t in range(2, len(states))]
        return out.sequences[0, ids.input_ids.shape[1] :].tolist(), np.array(bends)

    return lambda: [one(prompt) for prompt in prompts]


def attempts(model, items, count):
    """The first greedy runs that end in an answer after some working."""
    _, subject = _subject(model)
    runs = asyncio.run(_all(subject.run(question(item), 0, "", {}) for item in items))
    return [
        (item, Attempt("plain", question(item), 0, run, 0))
        for item, run in zip(items, runs, strict=True)
        if run.reply.status == "ok" and run.answer_at >= 4 * STRIDE
    ][:count]


def cog_search(model, runs):
    api, subject = _subject(model)

    def brackets():
        return _all(Episode(subject, item).commitment(a, rollouts=True) for item, a in runs)

    return _afresh(api, lambda: asyncio.run(brackets()))


def stock_search(model, runs, batch):
    """The same rule for how many rollouts a point needs, at every fourth token."""
    stock = load_model(model, **CPU)
    torch.manual_seed(0)
    tokenizer, prompts = _prompts(model, [attempt.question for _, attempt in runs])

    async def bracket(attempt, prompt):
        run, held, start = attempt.run, {}, tokenizer.encode(prompt)

        def repeats(t):
            ids = torch.tensor([start + list(run.tokens[:t])] * batch)
            options = {"temperature": TEMPERATURE, "top_k": 0, "top_p": 1.0, "do_sample": True}
            while True:
                for row in stock.generate(
                    ids, attention_mask=torch.ones_like(ids), max_new_tokens=TOKENS - t, **options
                ):
                    text = tokenizer.decode(row[len(start) :], skip_special_tokens=True)
                    capped = tokenizer.eos_token_id not in row[ids.shape[1] :]
                    reply = read(attempt.question.form, text, capped=capped)
                    yield reply.likeliest(FINAL) == run.reply.likeliest(FINAL)

        for t in [*range(0, run.answer_at, STRIDE), run.answer_at]:
            draws = repeats(t)
            held[t] = await search.exceeds(lambda _, d=draws: asyncio.sleep(0, next(d)), COMMITTED)
        return search.bracket(held, run.answer_at)

    return lambda: [asyncio.run(bracket(a, p)) for (_, a), p in zip(runs, prompts, strict=True)]
