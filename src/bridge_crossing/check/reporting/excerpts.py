"""The program's own text, made safe and short enough to show."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ..talking.reply import Reply

_LINES = 20
_WIDTH = 200
_FRAMES = 3
_MORE = "..."


def printed(reply: Reply) -> list[str]:
    lines = list(_with_short_traces(line.raw for line in reply.lines))
    if len(lines) > _LINES:
        lines[_LINES:] = [_MORE]
    return [short(line) for line in lines]


def error_output(reply: Reply) -> list[str]:
    lines = reply.error_output.rstrip().expandtabs(4).splitlines()
    return [short(line) for line in list(_with_short_traces(lines))[-_LINES:]]


def escaped(text: str) -> str:
    """Spell out whatever could move the cursor, or pass for a plain space."""
    return "".join(map(_visible, text))


def short(line: str) -> str:
    if len(line) > _WIDTH:
        return escaped(line[:_WIDTH]) + _MORE
    return escaped(line)


def _with_short_traces(lines: Iterable[str]) -> Iterator[str]:
    """Java and Node name the error above its trace, which would crowd the name out."""
    for is_trace, group in groupby(lines, lambda line: line.lstrip().startswith("at ")):
        run = list(group)
        if is_trace and len(run) > _FRAMES:
            run[_FRAMES:] = [f"    {_MORE}"]
        yield from run


def _visible(letter: str) -> str:
    if letter.isprintable():
        return letter
    return letter.encode("unicode_escape").decode("ascii")
