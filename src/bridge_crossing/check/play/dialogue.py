"""Talks to a running program, and sends each answer only when the program waits.

There are two ways to know that it waits. `MarkedDialogue` is told by a stand-in
library. `CuedDialogue`, in `cues.py`, must guess from the program's words.
"""

from abc import ABC, abstractmethod
from copy import copy
from itertools import chain
from typing import NamedTuple

from ..process.clock import waking_time
from ..process.process import Process
from ..process.protocol import BUSY, LEFT_OPEN, READS
from .contract import TOO_LARGE, LineKind, Position, Stage
from .lines import LineBuffer
from .reply import Ending, Reply
from .turn import Turn

BRIEF_WAIT = 1.5  # These seconds are enough once a hang has been waited out in full.

# No game is started after so many kinds of hang, or so many repeats of them.
_MOST_KINDS_OF_HANG, _MOST_REPEATED_HANGS = 6, 5
# A reply that stops where another has hung gets this share of the time-out. It gets the
# larger share in the replay that is to confirm that hang.
_SHARE_FOR_A_KNOWN_HANG, _SHARE_TO_CONFIRM = 1 / 50, 1 / 10
_BYTES_OF_A_FLOOD = 20_000  # The rest would be slow to read, and is never shown.
_ENDING_AT_MARK = {READS: Ending.READ, LEFT_OPEN: Ending.LEFT_OPEN, BUSY: Ending.HANG}

_Point = LineKind | Stage | None
"""Where a reply has got to. Two hangs at the same point are taken for the same mistake.

It is the kind of the reply's last line. Before any line, it is the stage of a good
answer, or None for a bad answer at any stage.
"""


class _Hang(NamedTuple):
    """A reply that was waited out in full, or that passed the memory limit."""

    answer: str
    ending: Ending


class Deadlines:
    """Decides how long a reply may take. Only a new kind of hang is waited out."""

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self.is_replay = False  # Whether these are for a game that confirms a hang.
        self.slowest_start = 0.0  # The first question took up to this many seconds.
        self.slowest = 0.0  # The slowest reply to an answer took this many seconds.
        self.hangs: dict[_Point, _Hang] = {}
        self.timeouts = 0  # The program has timed out this many times.

    @property
    def are_used_up(self) -> bool:
        kinds, repeats = len(self.hangs), self.timeouts - len(self.hangs)
        return kinds >= _MOST_KINDS_OF_HANG or repeats >= _MOST_REPEATED_HANGS

    def brief(self, seconds: float) -> "Deadlines":
        """Return deadlines that give a reply this much time beyond the usual."""
        longest = max(self.slowest_start, self.slowest)
        return Deadlines(min(self.timeout, seconds + 4 * longest))

    def for_a_replay(self) -> "Deadlines":
        """Return deadlines that see a hang again, but do not wait it out in full."""
        replay = copy(self)
        replay.hangs, replay.is_replay = self.hangs.copy(), True
        return replay

    def forget_the_last_hang(self) -> None:
        self.hangs.popitem()
        self.timeouts -= 1

    def seconds_for(self, point: _Point) -> float:
        if point in self.hangs:
            usual = self.slowest_start if point is Stage.START else self.slowest
            share = _SHARE_TO_CONFIRM if self.is_replay else _SHARE_FOR_A_KNOWN_HANG
            return min(self.timeout * share + 4 * usual, self.timeout)
        return self.timeout


