"""Every way that a run can be cut short, as a message and an exit code."""

import errno
import signal
import sys
from collections.abc import Callable

from .console import Console
from .keyboard import LINE_LIMIT, LineTooLong
from .screen import WriteFailed
from .text import Text

USAGE = 2
INTERRUPTED = 130  # 128 + SIGINT, as a shell reports it
READER_GONE = 141  # 128 + SIGPIPE

_INPUT_ENDED = Text(
    "게임 도중에 입력이 끝났습니다. 다시 실행해 끝까지 답해주세요.",
    "The input ended before the game did. Give an answer to each question.",
)
_LINE_TOO_LONG = Text(
    f"한 줄은 {LINE_LIMIT:,}자를 넘을 수 없습니다. 한 줄에 하나씩 답해주세요.",
    f"A line can have at most {LINE_LIMIT:,} characters. Give one answer a line.",
)
_CANNOT_WRITE = Text(
    "출력할 수 없습니다. 출력 대상과 디스크 공간을 확인해주세요. ({})",
    "Cannot write the output. Check its target and the disk space. ({})",
)
_SYSTEM_ERROR = Text(
    "운영체제 오류로 계속할 수 없습니다. ({})", "The system reported an error. ({})"
)


class UsageError(Exception):
    """A bad command line."""

    def __init__(self, cause: Text, usage: str) -> None:
        super().__init__(cause.en)
        self.cause = cause
        self.usage = usage


class Guard:
    """Runs a command so that nothing from outside ends in a traceback."""

    def __init__(self, console: Console, trouble_code: int) -> None:
        self._console = console
        self._trouble_code = trouble_code

    def run(self, command: Callable[[], int]) -> int:
        try:
            with _FirstCtrlC():
                return self._mind_system(command)
        except KeyboardInterrupt:
            _try_to(lambda: self._console.screen().show(""))
            return INTERRUPTED
        finally:
            _close_broken_streams()

    def _mind_system(self, command: Callable[[], int]) -> int:
        try:
            return self._mind_input(command)
        except WriteFailed as error:
            if _is_broken_pipe(error):
                return READER_GONE
            return self._complain(_CANNOT_WRITE.format(error.strerror))
        except OSError as error:
            return self._complain(_SYSTEM_ERROR.format(error))

    def _mind_input(self, command: Callable[[], int]) -> int:
        try:
            return command()
        except UsageError as error:
            return self._show_usage(error)
        except EOFError:
            return self._complain(_INPUT_ENDED)
        except LineTooLong:
            return self._complain(_LINE_TOO_LONG)

    def _show_usage(self, error: UsageError) -> int:
        _try_to(lambda: self._console.error_screen().show(error.usage))
        self._complain(error.cause)
        return USAGE

    def _complain(self, message: Text) -> int:
        _try_to(lambda: self._console.error_screen().show_error(message))
        return self._trouble_code


class _FirstCtrlC:
    """Lets only the first Ctrl-C raise: a second would land in the clearing up."""

    def __enter__(self) -> None:
        self._pressed = False
        self._usual = signal.getsignal(signal.SIGINT)
        if self._usual is signal.default_int_handler:
            signal.signal(signal.SIGINT, self._press)

    def __exit__(self, *_: object) -> None:
        if self._pressed:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            return
        signal.signal(signal.SIGINT, self._usual)

    def _press(self, *_: object) -> None:
        if not self._pressed:
            self._pressed = True
            raise KeyboardInterrupt


def _is_broken_pipe(error: WriteFailed) -> bool:
    """Windows reports a pipe with no reader as an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error.__cause__, ConnectionError) or on_windows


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
