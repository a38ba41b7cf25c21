"""Whether a stream should get colour."""

import os
import sys
from typing import TextIO

_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 0x0004


def wants_colour(stream: TextIO, choice: str) -> bool:
    """Apply the choice "auto", "always" or "never" to a stream."""
    if choice == "never":
        return False
    if choice == "always":
        _enable_escape_codes(stream)
        return True
    return _welcomes_colour(stream) and _enable_escape_codes(stream)


def _welcomes_colour(stream: TextIO) -> bool:
    declined = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return stream.isatty() and not declined


def _enable_escape_codes(stream: TextIO) -> bool:
    """Windows shows escape codes raw until asked not to, and old consoles refuse."""
    if sys.platform == "win32":
        return stream.isatty() and _ask_windows_console(stream.fileno())
    return True


if sys.platform == "win32":
    import msvcrt

    def _ask_windows_console(descriptor: int) -> bool:
        from ctypes import byref, c_ulong, c_void_p, windll

        console, mode = c_void_p(msvcrt.get_osfhandle(descriptor)), c_ulong()
        if not windll.kernel32.GetConsoleMode(console, byref(mode)):
            return False
        wanted = mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING
        return bool(windll.kernel32.SetConsoleMode(console, wanted))
