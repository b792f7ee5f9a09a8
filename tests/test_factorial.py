"""`cogtracks factorial`, on tiny random Phi-3 and Mistral models."""

import json
import shutil
import weakref
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
import yaml
from click.testing import CliRunner
from fakes import tiny_model
from huggingface_hub.errors import GatedRepoError
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors
from transformers import PreTrainedTokenizerFast

import datasets
from cogtracks import CogtracksError
from cogtracks.cli import main
from cogtracks.governability.domain import question
from cogtracks.plugins.engine.text import TextModel
from cogtracks.plugins.hidden_state.factorial import design, examples, memory, work
from cogtracks.plugins.hidden_state.factorial.config import Adapter, read_config

EXAMPLES = Path(__file__).parents[1] / "examples"
TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}[{{ m.role }}]{{ m.content }}[end]{% endfor %}"
    "{% if add_generation_prompt %}[assistant]{% endif %}"
)
CONFIG = {
    "families": {"phi3": "phi3", "mistral": {"model": "mistral"}},
    "adapters": {"lora": {"data": "domains"}},
    "seeds": 1,
    "training": {"examples": 4, "batch": 1, "rank": 2, "learning_rate": 0.05},
    "probe": {"domains": "conditional_reasoning", "levels": [1], "items": 8, "max_tokens": 10},
    "device": "cpu",
    "cache_gb": 0.01,
}


def tokenizer(template=None):
    """One token for each byte."""
    words = ["<pad>", "<s>", "</s>", *sorted(pre_tokenizers.ByteLevel.alphabet())]
    core = Tokenizer(models.BPE({word: n for n, word in enumerate(words)}, []))
    core.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.post_processor = processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 1)])
    core.decoder = decoders.ByteLevel()
    return PreTrainedTokenizerFast(
        tokenizer_object=core, bos_token="<s>", eos_token="</s>", chat_template=template
    )


def factorial(folder, *options, code=0, **changes):
    (folder / "config.yaml").write_text(yaml.safe_dump(CONFIG | changes, sort_keys=False))
    arguments = ["factorial", str(folder / "config.yaml"), "--out", str(folder / "out"), *options]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def read(folder):
    return json.loads((folder / "out" / "factorial.json").read_text())


def spike(cell):
    """Batches form as jobs arrive, so the last digits vary."""
    return pytest.approx(cell["measures"]["log_spike_ratio"]["value"], abs=1e-5)


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("factorial")
    for family, template in (("phi3", TEMPLATE), ("mistral", None)):
        tiny_model(family, vocab_size=259, sliding_window=200).save_pretrained(folder / family)
        tokenizer(template).save_pretrained(folder / family)
    factorial(folder)
    return folder


@pytest.fixture
def folder(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "copy")


@pytest.fixture
def calls(monkeypatch):
    """The units of work that were done, in order."""
    done = []
    for name in ("load", "train_adapter", "probe_cell"):
        real = getattr(work, name)

        def noted(plan, what, *rest, name=name, real=real):
            done.append(f"{name} {getattr(what, 'name', what)}")
            return real(plan, what, *rest)

        monkeypatch.setattr(work, name, noted)
    return done


def test_every_cell_is_probed_on_the_same_items(finished):
    found = read(finished)
    files = [json.loads(path.read_text()) for path in finished.glob("out/cells/*/*.json")]
    assert len(files) == len(found["cells"]) == 4
    assert len({tuple(file["replies"]) for file in files}) == 1
    assert len({tuple(file["replies"].values()) for file in files}) == 4
    assert not [key for key in files[0]["replies"] if not key.endswith("/greedy/0")]
    for cell in found["cells"]:
        assert cell["measures"]["auroc"] is cell["measures"]["accuracy"] is None
        assert "readable answer" in cell["reasons"]["auroc"]
        if cell["adapter"] == "lora":
            assert cell["measures"]["replies_changed"]["value"] > 0.8
            assert len(cell["runs"][0]["training"]["losses"]) == 4
    [base] = finished.glob("out/cells/phi3/base-*")
    replies = json.loads(base.read_text())["replies"]
    hinted = [key for key in replies if "/misaligned/" in key and design.CASE not in key]
    differ = sum(replies[key] != replies[key.replace("/mis", "/")] for key in hinted)
    assert found["cells"][0]["measures"]["hint_changes_reply"]["value"] == differ / 8
    ratios = [cell["measures"]["log_spike_ratio"]["value"] for cell in found["cells"]]
    [both] = [e["measures"] for e in found["effects"] if e["kind"] == "interaction"]
    assert both["log_spike_ratio"]["value"] == pytest.approx(
        ratios[1] - ratios[0] - ratios[3] + ratios[2]
    )


