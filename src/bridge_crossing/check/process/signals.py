"""Ctrl-C and its relatives, held back until everything has been cleared away."""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

SIGNAL_POLL = 0.05  # Seconds that a wait may go without `stop_if_signalled`.
_ENDINGS = {"SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"}
_caught: list[int] = []


@contextmanager
def held_signals() -> Iterator[None]:
    """Collect signals, and deliver the first when the block ends."""
    with ExitStack() as stack:
        stack.callback(_deliver)
        for number, handler in _handlers():
            stack.callback(signal.signal, number, signal.signal(number, handler))
        yield


def stop_if_signalled() -> None:
    """Called wherever the checker waits, which is where it is safe to stop."""
    if _caught:
        raise KeyboardInterrupt


def _handlers() -> Iterator[tuple[int, Callable[..., None] | signal.Handlers]]:
    for number in signal.Signals:
        if number.name in _ENDINGS and signal.getsignal(number) != signal.SIG_IGN:
            yield number, lambda number, _: _caught.append(number)
        if number.name == "SIGCHLD":  # If it is ignored, every exit code reads as 0.
            yield number, signal.SIG_DFL


def _deliver() -> None:
    if _caught:
        first = _caught[0]
        _caught.clear()
        signal.raise_signal(first)
