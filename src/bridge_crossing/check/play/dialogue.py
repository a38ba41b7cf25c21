"""Talks to a running program, and sends each answer only when the program waits.

There are two ways to know that it waits. `MarkedDialogue` is told by a stand-in
library. `CuedDialogue`, in `cues.py`, must guess from the program's words.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from time import monotonic

from ..process.process import Process
from ..process.protocol import LEFT_OPEN, READS
from .contract import Position, Stage
from .lines import LineBuffer
from .reply import Ending, Reply
from .turn import Turn

_MOST_TIMEOUTS = 6  # No game is started once this many time-outs have gone on hangs.
_ENDING_AT_MARK = {READS: Ending.READ, LEFT_OPEN: Ending.LEFT_OPEN}


class Deadlines:
    """Decides how long a reply may take. A repeated hang is given less time."""

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self.slowest = 0.0  # The slowest reply so far took this many seconds.
        self.wasted = 0.0  # This many seconds have gone on replies that never came.
        self.hangs: set[Hashable] = set()  # The program has hung at these points.

    @property
    def are_used_up(self) -> bool:
        return self.wasted >= _MOST_TIMEOUTS * self.timeout

    def add(self, other: "Deadlines") -> None:
        """Take in the times of a game that was played beside the others."""
        self.slowest = max(self.slowest, other.slowest)
        self.wasted += other.wasted
        self.hangs |= other.hangs

    def seconds_for(self, point: Hashable) -> float:
        if point in self.hangs:
            return min(self.timeout / 10 + 4 * self.slowest, self.timeout)
        return self.timeout


class Dialogue(ABC):
    """The checker's side of one game."""

    def __init__(self, process: Process, deadlines: Deadlines) -> None:
        self._process, self._deadlines = process, deadlines
        self._buffer = LineBuffer()

    @abstractmethod
    def exchange(self, position: Position, answer: str) -> Turn:
        """Send the answer, and hear its reply. At the start there is none to send."""

    def hang_up(self, last: Reply) -> Reply:
        """Close the input, so that even Node exits, and add the rest to `last`."""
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
        self._heard_at = [0.0]  # Each piece of output came after so many seconds.

    def _until_mark(self, point: Hashable) -> Reply:
        """Listen until the stand-in marks a read, or the program ends or times out."""
        while True:
            for mark in self._buffer.marks:
                if ending := _ENDING_AT_MARK.get(mark.word):
                    self._note_reply_time()
                    return self._take_reply(ending)
            if not self._hear_more(self._deadlines.seconds_for(point) - self._elapsed):
                return self._broken_off(point, Ending.HANG)

    def _take_reply(self, ending: Ending, exit_code: int | None = None) -> Reply:
        marks = self._buffer.marks
        return Reply(self._buffer.take_everything(), ending, exit_code, marks=marks)

    def _hear_more(self, seconds: float) -> bool:
        """Wait this long for more output, and return whether any came."""
        if self._elapsed > self._deadlines.timeout:
            return False
        if output := self._process.read(seconds):
            self._buffer.feed(output)
            self._heard_at.append(self._elapsed)
        return bool(output)

    def _note_reply_time(self) -> None:
        self._deadlines.slowest = max(self._deadlines.slowest, self._heard_at[-1])

    def _broken_off(self, point: Hashable, ending: Ending) -> Reply:
        """Return the reply of a program that has flooded, ended or timed out."""
        if self._is_flooded():
            ending = Ending.FLOOD
        elif self._process.exit_code is not None:
            self._buffer.feed(self._process.read(0))
            return self._take_reply(Ending.EXIT, self._process.exit_code)
        else:
            self._deadlines.hangs.add(point)
        self._deadlines.wasted += self._elapsed
        return self._take_reply(ending)

    def _is_flooded(self) -> bool:
        """Whether the output passed its limit, or went on for the whole time-out."""
        timeout = self._deadlines.timeout
        tenths = {10 * seconds // timeout for seconds in self._heard_at}
        kept_printing = (
            self._elapsed >= timeout and len(tenths) > 5 and max(tenths) >= 9
        )
        return self._process.overflowed or kept_printing


class MarkedDialogue(Dialogue):
    """A dialogue with a program whose stand-in marks each read."""

    def exchange(self, position: Position, answer: str) -> Turn:
        self._send(position, answer)
        point = position.stage, position.refuses(answer)
        return Turn(position, answer, self._until_mark(point))
