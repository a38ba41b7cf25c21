"""A process and all that it starts, on Linux and macOS."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen

assert sys.platform != "win32"

_PR_SET_CHILD_SUBREAPER = 36


class ProcessTree:
    """A process group. On Linux, a child that leaves the group is caught as well."""

    def __init__(self, command: list[str]) -> None:
        _adopt_orphans()
        self._strangers = _own_children()
        self.root = _start(command)

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.root.pid, signal.SIGKILL)

    def clear_away(self) -> None:
        """End whatever the root left behind. Call it once the root is waited for."""
        self.kill()
        while orphans := _own_children() - self._strangers:
            for orphan in orphans:
                self._end(orphan)

    def _end(self, orphan: int) -> None:
        try:
            os.kill(orphan, signal.SIGKILL)
            os.waitpid(orphan, 0)
        except OSError:  # It runs as another user, for example.
            self._strangers.add(orphan)


def _start(command: list[str]) -> Popen[bytes]:
    return Popen(
        command, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
    )


def _adopt_orphans() -> None:
    """Have Linux hand orphaned descendants to this process, not to `init`."""
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError, OSError):
            from ctypes import CDLL

            CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def _own_children() -> set[int]:
    try:
        pids = [int(name) for name in os.listdir("/proc") if name.isdigit()]
    except OSError:
        return set()
    return {pid for pid in pids if _parent_of(pid) == os.getpid()}


def _parent_of(pid: int) -> int | None:
    with suppress(OSError, IndexError, ValueError):
        _, _, after_name = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")
        return int(after_name.split()[1])
    return None
