"""The program's two output pipes, each read by a thread: Windows cannot poll a pipe."""

from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

BYTE_CAP = 1024 * 1024
LINE_CAP = 50_000
_ERROR_TAIL = 256 * 1024  # Enough to reach the top of a stack overflow's trace.


class Output(Thread):
    """Standard output, up to the caps. Past them, the pipe is closed."""

    def __init__(self, pipe: IO[bytes]) -> None:
        super().__init__(daemon=True)
        self._pipe = pipe
        self._chunks: SimpleQueue[bytes] = SimpleQueue()
        self._bytes = self._lines = 0
        self.start()

    @property
    def overflowed(self) -> bool:
        return self._bytes > BYTE_CAP or self._lines > LINE_CAP

    def run(self) -> None:
        for chunk in _chunks(self._pipe):
            self._bytes += len(chunk)
            self._lines += chunk.count(b"\n")
            self._chunks.put(chunk)
            if self.overflowed:
                return

    def take(self, seconds: float) -> bytes:
        """Return all that has arrived, waiting this long for the first of it."""
        chunks = []
        with suppress(Empty):
            chunks.append(self._chunks.get(timeout=seconds))
            while True:
                chunks.append(self._chunks.get_nowait())
        return b"".join(chunks)

    def wake_taker(self) -> None:
        self._chunks.put(b"")


class ErrorOutput(Thread):
    """Standard error. All of it is read, so that it never blocks; the end is kept."""

    def __init__(self, pipe: IO[bytes]) -> None:
        super().__init__(daemon=True)
        self._pipe = pipe
        self.tail = b""
        self.start()

    def run(self) -> None:
        for chunk in _chunks(self._pipe):
            self.tail = (self.tail + chunk)[-_ERROR_TAIL:]


def _chunks(pipe: IO[bytes]) -> Iterator[bytes]:
    with pipe, suppress(OSError):
        while chunk := pipe.read(65_536):
            yield chunk
