"""What the checker and a stand-in library say to each other.

A stand-in takes the place of the exercise's library in the project's scratch copy. The
checker speaks to it through environment variables. The stand-in answers with marks on
standard output, which are taken out before the program's own text is judged. Each
language's `stand_in/` folder spells out the same words as this module.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..results.records import SourceLine

# These variables go from the checker to a stand-in.
NUMBERS = "BRIDGE_CROSSING_NUMBERS"  # It holds the 0s and 1s to draw, in order.
TESTS = "BRIDGE_CROSSING_TESTS"  # It names the public tests to run, in order.
AS_PLAYED = "BRIDGE_CROSSING_AS_PLAYED"  # The tests keep Node's newer built-ins.
ORIGINAL = "BRIDGE_CROSSING_ORIGINAL"  # No module may be loaded from this folder.
# This asks for a trace. A number says after how many answers the program gets stuck.
TRACED = "BRIDGE_CROSSING_TRACED"

# These marks come in any game.
READS = "reads"  # The program waits for an answer.
AWAITED = "awaited"  # The text of Node's reads is this, or "called back".
DRAWS = "draws"  # The program draws a random number.
MOST_MARKED_DRAWS = 64  # A loop that never ends would flood the output with marks.
LEFT_OPEN = "left open"  # The program has no more to do, but has not closed its input.
NO_CLOSE = "no close"  # The library that has left it open has no Console.close.
UNNUMBERED = "unnumbered"  # The stand-in cannot tell which draws made the bridge.
NO_BRIDGE = "no bridge"  # The program has ended without drawing a random number.
BAD_SYNTAX = "bad syntax"  # A file cannot be loaded, because of a syntax error.
NO_FILE = "no file"  # A file imports a path of the project that is not there.
NO_MODULE = "no module"  # A file imports a package that is not installed.
UNDECLARED = "undeclared"  # Nor does package.json name that package.
NO_ENTRY = "no entry"  # The class or method that starts the game is not there.
NO_EXPORT = "no export"  # App.js lacks the export that is this mark's text.
NO_PLAY = "no play"  # App lacks the method that the exercise's tests call.
NO_START = "no start"  # App has neither of the methods of the newer templates.
THREW = "threw"  # Nothing caught this exception.
HINT = "hint"  # The stand-in saw something that explains a crash or a failed test.

# These marks come only in a traced game.
CAUGHT = "caught"  # The program caught this exception, which was thrown here.
PRINTS = "prints"  # This line of the program printed this text.
BUSY = "busy"  # The program is stuck here.
RAN_ON = "ran on"  # The program went on from this call before its readLine was over.
UNAWAITED = "unawaited"  # The program went on while these calls waited for an answer.

# The output of each public test stands between these two marks.
BEGAN, ENDED = "began", "ended"

# A mark is NUL, its word, a tab, its stack, a tab, its text and NUL. The stack has
# FILE:LINE for each of the learner's own lines, with \x1f between two of them.
_LINE = re.compile(r"([^\x1f]+):([0-9]{1,9})(?:\x1f|$)")
_MARK = re.compile(rb"\0([a-z ]+)\t([^\0\t\n]*)\t([^\0\n]*)\0")


class Mark(NamedTuple):
    """One message from a stand-in."""

    word: str
    stack: Sequence[SourceLine]  # The innermost line comes first. There may be none.
    text: str


def without_marks(output: bytes) -> tuple[bytes, list[Mark]]:
    """Return the program's own output, and the marks that stood in it."""
    marks = []
    for found in _MARK.finditer(output):
        word, stack, text = (field.decode(errors="replace") for field in found.groups())
        lines = [SourceLine(file, int(number)) for file, number in _LINE.findall(stack)]
        marks.append(Mark(word, lines, text))
    return _MARK.sub(b"", output), marks


def last_mark(marks: Sequence[Mark], word: str) -> Mark | None:
    return next((mark for mark in reversed(marks) if mark.word == word), None)
