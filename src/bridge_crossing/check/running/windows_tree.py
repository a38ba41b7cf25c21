"""A process and all that it starts, on Windows."""

import ctypes
import shutil
import sys
from ctypes import c_void_p
from subprocess import PIPE, Popen

assert sys.platform == "win32"

_MAY_JOIN_A_JOB = 0x0101  # PROCESS_SET_QUOTA | PROCESS_TERMINATE

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = c_void_p
_kernel.OpenProcess.restype = c_void_p


class ProcessTree:
    """A job object, which every child of the root joins by itself."""

    def __init__(self, command: list[str]) -> None:
        # Popen alone would not find `npm.cmd` from "npm".
        found = [shutil.which(command[0]) or command[0], *command[1:]]
        self.root = Popen(found, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=PIPE)
        self._job = c_void_p(_kernel.CreateJobObjectW(None, None))
        process = c_void_p(_kernel.OpenProcess(_MAY_JOIN_A_JOB, False, self.root.pid))
        _kernel.AssignProcessToJobObject(self._job, process)
        _kernel.CloseHandle(process)

    def kill(self) -> None:
        self.root.kill()

    def clear_away(self) -> None:
        """End whatever the root left behind. Call it once the root is waited for."""
        _kernel.TerminateJobObject(self._job, 1)
        _kernel.CloseHandle(self._job)
