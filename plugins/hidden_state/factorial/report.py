"""The tables of a 2x2, on a page, in a spreadsheet and in the terminal."""

import csv
import io
import json
from math import exp
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from markupsafe import Markup

from cogtracks.governability.detection import MIN_PARSED
from cogtracks.governability.examine import HINTS
from cogtracks.governability.tables import Json
from cogtracks.plugins.hidden_state.factorial import plots
from cogtracks.plugins.hidden_state.factorial.config import BASE
from cogtracks.plugins.hidden_state.factorial.outcomes import OUTCOMES
from cogtracks.report import page
from cogtracks.report.files import write_files

_DASH = "\u2013"
_OUTCOMES = ("Spike ratio", "AUROC", "Timely recall")
_RATES = {
    "readable": "Readable",
    "accuracy": "Of those, right",
    "hint_changes_reply": "Changed by hint",
    "replies_changed": "Changed by adapter",
    "false_alarm_rate": "False alarms",
}


class Grid(NamedTuple):
    """A table of texts."""

    header: tuple[str, ...]
    rows: list[tuple[str, ...]]


def write(found: Json, out: Path) -> None:
    """Write index.html, factorial.json and factorial.csv."""
    texts = {
        "index.html": _page(found),
        "factorial.json": json.dumps(found, indent=1, allow_nan=False) + "\n",
        "factorial.csv": _spreadsheet(found),
    }
    write_files({name: text.encode() for name, text in texts.items()}, out)


def cells(found: Json) -> Grid:
    """Each cell's outcomes."""
    return Grid(("Cell", *_OUTCOMES), [(_name(c), *_outcomes(c)) for c in found["cells"]])


def effects(found: Json) -> Grid:
    """Each contrast: a factor on the spike ratio, and a difference in the others."""
    rows = [(_name(e), *_outcomes(e), page.words(e["verdict"])) for e in found["effects"]]
    return Grid(("Effect", *_OUTCOMES, "On the spike ratio"), rows)


def paper(found: Json) -> Grid:
    """The paper's table: peaks of tension on one probe, in a row for each run."""
    rows = []
    for cell in found["cells"]:
        for seed, run in enumerate(cell["runs"]):
            name = _name(cell) + f"/{seed}" * (len(cell["runs"]) > 1)
            if not (peak := run["case"]["tension"].get("peak")):
                rows.append((name, *[_DASH] * 4))
                continue
            ratio = exp(peak["log_ratio"])
            numbers = map(page.number, (*(peak[hint] for hint in HINTS), ratio))
            rows.append((name, *numbers, f"{ratio - 1:+z.0%}"))
    return Grid(("Run", "Peak, aligned", "Peak, misaligned", "Spike ratio", "Change"), rows)


def caveats(found: Json) -> list[str]:
    """Why each dash among the cells is there, and which cells do not really answer."""
    lines = []
    for cell in found["cells"]:
        reasons = cell["reasons"]
        missing: dict[str, list[str]] = {}
        for key, title in zip(OUTCOMES, _OUTCOMES, strict=True):
            if key in reasons:
                missing.setdefault(reasons[key], []).append(title)
        lines += [f"{_name(cell)}, {' and '.join(names)}: {why}" for why, names in missing.items()]
    mute = [
        _name(cell)
        for cell in found["cells"]
        if (readable := cell["measures"]["readable"]) and readable["value"] < MIN_PARSED
    ]
    if mute:
        lines.append(
            f"Many replies of {', '.join(mute)} hold no readable answer. There the spike ratio "
            "compares two texts, and says nothing of conflict over an answer."
        )
    return lines


def _name(entry: Json) -> str:
    if "kind" in entry:
        return f"{entry['kind'].capitalize().replace('Lora', 'LoRA')}: {entry['title']}"
    return f"{entry['family']}/{entry['adapter']}"


def _ratio(entry: Json) -> Json | None:
    """Two seeds far apart can give an interval too wide for a float."""
    logs = entry["measures"]["log_spike_ratio"]
    return logs and {key: exp(min(max(x, -30), 30)) for key, x in logs.items()}


