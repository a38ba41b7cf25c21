"""Puts each part of the stand-in in place, before the learner's first line runs."""

from __future__ import annotations

import atexit
import io
import os
import sys
import time

from . import marks
from .copies import prefer_the_copy
from .crashes import report_crash
from .draws import DRAWS, RandomFinder, wrap_random
from .marks import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_LONGEST_PAUSE = 10  # A sleep of this many seconds is a hang, and is left as it is.
_real_sleep, _real_read = time.sleep, os.read


class Keyboard(io.FileIO):
    """Standard input that tells the checker whenever the program reads it."""

    def readinto(self, buffer: Any) -> int:
        marks.already_sent.clear()
        marks.send("reads", marks.place_of(sys._getframe()))
        count = super().readinto(buffer) or 0
        marks.answers_heard += 1
        DRAWS.hear(bytes(buffer[:count]).decode(errors="replace").strip())
        return count

    readall = io.RawIOBase.readall  # Unlike FileIO's own, this one calls `readinto`.


_KEYBOARD = io.BufferedReader(Keyboard(0, closefd=False))


def _marked_read(descriptor: int, count: int) -> bytes:
    """Do what `os.read` does, but read standard input through the `Keyboard`."""
    if descriptor == 0:
        _KEYBOARD.peek(1)  # This takes in the whole answer, however few bytes are due.
        return _KEYBOARD.read1(count)
    return _real_read(descriptor, count)


def _quick_sleep(seconds: float) -> None:
    """Sleep a thousandth of the time, which keeps threads in their usual order."""
    is_a_pause = isinstance(seconds, (int, float)) and seconds < _LONGEST_PAUSE
    _real_sleep(seconds / 1000 if is_a_pause else seconds)


def install() -> None:
    stdin = io.TextIOWrapper(_KEYBOARD, "utf-8")
    # A program may wrap `sys.stdin.buffer` anew. The second name keeps that open.
    vars(sys).update(stdin=stdin, __stdin__=stdin, excepthook=report_crash)
    vars(time).update(sleep=_quick_sleep)
    vars(os).update(read=_marked_read)
    atexit.register(DRAWS.report_if_none)
    prefer_the_copy()
    sys.meta_path.insert(0, RandomFinder())
    if "random" in sys.modules:  # An installed package's `.pth` file has loaded it.
        wrap_random(sys.modules["random"])
    if "BRIDGE_CROSSING_TRACED" in os.environ:
        from .trace import start_tracing

        start_tracing(_real_sleep, os.environ["BRIDGE_CROSSING_TRACED"])
