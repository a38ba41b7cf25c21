"""Checks a program of `programs/` inside this process, on a seed and a still clock."""

import json
import random
import re
from contextlib import suppress
from types import SimpleNamespace
from unittest import mock

from checking import Report
from greenlet import greenlet

from bridge_crossing.check.diagnosis import Diagnoser
from bridge_crossing.check.play import MOST_GAMES, check_play
from bridge_crossing.check.process.program import Program
from bridge_crossing.check.report.json_report import json_line


class SimulatedProcess:
    """A process to the checker, and a world to the program. They take turns."""

    def __init__(self, learner, program, clock):
        self.exit_code, self.overflowed, self.error_outputs = None, False, [b""]
        self.passed_memory_limit = False
        self._output, self._clock, self._wakes_at = bytearray(), clock, None
        self._marked = program.has_stand_in
        self._is_traced = "BRIDGE_CROSSING_TRACED" in program.variables
        self._numbers, self._drawn = program.variables["BRIDGE_CROSSING_NUMBERS"], 0
        self._has_length = self._is_closed = False
        self._lines = []
        self._program = greenlet(self._run)
        self._program.switch(learner)

    def send(self, answer):
        self.error_outputs.append(b"")
        self._lines.append(f"{answer}\n")
        if self._wakes_at is None:
            self._resume()

    def close_input(self):
        self._is_closed = True
        if self._wakes_at is None:
            self._resume()

    def read(self, seconds):
        deadline = self._clock.now + max(seconds, 0)
        while not self._output and self._wakes_at and self._wakes_at <= deadline:
            self._clock.now = max(self._clock.now, self._wakes_at)
            self._resume()
        if not self._output and self.exit_code is None and not self.overflowed:
            self._clock.now = deadline
        news, self._output = bytes(self._output), bytearray()
        return news

    def close(self):
        self._program.throw()

    def _resume(self):
        if self.exit_code is None:
            self._wakes_at = None
            self._program.switch()

    def _run(self, learner):
        try:
            with suppress(SystemExit):
                learner(self).main()
            self.exit_code = 0
        except Exception as error:
            self.write(f"{type(error).__name__}: {error}\n".encode(), descriptor=2)
            self.exit_code = 1

    def _pause(self):
        self._program.parent.switch()

    def write(self, data, descriptor=1):
        if descriptor == 2:
            self.error_outputs[-1] = (self.error_outputs[-1] + data)[-4096:]
            return
        self._output += data
        if len(self._output) > 20_000:
            self.overflowed = True
            self.sleep(600)

    def read_line(self):
        if self._marked:
            self.write(b"\0reads\t\t\0")
        while not self._lines and not self._is_closed:
            self._pause()
        line = self._lines.pop(0) if self._lines else ""
        if not self._has_length:
            self._drawn = 0
            self._has_length = bool(re.fullmatch(r"([3-9]|1\d|20)\n", line))
        return line

    def sleep(self, seconds):
        if seconds >= 600 and self._is_traced:
            self._output += b"\0busy\t\t\0"
        if seconds:
            self._wakes_at = self._clock.now + seconds
            self._pause()

    def now(self):
        return self._clock.now

    def draw(self):
        self._drawn += 1
        return int(self._numbers[(self._drawn - 1) % len(self._numbers)])


class InTurn:
    """Stands in for a pool and for its futures, which are played when waited for."""

    def __init__(self, *job):
        self.job = job

    def submit(self, *job):
        return InTurn(*job)

    def shutdown(self, cancel_futures):
        pass

    def result(self):
        return self.job[0](*self.job[1:])


def simulate(learner, seed=0, stand_in=False, strict=False, most_games=MOST_GAMES):
    """Return the report as data, with its launches and its seconds."""
    clock, launches = SimpleNamespace(now=1000.0 * seed + 1), []

    def start(program):
        launches.append(program)
        clock.now += 0.05
        return SimulatedProcess(learner, program, clock)

    def sleep(seconds):
        clock.now += seconds

    program = Program(["simulated"], has_stand_in=stand_in)
    play = "bridge_crossing.check.play"
    with (
        mock.patch(f"{play}.launcher.Process", start),
        mock.patch(f"{play}.examiner.Random", lambda *_: random.Random(seed)),
        mock.patch(f"{play}.examiner.ThreadPoolExecutor", InTurn),
        mock.patch(f"{play}.examiner.result_of", InTurn.result),
        mock.patch(f"{play}.dialogue.waking_time", lambda: clock.now),
        mock.patch(f"{play}.bridges.sleep", sleep),
    ):
        found = check_play(program, 10, strict, most_games, lambda done, total: None)
    found = Diagnoser().report_on(found)
    report = Report(json.loads(json_line(found, "en")))
    report.found, report.launches = found, len(launches)
    report.seconds = clock.now - 1000 * seed
    return report
