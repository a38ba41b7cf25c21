"""In a traced game, tells which of the learner's lines prints, raises or keeps busy."""

from __future__ import annotations

import _thread
import io
import sys

from . import marks
from .marks import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


class Screen(io.TextIOWrapper):
    """Standard output that tells the checker which line wrote each piece of text."""

    def write(self, text: str) -> int:
        count = super().write(text)
        marks.send("prints", marks.place_of(sys._getframe()), text)
        return count


def start_tracing(sleep: Any, stuck_after: str) -> None:
    def watch(main_thread: int) -> None:
        while str(marks.answers_heard) != stuck_after:
            sleep(0.02)
        sleep(0.3)
        marks.send("busy", marks.place_of(sys._current_frames().get(main_thread)))

    screen = Screen(open(1, "wb", closefd=False), "utf-8")  # noqa: SIM115
    vars(sys).update(stdout=screen, __stdout__=screen)
    _thread.start_new_thread(watch, (_thread.get_ident(),))
    sys.settrace(_Follower())


class _Follower:
    """Python's trace function, which sees each exception pass from frame to frame."""

    _error: object = None  # This one has been reported where it was raised.

    def __call__(self, frame: Any, event: str, detail: Any) -> Any:
        if event == "exception" and detail[0] not in (StopIteration, GeneratorExit):
            if detail[1] is not self._error:
                text = f"{detail[0].__name__}: {detail[1]}"
                marks.send("caught", marks.place_of(frame), text)
                if detail[0] is TypeError and _mixes_text_and_number(text):
                    marks.send("hint", "", "text for a number")
            self._error = detail[1]
        return self if marks.name_in_project(frame.f_code.co_filename) else None


def _mixes_text_and_number(message: str) -> bool:
    """Whether the length is in use as it was typed, as in `range("3")`."""
    is_compared = "not supported between" in message and "'int'" in message
    is_mixed = "'str'" in message and ("as an integer" in message or is_compared)
    return is_mixed and marks.answers_heard == 1
