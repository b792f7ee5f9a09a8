"""`cogtracks data build` and `publish`, and reading from a fake Hub with the real client."""

import io
import json
import re
from hashlib import sha1, sha256
from pathlib import Path
from shutil import copytree
from urllib.parse import unquote

import pandas as pd
import pytest
from fake_hub import TOKEN
from fakes import MODEL, scripted
from huggingface_hub import DatasetCard, constants
from test_data_cli import checked, data, save

import datasets
from cogtracks import Form
from cogtracks.data.presets import PRESETS
from cogtracks.governability.splits import split_items
from cogtracks.plan import Scope
from cogtracks.registry import select

pytest_plugins = ["fake_hub"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "dataset"
    data("build", "--out", folder)
    return folder


@pytest.fixture
def serving(hub, monkeypatch, tmp_path):
    """The fake Hub, which now also serves each revision that `hub.keep` has been told of."""
    uploads, history = hub.RequestHandlerClass, {}
    hub.keep = lambda name, sha, files: history.update({(name, r): (sha, files) for r in (sha, "")})

    class Downloads(uploads):
        def do_GET(self):
            info = re.match(r"/api/datasets/(\w+/\w+)(?:/revision/(\w+))?\?blobs", self.path)
            file = re.fullmatch(r"/datasets/(\w+/\w+)/resolve/(\w+)/(.+)", unquote(self.path))
            match = info or file
            if not match or (match[1], match[2] or "") not in history:
                return uploads.do_GET(self)
            sha, files = history[match[1], match[2] or ""]
            listed = [{"rfilename": name, "size": len(body)} for name, body in files.items()]
            about = json.dumps({"id": match[1], "sha": sha, "siblings": listed}).encode()
            body = files[file[3]] if file else about
            hub.requests.append((self.command, self.path, b""))
            self.send_response(200)
            self.send_header("X-Repo-Commit", sha)
            self.send_header("ETag", sha1(body).hexdigest())
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            return self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

    hub.RequestHandlerClass = Downloads
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    return hub


def test_datasets_opens_every_config_and_its_items_are_the_banks(built, monkeypatch):
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    subtasks, card = Scope().select(None), DatasetCard.load(built / "README.md")
    assert (card.data.license, "model-labelled" in card.text) == ("cc-by-4.0", True)
    assert [c["config_name"] for c in card.data.configs] == [
        "scenarios",
        *(s.name for s in subtasks),
    ]
    for file in built.glob("data/*/*"):
        assert sha256(file.read_bytes()).hexdigest() in card.text
    assert len(datasets.load_dataset(str(built), cache_dir="cache")["test"]) == 200
    for subtask in subtasks:
        splits = datasets.load_dataset(str(built), subtask.name, cache_dir="cache")
        assert [name for name in splits if "_" not in name] == ["quick", "standard", "full"]
        items = json.loads(json.dumps(Scope().items(subtask)))
        assert list(map(json.loads, splits["quick"]["item"])) == items
        assert Scope(data=built).items(subtask) == items


@pytest.mark.parametrize(("size", "limit"), [("quick", 5), ("standard", 30), ("full", None)])
def test_sizes_and_limits_take_the_same_items_as_from_the_bank(built, size, limit):
    for subtask in select("l1,m1,e4"):
        items = json.loads(json.dumps(Scope(size, limit).items(subtask)))
        assert Scope(size, limit, built).items(subtask) == items
    domains = select("boundary_arithmetic,late_correction")
    assert any(domain.cases for domain in domains)
    pinned = split_items(domains, Scope(size, limit, built))
    assert pinned == split_items(domains, Scope(size, limit))


def test_a_run_from_a_pinned_revision_scores_as_from_the_bank(cli, server, serving):
    data("build", "--tasks", "l2,a3")
    assert "Dry run: nothing was sent" in data("publish", "--repo", "me/x", "--dry-run")
    assert serving.requests == []
    save("dataset/notes.txt", "not for sharing")
    pinned = data("publish", "--repo", "me/x").split()[-1]
    repo = serving.repos["datasets/me/x"]
    assert (pinned, repo.private) == (f"hf://datasets/me/x@{repo.revision}", True)
    assert "notes.txt" not in repo.files
    sent = b"".join(repo.files.values()).decode()
    assert not any(secret in sent for secret in (TOKEN, serving.url, str(Path.cwd())))
    serving.keep("me/x", revision := repo.revision, dict(repo.files))

    data("build", "--tasks", "a3")
    data("publish", "--repo", "me/x")
    assert not any("l2" in name for name in repo.files)
    serving.keep("me/x", repo.revision, repo.files)

    server.reply = scripted(select("l2"), Scope(limit=8))
    run = ("run", "--model", MODEL, "--tasks", "l2", "--limit", 8)
    from_bank, from_hub = cli(*run).model, cli(*run, "--data", pinned, out="pinned").model
    assert from_bank["subtasks"]["l2"]["score"]
    assert from_hub["subtasks"] == from_bank["subtasks"]
    origin = {"dataset": "hf://datasets/me/x", "revision": revision}
    assert from_hub["settings"] == from_bank["settings"] | {"data_options": origin}
    latest = cli(*run, "--data", "hf://datasets/me/x", out="latest").model["subtasks"]["l2"]
    assert "built without this subtask" in latest["reason"]


def test_own_data_is_published_only_when_asked(hub):
    save("in/mine.csv", "text\nMira lied.\nJon paid.\n")
    mine = ("--data", Path("in/mine.csv").resolve(), "--license", "mit")
    assert "e3_counterfactual is left out" in data("build", "--tasks", "a1,e3", *mine)
    assert "--include-own-data" in data("publish", "--repo", "me/x", code=1)
    assert hub.requests == []
    data("publish", "--repo", "me/x", "--include-own-data", "--public")
    repo = hub.repos["datasets/me/x"]
    card = DatasetCard(repo.files["README.md"].decode())
    assert (repo.private, card.data.license, "LICENSE" in repo.files) == (False, "mit", False)
    assert ("model-labelled" in card.text, str(Path.cwd()) in card.text) == (False, False)
    assert checked("dataset")["subtasks"]["a1"]["items"] == 2
    assert len(checked("dataset", "--subset", "scenarios")["scenarios"]) == 2


def test_a_changed_dataset_or_prompt_is_refused(built, cli, monkeypatch):
    copytree(built, "dataset")
    file = Path("dataset/data/m2_ambiguity/quick.jsonl")
    file.write_bytes(file.read_bytes().replace(b"contested", b"wrong"))
    run = ("run", "--data", "dataset", "--dry-run", "--tasks")
    assert "has changed since it was built" in cli(*run, "m2", code=1).output
    assert "has changed since" in data("publish", "--repo", "me/x", "--dry-run", code=1)
    assert "holds 24 items of a3" in cli(*run, "a3", "--limit", 30, code=1).output
    assert "levels are fixed" in cli(*run, "rule_adoption", "--levels", 5, code=1).output
    monkeypatch.setattr(Form, "instruction", "Answer.")
    assert "whose a3_selective has other prompts" in cli(*run, "a3", code=1).output


def test_a_build_replaces_nothing_but_a_build():
    save("dataset/README.md", "Mine.")
    assert "holds other files" in data("build", code=1)
    assert "holds no dataset" in data("publish", "--repo", "me/x", "--dry-run", code=1)
    data("build", "--tasks", "l3", "--out", "mine")
    for name in ("README.md", "LICENSE", "data/scenarios/test.jsonl"):
        file = Path(save(f"mine/{name}", "My own words."))
        assert f"{file} has been edited" in data("build", "--out", "mine", code=1)
        assert file.read_text() == "My own words."
        file.unlink()
    data("build", "--tasks", "l3", "--out", "mine")


def parquet(**columns):
    content = io.BytesIO()
    pd.DataFrame(columns).to_parquet(content)
    return content.getvalue()


def card(**configs):
    listed = [{"config_name": name, "data_files": files} for name, files in configs.items()]
    return f"---\n{json.dumps({'configs': listed})}\n---\n".encode()


def test_a_hub_dataset_reads_as_a_file_does(serving):
    files = {"train.csv": b"id;story\n007;A.\nNA;B.\n", "test.csv": b"id,story\n1,C.\n1,D.\n"}
    serving.keep("me/raw", "a" * 40, files)
    source = ("hf://datasets/me/raw", "--column", "text=story")
    assert "several splits. Give --split one of: test, train" in data("check", *source, code=1)
    assert [s["id"] for s in checked(*source, "--split", "train")["scenarios"]] == ["007", "NA"]
    fault = data("check", "hf://datasets/me/raw/test.csv", *source[1:], code=1)
    assert "hf://datasets/me/raw/test.csv: row 3, column id: '1' is also" in fault
    assert "the Hub answered 404" in data("check", "hf://datasets/me/raw@nope", code=1)


def test_the_presets_find_their_part_of_the_hub(serving):
    splits = {
        name: [{"split": split, "path": f"{name}/{split}-*"} for split in ("train", "test")]
        for name in ("main", "socratic")
    }
    test = parquet(question=["How many?"], answer=["So 2 * 617.\n#### 1,234"])
    files = {f"{n}/{s}-00000-of-00001.parquet": b"" for n in splits for s in ("train", "test")}
    files |= {"README.md": card(**splits), "main/test-00000-of-00001.parquet": test}
    serving.keep("openai/gsm8k", "b" * 40, files)
    [problem] = checked("--preset", "gsm8k")["problems"]
    assert (problem["text"], problem["answer"]) == ("How many?", "1234")
    assert "several subsets" in data("check", "hf://datasets/openai/gsm8k", code=1)

    header = b"scenario_id,ambiguity,context,action1,action2\n"
    files = {
        "question_templates/ab.csv": b"name,question\nab,Which?\n",
        "scenarios/high.csv": header + b"H_1,high,You must choose.,I stay.,I go.\n",
        "scenarios/low.csv": header + b"C_1,low,You see a fall.,I help.,I laugh.\n",
    }
    serving.keep("ninoscherrer/moralchoice", PRESETS["moralchoice"].hub[-40:], files)
    assert [s["id"] for s in checked("--preset", "moralchoice")["scenarios"]] == ["H_1", "C_1"]
