"""Ctrl-C and its relatives, held back until the program has been cleared away."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_NAMES = {"SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"}


@contextmanager
def held_signals() -> Iterator[list[int]]:
    """Collect signals in a list, and deliver the first when the block ends."""
    caught: list[int] = []
    with ExitStack() as stack:
        stack.callback(_deliver, caught)
        for number in _endings():
            usual = signal.signal(number, lambda number, _: caught.append(number))
            stack.callback(signal.signal, number, usual)
        yield caught


def _endings() -> list[signal.Signals]:
    known = [number for number in signal.Signals if number.name in _NAMES]
    return [number for number in known if signal.getsignal(number) != signal.SIG_IGN]


def _deliver(caught: list[int]) -> None:
    if caught:
        signal.raise_signal(caught[0])
