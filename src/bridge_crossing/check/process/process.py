"""One run of a program. Each pipe is read by a thread: Windows cannot poll one."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, NamedTuple, TypeVar

from .program import Program
from .signals import SIGNAL_POLL, stop_if_signalled

if sys.platform == "win32":
    from .windows_tree import ProcessTree
else:
    from .posix_tree import ProcessTree

_BYTE_CAP, _LINE_CAP = 1024 * 1024, 50_000  # The most that one answer may bring.
_ERROR_TAIL = 256 * 1024  # Enough to reach the top of a stack overflow's trace.
_LAST_WORDS = 1.0  # Seconds to wait for a pipe that an escaped child holds open.

_Result = TypeVar("_Result")


class Process:
    """Takes answers, gives bytes, and knows when it has ended. No shell is used."""

    def __init__(self, program: Program) -> None:
        self._tree = tree = ProcessTree(program)
        assert tree.root.stdin and tree.root.stdout and tree.root.stderr
        self._input = tree.root.stdin
        self.exit_code: int | None = None
        self.overflowed = False
        self._bytes_since_answer = self._lines_since_answer = 0
        self.error_output = b""  # Its end. All is read, so that it never blocks.
        self._output: SimpleQueue[bytes] = SimpleQueue()
        self._readers = [
            Thread(target=self._read_output, args=[tree.root.stdout], daemon=True),
            Thread(target=self._read_errors, args=[tree.root.stderr], daemon=True),
        ]
        self._watcher = Thread(target=self._watch, daemon=True)
        for thread in [*self._readers, self._watcher]:
            thread.start()

    def send(self, answer: str) -> None:
        self._bytes_since_answer = self._lines_since_answer = 0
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
            if news := self._take(min(seconds, SIGNAL_POLL)):
                return news
        return self._take(0)

    def close(self) -> None:
        if self._tree.root.returncode is None:
            self._tree.kill()
        self._watcher.join()
        self.close_input()

    def _watch(self) -> None:
        exit_code = self._tree.root.wait()
        self._tree.clear_away()
        for reader in self._readers:
            reader.join(_LAST_WORDS)
        self.exit_code = exit_code
        self._output.put(b"")  # This wakes `_take`.

    def _read_output(self, pipe: IO[bytes]) -> None:
        for chunk in _chunks(pipe):
            self._bytes_since_answer += len(chunk)
            self._lines_since_answer += chunk.count(b"\n")
            self.overflowed = (
                self._bytes_since_answer > _BYTE_CAP
                or self._lines_since_answer > _LINE_CAP
            )
            self._output.put(chunk)
            if self.overflowed:
                return

    def _read_errors(self, pipe: IO[bytes]) -> None:
        for chunk in _chunks(pipe):
            self.error_output = (self.error_output + chunk)[-_ERROR_TAIL:]

    def _take(self, seconds: float) -> bytes:
        """Return all that has arrived, waiting this long for the first of it."""
        chunks = []
        with suppress(Empty):
            chunks.append(self._output.get(timeout=seconds))
            while True:
                chunks.append(self._output.get_nowait())
        return b"".join(chunks)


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


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def result_of(future: Future[_Result]) -> _Result:
    while not wait([future], SIGNAL_POLL).done:
        stop_if_signalled()
    return future.result()


def _chunks(pipe: IO[bytes]) -> Iterator[bytes]:
    with pipe, suppress(OSError):
        while chunk := pipe.read(65_536):
            yield chunk
