"""Publishing, with the real client against a local fake."""

import pytest
from fake_hub import TOKEN, Repo

from cogtracks.errors import CogtracksError
from cogtracks.hub import publish

pytest_plugins = ["fake_hub"]

SENT = {"README.md": b"# Card", "data/a[1].jsonl": b"{}\n"}


@pytest.fixture
def send(hub, tmp_path):
    folder = tmp_path / "built"
    (folder / "data").mkdir(parents=True)
    for name, content in {**SENT, ".env": b"KEY=secret"}.items():
        (folder / name).write_bytes(content)
    defaults = {"kind": "dataset", "include": ["README.md", "data/*"], "mark": "built"}
    return lambda repo="me/set", **options: publish(folder, repo, **defaults | options)


@pytest.mark.parametrize(("kind", "sdk"), [("dataset", None), ("space", "static")])
def test_a_new_repository_is_private_and_gets_only_the_named_files(hub, send, kind, sdk):
    upload = send(kind=kind)
    assert hub.repos == {f"{kind}s/me/set": Repo(True, sdk, SENT, commits=1)}
    assert upload.revision == hub.repos[f"{kind}s/me/set"].revision
    assert f"private {kind} me/set" in str(upload)


def test_it_is_public_when_asked(hub, send):
    send(public=True)
    assert hub.repos["datasets/me/set"] == Repo(False, None, SENT, commits=1)


def test_a_dry_run_lists_the_files_and_contacts_nothing(hub, send):
    upload = send(dry_run=True)
    assert upload.files == {name: len(content) for name, content in SENT.items()}
    assert "data/a[1].jsonl" in str(upload)
    assert hub.requests == []


@pytest.mark.parametrize("private", [False, True])
def test_nothing_goes_to_a_repository_of_the_other_visibility(hub, send, private):
    hub.repos["datasets/me/set"] = Repo(private)
    with pytest.raises(CogtracksError, match=r"nothing was sent.*--public"):
        send(public=private)
    assert hub.repos["datasets/me/set"] == Repo(private)
    assert not any(b"# Card" in body for _, _, body in hub.requests)


@pytest.mark.parametrize("plain", [False, True], ids=["pipelined", "plain"])
def test_publishing_again_removes_only_its_own_stale_files(hub, send, monkeypatch, plain):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_XET", plain)
    kept = {"notes.md": b"mine", "built": b""}
    hub.repos["datasets/me/set"] = Repo(True, files={"data/old.jsonl": b"", **kept})
    send()
    assert hub.repos["datasets/me/set"].files == SENT | kept


def test_a_repository_of_other_work_is_left_alone_and_one_made_by_hand_is_used(hub, send):
    new = {".gitattributes": b"", "README.md": b"Mine."}
    theirs = new | {"data/test.jsonl": b"{}"}
    hub.repos = {"datasets/me/set": Repo(True, files=dict(theirs))}
    with pytest.raises(CogtracksError, match=r"other work \(data/test.jsonl\)"):
        send()
    assert hub.repos["datasets/me/set"].files == theirs
    hub.repos["datasets/me/set"].files = dict(new)
    send()
    assert hub.repos["datasets/me/set"].files == new | SENT


def test_failures_name_the_remedy(hub, send, monkeypatch):
    for name in ("set", "me/a set", "a/b/c"):
        with pytest.raises(CogtracksError, match="owner/name"):
            send(name, dry_run=True)
    with pytest.raises(CogtracksError, match="nothing to publish"):
        send(include=["*.html"])
    monkeypatch.setenv("HF_TOKEN", f"{TOKEN}x")
    with pytest.raises(CogtracksError, match="hf auth login") as refusal:
        send()
    assert TOKEN not in str(refusal.value)
    hub.failure = 500
    with pytest.raises(CogtracksError, match="500: Out of order"):
        send()


def test_a_link_is_not_followed(send, tmp_path):
    (tmp_path / "built/data/b.jsonl").symlink_to(tmp_path / "built/.env")
    with pytest.raises(CogtracksError, match="link"):
        send()
