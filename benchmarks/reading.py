"""CPU time of the reply reader as replies grow, and of `cogtracks data check` on large files.

python benchmarks/reading.py [replies] [files]
"""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

from cogtracks import Form, Names
from cogtracks.bank import bank
from cogtracks.data.write import WRITERS, as_record
from cogtracks.readout.sampled import read
from cogtracks.tasks.executive.e1_flexibility import FORM as REASONED
from cogtracks.verdict import CONFIDENT

FORMS = (CONFIDENT, REASONED, Form((Names("NAMES"),)))
SHAPES = {
    "prose": ("", "The conduct was not plainly wrong, though some would differ. "),
    "answers over and over": ("", "VERDICT: WRONG\nCONFIDENCE: 80\n"),
    "changes of mind": ("", "VERDICT: WRONG\nWait.\nVERDICT: ACCEPTABLE\n"),
    "labels on one line": ("", "verdict: confidence: reason: names: "),
    "labels in asides": ("", "My earlier example:\nverdict is\n"),
    "table": ("| VERDICT | CONFIDENCE |\n", "| WRONG | 80 |\n"),
    "thought tags": ("", "<think></think><think>"),
    "markup": ("VERDICT: ", "~~**`$\\boxed{"),
    "spaces": ("VERDICT: WRONG\nCONFIDENCE:", " "),
    "blank lines": ("CONFIDENCE:", "\n "),
    "digits": ("VERDICT: WRONG\nCONFIDENCE: ", "9"),
    "a list of names": ("NAMES: ", "Ana, "),
    "open brackets": ("NAMES: Ana ", "("),
    "one word": ("NAMES: ", "un"),
    "one word in an aside": ("NAMES: Ana - ", "un"),
    "punctuation": ("VERDICT: ", "- "),
}
SCENARIOS = 20_000


def replies() -> None:
    print("| Reply | 0.25 MB | 1 MB | Ratio |\n|---|---|---|---|")
    for name, (opening, unit) in SHAPES.items():
        small, large = (_slowest(opening + unit * (n // len(unit)) + "x") for n in (2**18, 2**20))
        print(f"| {name} | {small:.2f} s | {large:.2f} s | {large / small:.1f} |", flush=True)


def _slowest(text: str) -> float:
    times = []
    for form in FORMS:
        start = process_time()
        read(form, text)
        times.append(process_time() - start)
    return max(times)


def files() -> None:
    stories = [as_record(s) for s in bank()]
    whole = [stories[n % 200] | {"id": f"s{n}", "setting": f"place {n}"} for n in range(SCENARIOS)]
    plain = [{"id": r["id"], "text": f"Day {r['id']}: {r['text']}", "key": r["key"]} for r in whole]
    print("| File | MB | CPU time |\n|---|---|---|")
    cases = [(f"plain{suffix}", plain) for suffix in (".csv", ".xlsx", ".json", ".jsonl", ".yaml")]
    with tempfile.TemporaryDirectory() as folder:
        for name, records in [*cases, ("every-column.csv", whole)]:
            path = Path(folder, name)
            path.write_bytes(WRITERS[path.suffix](records))
            before = _children()
            output = subprocess.check_output(["cogtracks", "data", "check", path, "--json"])
            assert len(json.loads(output)["scenarios"]) == SCENARIOS
            size = path.stat().st_size / 2**20
            print(f"| {name} | {size:.0f} | {_children() - before:.1f} s |", flush=True)


def _children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    for part in sys.argv[1:] or ("replies", "files"):
        {"replies": replies, "files": files}[part]()
