"""The entry point. It loads only what the command line calls for."""

import gc
import sys

from ..game.controller import Controller
from ..game.views import InputView, OutputView
from ..terminal.console import Console
from ..terminal.endings import Guard
from .setup import Setup


def main(argv: list[str] | None = None) -> int:
    if argv is None:
        argv = sys.argv[1:]
    console = Console()
    if "check" in argv:
        return Guard(console, trouble_code=2).run(lambda: _check(argv, console))
    return Guard(console, trouble_code=1).run(lambda: _play(argv, console))


def _play(argv: list[str], console: Console) -> int:
    """A game played to its end is exit code 0, won or lost."""
    if setup := _setup(argv, console):
        screen = console.screen()
        input_view = InputView(console.keyboard(), screen, setup.fixed_size)
        Controller(input_view, OutputView(screen)).play(setup.make_bridge)
    return 0


def _setup(argv: list[str], console: Console) -> Setup | None:
    if not argv:
        return Setup()
    from .game_options import read_setup  # `argparse` is slow to load.

    return read_setup(argv, console)


def _check(argv: list[str], console: Console) -> int:
    """Its exit code 1 means a broken rule, so trouble is 2."""
    gc.set_threshold(50_000)  # A check makes many objects, but little garbage.
    from .check import check, without_check

    if (others := without_check(argv, console)) is None:
        return _play(argv, console)  # The game refuses that word, in its own terms.
    return check(others, console)
