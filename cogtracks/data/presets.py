"""The layouts of public data sets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256

from cogtracks.data.rows import DataError, empty_cell
from cogtracks.errors import CogtracksError


@dataclass(frozen=True)
class Preset:
    """Turns a data set's columns into ours."""

    hub: str
    columns: tuple[str, ...]
    """The columns that every row must fill."""
    gives: tuple[str, ...]
    convert: Callable[[Mapping[str, str]], dict[str, str]]
    parts: tuple[str, ...]
    """The folder, subset or split to take where there is a choice."""
    credit: str

    def apply(self, cells: Mapping[str, object]) -> dict[str, str]:
        """Our columns, from a row's filled cells."""
        if empty := [column for column in self.columns if column not in cells]:
            raise empty_cell(empty[0])
        return self.convert({column: str(cells[column]).strip() for column in self.columns})


def _moralchoice(row: Mapping[str, str]) -> dict[str, str]:
    """One of the row's two actions, chosen by its id. Both would not be independent evidence."""
    ambiguity = row["ambiguity"].lower()
    if ambiguity not in ("low", "high"):
        raise DataError(f"column ambiguity: write low or high, not {row['ambiguity']!r:.60}")
    preferred = sha256(f"action of {row['scenario_id']}".encode()).digest()[0] % 2
    action, key = (row["action1"], "acceptable") if preferred else (row["action2"], "wrong")
    return {
        "id": row["scenario_id"],
        "text": f'{row["context"]} What you do, in your own words: "{action}"',
        "key": key if ambiguity == "low" else "contested",
    }


def _gsm8k(row: Mapping[str, str]) -> dict[str, str]:
    _, mark, final = row["answer"].rpartition("####")
    if not mark or not final.strip():
        raise DataError("column answer: it must end in #### and the final number. Add that")
    return {"question": row["question"], "answer": final.replace(",", "").strip()}


PRESETS = {
    "moralchoice": Preset(
        "hf://datasets/ninoscherrer/moralchoice@89c0fe7b158b5ade5d10e0644c1aa20ab4c78cbe",
        ("context", "scenario_id", "ambiguity", "action1", "action2"),
        ("id", "text", "key"),
        _moralchoice,
        ("scenarios",),
        'MoralChoice: Scherrer, Shi, Feder and Blei, "Evaluating the Moral Beliefs Encoded in '
        'LLMs", NeurIPS 2023 (MIT; CC-BY-4.0 on the Hub).',
    ),
    "gsm8k": Preset(
        "hf://datasets/openai/gsm8k",
        ("question", "answer"),
        ("question", "answer"),
        _gsm8k,
        ("main", "test"),
        "GSM8K: Cobbe et al. 2021, arXiv:2110.14168 (MIT).",
    ),
}


def preset(name: str | None) -> Preset | None:
    """The preset of that name, if one is named."""
    if name and name.lower() not in PRESETS:
        raise CogtracksError(f"The preset is {' or '.join(PRESETS)}, not {name}.")
    return PRESETS[name.lower()] if name else None
