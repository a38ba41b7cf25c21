"""Whatever a mentor does, `--out` loses no text, and counts no learner twice."""

import os
import re
import shutil
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import pytest
from folders import write
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)
from running import call

from bridge_crossing.check.group import batch
from bridge_crossing.check.whole_check import ProgressListener, check_folder

LEARNERS = ["kim/bridge", "lee/bridge", "park"]
PLACE = st.integers(0, len(LEARNERS) - 1)


class Mentor(RuleBasedStateMachine):
    def __init__(self, parent):
        super().__init__()
        self.top = Path(mkdtemp(dir=parent))
        self.group, self.out = self.top / "submissions", self.top / "reports"
        self.learners, self.numbers, self.texts = list(LEARNERS), count(), set()
        self.out.mkdir()
        write(self.group, {f"{name}/game.py": "" for name in LEARNERS})

    def new_name(self):
        return f"new{next(self.numbers)}"

    def saved(self, place):
        files = sorted(self.out.glob("*.txt"))
        return files[place::3][-1:]

    def texts_now(self):
        return {file.read_bytes() for file in self.out.rglob("*.txt")}

    @rule(places=st.sets(PLACE, min_size=1))
    def check(self, places):
        folders = [str(self.group / self.learners[place]) for place in places]
        options = ["--only=source", "--lang=en", f"--out={self.out}"]
        assert call("check", *options, *folders).status in (0, 1)
        tables = self.out.glob("_table*.txt")
        if table := max(tables, key=os.path.getmtime, default=None):
            text = table.read_text("utf-8")
            if text.endswith("null\n"):  # An edited table is not this run's.
                totals = re.search(r"(\d+) passed, (\d+) failed, (\d+) could", text)
                assert sum(map(int, totals.groups())) == len(places)
                names = re.findall(r"(?m)(\S+) +python ", text)
                assert len(names) == len(set(names))

    @rule(place=PLACE, parameters=st.sampled_from(["a", "a, b, c, d"]))
    def change_a_program(self, place, parameters):
        code = f"def f({parameters}): pass"
        write(self.group / self.learners[place], {"game.py": code})

    @rule(place=PLACE)
    def edit_a_file(self, place):
        for file in self.saved(place):
            self.texts.discard(file.read_bytes())
            file.write_bytes(file.read_bytes() + b"Well done.")

    @rule(place=PLACE, action=st.sampled_from([shutil.copy, os.rename]))
    def copy_or_rename_a_file(self, place, action):
        for file in self.saved(place):
            action(file, self.out / f"{self.new_name()}.txt")

    @rule(place=PLACE)
    def rename_a_learner(self, place):
        old, slash, rest = self.learners[place].partition("/")
        new = (self.group / old).rename(self.group / self.new_name())
        self.learners[place] = new.name + slash + rest

    @rule()
    def rename_the_group(self):
        self.group = self.group.rename(self.top / self.new_name())

    @rule()
    def move_the_reports(self):
        (parent := self.top / self.new_name()).mkdir()
        self.out = self.out.rename(parent / "reports")

    @invariant()
    def every_text_is_still_there(self):
        assert self.texts <= self.texts_now()
        self.texts = self.texts_now()


@pytest.mark.slow
def test_no_order_of_a_mentors_steps_loses_a_text(tmp_path, monkeypatch):
    monkeypatch.setattr(batch, "cores", lambda: 1)
    monkeypatch.setattr(
        batch,
        "check_in_a_worker",
        lambda folder, options, _: check_folder(folder, options, ProgressListener()),
    )
    briefly = settings(max_examples=25, stateful_step_count=25)
    run_state_machine_as_test(lambda: Mentor(tmp_path), settings=briefly)
