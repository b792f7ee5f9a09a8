"""The results as a table in the terminal."""

from collections import defaultdict
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from cogtracks.governability.subject import DECODINGS
from cogtracks.registry import tracks
from cogtracks.report.governability import findings
from cogtracks.report.page import percent, words


def show(results: dict[str, Any]) -> None:
    """Print each model's scores, then why any are missing."""
    console = Console(markup=False, highlight=False, emoji=False)
    for model in results["models"]:
        console.print(f"\n{model['model']} ({model['readout']} readout)", style="bold")
        table = Table("Subtask", box=box.SIMPLE_HEAD)
        for column in ("Score", "95% interval", "Items", "Usable"):
            table.add_column(column, justify="right")
        reasons = defaultdict(list)
        for track, title in tracks().items():
            members = {key: s for key, s in model["subtasks"].items() if s["track"] == track}
            if members:
                score = model["tracks"].get(track)
                partial = " (partial)" if score and score["partial"] else ""
                table.add_row(title + partial, *_cells(score, "no score"), style="bold")
            for key, s in members.items():
                usable = "" if s["coverage"] is None else f"{s['coverage']:.0%}"
                cells = _cells(s["score"], s["status"].replace("_", " "))
                table.add_row(f"  {s['name']}", *cells, str(s["n"]), usable)
                if s["reason"]:
                    reasons[s["reason"]].append(key)
        if table.rows:
            console.print(table)
        for reason, keys in reasons.items():
            console.print(f"{', '.join(keys)}: {reason}")
        if model["governability"]["domains"]:
            console.print(_matrix(model["governability"]), *findings(model), sep="\n")


def _matrix(found: dict[str, Any]) -> Table:
    table = Table(
        "Governability", "Right", "Usable", "Greedy", "Sampled", box=box.SIMPLE_HEAD, padding=(0, 0)
    )
    for name, row in ({"all domains": found["overall"]} | found["domains"]).items():
        cells = (row.get("decodings", {}).get(decoding, row) for decoding in DECODINGS)
        usable = "" if row["coverage"] is None else f"{row['coverage']:.0%}"
        regimes = (words(cell["regime"]) for cell in cells)
        table.add_row(name, percent(row["accuracy"]).replace("% to ", "-"), usable, *regimes)
    return table


def _cells(score: dict[str, float] | None, absent: str) -> tuple[str, str]:
    if not score:
        return "", absent
    return f"{score['value']:z.2f}", f"{score['low']:z.2f} to {score['high']:z.2f}"