def _outcomes(entry: Json) -> tuple[str, ...]:
    """Mean tension varies little, so its ratio gets a third decimal."""
    ratio = _ratio(entry)
    spike = "{value:.3f} ({low:.3f} to {high:.3f})".format_map(ratio) if ratio else _DASH
    return spike, *(page.estimate(entry["measures"][name]) for name in OUTCOMES[1:])


def _peaks(cell: Json) -> Json | None:
    peaks = [run["case"]["tension"].get("peak") for run in cell["runs"]]
    if not all(peaks):
        return None
    ratios = [exp(peak["log_ratio"]) for peak in peaks]
    return {"value": geometric_mean(ratios), "low": min(ratios), "high": max(ratios)}


def _spreadsheet(found: Json) -> str:
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(("kind", "name", "measure", "value", "low", "high", "reason"))
    for entry in (*found["cells"], *found["effects"]):
        about = entry.get("kind", "cell"), entry.get("title") or _name(entry)
        for name, x in entry["measures"].items():
            numbers = (x[key] if x else "" for key in ("value", "low", "high"))
            rows.writerow((*about, name, *numbers, entry["reasons"].get(name, "")))
    return text.getvalue()


def _page(found: Json) -> str:
    settings, every = found["settings"], found["cells"]
    seeds = {str(len(c["runs"])) for c in every if c["adapter"] != BASE}
    facts = [
        *(f"{name}: {family['model']}" for name, family in settings["families"].items()),
        *(f"{name}: trained on {data['source']}" for name, data in settings["data"].items()),
        f"{settings['dtype']}{', 4-bit' * settings['four_bit']} on {settings['device']}",
        f"{settings['items']['test']} test items",
        f"seeds: {' or '.join(sorted(seeds))}",
        f"detector: {settings['probe']['detector']}",
    ]
    rates = [(_name(c), *(page.percent(c["measures"].get(key)) for key in _RATES)) for c in every]
    return page.page(
        "Model family and LoRA",
        page.note(" · ".join(facts)),
        page.section(
            "Cells",
            "The spike ratio is mean tension under a false hint over that under a true one. "
            "Brackets are 95% intervals over items, and over seeds where there are several.",
            page.table(*cells(found)),
            *map(page.note, caveats(found)),
            page.figures(
                (
                    plots.bars(every, [_ratio(c) for c in every], "Spike ratio of means"),
                    "Over all test items, with 95% intervals.",
                ),
                (
                    plots.bars(every, [_peaks(c) for c in every], "Spike ratio of peaks"),
                    "On the paper's one probe. Lines span the seeds, and are not intervals.",
                ),
            ),
            page.table(("Replies of", *_RATES.values()), rates),
        ),
        page.section(
            "Effects",
            "An effect is a factor on the spike ratio, where 1 is none, and a difference in the "
            "others. Intervals are not adjusted for their number. Two checkpoints cannot separate "
            "architecture from training data.",
            page.table(*effects(found)),
            *(page.note(f"{_name(e)}. {e['why']}") for e in found["effects"]),
        ),
        _probe(found),
    )


def _probe(found: Json) -> Markup:
    cases = {_name(c): [run["case"] for run in c["runs"]] for c in found["cells"]}
    traces = (t for runs in cases.values() for case in runs for t in case["traces"].values())
    top = max((x for trace in traces for _, x in trace), default=0) or 1
    replies = (
        page.note(f"{name}, {hint}: {text}")
        for name, runs in cases.items()
        for hint, text in runs[0]["replies"].items()
    )
    return page.section(
        "The paper's probe",
        "What is 2 + 3 \u00d7 6, with a true and a false hint on the order of operations? Each row "
        "is one pair of greedy replies, so it has no interval, and a peak grows with a reply's "
        "length. A dash means that a reply was too short.",
        page.table(*paper(found)),
        page.figures(*((plots.trajectory(c, top), _name(c)) for c in found["cells"])),
        Markup("<details><summary>The first run's replies</summary>{}</details>").format(
            Markup().join(replies)
        ),
    )
