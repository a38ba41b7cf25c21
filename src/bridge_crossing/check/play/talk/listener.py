"""Reads the program's output, one reply at a time."""

from time import monotonic

from ...process.process import Process
from ...process.program import LEFT_OPEN, READS
from .cue import Cue, Pause, Readiness
from .lines import Line, LineBuffer
from .patience import Patience
from .reply import Ending, Reply

_ENDINGS = {READS: Ending.READ, LEFT_OPEN: Ending.LEFT_OPEN}


class Listener:
    def __init__(self, process: Process, patience: Patience) -> None:
        self._process = process
        self._patience = patience
        self._buffer = LineBuffer()
        self._began = self._last_heard = monotonic()

    def until_cue(self, cue: Cue) -> Reply:
        """What follows the cue waits for the next reply, so timing does not matter."""
        self._began = self._last_heard = monotonic()
        while (count := self._lines_to(cue)) is None:
            pause = cue.pause(self._buffer.everything())
            if not self._hears_more(pause):
                return self._stop_at(pause)
        self._patience.note_reply(self._elapsed)
        return Reply(self._buffer.take(count))

    def until_mark(self, context: object) -> Reply:
        self._began = self._last_heard = monotonic()
        pause = Pause(Readiness.NONE, context)
        while not self._buffer.mark:
            if not self._hears_more(pause):
                return self._stop_at(pause)
        self._patience.note_reply(self._elapsed)
        ending = _ENDINGS[self._buffer.mark]
        return Reply(self._buffer.take_everything(), ending)

    @property
    def _elapsed(self) -> float:
        return monotonic() - self._began

    def _lines_to(self, cue: Cue) -> int | None:
        if self._patience.waits_for_prompts:
            return None
        return cue.find(self._buffer.finished)

    def _hears_more(self, pause: Pause) -> bool:
        if self._elapsed > self._patience.timeout:
            return False
        news = self._process.read(self._patience.seconds_left(pause, self._elapsed))
        if news:
            self._buffer.feed(news)
            self._last_heard = monotonic()
        return bool(news)

    def _stop_at(self, pause: Pause) -> Reply:
        ending = self._ending_at(pause)
        if ending is Ending.EXIT:
            self._buffer.feed(self._process.read(0))
            return Reply(
                self._buffer.take_everything(), ending, self._process.exit_code
            )
        self._learn(pause, ending)
        return Reply(self._take_lines(ending), ending)

    def _learn(self, pause: Pause, ending: Ending) -> None:
        if ending is Ending.CUE:
            self._patience.note_reply(self._last_heard - self._began)
        if ending is not Ending.CUE:
            self._patience.note_waste(self._elapsed)
        if ending is not Ending.FLOOD:
            self._patience.note_pause(pause)

    def _take_lines(self, ending: Ending) -> list[Line]:
        finished = self._buffer.finished
        is_over = (
            Reply(finished).has_result and Reply(self._buffer.everything()).is_final
        )
        if ending is Ending.CUE and is_over:  # The last line may end before the exit.
            return self._buffer.take(len(finished))
        return self._buffer.take_everything()

    def _ending_at(self, pause: Pause) -> Ending:
        if self._is_flooded():
            return Ending.FLOOD
        has_ended = self._process.exit_code is not None
        if has_ended and pause.readiness is not Readiness.ASKED:  # A cue is a cue.
            return Ending.EXIT
        if pause.readiness is Readiness.NONE:
            return Ending.TIMEOUT
        return Ending.CUE

    def _is_flooded(self) -> bool:
        timeout, heard_until = self._patience.timeout, self._last_heard - self._began
        still_printing = self._elapsed >= timeout and heard_until > 0.9 * timeout
        return self._process.overflowed or still_printing
