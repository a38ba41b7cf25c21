"""Ctrl-C and its relatives, held back until everything has been cleared away."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

SIGNAL_POLL = 0.05  # Seconds that a wait may go without `stop_if_signalled`.
_ENDINGS = {"SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"}
_caught: list[int] = []


@contextmanager
def held_signals() -> Iterator[None]:
    """Collect signals, and deliver the first when the block ends."""
    usual = {}
    try:
        for number in signal.Signals:
            if number.name in _ENDINGS and signal.getsignal(number) != signal.SIG_IGN:
                usual[number] = signal.signal(number, lambda n, _: _caught.append(n))
            elif number.name == "SIGCHLD":  # If it is ignored, every exit code is 0.
                usual[number] = signal.signal(number, signal.SIG_DFL)
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
        if _caught:
            first, _caught[:] = _caught[0], []
            signal.raise_signal(first)


def stop_if_signalled() -> None:
    """Called wherever the checker waits, which is where it is safe to stop."""
    if _caught:
        raise KeyboardInterrupt
