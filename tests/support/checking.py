"""Runs the checker as a user does, and reads its JSON."""

import json
import sys

from running import ROOT, run

PROGRAMS = ROOT / "tests" / "support" / "programs"
HANG = 1.5  # The time-out for a program that is meant to hang, in seconds.


def program(family, name, *arguments):
    return [sys.executable, "-BS", str(PROGRAMS / f"{family}.py"), name, *arguments]


class Report:
    def __init__(self, data):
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


def check_command(command, *options, timeout=10, **settings):
    return check("--timeout", str(timeout), *options, "--", *command, **settings)
