"""The entry point. It loads only what the command line calls for."""

import sys

from ._play import play, random_bridges
from ._streams.console import Console
from ._streams.endings import Guard


def main(argv: list[str] | None = None) -> int:
    if argv is None:
        argv = sys.argv[1:]
    console = Console()
    if "check" in argv:  # Its status 1 means a broken rule, so trouble is 2.
        return Guard(console, trouble_status=2).run(lambda: _check(argv, console))
    return Guard(console, trouble_status=1).run(lambda: _play(argv, console))


def _play(argv: list[str], console: Console) -> int:
    if not argv:
        return play(console, random_bridges())
    from ._options import play_with_options  # `argparse` is slow to load.

    return play_with_options(argv, console)


def _check(argv: list[str], console: Console) -> int:
    from ._check.command import check_with_options

    place = argv.index("check")  # Options may stand on either side of it.
    return check_with_options(argv[:place] + argv[place + 1 :], console)
