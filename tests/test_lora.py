"""Training and switching adapters, through the real Phi-3, Mistral and GPT-2 classes."""

import subprocess
import sys
from pathlib import Path

import cuda_check
import pytest
import torch
from fakes import tiny_model
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file
from transformers import AutoConfig

from cogtracks import CogtracksError
from cogtracks.plugins.engine.load import load_model
from cogtracks.plugins.engine.query import Query
from cogtracks.plugins.hidden_state.factorial import frozen, lora, memory

RECIPE = lora.Recipe(epochs=3, batch=3, rank=4, learning_rate=0.02)
SAMPLES = [lora.Sample(list(range(10 * n, 10 * n + 6 + 5 * n)), 1 + n) for n in (1, 2, 3)]
PROMPT = list(range(10, 40))
LINEAR = {
    "phi3": {"qkv_proj": 64, "o_proj": 32, "gate_up_proj": 128, "down_proj": 32},
    "mistral": {"q_proj": 32, "k_proj": 16, "v_proj": 16, "o_proj": 32}
    | {"gate_proj": 64, "up_proj": 64, "down_proj": 32},
}


def weights(folder):
    return load_file(Path(folder, "adapter_model.safetensors"))


@torch.no_grad()
def plain(model):
    return model(torch.tensor([PROMPT])).logits[0, -1].log_softmax(-1)


@pytest.mark.parametrize("family", LINEAR)
def test_every_linear_layer_learns(family):
    losses = lora.train(tiny_model(family), SAMPLES, RECIPE, 0, Path("lora"))
    assert losses[-1] < losses[0] - 0.5
    learned = {key: x for key, x in weights("lora").items() if "lora_B" in key}
    assert len(learned) == 2 * len(LINEAR[family])
    assert {key.split(".")[-3]: len(x) for key, x in learned.items()} == LINEAR[family]
    assert all(x.abs().sum(1).min() > 0 for x in learned.values())


@pytest.mark.parametrize("pass_tokens", [1024, 1])
def test_the_loss_is_on_replies_alone_however_they_are_batched(pass_tokens, monkeypatch):
    monkeypatch.setattr(lora, "PASS_TOKENS", pass_tokens)
    model, each = tiny_model("mistral"), []
    for tokens, start in SAMPLES:
        logprobs = model(torch.tensor([tokens])).logits[0].log_softmax(-1)
        each += [-logprobs[n - 1, tokens[n]].item() for n in range(start, len(tokens))]
    first = lora.train(model, SAMPLES, RECIPE, 0, Path("lora"))[0]
    assert first == pytest.approx(sum(each) / len(each), abs=1e-4)


@pytest.mark.parametrize("family", ["mistral", "gpt2"])
def test_frozen_layers_on_onednn_give_torchs_own_gradients(family):
    model = tiny_model(family).eval().requires_grad_(False)
    states = torch.randn(2, 5, model.config.hidden_size, requires_grad=True)

    def passed():
        logits = model(inputs_embeds=states).logits
        gradient = torch.autograd.grad(logits.square().sum(), states)
        return type(logits.grad_fn).__name__, (logits, gradient)

    with frozen.on_onednn(model):
        through, fast = passed()
    afterwards, stock = passed()
    assert (through == "_ProductBackward") == torch.backends.mkldnn.is_available()
    assert afterwards != "_ProductBackward"
    torch.testing.assert_close(fast, stock, rtol=1e-4, atol=1e-4)


def test_an_adapter_depends_on_its_seed_and_not_on_what_came_before():
    model = tiny_model("phi3")
    for name, seed in (("first", 0), ("other", 1), ("again", 0)):
        lora.train(model, SAMPLES, RECIPE, seed, Path(name), recompute=name == "again")
    torch.testing.assert_close(weights("first"), weights("again"))
    assert not any(torch.equal(x, weights("other")[key]) for key, x in weights("first").items())


@pytest.mark.parametrize("family", [*LINEAR, "gpt2"])
def test_switching_equals_a_fresh_load(family):
    tiny_model(family).save_pretrained("model")
    model, adapters = load_model("model"), {"a/0": Path("a"), "b.1": Path("b")}
    for seed, folder in enumerate(adapters.values()):
        lora.train(model, SAMPLES, RECIPE, seed, folder)
    fresh = {name: plain(load_model("model", adapter=str(f))) for name, f in adapters.items()}
    fresh[None] = plain(load_model("model"))
    assert torch.pdist(torch.stack(list(fresh.values()))).min() > 0.1
    engine = lora.attach(model, adapters, 2**20)
    for name in ("a/0", None, "b.1", "a/0", None):
        lora.switch(engine, name)
        torch.testing.assert_close(
            engine.step([Query(PROMPT)])[0][0], fresh[name], atol=1e-4, rtol=0
        )


@pytest.mark.parametrize(
    ("family", "shape", "options", "message"),
    [
        ("phi3", {}, {}, "does not fit"),
        ("mistral", {"hidden_size": 16}, {}, "does not fit"),
        ("mistral", {"num_hidden_layers": 3}, {}, "does not fit"),
        ("mistral", {}, {"init_lora_weights": "pissa"}, "alters the base model"),
    ],
)
def test_an_unfit_adapter_is_refused(family, shape, options, message):
    config = LoraConfig(target_modules="all-linear", **options)
    get_peft_model(tiny_model(family, **shape), config).save_pretrained("lora")
    with pytest.raises(CogtracksError, match=message):
        lora.attach(tiny_model("mistral"), {"given": Path("lora")})


def test_diverged_training_saves_nothing():
    model = tiny_model("mistral")
    model.lm_head.weight.data[0] = torch.nan
    with pytest.raises(CogtracksError, match="Lower learning_rate"):
        lora.train(model, SAMPLES, RECIPE, 0, Path("lora"))
    assert not Path("lora").exists()


def test_the_memory_of_mistral_7b():
    def need(**options):
        where = torch.bfloat16, torch.device("cuda")
        return memory.estimate(AutoConfig.for_model("mistral"), *where, lora.Recipe(), **options)

    whole, packed = need(), need(four_bit=True, trains=False)
    assert whole.weights == 2 * 7_241_732_096
    assert whole.weights + memory.GB < whole.peak < 24 * memory.GB
    assert packed.weights == pytest.approx(4.45e9, rel=0.01)
    assert packed.training == 0


def test_the_cuda_script_passes_when_tiny_and_needs_no_harness():
    absent = ["inspect_ai", "lm_eval", "datasets", "pydantic", "matplotlib", "sklearn", "scipy"]
    script = Path(__file__).parents[1] / "benchmarks" / "cuda_check.py"
    code = (
        f"import runpy, sys; sys.modules.update(dict.fromkeys({absent})); sys.argv[1:] = ['--tiny']"
        f"; runpy.run_path({str(script)!r}, run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count(" ok ") == 12


def test_the_cuda_script_notices_a_stale_cache(monkeypatch, capsys):
    def stale(engine, name):
        engine.model.enable_adapters()

    monkeypatch.setattr(lora, "switch", stale)
    assert cuda_check.main(["--tiny", "--family", "phi3"]) == 1
    assert "FAILED  Engine against a plain pass, adapter on" in capsys.readouterr().out


def test_four_bits(capsys):
    pytest.importorskip("bitsandbytes")
    assert cuda_check.main(["--tiny", "--four-bit"]) == 0, capsys.readouterr().out
