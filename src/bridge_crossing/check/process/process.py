"""One run of a program. A thread reads each pipe, since Windows cannot poll a pipe."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack, closing, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, TypeVar

from .clock import waking_time
from .memory import MemoryWatch
from .program import Program
from .signals import SIGNAL_POLL, stop_if_signalled

if sys.platform == "win32":
    from .windows_tree import ProcessTree
else:
    from .posix_tree import ProcessTree

_MOST_BYTES, _MOST_LINES = 1024 * 1024, 50_000  # One answer may bring this much output.
_ERROR_TAIL = 256 * 1024  # This reaches the top of a stack overflow's trace.
_SECONDS_TO_DRAIN = 1  # A child that has escaped may hold a pipe open for ever.
# The checker writes this into the program's own error pipe before each answer. So it is
# known exactly which errors came before that answer, and which after it.
_DIVIDER = b"\0answer\0"

_Result = TypeVar("_Result")


class Process:
    """A running program, which takes answers and gives bytes. No shell is used."""

    def __init__(self, program: Program) -> None:
        with ExitStack() as undo:
            reading_end, writing_end = os.pipe()
            errors = undo.enter_context(open(reading_end, "rb", buffering=0))
            self._error_pipe = undo.enter_context(open(writing_end, "wb", buffering=0))
            self._tree = ProcessTree(program, self._error_pipe)
            undo.pop_all()
        root = self._tree.root
        self._memory = MemoryWatch(root.pid, program.memory_limit)
        assert root.stdin
        self._input = root.stdin
        self.exit_code: int | None = None  # It is set once all the output is in.
        self.overflowed = False  # Whether the output has passed its limit.
        self.passed_memory_limit = False  # Whether the checker has ended it for that.
        self._errors = b""  # Only the end of the error output is kept.
        self._bytes_since_answer = self._lines_since_answer = 0
        self._output: SimpleQueue[bytes] = SimpleQueue()
        self._readers = [
            Thread(target=self._read_output, args=[root.stdout], daemon=True),
            Thread(target=self._read_errors, args=[errors], daemon=True),
        ]
        self._waiter = Thread(target=self._wait_for_exit, daemon=True)
        for thread in [*self._readers, self._waiter]:
            thread.start()

    @property
    def error_outputs(self) -> list[bytes]:
        """The error output, cut at each answer. Its earliest pieces may be lost."""
        return self._errors.split(_DIVIDER)

    def send(self, answer: str) -> None:
        self._bytes_since_answer = self._lines_since_answer = 0
        with suppress(OSError, ValueError):  # The pipe is closed once the program ends.
            self._error_pipe.write(_DIVIDER)
        # A program that has closed its input is judged by the reply that never comes.
        with suppress(OSError):
            self._input.write(f"{answer}\n".encode())

    def close_input(self) -> None:
        with suppress(OSError):
            self._input.close()

    def read(self, seconds: float) -> bytes:
        """Return new output, or no bytes once the time is up or the program is over."""
        deadline = waking_time() + seconds
        while (
            self.exit_code is None and not self.overflowed and waking_time() < deadline
        ):
            stop_if_signalled()
            if self._memory.is_over_the_limit():
                self.passed_memory_limit = True
                self.close()
            if output := self._take(min(seconds, SIGNAL_POLL)):
                return output
        return self._take(0)

    def close(self, seconds_to_tidy_up: float = 0) -> None:
        """End the program, and every process that it has started."""
        if seconds_to_tidy_up:
            self._tree.root.terminate()
            self._waiter.join(seconds_to_tidy_up)
        if self._tree.root.returncode is None:
            self._tree.kill()
        self._waiter.join()
        self.close_input()

    def _wait_for_exit(self) -> None:
        exit_code = self._tree.root.wait()
        self._tree.clear_away()
        self._error_pipe.close()
        for reader in self._readers:
            reader.join(_SECONDS_TO_DRAIN)
        self.exit_code = exit_code
        self._output.put(b"")  # This wakes `_take`.

    def _read_output(self, pipe: IO[bytes]) -> None:
        for chunk in _chunks(pipe):
            if self.overflowed:
                continue  # Closing the pipe would crash the program, and so blame it.
            self._bytes_since_answer += len(chunk)
            self._lines_since_answer += chunk.count(b"\n")
            self.overflowed = (
                self._bytes_since_answer > _MOST_BYTES
                or self._lines_since_answer > _MOST_LINES
            )
            self._output.put(chunk)

    def _read_errors(self, pipe: IO[bytes]) -> None:
        for chunk in _chunks(pipe):  # A full pipe would block the program.
            self._errors = (self._errors + chunk)[-_ERROR_TAIL:]

    def _take(self, seconds: float) -> bytes:
        """Return all the output that has arrived, waiting this long for the first."""
        output = b""
        with suppress(Empty):
            output = self._output.get(timeout=seconds)
            while True:
                output += self._output.get_nowait()
        return output


def run_to_end(program: Program, seconds: float) -> tuple[int | None, bytes, bytes]:
    """Run a program with no input, and return its exit code, output and error output.

    The exit code is None if the program ran out of time.
    """
    deadline, output = waking_time() + seconds, b""
    with closing(Process(program)) as process:
        process.close_input()
        while chunk := process.read(deadline - waking_time()):
            output += chunk
        return process.exit_code, output, process.error_outputs[-1]


def cores() -> int:
    """Return the number of processor cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def result_of(future: Future[_Result]) -> _Result:
    """Wait for another thread's result, but stop at Ctrl-C."""
    while not wait([future], SIGNAL_POLL).done:
        stop_if_signalled()
    return future.result()


def _chunks(pipe: IO[bytes]) -> Iterator[bytes]:
    with pipe, suppress(OSError):
        while chunk := pipe.read(65_536):
            yield chunk
