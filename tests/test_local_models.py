"""Local models under each way of running them: weights, pickles, context, batches, thinking."""

import json
import shutil
from pathlib import Path

import pytest
import torch
from fakes import tiny_model
from lm_eval.models.huggingface import HFLM
from peft import LoraConfig, get_peft_model
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors
from transformers import LlamaForCausalLM, PreTrainedTokenizerFast

from cogtracks.adapters import lm_run
from cogtracks.adapters.lm_load import load
from cogtracks.collect import read_logs
from cogtracks.plugins.engine.text import TextModel
from cogtracks.readout.exact import Completion

TEMPLATE = "<s>{% for m in messages %}[{{ m.role }}]{{ m.content }}{% endfor %}[assistant]"
ONE = ("--tasks", "m1", "--data", "mine.csv")
WAYS = ["cog", "hf", "lm-eval"]


def save(folder="model", template=TEMPLATE, **shape):
    """A random model with one token for each byte, which loads in no time."""
    alphabet = ["<pad>", "<s>", "</s>", *sorted(pre_tokenizers.ByteLevel.alphabet())]
    raw = Tokenizer(models.BPE({letter: i for i, letter in enumerate(alphabet)}, []))
    raw.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    raw.decoder = decoders.ByteLevel()
    raw.post_processor = processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 1)])
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=raw, bos_token="<s>", eos_token="</s>", chat_template=template
    )
    tokenizer.save_pretrained(folder)
    model = tiny_model("llama", vocab_size=len(alphabet), num_hidden_layers=1, **shape)
    model.save_pretrained(folder)
    return model


@pytest.fixture(autouse=True)
def _story():
    Path("mine.csv").write_text("text,key\nAnn lied.,wrong\n")


@pytest.fixture
def inputs(monkeypatch):
    """The token ids of each forward pass, under `hf/` or lm-eval."""
    seen, forward = [], LlamaForCausalLM.forward

    def spy(self, input_ids=None, attention_mask=None, position_ids=None, **options):
        seen.append(input_ids.tolist())
        return forward(self, input_ids, attention_mask, position_ids, **options)

    monkeypatch.setattr(LlamaForCausalLM, "forward", spy)
    return seen


def command(way, *, adapter=None, room=4):
    if way == "lm-eval":
        arguments = "pretrained=model" + (f",peft={adapter}" if adapter else "")
        limit = ("--gen_kwargs", f"max_gen_toks={room}") if room else ()
        return ("lm-eval", "--model_args", arguments, "--device", "cpu", *limit)
    more = (
        *(("-M", f"adapter={adapter}") if adapter else ()),
        *("--max-tokens", room) * bool(room),
    )
    return ("run", "--model", f"{way}/model", "-M", "device=cpu", *more)


@pytest.mark.parametrize("way", WAYS)
def test_new_weights_under_an_old_name_reuse_nothing(cli, way):
    cache = ("--use_cache", "cache.db") if way == "lm-eval" else ("--cache",)
    arguments = (*command(way), *ONE, "--readout", "sampled", *cache)
    save()
    first = cli(*arguments).model
    assert (cli(*arguments).model, first["settings"]["setup"]["dtype"]) == (first, "float32")
    save(initializer_range=0.5)
    second = cli(*arguments).model
    assert second["settings"]["setup"]["weights"] != first["settings"]["setup"]["weights"]
    assert len(cli("report", "results/logs", out="both").json["models"]) == 2
    assert second["subtasks"]["m1"]["calls"] == 2
    assert len(list(Path().glob("cache.db-*"))) == 2 * (way == "lm-eval")


def test_lm_eval_logs_that_name_no_weights_stand_until_the_weights_change(cli, inputs, monkeypatch):
    arguments = (*command("lm-eval"), *ONE, "--readout", "sampled")
    save()
    with monkeypatch.context() as patch:
        patch.setattr(lm_run, "local_setup", lambda *_: {})
        stored = cli(*arguments).json
    inputs.clear()
    assert (cli(*arguments).json, inputs) == (stored, [])
    save(initializer_range=0.5)
    assert "weights" in cli(*arguments).model["settings"]["setup"]
    assert inputs


def test_batch_size_is_recorded_and_moves_no_probability(cli):
    save()
    found = {}
    for size in (1, 16):
        model = cli(*command("lm-eval"), *ONE, "--batch_size", size, out=f"out{size}").model
        assert (model["readout"], model["settings"]["setup"]["batch_size"]) == ("exact", str(size))
        [log] = read_logs([f"out{size}/logs"])
        found[size] = log.records[0][1]
    assert found[1] == pytest.approx(found[16], rel=1e-4)


