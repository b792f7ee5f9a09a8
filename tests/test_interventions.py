import asyncio
import pickle
from copy import deepcopy
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import torch
from fakes import tiny_model
from inspect_ai.model import get_model
from lens_fixtures import one_tokenizer  # noqa: F401

from cogtracks import CogtracksError
from cogtracks.plugins.engine import provider
from cogtracks.plugins.engine.intervene import Ablation, Steering, intervening
from cogtracks.plugins.engine.load import load_model, start
from cogtracks.plugins.engine.query import Query

TOKENS = list(range(20, 50))
DIRECTION = np.random.default_rng(0).standard_normal(32).astype(np.float32)


def logprobs(engine):
    return engine.step([Query(TOKENS)])[0][0]


@torch.no_grad()
def plain(model):
    return model(torch.tensor([TOKENS])).logits[0, -1].log_softmax(-1)


@pytest.mark.parametrize("family", ["phi3", "mistral", "gpt2"])
def test_steering_at_strength_0_changes_nothing(family):
    engine = start(tiny_model(family))
    before = logprobs(engine)
    with intervening(engine, Steering(DIRECTION, 1, 0)):
        assert torch.equal(logprobs(engine), before)


def test_steering_is_a_bias_on_its_block_and_shares_no_cached_prefix():
    model = tiny_model("llama", mlp_bias=True)
    biased, engine = deepcopy(model), start(model)
    biased.model.layers[0].mlp.down_proj.bias.data += 2 * torch.tensor(DIRECTION)
    before = logprobs(engine)
    with intervening(engine, Steering(DIRECTION, 1, 2)):
        assert torch.allclose(logprobs(engine), plain(biased), atol=1e-4)
    assert torch.allclose(logprobs(engine), before, atol=1e-5)
    assert not torch.allclose(before, plain(biased), atol=0.1)


@pytest.mark.parametrize("family", ["phi3", "mistral"])
def test_ablation_zeroes_one_query_head_of_a_group(family):
    model = tiny_model(family)
    cut, engine = deepcopy(model), start(model)
    cut.model.layers[0].self_attn.o_proj.weight.data[:, 24:32] = 0
    cut.model.layers[1].self_attn.o_proj.weight.data[:, 0:8] = 0
    before = logprobs(engine)
    with intervening(engine, Ablation.read("L0H3, l1h0")):
        assert torch.allclose(logprobs(engine), plain(cut), atol=1e-4)
    assert not torch.allclose(before, plain(cut), atol=0.1)


def test_the_setup_holds_an_intervention_by_its_content(tiny_folder):
    def load(**options):
        return get_model(f"cog/{tiny_folder}", memoize=False, **options)

    np.savez("a.npz", direction=DIRECTION, layer=1)
    np.savez("b.npz", direction=[-DIRECTION, DIRECTION, -DIRECTION])
    np.savez("c.npz", direction=-DIRECTION, layer=1)
    first = load(steer="a.npz", ablate="L1H0,L0H3")
    same = load(steer="b.npz", steer_layer=1, steer_strength=1.0, ablate=["L0H3", "L1H0"])
    assert first.api.setup == same.api.setup
    assert "npz" not in str(first.api.setup)
    changes = [
        {},
        {"steer": "c.npz"},
        {"steer_layer": 2},
        {"steer_strength": 3},
        {"ablate": "L0H0"},
    ]
    models = [load(), *(load(**{"steer": "a.npz"} | change) for change in changes)]
    assert len({str(model.api.setup) for model in models}) == len(models)
    said = [asyncio.run(m.generate("Hi", config={"max_tokens": 4})).completion for m in models[:3]]
    assert len(set(said)) == 3


def test_four_bits_are_passed_on_and_recorded_only_when_used(tiny_folder, monkeypatch):
    asked = []

    def load(name, four_bit, **options):
        asked.append(four_bit)
        return load_model(name, **options)

    monkeypatch.setattr(provider, "load_model", load)
    whole, packed = (provider.CogAPI(str(tiny_folder), four_bit=on).setup for on in (False, True))
    assert asked == [False, True]
    assert packed.items() ^ whole.items() == {("load_in_4bit", True)}


@pytest.mark.skipif(bool(find_spec("bitsandbytes")), reason="bitsandbytes is installed")
def test_four_bits_name_the_package_that_they_need(tiny_folder):
    with pytest.raises(CogtracksError, match="bitsandbytes"):
        provider.CogAPI(str(tiny_folder), four_bit=True)


def test_a_steered_run_is_not_resumed_from_a_plain_one(tiny_folder, cli):
    np.savez("a.npz", direction=DIRECTION, layer=1)
    run = ("run", "--model", f"cog/{tiny_folder}", "--tasks", "l3", "--limit", 1)
    usual, steered = cli(*run).model, cli(*run, "-M", "steer=a.npz").model
    assert steered["settings"]["setup"]["steer_layer"] == 1
    assert steered["subtasks"]["l3"]["mass"] != usual["subtasks"]["l3"]["mass"]
    assert len(list(Path("results/logs").iterdir())) == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"steer_strength": 2}, "need a direction"),
        ({"steer": "missing.npz"}, "No such file"),
        ({"steer": "pickled.npz"}, "npz file"),
        ({"steer": "objects.npz"}, "npz file"),
        ({"steer": "bare.npz"}, "steer_layer"),
        ({"steer": "bare.npz", "steer_layer": 3}, "1 to 2"),
        ({"steer": "bare.npz", "steer_layer": 1, "steer_strength": "much"}, "a number"),
        ({"steer": "narrow.npz"}, "32 finite numbers"),
        ({"steer": "nan.npz"}, "32 finite numbers"),
        ({"four_bit": "no"}, "true or false"),
        ({"ablate": 1.1}, "L12H3"),
        ({"ablate": "L0H4"}, "L0H0 to L1H3"),
    ],
)
def test_a_bad_option_is_named(tiny_folder, options, message):
    Path("pickled.npz").write_bytes(pickle.dumps({"direction": DIRECTION}))
    np.savez("objects.npz", direction=np.array([{}]), layer=1)
    np.savez("bare.npz", direction=DIRECTION)
    np.savez("narrow.npz", direction=DIRECTION[:8], layer=1)
    np.savez("nan.npz", direction=DIRECTION * np.nan, layer=1)
    with pytest.raises(CogtracksError, match=message):
        get_model(f"cog/{tiny_folder}", memoize=False, **options)
