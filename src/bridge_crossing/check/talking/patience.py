"""How long to wait for more output. What one game teaches holds for the next."""

from .cue import Pause, Sign

_GRACE = 0.2  # Seconds for a line end, or for the question that follows an error.
_MOMENT = 0.02  # Seconds for a second error line.
_TIMEOUTS_IN_ALL = 6


class Patience:
    """Waits out each kind of pause once, and remembers that nothing followed it."""

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self._known: set[Pause] = set()
        self._slowest = 0.0
        self._wasted = 0.0
        self._drops_early_answers = False

    @property
    def exhausted(self) -> bool:
        return self._wasted >= _TIMEOUTS_IN_ALL * self.timeout

    def knows(self, pause: Pause) -> bool:
        return pause in self._known

    def seconds_left(self, pause: Pause, elapsed: float) -> float:
        """How long to stay at this pause, in a reply that has taken `elapsed`."""
        if pause.sign is Sign.NO_CUE and self.knows(pause):
            return self.timeout / 10 - elapsed
        return min(self._quiet_time(pause), self.timeout - elapsed)

    def note_reply(self, elapsed: float) -> None:
        self._slowest = max(self._slowest, elapsed)

    def note_pause(self, pause: Pause) -> None:
        self._known.add(pause)

    def note_waste(self, elapsed: float) -> None:
        self._wasted += elapsed

    def note_dropped_answer(self) -> None:
        """From now on, give the question after an error the time to come."""
        self._drops_early_answers = True
        self._known.clear()

    def _quiet_time(self, pause: Pause) -> float:
        if self.knows(pause):
            return {Sign.LONE_ERROR: _MOMENT}.get(pause.sign, 0)
        if pause.sign is Sign.NO_CUE:
            return self.timeout
        if pause.sign is Sign.UNEXPECTED_CUE or self._drops_early_answers:
            return max(1, self.timeout / 4) + 4 * self._slowest
        return _GRACE
