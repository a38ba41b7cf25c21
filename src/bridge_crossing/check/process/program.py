"""How to start a program."""

import os
import re
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any, NamedTuple

from ..excerpts import decode

# How the checker and a stand-in library speak. The stand-ins spell these out too.
NUMBERS = "BRIDGE_CROSSING_NUMBERS"  # A variable: the 0s and 1s to draw.
TESTS = "BRIDGE_CROSSING_TESTS"  # A variable: the public tests to run, in order.
AS_PLAYED = "BRIDGE_CROSSING_AS_PLAYED"  # A variable: take nothing away for them.
TRACED = "BRIDGE_CROSSING_TRACED"  # A variable: tell all. If "hang", watch the clock.
# On standard output, a mark is NUL, a word, a tab, FILE:LINE, a tab, a text and NUL.
_MARK = re.compile(rb"\0([a-z ]+)\t([^\0\t\n]*)\t([^\0\n]*)\0")
READS = "reads"  # The program waits for an answer.
LEFT_OPEN = "left open"  # It is done, but has not closed its input.
UNNUMBERED = "unnumbered"  # Its bridge is not drawn as 0s and 1s.
NO_BRIDGE = "no bridge"  # It has ended without drawing any random number.
UNLOADABLE = "unloadable"  # One of its files has bad syntax, or lacks a module.
NO_ENTRY = "no entry"  # What the exercise starts is not there.
THREW = "threw"  # Nothing caught this exception.
# These come only in a traced game.
CAUGHT = "caught"
PRINTS = "prints"
BUSY = "busy"  # It has been running for a while without a read.
RAN_ON = "ran on"  # It went on from a read that had not yet been answered.
# The stand-in for the public tests prints each test's output between the first two.
BEGAN, ENDED = "began", "ended"
HINT = "hint"  # The stand-in saw something that explains a crash or a failed test.


class Mark(NamedTuple):
    word: str
    place: str
    text: str


def without_marks(output: bytes) -> tuple[bytes, list[Mark]]:
    """The program's own output, and the marks that stood in it."""
    marks = [Mark(*map(decode, found)) for found in _MARK.findall(output)]
    return _MARK.sub(b"", output), marks


def last_mark(marks: Sequence[Mark], word: str) -> Mark | None:
    return next((mark for mark in reversed(marks) if mark.word == word), None)


class Program(NamedTuple):
    command: list[str]
    folder: Path | None = None
    variables: Mapping[str, str | None] = {}  # None takes one away.
    has_stand_in: bool = False

    def given(self, variable: str, value: str) -> "Program":
        return self._replace(variables={**self.variables, variable: value})

    def popen(self, **options: Any) -> Popen[bytes]:
        variables = {**os.environ, **self.variables}
        environment = {k: value for k, value in variables.items() if value is not None}
        if "PYTHONUTF8" not in environment:
            # On a Windows pipe Python uses the ANSI code page, which may lack Hangul.
            environment.setdefault("PYTHONIOENCODING", "utf-8")
        options |= {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "bufsize": 0}
        return Popen(self.command, cwd=self.folder, env=environment, **options)


def find_executable(name: str) -> str | None:
    """The file that a command's name stands for."""
    spellings = [name]
    if sys.platform == "win32":
        # `npm` and `gradlew` are shell scripts beside the files that run, and
        # `shutil.which` passes over them on some Python versions only.
        endings = os.environ.get("PATHEXT", ".COM;.EXE;.BAT;.CMD").lower().split(";")
        spellings += [name + ending for ending in endings]
        spellings = [one for one in spellings if Path(one).suffix.lower() in endings]
    found = filter(None, map(shutil.which, spellings))
    return next(map(os.path.abspath, found), None)
