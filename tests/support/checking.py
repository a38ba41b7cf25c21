"""Runs the checker as a user does, and reads its JSON.

A program that is meant to hang gets the default time-out too. The time-out also limits
every start of the program, so a short one fails whenever the machine is busy.
"""

import json
import sys

from agreement import assert_milestones_agree
from running import ROOT, run

from bridge_crossing.check.report.json_report import json_line
from bridge_crossing.check.whole_check import ProgressListener, Settings, check_folder

PROGRAMS = ROOT / "tests" / "support" / "programs"


def program(family, name, *arguments):
    return [sys.executable, "-BS", str(PROGRAMS / f"{family}.py"), name, *arguments]


class Report:
    def __init__(self, data):
        assert_milestones_agree(data)
        self.data = data
        self.verdict = data["verdict"]
        self.error = data["error"]
        self.rules = {rule["id"]: rule for rule in data["rules"]}
        self.notes = [note["id"] for note in data["notes"]]

    def having(self, status):
        return [name for name, rule in self.rules.items() if rule["status"] == status]

    def places(self, rule):
        return [
            f"{place['file']}:{place['line']}" for place in self.rules[rule]["places"]
        ]


def check(*arguments, runner=run, **settings):
    status, out, err = runner("check", "--json", "--lang", "en", *arguments, **settings)
    report = Report(json.loads(out))
    assert (status, err) == ({"pass": 0, "fail": 1, "error": 2}[report.verdict], "")
    return report


def check_one_game(folder, only=None):
    """Check a folder in this process, and play only the first game."""
    settings = Settings([], timeout=10, strict=False, only=only, most_games=1)
    found = check_folder(str(folder), settings, ProgressListener())
    report = Report(json.loads(json_line(found, "en")))
    report.found = found
    return report


def check_command(command, *options, **settings):
    return check(*options, "--", *command, **settings)
