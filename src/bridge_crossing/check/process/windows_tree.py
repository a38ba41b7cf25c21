"""Starts a process on Windows, and ends it with all that it has started."""

import ctypes
import sys
from contextlib import ExitStack
from ctypes import c_void_p
from typing import IO, Any

from .program import Program, find_executable

assert sys.platform == "win32"

_CREATE_SUSPENDED = 0x0004
_MAY_JOIN_AND_RESUME = 0x0901  # PROCESS_SUSPEND_RESUME, _SET_QUOTA and _TERMINATE
_EXTENDED_LIMITS = 9  # JobObjectExtendedLimitInformation
_KILL_ON_JOB_CLOSE = 0x2000
# JOBOBJECT_EXTENDED_LIMIT_INFORMATION in 32-bit words. The fifth holds the flags.
_LIMITS = ctypes.c_uint32 * (20 + 2 * ctypes.sizeof(c_void_p))

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = c_void_p
_kernel.OpenProcess.restype = c_void_p
_system = ctypes.WinDLL("ntdll")


class ProcessTree:
    """A program in a Windows job, which ends its processes even if the checker dies."""

    def __init__(self, program: Program, stderr: IO[bytes]) -> None:
        with ExitStack() as undo:
            self._job = c_void_p(_checked(_kernel.CreateJobObjectW(None, None)))
            undo.callback(self.clear_away)
            limits = _LIMITS(0, 0, 0, 0, _KILL_ON_JOB_CLOSE)
            set_limits, size = _kernel.SetInformationJobObject, ctypes.sizeof(limits)
            _checked(set_limits(self._job, _EXTENDED_LIMITS, limits, size))
            name, *arguments = program.command
            command = [find_executable(name) or name, *arguments]
            # The root sleeps until it is in the job, so that no child is born outside.
            asleep = {"creationflags": _CREATE_SUSPENDED}
            self.root = program._replace(command=command).popen(stderr, **asleep)
            undo.callback(self.kill)
            handle = _kernel.OpenProcess(_MAY_JOIN_AND_RESUME, False, self.root.pid)
            root = c_void_p(_checked(handle))
            try:
                _checked(_kernel.AssignProcessToJobObject(self._job, root))
                if failure := _system.NtResumeProcess(root):
                    raise ctypes.WinError(_system.RtlNtStatusToDosError(failure))
            finally:
                _kernel.CloseHandle(root)
            undo.pop_all()

    def kill(self) -> None:
        self.root.kill()

    def clear_away(self) -> None:
        """End whatever the root left behind. Only one of the two calls has to work."""
        ended = _kernel.TerminateJobObject(self._job, 1)
        _checked(_kernel.CloseHandle(self._job) or ended)


def _checked(result: Any) -> Any:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
