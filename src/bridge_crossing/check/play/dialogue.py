"""Talking to a running program: an answer when it waits for one, and never ahead.

How the checker knows that it waits is a seam. Here a stand-in library marks each
read; `cues.py` has the way that must guess.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from time import monotonic

from ..process.process import Process
from ..process.program import LEFT_OPEN, READS
from .contract import Position, Stage
from .lines import LineBuffer
from .turn import Ending, Reply, Turn

_TIMEOUTS_IN_ALL = 6
_ENDINGS = {READS: Ending.READ, LEFT_OPEN: Ending.LEFT_OPEN}


class Deadlines:
    """The time that a reply may take. Each kind of hang is waited out in full once."""

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self.slowest = 0.0  # Of the replies that came.
        self.wasted = 0.0  # On those that did not.
        self.hangs: set[Hashable] = set()

    @property
    def exhausted(self) -> bool:
        return self.wasted >= _TIMEOUTS_IN_ALL * self.timeout

    def add(self, other: "Deadlines") -> None:
        self.slowest = max(self.slowest, other.slowest)
        self.wasted += other.wasted
        self.hangs |= other.hangs

    def seconds_for(self, context: Hashable) -> float:
        if context in self.hangs:
            return min(self.timeout / 10 + 4 * self.slowest, self.timeout)
        return self.timeout


class Dialogue(ABC):
    def __init__(self, process: Process, deadlines: Deadlines) -> None:
        self._process = process
        self._deadlines = deadlines
        self._buffer = LineBuffer()
        self._start_the_clock()

    @abstractmethod
    def exchange(self, position: Position, answer: str) -> Turn:
        """Send the answer, and hear its reply. At the start there is none to send."""

    def hang_up(self, last: Reply) -> Reply:
        """Close the input, without which Node never exits, and hear the rest."""
        self._process.close_input()
        self._start_the_clock()
        return last.then(self._until_mark("exit"), input_closed=True)

    @property
    def _elapsed(self) -> float:
        return monotonic() - self._began

    def _send(self, position: Position, answer: str) -> None:
        if position.stage is not Stage.START:
            self._process.send(answer)
        self._start_the_clock()

    def _start_the_clock(self) -> None:
        self._began = monotonic()
        self._heard_at = [0.0]  # The seconds after which each piece of output came.

    def _until_mark(self, context: Hashable) -> Reply:
        while not (
            endings := _ENDINGS.keys() & {one.word for one in self._buffer.marks}
        ):
            seconds = self._deadlines.seconds_for(context) - self._elapsed
            if not self._hears_more(seconds):
                return self._broken_off(context, Ending.HANG)
        self._note_reply()
        return self._take_reply(_ENDINGS[endings.pop()])

    def _take_reply(self, ending: Ending, exit_code: int | None = None) -> Reply:
        marks = self._buffer.marks
        return Reply(self._buffer.take_everything(), ending, exit_code, marks=marks)

    def _hears_more(self, seconds: float) -> bool:
        if self._elapsed > self._deadlines.timeout:
            return False
        if news := self._process.read(seconds):
            self._buffer.feed(news)
            self._heard_at.append(self._elapsed)
        return bool(news)

    def _note_reply(self) -> None:
        self._deadlines.slowest = max(self._deadlines.slowest, self._heard_at[-1])

    def _broken_off(self, context: Hashable, timeout: Ending) -> Reply:
        """The reply of a program that has not come round to a read."""
        if self._is_flooded():
            timeout = Ending.FLOOD
        elif (exit_code := self._process.exit_code) is not None:
            self._buffer.feed(self._process.read(0))
            return self._take_reply(Ending.EXIT, exit_code)
        else:
            self._deadlines.hangs.add(context)
        self._deadlines.wasted += self._elapsed
        return self._take_reply(timeout)

    def _is_flooded(self) -> bool:
        """Whether the output passed its limit, or went on for the whole time-out."""
        timeout = self._deadlines.timeout
        tenths = {int(10 * seconds / timeout) for seconds in self._heard_at}
        kept_printing = (
            self._elapsed >= timeout and len(tenths) > 5 and max(tenths) >= 9
        )
        return self._process.overflowed or kept_printing


class MarkedDialogue(Dialogue):
    def exchange(self, position: Position, answer: str) -> Turn:
        self._send(position, answer)
        context = position.stage, position.refuses(answer)
        return Turn(position, answer, self._until_mark(context))
