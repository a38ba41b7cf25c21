"""Runs the checker on the programs in `programs/`."""

import json
import sys

from support import ROOT, run

PROGRAMS = ROOT / "tests" / "programs"
HANG = 2  # The time-out for a program that is meant to hang, in seconds.


def program(family, name, *arguments):
    return [sys.executable, "-BS", str(PROGRAMS / f"{family}.py"), name, *arguments]


class Report:
    """What `--json` printed."""

    def __init__(self, command, *options, timeout=4):
        options = ["--json", "--lang", "en", "--timeout", str(timeout), *options]
        self.status, out, self.err = run("check", *options, "--", *command)
        self.data = json.loads(out)
        self.verdict = self.data["verdict"]
        self.rules = {rule["id"]: rule for rule in self.data["rules"]}
        self.notes = [note["id"] for note in self.data["notes"]]

    def having(self, status):
        return [name for name, rule in self.rules.items() if rule["status"] == status]
