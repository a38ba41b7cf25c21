"""A clock for time limits, which stands still while the checker is suspended."""

from threading import Lock
from time import monotonic

# Every wait reads this clock many times a second. So a longer gap between two readings
# is time in which nothing was waited for, as after Ctrl-Z or with a laptop closed.
_LONGEST_GAP = 0.5

_lock = Lock()
_last_reading, _seconds = monotonic(), 0.0


def waking_time() -> float:
    """Return the seconds that have passed so far, without the gaps."""
    global _last_reading, _seconds
    with _lock:
        now = monotonic()
        _seconds += min(now - _last_reading, _LONGEST_GAP)
        _last_reading = now
        return _seconds
