"""A process and all that it starts, on Linux and macOS."""

import os
import signal
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from .program import Program

assert sys.platform != "win32"

_PR_SET_CHILD_SUBREAPER = 36


class ProcessTree:
    """A process group. On Linux, a child that leaves the group is caught as well."""

    def __init__(self, program: Program) -> None:
        _adopt_orphans()
        self._strangers = _own_children()
        self.root = program.popen(start_new_session=True)

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.root.pid, signal.SIGKILL)

    def clear_away(self) -> None:
        """End whatever the root left behind. Call it once the root is waited for."""
        self.kill()
        while orphans := _own_children() - self._strangers:
            for orphan in orphans:
                try:
                    os.kill(orphan, signal.SIGKILL)
                    os.waitpid(orphan, 0)
                except OSError:  # It runs as another user, for example.
                    self._strangers.add(orphan)


@cache
def _adopt_orphans() -> None:
    """Have Linux hand orphaned descendants to this process, not to `init`."""
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError, OSError):
            from ctypes import CDLL

            CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def _own_children() -> set[int]:
    try:
        # This raises if there is no child at all, which spares reading all of /proc.
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        pids = [int(name) for name in os.listdir("/proc") if name.isdigit()]
    except (OSError, AttributeError):
        return set()
    return {pid for pid in pids if _parent_of(pid) == os.getpid()}


def _parent_of(pid: int) -> int | None:
    with suppress(OSError, IndexError, ValueError):
        _, _, after_name = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")
        return int(after_name.split()[1])
    return None
