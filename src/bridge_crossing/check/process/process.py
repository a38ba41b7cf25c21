"""One run of a program."""

import sys
from contextlib import closing, suppress
from threading import Thread
from time import monotonic
from typing import NamedTuple

from .pipes import ErrorOutput, Output
from .program import Program
from .signals import SIGNAL_POLL, stop_if_signalled

if sys.platform == "win32":
    from .windows_tree import ProcessTree
else:
    from .posix_tree import ProcessTree

_LAST_WORDS = 1.0  # Seconds to wait for a pipe that an escaped child holds open.


class Process:
    """Takes answers, gives bytes, and knows when it has ended. No shell is used."""

    def __init__(self, program: Program) -> None:
        self._tree = tree = ProcessTree(program)
        assert tree.root.stdin and tree.root.stdout and tree.root.stderr
        self._input = tree.root.stdin
        self._output = Output(tree.root.stdout)
        self._errors = ErrorOutput(tree.root.stderr)
        self.exit_code: int | None = None
        self._watcher = Thread(target=self._watch, daemon=True)
        self._watcher.start()

    @property
    def error_output(self) -> bytes:
        return self._errors.tail

    @property
    def overflowed(self) -> bool:
        return self._output.overflowed

    def send(self, answer: str) -> None:
        # A program that closed its input shows that by what it prints, or does not.
        with suppress(OSError):
            self._input.write(f"{answer}\n".encode())

    def close_input(self) -> None:
        with suppress(OSError):
            self._input.close()

    def read(self, seconds: float) -> bytes:
        """Return new output, or none once the time is up or the program is over."""
        deadline = monotonic() + seconds
        while self.exit_code is None and not self.overflowed and monotonic() < deadline:
            stop_if_signalled()
            if news := self._output.take(min(seconds, SIGNAL_POLL)):
                return news
        return self._output.take(0)

    def close(self) -> None:
        if self._tree.root.returncode is None:
            self._tree.kill()
        self._watcher.join()
        self.close_input()

    def _watch(self) -> None:
        exit_code = self._tree.root.wait()
        self._tree.clear_away()
        self._output.join(_LAST_WORDS)
        self._errors.join(_LAST_WORDS)
        self.exit_code = exit_code
        self._output.wake_taker()


class Finished(NamedTuple):
    exit_code: int | None  # None if it ran out of time.
    output: bytes
    error_output: bytes


def run_to_end(process: Process, seconds: float) -> Finished:
    deadline, output = monotonic() + seconds, b""
    with closing(process):
        process.close_input()
        while news := process.read(deadline - monotonic()):
            output += news
        return Finished(process.exit_code, output, process.error_output)
