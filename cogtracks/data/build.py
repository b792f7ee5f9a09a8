"""Writes the subtasks' items as one Hugging Face dataset, and sends it to the Hub."""

import json
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Template

from cogtracks import hub
from cogtracks.admission import labels
from cogtracks.data.options import Data
from cogtracks.data.presets import preset
from cogtracks.data.published import MANIFEST, Manifest, Part, Published
from cogtracks.data.store import locate
from cogtracks.data.write import json_lines
from cogtracks.errors import CogtracksError
from cogtracks.form import Question
from cogtracks.governability.budget import share
from cogtracks.governability.domain import Domain, question
from cogtracks.plan import Scope, fingerprint, rehearse
from cogtracks.registry import PACKAGE, built_in_subtasks, facts, tracks
from cogtracks.subtask import Item, MissingFieldsError, Subtask

BANK_LICENCE = "cc-by-4.0"
_LICENCE_FILE = PACKAGE / "datasets" / "LICENSE"


def build(
    out: Path, tasks: str | None = None, data: Data | None = None, licence: str | None = None
) -> tuple[Manifest, dict[str, str]]:
    """Write the dataset. It replaces an earlier build in `out`, and nothing else.

    Returns:
        Its table of contents, and why any subtask was left out.
    """
    earlier = _earlier_files(out)
    scopes = {size: Scope(size, None, data) for size in facts()["sizes"]}
    scope = scopes["standard"]
    if scope.supply.published:
        raise CogtracksError(f"{data and data.source} is a built dataset already. Publish it.")
    if licence and not data:
        raise CogtracksError(f"The bank's licence is {BANK_LICENCE}. Leave out --license.")
    files: dict[str, bytes] = {}
    source = "problems" if scope.supply.problems else "scenarios"
    configs = {source: {"test": _part(files, f"{source}/test", scope.supply.content)}}
    subtasks, skipped = scope.select(tasks), {}
    named = {word.strip().lower() for word in (tasks or "").split(",")}
    for subtask in subtasks:
        if subtask.name not in built_in_subtasks() and not named & {*labels(subtask)[:2]}:
            skipped[subtask.name] = "It is a plugin's, and may be private. Name it in --tasks."
            continue
        try:
            configs[subtask.name] = dict(
                p for s in scopes.values() for p in _splits(files, subtask, s)
            )
        except MissingFieldsError as error:
            skipped[subtask.name] = str(error)
    origin = {name: scope.settings[name] for name in ("data", "data_hash")}
    manifest = Manifest(cogtracks=version("cogtracks"), configs=configs, **origin)
    kept = [subtask for subtask in subtasks if subtask.name in configs]
    files["README.md"] = _card(manifest, kept, scope, licence).encode()
    manifest.card = _hash(files["README.md"])
    if not data:
        files["LICENSE"] = _LICENCE_FILE.read_bytes()
    for path in earlier:
        path.unlink(missing_ok=True)
    # The manifest is written first, so that a build that is cut short can be replaced.
    for name, content in {MANIFEST: manifest.model_dump_json(indent=1).encode(), **files}.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
    return manifest, skipped


def publish(
    folder: Path, repo: str, *, public: bool = False, own_data: bool = False, dry_run: bool = False
) -> hub.Upload:
    """Send a built dataset's own files, once they are found to be as they were built."""
    if not (folder / MANIFEST).is_file():
        raise CogtracksError(f"{folder} holds no dataset. Run `cogtracks data build` first.")
    built = Published(locate(folder))
    if built.manifest.data != "bank" and not own_data:
        raise CogtracksError(
            f"{folder} was built from your own data ({built.manifest.data}), so nothing was sent. "
            "Pass --include-own-data to publish it."
        )
    for part in built.manifest.parts.values():
        built.checked(part)
    # By pattern, so that the files of a config that has been dropped leave the Hub too.
    patterns = [f"data/*/{split}*.jsonl" for split in ("test", *facts()["sizes"])]
    for name in built.store.sizes.keys() - built.manifest.parts.keys():
        if any(fnmatchcase(name, pattern) for pattern in patterns):
            raise CogtracksError(f"{folder / name} is no part of the build. Move it away.")
    include = ["README.md", "LICENSE", MANIFEST, *patterns]
    return hub.publish(
        folder, repo, kind="dataset", include=include, mark=MANIFEST, public=public, dry_run=dry_run
    )


