"""The entry point. It loads only what the command line calls for."""

import sys

from ._play import play, random_bridges
from ._streams.console import Console
from ._streams.endings import Guard


def main(argv: list[str] | None = None) -> int:
    if argv is None:
        argv = sys.argv[1:]
    console = Console()
    return Guard(console, trouble_status=1).run(lambda: _play(argv, console))


def _play(argv: list[str], console: Console) -> int:
    if not argv:
        return play(console, random_bridges())
    from ._options import play_with_options  # `argparse` is slow to load.

    return play_with_options(argv, console)
