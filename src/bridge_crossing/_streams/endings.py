"""Every way that a run can be cut short, as a message and an exit status."""

import errno
import sys
from collections.abc import Callable

from .console import Console
from .reading import LINE_LIMIT, LineTooLong

USAGE = 2
INTERRUPTED = 130  # 128 + SIGINT, as a shell reports it
READER_GONE = 141  # 128 + SIGPIPE


class UsageError(Exception):
    """A bad command line."""

    def __init__(self, cause: str, usage: str) -> None:
        super().__init__(cause)
        self.usage = usage


class Guard:
    """Runs a command so that nothing from outside ends in a traceback."""

    def __init__(self, console: Console, trouble_status: int) -> None:
        self._console = console
        self._trouble_status = trouble_status

    def run(self, command: Callable[[], int]) -> int:
        try:
            return self._mind_output(command)
        except KeyboardInterrupt:
            _try_to(lambda: self._console.screen().show(""))
            return INTERRUPTED
        finally:
            _close_broken_streams()

    def _mind_output(self, command: Callable[[], int]) -> int:
        try:
            return self._mind_input(command)
        except OSError as error:
            if _is_broken_pipe(error):
                return READER_GONE
            cause = error.strerror or error
            return self._complain(self._console.messages.cannot_write.format(cause))

    def _mind_input(self, command: Callable[[], int]) -> int:
        try:
            return command()
        except UsageError as error:
            return self._show_usage(error)
        except EOFError:
            return self._complain(self._console.messages.input_ended)
        except LineTooLong:
            message = self._console.messages.line_too_long
            return self._complain(message.format(LINE_LIMIT))

    def _show_usage(self, error: UsageError) -> int:
        _try_to(lambda: self._console.error_screen().show(error.usage))
        self._complain(str(error))
        return USAGE

    def _complain(self, message: str) -> int:
        _try_to(lambda: self._console.error_screen().show_error(message))
        return self._trouble_status


def _is_broken_pipe(error: OSError) -> bool:
    """Windows reports a pipe with no reader as an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, ConnectionError) or on_windows


def _close_broken_streams() -> None:
    """Python flushes open streams as it exits, and prints a traceback if one fails."""
    for stream in (sys.stdout, sys.stderr):
        if stream and not stream.closed and not _try_to(stream.flush):
            _try_to(stream.close)


def _try_to(write: Callable[[], None]) -> bool:
    """Write last words. If that fails too, there is nobody left to tell."""
    try:
        write()
    except (OSError, KeyboardInterrupt):
        return False
    return True
