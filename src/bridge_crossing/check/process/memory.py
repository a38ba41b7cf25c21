"""Notices when a program, together with its children, passes the memory limit."""

from contextlib import suppress
from time import monotonic

_LIMIT = 1024 * 1024 * 1024
_SECONDS_BETWEEN_LOOKS = 0.1  # Most games are over before the first look.


class MemoryWatch:
    """Measures what one running program really uses, and not what it has reserved."""

    def __init__(self, pid: int) -> None:
        self._pid, self._looked_at = pid, monotonic()

    def is_over_the_limit(self) -> bool:
        if monotonic() - self._looked_at < _SECONDS_BETWEEN_LOOKS:
            return False
        self._looked_at = monotonic()
        return memory_of(self._pid) > _LIMIT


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
