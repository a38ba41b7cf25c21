"""Makes a program's own output safe and short enough to show in a report."""

import math
import os
import re
import shlex
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from subprocess import list2cmdline
from unicodedata import normalize

from charset_normalizer import from_bytes

from ...terminal.text import Text

SCRATCH_PREFIX = "bridge-crossing-"  # Every scratch folder's name starts with this.

LABELLED = Text("{}: {}", "{}: {}")  # This puts a name or a line before a sentence.

_MOST_LINES, _MOST_CHARACTERS, _MOST_FRAMES, _MOST_NAMES = 20, 200, 5, 5
_ENCODINGS = ["utf_8", "cp949"]
_LONGEST_NAME = 60
_MORE = "..."
# With the path of the scratch copy cut off, a file's name is the learner's own again.
_PATH_OF_COPY = re.compile(
    rf"(file:/+)?(\b[A-Za-z]:)?[/\\][^:()'\"]*{SCRATCH_PREFIX}\w{{8}}[/\\]project[/\\]"
)
_FRAME = re.compile(r"\s+at |\s+\.\.\. \d+ more")
_FOREIGN_FRAME = re.compile(
    r"at (java|javax|jdk|sun|kotlin|camp\.nextstep|standin)\.|\.\.\. \d+ more"
    r"|[( ](node:|internal/|\w+\.js:\d)|node_modules|<anonymous>\)"
)


@lru_cache(maxsize=1024)
def decode(output: bytes) -> str:
    """Read a program's output, which is UTF-8 or the cp949 of Korean Windows."""
    decoded = from_bytes(output, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    return str(decoded or output.decode(errors="backslashreplace"))


def lines_of(output: bytes) -> list[str]:
    """Split output into lines, without Java's "Picked up JAVA_TOOL_OPTIONS"."""
    text = decode(output.rstrip()).expandtabs(4)
    lines = re.split(r"\r\n?|\n", text) if text else []
    return [line for line in lines if not line.startswith("Picked up ")]


def beginning(lines: Iterable[str]) -> list[str]:
    """Return the first lines, ready to show, and "..." if there were more."""
    kept = list(_without_foreign_frames(lines))
    return [short(line) for line in _cut(kept, _MOST_LINES)]


def end(lines: Iterable[str]) -> list[str]:
    """Return the last lines, ready to show."""
    kept = list(_without_foreign_frames(lines))
    return [short(line) for line in kept[-_MOST_LINES:]]


def listed(names: list[str]) -> str:
    """Join the first few names with commas."""
    return ", ".join(_cut(names, _MOST_NAMES))


def as_typed(command: list[str]) -> str:
    """Return a command as one would type it into this system's shell."""
    return list2cmdline(command) if os.name == "nt" else shlex.join(command)


def escaped(text: str) -> str:
    """Spell out each character that could move the cursor, or pass for a space."""
    return "".join(
        letter if letter.isprintable() else letter.encode("unicode_escape").decode()
        for letter in text
    )


def readable(text: str) -> str:
    """Return a name or a sentence escaped, and with its Hangul composed.

    macOS spells a folder's Hangul in parts. What stands in backticks is to be typed,
    and stays as it is, since on other systems the composed name is another file's.
    """
    pieces = re.split("(`[^`]*`)", text)
    pieces[::2] = (normalize("NFC", piece) for piece in pieces[::2])
    return escaped("".join(pieces))


def short(line: str) -> str:
    """Return one line, escaped and cut to a length that a report can show."""
    line = _PATH_OF_COPY.sub("", line[: 5 * _MOST_CHARACTERS])
    return escaped(_up_to(line, _MOST_CHARACTERS))


def short_name(name: str) -> str:
    """Return a name from the learner's source, cut to fit in a sentence."""
    return _up_to(name, _LONGEST_NAME)


def whole_words(text: str, end: int) -> str:
    """Return the text before this index, without the short word that it would split."""
    is_in_a_word = text[end - 1 : end + 1].isalnum()
    return (
        re.sub(r"(\.|(?<=\W))\w{1,15}$", "", text[:end]) if is_in_a_word else text[:end]
    )


def _up_to(text: str, most: int) -> str:
    return text if len(text) <= most else whole_words(text, most) + _MORE


def _cut(items: list[str], most: int, sign: str = _MORE) -> list[str]:
    return [*items[:most], sign] if len(items) > most else items


def _without_foreign_frames(lines: Iterable[str]) -> Iterator[str]:
    """Cut each Java or Node stack trace to its first frames in the learner's code."""
    for is_trace, group in groupby(lines, lambda line: bool(_FRAME.match(line))):
        if is_trace:
            own_frames = [line for line in group if not _FOREIGN_FRAME.search(line)]
            yield from _cut(own_frames, _MOST_FRAMES, "    ...")
        else:
            yield from group
