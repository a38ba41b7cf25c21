"""Holds back Ctrl-C and its relatives until processes and folders are cleared away."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

SIGNAL_POLL = 0.05  # No wait goes longer without a call of `stop_if_signalled`.
_ENDINGS = {"SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"}
_caught: list[int] = []


@contextmanager
def held_signals() -> Iterator[None]:
    """Collect signals, and deliver the first when the block ends."""
    usual = {}
    try:
        for number in signal.Signals:
            if number.name in _ENDINGS and signal.getsignal(number) != signal.SIG_IGN:
                usual[number] = signal.signal(
                    number, lambda caught, _: _caught.append(caught)
                )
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
    """Raise KeyboardInterrupt if a signal is held. Call it where stopping is safe."""
    if _caught:
        raise KeyboardInterrupt
