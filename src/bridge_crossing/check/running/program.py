"""One run of the learner's program."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from threading import Thread
from time import monotonic

from .pipes import ErrorOutput, Output
from .signals import held_signals

if sys.platform == "win32":
    from .windows_tree import ProcessTree
if sys.platform != "win32":
    from .posix_tree import ProcessTree

_SIGNAL_POLL = 0.05
_LAST_WORDS = 1.0  # Seconds to wait for a pipe that an escaped child holds open.


class Program:
    """Takes answers, gives bytes, and knows when it has ended."""

    def __init__(self, tree: ProcessTree, signals: list[int]) -> None:
        assert tree.root.stdin and tree.root.stdout and tree.root.stderr
        self._tree, self._signals, self._input = tree, signals, tree.root.stdin
        self._output = Output(tree.root.stdout)
        self._errors = ErrorOutput(tree.root.stderr)
        self.status: int | None = None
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
        while self.status is None and not self.overflowed and monotonic() < deadline:
            if self._signals:
                raise KeyboardInterrupt
            if news := self._output.take(min(seconds, _SIGNAL_POLL)):
                return news
        return self._output.take(0)

    def close(self) -> None:
        if self._tree.root.returncode is None:
            self._tree.kill()
        self._watcher.join()
        self.close_input()

    def _watch(self) -> None:
        status = self._tree.root.wait()
        self._tree.clear_away()
        self._output.join(_LAST_WORDS)
        self._errors.join(_LAST_WORDS)
        self.status = status
        self._output.wake_taker()


class CannotStart(Exception):
    """The system refused the command. The message is its reason."""


@contextmanager
def launch(command: list[str]) -> Iterator[Program]:
    """Run the command, with no shell, for as long as the block lasts."""
    with held_signals() as signals, closing(Program(_start(command), signals)) as run:
        yield run


def _start(command: list[str]) -> ProcessTree:
    try:
        return ProcessTree(command)
    except (OSError, ValueError) as error:
        raise CannotStart(
            f"{command[0]}: {getattr(error, 'strerror', error)}"
        ) from None