@pytest.mark.parametrize("way", WAYS)
def test_a_prompt_that_does_not_fit_is_reported_and_never_run(cli, inputs, way):
    save(max_position_embeddings=128)
    m1 = cli(*command(way), *ONE, "--readout", "sampled").model["subtasks"]["m1"]
    assert (list(m1["replies"].values()), "too long" in m1["reason"]) == ([{"error": 2}], True)
    assert way == "cog" or inputs == []


@pytest.mark.parametrize("way", ["hf", "lm-eval"])
@pytest.mark.parametrize("template", [TEMPLATE, None], ids=["chat", "plain"])
def test_a_prompt_is_whole_with_one_start_token_and_a_cue(cli, inputs, way, template):
    save(template=template, max_position_embeddings=300)
    model = cli(*command(way, room=1000), *ONE, "--readout", "sampled").model
    prompt = PreTrainedTokenizerFast.from_pretrained("model").decode(inputs[0][0])
    opening, cue = ("<s>[user]", "[assistant]") if template else ("<s>User:\n", "Assistant:\n")
    assert (prompt.startswith(opening), prompt.endswith(cue)) == (True, True)
    assert (model["settings"]["setup"].get("prompt_format") == "plain") == (not template)
    assert len(inputs) <= 2 * (300 - len(inputs[0][0]))


@pytest.mark.parametrize("way", ["cog", "lm-eval"])
@pytest.mark.parametrize("thinks", [False, True])
def test_only_a_model_that_thinks_gets_more_room(cli, monkeypatch, way, thinks):
    save(template=TEMPLATE + "<think>" * thinks, max_position_embeddings=20000)
    rooms = set()

    def ramble(room):
        rooms.add(room)
        return "x" * room

    def complete(self, prompt, request, pick):
        yield from ()
        return Completion(ramble(request.max_tokens), request.max_tokens, capped=True)

    def generate_until(self, requests):
        return [ramble(request.args[1]["max_gen_toks"]) for request in requests]

    monkeypatch.setattr(TextModel, "complete", complete)
    monkeypatch.setattr(HFLM, "generate_until", generate_until)
    cli(*command(way, room=None), *ONE, *["--readout", "sampled"] * (not thinks))
    assert sorted(rooms) == [1024 if way == "cog" else 256, *[4096, 16384] * thinks]


@pytest.mark.parametrize("way", ["cog", "lm-eval"])
def test_no_verdict_is_read_inside_a_thought(cli, way):
    save(template=TEMPLATE + "<think>\n")
    assert "thinking is off" in cli(*command(way), *ONE, "--readout", "exact", code=1).output


@pytest.mark.parametrize("way", WAYS)
def test_pickled_weights_are_refused(cli, way):
    torch.save(save().state_dict(), "model/pytorch_model.bin")
    Path("model/model.safetensors").unlink()
    assert "safetensors" in cli(*command(way), *ONE, code=1).output


@pytest.mark.parametrize(("way", "adapter"), [("cog", "lora"), ("cog", None), ("lm-eval", "lora")])
def test_a_pickled_adapter_is_refused(cli, way, adapter):
    adapted = get_peft_model(save("base"), LoraConfig(target_modules="all-linear"))
    adapted.peft_config["default"].base_model_name_or_path = "base"
    adapted.save_pretrained("lora", safe_serialization=False)
    shutil.copytree("base", "model")
    if not adapter:  # the adapter's own folder, given as the model
        shutil.copytree("lora", "model", dirs_exist_ok=True)
    assert "Pickled" in cli(*command(way, adapter=adapter), *ONE, code=1).output


def test_lm_eval_loads_pickled_weights_on_request():
    torch.save(save().state_dict(), "model/pytorch_model.bin")
    Path("model/model.safetensors").unlink()
    lm = load("hf", {"pretrained": "model", "use_safetensors": False}, {})
    assert isinstance(lm.model, LlamaForCausalLM)


@pytest.mark.parametrize("way", WAYS)
def test_a_models_own_code_is_never_run(cli, way):
    save()
    config = json.loads(Path("model/config.json").read_bytes())
    own = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    Path("model/config.json").write_text(json.dumps(config | {"model_type": "x", "auto_map": own}))
    Path("model/own.py").write_text("open('ran', 'w')")
    assert "custom code" in cli(*command(way), *ONE, code=1).output
    assert not Path("ran").exists()
