"""The report and the leaderboard give the same from several processes as from one."""

import json
from pathlib import Path

import subjects

from cogtracks.leaderboard import build
from cogtracks.log import SUFFIX
from cogtracks.results import aggregate


def test_models_are_scored_apart_and_compared_as_if_together(cli):
    logs = [
        log for n in range(5) for log in subjects.planted(f"m{n}", "a3,m1", 0.1 + n / 5, limit=24)
    ]
    for n, log in enumerate(logs):  # each model's logs lie in two folders
        log.save(Path(f"in/{n % 3}/logs/{n}{SUFFIX}"))
    expected = json.loads(json.dumps(aggregate(logs)))
    assert any(pair["n"] for pair in expected["cohorts"][0]["interactions"])
    assert cli("report", "in/0", "in/1", "in/2", "--jobs", 2).json == expected

    Path(f"in/2/logs/bad{SUFFIX}").write_text('{"model": "m1"}')
    assert f"bad{SUFFIX} is damaged" in cli("report", "in", "--jobs", 2, code=1).output
    site = build("in", jobs=2)
    assert site == build("in")
    assert site.tables
    assert len(site.problems) == 1
