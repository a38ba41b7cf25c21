"""Notices when a program, together with its children, passes its memory limit."""

import math
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

MIB = 1024 * 1024
_SECONDS_BETWEEN_LOOKS = 0.1  # Most games are over before the first look.


class MemoryLimit(NamedTuple):
    """How many bytes a program may keep in memory."""

    total: int = 1024 * MIB
    # The program may add this much after its first answer. So the libraries that it
    # has loaded by then do not count.
    growth: float = math.inf


class MemoryWatch:
    """Measures what one running program really uses, and not what it has reserved."""

    def __init__(self, pid: int, limit: MemoryLimit) -> None:
        self._pid, self._limit = pid, limit
        self._use_at_first_answer: int | None = None
        self._began = self._looked_at = monotonic()

    def note_answer(self) -> None:
        if self._use_at_first_answer is None:
            had_time_to_load = monotonic() - self._began > _SECONDS_BETWEEN_LOOKS
            self._use_at_first_answer = self._use() if had_time_to_load else 0

    def is_over_the_limit(self) -> bool:
        if monotonic() - self._looked_at < _SECONDS_BETWEEN_LOOKS:
            return False
        self._looked_at, use = monotonic(), self._use()
        growth = (
            0 if self._use_at_first_answer is None else use - self._use_at_first_answer
        )
        return use > self._limit.total or growth > self._limit.growth

    def _use(self) -> int:
        import psutil  # It is slow to load, and a quick program never needs it.

        with suppress(psutil.Error):
            root = psutil.Process(self._pid)
            family = [root, *root.children(recursive=True)]
            return sum(process.memory_info().rss for process in family)
        return 0