class Dialogue(ABC):
    """The checker's side of one game."""

    def __init__(self, process: Process, deadlines: Deadlines) -> None:
        self._process, self._deadlines = process, deadlines
        self._buffer = LineBuffer()
        self._position, self._answer = Position(), ""  # This answer was sent last.

    @abstractmethod
    def exchange(self, position: Position, answer: str) -> Turn:
        """Send the answer, and hear its reply. At the start there is none to send."""

    def hang_up(self, last: Reply) -> Reply:
        """Close the input, so that even Node exits, and add the rest to `last`."""
        self._process.close_input()
        self._start_the_clock()
        return last.then(self._until_mark(last), input_closed=True)

    def rest_after_hanging_up(self) -> Reply:
        """Return what a program that has timed out prints once its input is closed."""
        self._deadlines = self._deadlines.brief(BRIEF_WAIT)
        return self.hang_up(Reply())

    @property
    def _elapsed(self) -> float:
        return waking_time() - self._began

    def _send(self, position: Position, answer: str) -> None:
        self._position, self._answer = position, answer
        if position.stage is not Stage.START:
            self._process.send(answer)
        self._start_the_clock()

    def _start_the_clock(self) -> None:
        self._began = waking_time()
        self._heard_at = [0.0]  # Each piece of output came after so many seconds.

    def _until_mark(self, earlier: Reply) -> Reply:
        """Listen until the stand-in marks a read, or the program ends or times out.

        `earlier` is the part of this reply that has already been taken.
        """
        while True:
            if ending := self._marked_ending():
                self._note_reply_time()
                return self._take_reply(ending)
            point = self._point(earlier)
            if point is LineKind.ATTEMPTS and self._will_never_exit(earlier):
                return self._take_reply(Ending.UNAWAITED)
            if not self._hear_more(self._seconds_left_at(point)):
                return self._broken_off(point, Ending.HANG)

    def _marked_ending(self) -> Ending | None:
        endings = (_ENDING_AT_MARK.get(mark.word) for mark in self._buffer.marks)
        return next(filter(None, endings), None)

    def _point(self, earlier: Reply) -> _Point:
        if self._position.stage is Stage.START:
            return Stage.START
        for line in chain(reversed(self._buffer.finished), reversed(earlier.lines)):
            if line.kind is not LineKind.EMPTY:
                return line.kind
        position = self._position
        # A command that is stuck after its error line hangs at a good answer too.
        may_be_stuck = position.just_refused and None in self._deadlines.hangs
        return (
            None if may_be_stuck or position.refuses(self._answer) else position.stage
        )

    def _seconds_left_at(self, point: _Point) -> float:
        return self._deadlines.seconds_for(point) - self._elapsed

    def _will_never_exit(self, earlier: Reply) -> bool:
        """Whether this game is over, and an earlier one hung after its result."""
        if LineKind.ATTEMPTS not in self._deadlines.hangs or self._deadlines.is_replay:
            return False
        reply = earlier.then(Reply(self._buffer.finished))
        return Turn(self._position, self._answer, reply).is_ending

    def _take_reply(self, ending: Ending, exit_code: int | None = None) -> Reply:
        marks = self._buffer.marks
        return Reply(self._buffer.take_everything(), ending, exit_code, marks=marks)

    def _hear_more(self, seconds: float) -> bool:
        """Wait this long for more output, and return whether any came."""
        if self._elapsed > self._deadlines.timeout:
            return False
        if output := self._process.read(seconds):
            is_flood = self._process.overflowed
            self._buffer.feed(output[:_BYTES_OF_A_FLOOD] if is_flood else output)
            self._heard_at.append(self._elapsed)
        return bool(output)

    def _note_reply_time(self) -> None:
        deadlines, seconds = self._deadlines, self._heard_at[-1]
        if self._position.stage is Stage.START:
            deadlines.slowest_start = max(deadlines.slowest_start, seconds)
        else:
            deadlines.slowest = max(deadlines.slowest, seconds)

    def _broken_off(self, point: _Point, silence: Ending) -> Reply:
        """Return the reply of a program that has flooded, ended or timed out."""
        process, ending = self._process, silence
        if self._is_flooded():
            ending = Ending.FLOOD
        elif process.passed_memory_limit:
            ending = Ending.MEMORY
        elif process.exit_code is not None:
            self._buffer.feed(process.read(0))
            return self._take_reply(Ending.EXIT, process.exit_code)
        # Each huge length must be seen to fill the memory, so it shortens no wait.
        is_too_large = ending is Ending.MEMORY and self._answer in TOO_LARGE
        if not (process.overflowed or is_too_large):
            ending = self._count_hang(point, ending)
        return self._take_reply(
            ending, process.exit_code if ending is Ending.MEMORY else None
        )

    def _count_hang(self, point: _Point, ending: Ending) -> Ending:
        """Return how a reply that has timed out is to be judged.

        A brief wait proves nothing, since the machine may be busy. It is believed only
        at the very bad answer that has hung before, where it may give a shorter game.
        """
        deadlines, answer = self._deadlines, self._answer
        deadlines.timeouts += 1
        if not (known := deadlines.hangs.get(point)):
            deadlines.hangs[point] = _Hang(answer, ending)
            return ending
        is_the_same = answer == known.answer and self._position.refuses(answer)
        return known.ending if is_the_same else Ending.ABANDONED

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
        return Turn(position, answer, self._until_mark(Reply()))
