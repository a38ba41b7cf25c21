"""Notices when a program, together with its children, passes the memory limit."""

from contextlib import suppress
from time import monotonic

# Most games are over before the first look.
_SECONDS_TO_THE_FIRST_LOOK, _SECONDS_BETWEEN_LOOKS = 0.25, 0.1


class MemoryWatch:
    """Measures what one running program really uses, and not what it has reserved."""

    def __init__(self, pid: int, limit: int) -> None:
        self._pid, self._limit = pid, limit
        self._next_look = monotonic() + _SECONDS_TO_THE_FIRST_LOOK

    def is_over_the_limit(self) -> bool:
        if not self._limit or monotonic() < self._next_look:
            return False
        self._next_look = monotonic() + _SECONDS_BETWEEN_LOOKS
        return memory_of(self._pid) > self._limit


def memory_of(pid: int) -> int:
    """Return the bytes that a process and its descendants keep in memory."""
    import psutil  # It is slow to load, and a quick program never needs it.

    processes, total = [], 0
    with suppress(psutil.Error, OSError):  # The process counts, even with no children.
        processes.append(psutil.Process(pid))
        processes += processes[0].children(recursive=True)
    for process in processes:
        with suppress(psutil.Error):  # It has just ended, or is a zombie on macOS.
            total += process.memory_info().rss
    return total