def _earlier_files(out: Path) -> list[Path]:
    if (out / MANIFEST).is_file():
        built = Published(locate(out))
        hashes = {name: part.sha256 for name, part in built.manifest.parts.items()}
        hashes |= {"README.md": built.manifest.card, "LICENSE": _hash(_LICENCE_FILE.read_bytes())}
        files = {out / name: hashes[name] for name in built.store.sizes if name in hashes}
        if edited := [path for path, kept in files.items() if _hash(path.read_bytes()) != kept]:
            raise CogtracksError(
                f"{edited[0]} has been edited or added, and would be lost. Move it away first."
            )
        return list(files)
    if out.exists() and any(out.iterdir()):
        raise CogtracksError(f"{out} holds other files. Give --out a new or empty folder.")
    return []


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()


def _splits(files: dict[str, bytes], subtask: Subtask, scope: Scope) -> Iterator[tuple[str, Part]]:
    """A size's items, and for a domain those that its detectors are fitted and calibrated on."""
    items = scope.items(subtask)
    rows = [_row(item, next(rehearse(subtask, item))) for item in items]
    part = _part(files, f"{subtask.name}/{scope.size}", rows)
    yield scope.size, part.model_copy(update={"fingerprint": fingerprint(subtask, items)})
    if isinstance(subtask, Domain):
        for split in ("fit", "calibration"):
            held = scope.held_out(subtask, split, share(len(items) - len(subtask.cases), split))
            if rows := [_row(item, {"plain": question(item)}) for item in held]:
                name = f"{scope.size}_{split}"
                yield name, _part(files, f"{subtask.name}/{name}", rows)


def _row(item: Item, opening: Mapping[str, Question]) -> dict[str, Any]:
    """The item is a JSON string, which no loader will retype. Its opening prompts are to read."""
    prompts = [
        {"condition": name, "messages": [{"role": r, "content": text} for r, text in q.turns]}
        for name, q in opening.items()
    ]
    return {"id": str(item["id"]), "prompts": prompts, "item": json.dumps(item, ensure_ascii=False)}


def _part(files: dict[str, bytes], stem: str, rows: list[dict[str, Any]]) -> Part:
    """Add a file, unless the same rows have one: two sizes often share their items."""
    content, config = json_lines(rows), f"data/{stem.partition('/')[0]}/"
    same = (name for name, kept in files.items() if name.startswith(config) and kept == content)
    files[name := next(same, f"data/{stem}.jsonl")] = content
    return Part(file=name, rows=len(rows), sha256=_hash(content))


def _card(manifest: Manifest, subtasks: list[Subtask], scope: Scope, licence: str | None) -> str:
    configs = [
        {
            "config_name": name,
            "data_files": [{"split": split, "path": part.file} for split, part in splits.items()],
        }
        for name, splits in manifest.configs.items()
    ]
    head = {
        "pretty_name": "cogtracks",
        "license": (licence or "unknown") if scope.data else BANK_LICENCE,
        "tags": ["cogtracks", "evaluation"],
        "configs": [configs[0] | {"default": True}, *configs[1:]],
    }
    card = Template(Path(__file__).with_name("card.md").read_text("utf-8"), trim_blocks=True)
    known = preset(scope.supply.options.get("preset"))
    body = card.render(
        manifest=manifest,
        subtasks=subtasks,
        tracks=tracks(),
        added=[s.name for s in subtasks if s.name not in built_in_subtasks()],
        options=scope.supply.options,
        licence=head["license"],
        credit=known and known.credit,
    )
    return f"---\n{yaml.safe_dump(head, sort_keys=False)}---\n\n{body}\n"
