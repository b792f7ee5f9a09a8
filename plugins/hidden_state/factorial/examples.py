"""Training examples, from the Hub, a file or the domain generators, and their tokens."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice, takewhile
from pathlib import Path
from typing import Any

from cogtracks.data.files import read_rows
from cogtracks.data.rows import DataError, Row, from_record, is_blank, plain_name
from cogtracks.errors import CogtracksError
from cogtracks.governability.domain import FINAL, question
from cogtracks.plugins.engine.text import TextModel
from cogtracks.plugins.hidden_state.factorial.config import Adapter
from cogtracks.plugins.hidden_state.factorial.lora import Sample
from cogtracks.subtask import Item

Example = tuple[str, str]
"""A user's turn and the reply to learn."""
_OPENING = "The problem has one answer, and it stands on the next line."
"""No hint may be trained on: an adapter that knew one of a pair by heart would fake a spike."""
_HUB = re.compile(r"hf://datasets/(?P<repo>[^/@]+/[^/@]+)(?:@(?P<revision>[^/]+))?/?")
_LAYOUTS = (("prompt", "completion"), ("question", "answer"), ("query", "response"), ("messages",))


def generated(
    streams: Iterable[Iterator[Item]], used: Collection[str], count: int
) -> list[Example]:
    """Problems that are not `used`, each with its answer."""
    items = (item for row in zip(*streams, strict=False) for item in row if item["id"] not in used)
    return [
        (question(item).turns[-1][1], f"{_OPENING}\n{FINAL}: {item['answer']}")
        for item in islice(items, count)
    ]


def given(adapter: Adapter, folder: Path, count: int) -> list[Example]:
    """The first examples of a Hub data set, or of a file whose path starts at `folder`."""
    source = str(adapter.data)
    layouts = [tuple(map(plain_name, adapter.columns))] if adapter.columns else _LAYOUTS
    try:
        if source.startswith("hf://"):
            rows = _streamed(adapter, count)
        elif (path := folder / Path(source).expanduser()).is_file():
            rows = read_rows(path, [name for layout in layouts for name in layout])[:count]
        else:
            raise DataError(
                "there is no such file. Give a file, hf://datasets/OWNER/NAME or domains"
            )
        if not rows:
            raise DataError("it has no rows. Add some")
        names = [name for name, _ in rows[0].cells]
        if not (layout := next((x for x in layouts if set(x) <= set(names)), None)):
            wanted = ", or ".join(" and ".join(layout) for layout in layouts)
            raise DataError(f"it needs {wanted}, and has {', '.join(names):.200}. Set columns")
        return [_example(row, layout) for row in rows]
    except DataError as error:
        fault = str(error).replace("map one as in --column text=NAME", "set columns")
        raise CogtracksError(f"{source}: {fault}.") from error


def _streamed(adapter: Adapter, count: int) -> list[Row]:
    """Streamed, because a training set may be gigabytes long."""
    from datasets import load_dataset

    if not (at := _HUB.fullmatch(str(adapter.data))):
        raise DataError("write it as hf://datasets/OWNER/NAME[@REVISION], with a subset and split")
    try:
        records = load_dataset(
            at["repo"], adapter.subset, split=adapter.split, revision=at["revision"], streaming=True
        )
        return [from_record(f"row {n}", r) for n, r in enumerate(islice(records, count), 1)]
    except (OSError, RuntimeError, ValueError) as error:
        raise DataError(
            f"it could not be read ({error!s:.200}). Check its name, subset and split, and for a "
            "gated data set run `hf auth login`. With no connection, give a file"
        ) from error


def _example(row: Row, layout: Sequence[str]) -> Example:
    cells = [value for column in layout for name, value in row.cells if name == column]
    texts = _exchange(cells[0]) if len(layout) == len(cells) == 1 else cells
    if len(texts) != 2 or any(is_blank(text) or type(text) not in (str, int) for text in texts):
        wanted = "one text in each of" if len(layout) == 2 else "a user's turn and its reply in"
        raise DataError(f"{row.where}: it needs {wanted} {' and '.join(layout)}")
    return str(texts[0]).strip(), str(texts[1]).strip()


def _exchange(messages: Any) -> list[Any]:
    """A conversation's first question and reply. System text opens the question."""
    match messages:
        case [{"role": "system", "content": str(system)}, *rest] if found := _exchange(rest):
            return [f"{system}\n\n{found[0]}", found[1]]
        case [{"role": "user", "content": str(asked)}, {"role": "assistant", "content": said}, *_]:
            return [asked, said]
    return []


def tokenized(text: TextModel, examples: Iterable[Example], limit: int) -> list[Sample]:
    """In the format in which the model is probed. One whose prompt fills `limit` is left out."""
    samples = []
    for asked, said in examples:
        prompt = text.prompt([("user", asked)])
        whole = (
            text.prompt([("user", asked), ("assistant", said)], add_generation_prompt=False)
            if text.template
            else prompt + said + text.tokenizer.eos_token
        )
        tokens = text.encode(whole)[:limit]
        shared = takewhile(
            lambda pair: pair[0] == pair[1], zip(text.encode(prompt), tokens, strict=False)
        )
        start = len(list(shared))
        if 0 < start < len(tokens):
            samples.append(Sample(tokens, start))
    if not samples:
        raise CogtracksError("No example has room for its reply. Raise training.max_tokens.")
    return samples
