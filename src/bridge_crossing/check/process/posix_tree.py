"""Starts a process on Linux or macOS, and ends it with all that it has started."""

import os
import signal
import sys
from contextlib import suppress
from functools import cache
from threading import Lock
from typing import IO

from .program import Program

assert sys.platform != "win32"

_PR_SET_CHILD_SUBREAPER = 36

_lock = Lock()
_living: set["ProcessTree"] = set()
_strangers: set[int] = set()  # These children of the checker belong to no tree.


class ProcessTree:
    """A program's process group. On Linux, a child that leaves it is caught as well."""

    def __init__(self, program: Program, stderr: IO[bytes]) -> None:
        _adopt_orphans()
        with _lock:
            if not _living:
                _strangers.clear()
                _strangers.update(_own_children())
            self.root = program.popen(stderr, start_new_session=True)
            _living.add(self)

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.root.pid, signal.SIGKILL)

    def clear_away(self) -> None:
        """End whatever the root left behind. Call it once the root is waited for.

        Nothing says which tree an orphan is from, so the last to end takes them all.
        """
        self.kill()
        with _lock:
            _living.remove(self)
            while not _living and (orphans := _own_children() - _strangers):
                for orphan in orphans:
                    try:
                        os.kill(orphan, signal.SIGKILL)
                        os.waitpid(orphan, 0)
                    except OSError:  # It runs as another user, for example.
                        _strangers.add(orphan)


@cache
def _adopt_orphans() -> None:
    """Have Linux hand orphaned descendants to this process, not to `init`."""
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError, OSError):
            from ctypes import CDLL

            CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def _own_children() -> set[int]:
    with suppress(OSError, AttributeError):  # macOS may lack waitid.
        # This raises if there is no child at all, which spares loading psutil.
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        import psutil

        with suppress(psutil.Error):  # A container may hide /proc.
            return {child.pid for child in psutil.Process().children()}
    return set()
