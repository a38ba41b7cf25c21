"""How long to wait for more output. What one game teaches holds for the next."""

from .cue import Pause, Readiness

_GRACE = 0.25  # Seconds for a line end, a prompt, or the question after an error.
_MOMENT = 0.02  # Seconds for a second error line.
_TIMEOUTS_IN_ALL = 6


class Patience:
    """Waits out each kind of pause once, and remembers that nothing followed it."""

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self.waits_for_prompts = False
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
        if pause.readiness is Readiness.NONE and self.knows(pause):
            return min(self.timeout / 10 + 4 * self._slowest, self.timeout) - elapsed
        return min(self._quiet_time(pause), self.timeout - elapsed)

    def note_reply(self, elapsed: float) -> None:
        self._slowest = max(self._slowest, elapsed)

    def note_pause(self, pause: Pause) -> None:
        self._known.add(pause)

    def note_waste(self, elapsed: float) -> None:
        self._wasted += elapsed

    def note_possible_prompt(self) -> None:
        """From now on, see what follows a question before answering it."""
        self.waits_for_prompts = True
        self._known.clear()

    def note_dropped_answer(self) -> None:
        """From now on, give the question after an error the time to come."""
        self._drops_early_answers = True
        self._known.clear()

    def _quiet_time(self, pause: Pause) -> float:
        if self.knows(pause):
            return _time_at_known(pause)
        if pause.readiness is Readiness.NONE:
            return self.timeout
        is_slow = self._drops_early_answers and pause.readiness is Readiness.LONE_ERROR
        if is_slow or pause.readiness is Readiness.ASTRAY:
            return max(1, self.timeout / 4) + 4 * self._slowest
        return _GRACE


def _time_at_known(pause: Pause) -> float:
    if pause.readiness is Readiness.LONE_ERROR:
        return _MOMENT
    return 0