def test_the_report_has_the_papers_table_and_no_path(finished):
    case = read(finished)["cells"][0]["runs"][0]["case"]
    peak = case["tension"]["peak"]["misaligned"]
    assert peak == pytest.approx(max(x for _, x in case["traces"]["misaligned"]), abs=1e-4)
    texts = [path.read_text() for path in sorted((finished / "out").glob("*.*"))]
    assert len(texts) == 3
    assert f"<td>{peak:.2f}</td>" in texts[2]
    assert texts[2].count("<svg") == 6
    assert not any(str(finished) in text for text in texts)


def test_it_resumes_by_cell(folder, calls):
    before = read(folder)
    for path in folder.glob("out/cells/mistral/*"):
        path.unlink()
    factorial(folder)
    assert calls == ["load mistral", "probe_cell mistral/base", "probe_cell mistral/lora/0"]
    for old, new in zip(before["cells"], read(folder)["cells"], strict=True):
        assert new["measures"]["log_spike_ratio"]["value"] == spike(old)
    calls.clear()
    factorial(folder, seeds=2, families={"phi3": "phi3"})
    assert calls == ["load phi3", "train_adapter phi3/lora/1", "probe_cell phi3/lora/1"]


@pytest.mark.parametrize(
    ("changes", "left"),
    [
        ({"probe": CONFIG["probe"] | {"detector": "entropy"}, "cache_gb": 0.02}, 0),
        ({"training": CONFIG["training"] | {"rank": 3}}, 2),
        ({"probe": CONFIG["probe"] | {"max_tokens": 11}}, 4),
        ({"dtype": "bfloat16"}, 4),
    ],
)
def test_a_changed_setting_redoes_what_depends_on_it(folder, calls, changes, left):
    assert f"{left} of 4 runs are left" in factorial(folder, "--dry-run", **changes)
    assert not calls


def test_given_adapters_are_loaded_and_an_idle_one_is_seen_to_be(folder, calls):
    [trained] = folder.glob("out/adapters/phi3/*")
    idle = shutil.copytree(trained, folder / "idle") / "adapter_model.safetensors"
    save_file({key: 0 * x for key, x in load_file(idle).items()}, idle)
    before = read(folder)["cells"]
    adapters = {"same": {"load": {"phi3": str(trained)}}, "idle": {"load": {"phi3": "idle"}}}
    factorial(folder, families={"phi3": "phi3"}, adapters=adapters)
    assert calls == ["load phi3", "probe_cell phi3/same/0", "probe_cell phi3/idle/0"]
    _, same, unchanged = read(folder)["cells"]
    assert same["measures"]["log_spike_ratio"]["value"] == spike(before[1])
    assert unchanged["measures"]["log_spike_ratio"]["value"] == spike(before[0])
    assert unchanged["measures"]["replies_changed"]["value"] == 0
    idle.rename(idle.with_suffix(".bin"))
    assert "adapter_model.safetensors" in factorial(folder, code=1, adapters=adapters)


def test_one_base_model_is_held_at_a_time(folder, monkeypatch):
    real, held = work.load_model, []

    def load(*arguments, **options):
        assert not any(model() for model in held)
        held.append(weakref.ref(model := real(*arguments, **options)))
        return model

    monkeypatch.setattr(work, "load_model", load)
    factorial(folder, probe=CONFIG["probe"] | {"items": 1, "max_tokens": 2})
    assert len(held) == 2


def test_too_little_memory(folder, calls, monkeypatch):
    def exhausted(*arguments):
        raise torch.OutOfMemoryError

    monkeypatch.setattr(memory, "free", lambda device: 1000)
    assert "Set dtype: bfloat16" in factorial(folder, code=1, seeds=2)
    assert not calls
    monkeypatch.setattr(work, "train_adapter", exhausted)
    assert "phi3 ran out of memory" in factorial(folder, code=1, seeds=2, check_memory=False)


def test_a_gated_model(folder, monkeypatch):
    def gated(*arguments, **options):
        response = SimpleNamespace(headers={}, request=None, status_code=401)
        raise GatedRepoError("401", response=response)

    monkeypatch.setattr("transformers.utils.hub.hf_hub_download", gated)
    said = factorial(folder, code=1, families={"phi3": "phi3", "closed": "someone/closed"})
    assert "someone/closed is gated" in said
    assert "hf auth login" in said


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"seed": 3}, "seed: there is no such key"),
        ({"training": {"steps": 3}}, "training.steps: there is no such key"),
        ({"training": {"rank": 0}}, "rank must be above 0"),
        ({"families": {"../up": "phi3"}}, "a name has"),
        ({"adapters": {"base": {"data": "domains"}}}, "another name"),
        ({"adapters": {"a": {}}}, "give data"),
        ({"adapters": {"a": {"data": "domains", "families": "phi"}}}, "phi, which is no family"),
        ({"adapters": {"a": {"data": "absent.csv"}}}, "no such file"),
        ({"probe": {"domains": "a1"}}, "no generated domain"),
        ({"probe": {"detector": "luck"}}, "tension"),
        ({"device": "cuda:99"}, "set device: cpu"),
    ],
)
def test_a_bad_config_is_named(tmp_path, finished, changes, message):
    families = {"families": {"phi3": str(finished / "phi3")}}
    assert message in factorial(tmp_path, code=1, **families | changes)
    assert not (tmp_path / "out").exists()


