"""A program's own text, made safe and short enough to show."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby

SCRATCH_PREFIX = "bridge-crossing-"  # Of the folder that holds a project's copy.

_LINES = 20
_WIDTH = 200
_FRAMES = 5
_NAMES = 5
_MORE = "..."
_SCRATCH = re.compile(
    rf"(file:/+)?(\b[A-Za-z]:)?[/\\][^:()'\"]*{SCRATCH_PREFIX}\w{{8}}[/\\]project[/\\]"
)
_FRAME = re.compile(r"\s+at |\s+\.\.\. \d+ more")
_FOREIGN = re.compile(
    r"at (java|javax|jdk|sun|kotlin|camp\.nextstep|standin)\.|\.\.\. \d+ more"
    r"|[( ](node:|internal/|\w+\.js:\d)|node_modules|<anonymous>\)"
)


def decode(data: bytes) -> str:
    for encoding in ("utf-8", "cp949"):
        with suppress(UnicodeError):
            return data.decode(encoding)
    return data.decode("utf-8", "backslashreplace")


def lines_of(data: bytes) -> list[str]:
    """Without the line in which Java repeats its JAVA_TOOL_OPTIONS."""
    lines = (decode(line).expandtabs(4) for line in data.rstrip().splitlines())
    return [line for line in lines if not line.startswith("Picked up ")]


def beginning(lines: Iterable[str]) -> list[str]:
    kept = list(_with_own_frames(lines))
    if len(kept) > _LINES:
        kept[_LINES:] = [_MORE]
    return [short(line) for line in kept]


def end(lines: Iterable[str]) -> list[str]:
    return [short(line) for line in list(_with_own_frames(lines))[-_LINES:]]


def listed(names: list[str]) -> str:
    return ", ".join(names if len(names) <= _NAMES else [*names[:_NAMES], _MORE])


def escaped(text: str) -> str:
    """Spell out whatever could move the cursor, or pass for a plain space."""
    spelt = (
        c if c.isprintable() else c.encode("unicode_escape").decode() for c in text
    )
    return "".join(spelt)


def short(line: str) -> str:
    line = _SCRATCH.sub("", line[: 5 * _WIDTH])
    return escaped(line[:_WIDTH]) + (_MORE if len(line) > _WIDTH else "")


def _with_own_frames(lines: Iterable[str]) -> Iterator[str]:
    """Of a Java or Node trace, keep the first few frames in the learner's code."""
    for is_trace, group in groupby(lines, lambda line: bool(_FRAME.match(line))):
        run = [line for line in group if not (is_trace and _FOREIGN.search(line))]
        if is_trace and len(run) > _FRAMES:
            run[_FRAMES:] = [f"    {_MORE}"]
        yield from run
