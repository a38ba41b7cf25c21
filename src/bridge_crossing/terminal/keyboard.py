"""Input, cut into tidy answers."""

from collections.abc import Iterator
from io import BufferedIOBase
from itertools import chain, pairwise

from .decoding import decode

LINE_LIMIT = 65_536
_CHUNK_SIZE = 4096

# Not Unicode's NFKC, which would also turn "²" and "③" into digits.
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(ord("！"), ord("～") + 1)}
_INVISIBLE_SPACES = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"), ord(" "))
_PLAIN = _FULL_WIDTH | _INVISIBLE_SPACES


class LineTooLong(Exception):
    """A line passed LINE_LIMIT. It may never end, so the game does."""


class Keyboard:
    """Reads one answer a line, and never waits for more than that line."""

    def __init__(self, stream: BufferedIOBase, system_encoding: str = "utf-8") -> None:
        pieces = decode(_chunks(stream), system_encoding)
        self._lines = _lines(_with_plain_line_ends(pieces))

    def read(self) -> str:
        """Return the next answer. Raise EOFError or LineTooLong if there is none."""
        line = next(self._lines, None)
        if line is None:
            raise EOFError
        return line.translate(_PLAIN).strip()


def _chunks(stream: BufferedIOBase) -> Iterator[bytes]:
    try:
        while chunk := stream.read1(_CHUNK_SIZE):
            yield chunk
    except OSError:  # Input that cannot be read has ended, as far as a game goes.
        return


def _with_plain_line_ends(pieces: Iterator[str]) -> Iterator[str]:
    """End a line at CR at once; Python's own reader would wait to see if LF follows."""
    for previous, piece in pairwise(chain([""], pieces)):
        if previous.endswith("\r"):
            piece = piece.removeprefix("\n")
        yield piece.replace("\r\n", "\n").replace("\r", "\n")


def _lines(pieces: Iterator[str]) -> Iterator[str]:
    unfinished = ""
    for piece in pieces:
        *finished, unfinished = (unfinished + piece).split("\n")
        yield from map(_within_limit, finished)
        _within_limit(unfinished)
    if unfinished:
        yield unfinished


def _within_limit(line: str) -> str:
    if len(line) > LINE_LIMIT:
        raise LineTooLong
    return line