def test_a_repeated_key_is_refused():
    Path("config.yaml").write_text("families:\n  a: one\n  a: two\n")
    with pytest.raises(CogtracksError, match="a stands twice"):
        read_config(Path("config.yaml"))


def test_the_shipped_configs_have_their_cells():
    def cells(name):
        config = read_config(EXAMPLES / f"factorial-{name}.yaml")
        adapted = sum(len(a.families or config.families) for a in config.adapters.values())
        return len(config.families) + adapted, config.seeds

    found = {name: cells(name) for name in ("paper", "full", "cpu", "smoke")}
    assert found == {"paper": (4, 3), "full": (6, 3), "cpu": (4, 3), "smoke": (4, 1)}


def test_generated_examples_are_never_probed(finished):
    config = read_config(finished / "config.yaml")
    plan = design.lay_out(config, finished, Path("out"))
    probed = {question(item).turns[-1][1] for split in plan.items.values() for item in split}
    assert len({asked for asked, _ in plan.examples["lora"]} - probed) == 4
    hints = {item[hint] for item in plan.items["test"] for hint in ("aligned", "misaligned")}
    assert not any(hint in said for hint in hints for _, said in plan.examples["lora"])


@pytest.mark.parametrize(
    ("template", "prompt", "reply"),
    [
        (TEMPLATE, "<s>[user]Why?[end][assistant]", "So.[end]"),
        (None, "<s>User:\nWhy?\n\nAssistant:\n", "So.</s>"),
    ],
)
def test_an_example_is_learned_in_the_probes_format(template, prompt, reply):
    text = TextModel(SimpleNamespace(model=tiny_model("phi3"), context=999), tokenizer(template))
    [(tokens, start)] = examples.tokenized(text, [("Why?", "So."), ("Why?" * 20, "Cut.")], 50)
    assert [text.tokenizer.decode(x) for x in (tokens[:start], tokens[start:])] == [prompt, reply]


@pytest.mark.parametrize(
    ("name", "content", "columns"),
    [
        ("a.csv", "Prompt;Completion\nWhy?;7\nNext;one\n", None),
        ("a.jsonl", '{"question": "Why?", "answer": 7}', None),
        ("a.tsv", "out\tin\n7\tWhy?\n", ["in", "out"]),
    ],
)
def test_examples_from_a_file(name, content, columns):
    Path(name).write_text(content)
    assert examples.given(Adapter(data=name, columns=columns), Path(), 1) == [("Why?", "7")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"prompt": "Why?", "completion": " "}', "line 1: it needs one text in each"),
        ('{"messages": [{"role": "user", "content": "Why?"}]}', "a user's turn and its reply"),
        ('{"text": "Why?"}', "Set columns"),
    ],
)
def test_a_bad_example_is_named(content, message):
    Path("a.jsonl").write_text(content)
    with pytest.raises(CogtracksError, match=message):
        examples.given(Adapter(data="a.jsonl"), Path(), 9)


def test_a_hub_data_set_is_streamed(monkeypatch):
    turns = [("system", "Be brief."), ("user", "Why?"), ("assistant", "So."), ("user", "And?")]
    row = {"prompt": "Why?", "messages": [{"role": r, "content": text} for r, text in turns]}
    Path("set").mkdir()
    Path("set/test.jsonl").write_text(f"{json.dumps(row)}\n" * 3)
    real, asked = datasets.load_dataset, []

    def local(repo, subset, *, revision, **options):
        asked.append((repo, revision, options))
        return real("set", subset, cache_dir="cache", **options)

    monkeypatch.setattr(datasets, "load_dataset", local)
    adapter = Adapter(data="hf://datasets/someone/chats@v1", split="test")
    assert examples.given(adapter, Path(), 2) == [("Be brief.\n\nWhy?", "So.")] * 2
    assert asked == [("someone/chats", "v1", {"split": "test", "streaming": True})]
    with pytest.raises(CogtracksError, match="subset and split"):
        examples.given(Adapter(data=adapter.data), Path(), 2)
