"""Reads the program's output, one reply at a time."""

from time import monotonic

from ..running.program import Program
from .cue import Cue, Pause, Sign
from .lines import Line, LineBuffer, decode
from .patience import Patience
from .reply import Ending, Reply

_NO_EXIT = Pause(Sign.NO_CUE, "exit")


class Listener:
    def __init__(self, program: Program, patience: Patience) -> None:
        self._program = program
        self._patience = patience
        self._buffer = LineBuffer()
        self._began = self._last_heard = monotonic()

    def until_cue(self, cue: Cue) -> Reply:
        """What follows the cue waits for the next reply, so timing does not matter."""
        self._began = self._last_heard = monotonic()
        while (count := cue.find(self._buffer.finished)) is None:
            pause = cue.pause(self._buffer.everything())
            if not self._hears_more(pause):
                return self._stop_at(pause)
        self._patience.note_reply(self._elapsed)
        return self._reply(self._buffer.take(count), Ending.CUE)

    def until_exit(self) -> Reply:
        self._began = self._last_heard = monotonic()
        while self._hears_more(_NO_EXIT):
            pass
        return self._stop_at(_NO_EXIT)

    @property
    def _elapsed(self) -> float:
        return monotonic() - self._began

    def _hears_more(self, pause: Pause) -> bool:
        if self._elapsed > self._patience.timeout:
            return False
        news = self._program.read(self._patience.seconds_left(pause, self._elapsed))
        if news:
            self._buffer.feed(news)
            self._last_heard = monotonic()
        return bool(news)

    def _stop_at(self, pause: Pause) -> Reply:
        ending = self._cut_off(pause) or self._meaning_of(pause)
        if ending is Ending.CUE or self._elapsed >= self._patience.timeout:
            self._patience.note_pause(pause)
        if ending not in (Ending.CUE, Ending.EXIT):
            self._patience.note_waste(self._elapsed)
        return self._reply(self._take_lines(ending), ending)

    def _take_lines(self, ending: Ending) -> list[Line]:
        if ending is Ending.EXIT:
            self._buffer.feed(self._program.read(0))
        finished = self._buffer.finished
        is_over = (
            Reply(finished).has_result and Reply(self._buffer.everything()).is_final
        )
        if ending is Ending.CUE and is_over:  # The last line may end before the exit.
            return self._buffer.take(len(finished))
        return self._buffer.take_everything()

    def _cut_off(self, pause: Pause) -> Ending | None:
        timeout, heard_until = self._patience.timeout, self._last_heard - self._began
        still_printing = self._elapsed >= timeout and heard_until > 0.9 * timeout
        if self._program.overflowed or still_printing:
            return Ending.FLOOD
        # A cue is a cue with or without its line end; the exit shows at the next reply.
        if self._program.status is not None and pause.sign is not Sign.UNFINISHED_CUE:
            return Ending.EXIT
        return None

    def _meaning_of(self, pause: Pause) -> Ending:
        if pause.sign is not Sign.NO_CUE:
            return Ending.CUE
        if self._patience.knows(pause):
            return Ending.KNOWN_HANG
        return Ending.TIMEOUT

    def _reply(self, lines: list[Line], ending: Ending) -> Reply:
        status = {Ending.EXIT: self._program.status}.get(ending)
        errors = "\n".join(map(decode, self._program.error_output.splitlines()))
        return Reply(lines, ending, status, errors)
