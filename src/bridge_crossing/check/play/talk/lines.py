"""Bytes cut into lines, whatever their encoding, colour and line ends."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...excerpts import decode
from ...process.program import LEFT_OPEN, READS
from ..contract import QUESTIONS, Kind
from .recognition import LONGEST_KNOWN_LINE, kind_of

# The exercise's Java library prints this on newer Java versions, before each read.
_LIBRARY_NOISE = b"unable to determine if the scanner is closed."
# Control sequences, strings such as a window's title, and the short escapes.
_ESCAPE = re.compile(
    r"\x1b(\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b]*(\x07|\x1b\\)"
    r"|[ -/]*[0-~])|[\x0e\x0f]"
)
_OPENING = re.compile(r"\[|다리 건너기|다리의 길이|이동할|게임을 다시|최종 게임")
_MARK = re.compile(b"|".join([READS, LEFT_OPEN]))


class Line(NamedTuple):
    raw: str
    kind: Kind
    ended: bool = True
    data: bytes = b""  # The whole line as it came.

    @property
    def text(self) -> str:
        return self.raw.strip()


class LineBuffer:
    """Output that no reply has claimed yet."""

    def __init__(self) -> None:
        self.finished: list[Line] = []
        self.mark: bytes | None = None  # What a stand-in library has said.
        self._rest = b""

    def feed(self, data: bytes) -> None:
        data = self._rest + data
        if b"\0" in data and (mark := _MARK.search(data)):
            self.mark, data = mark[0], _MARK.sub(b"", data)
        *whole, self._rest = data.split(b"\n")
        for line in whole:
            self.finished += _parse(line, ended=True)

    def everything(self) -> list[Line]:
        return _with_prompt(self.finished + list(_parse(self._rest, ended=False)))

    def take(self, count: int) -> list[Line]:
        taken, self.finished = self.finished[:count], self.finished[count:]
        return taken

    def take_everything(self) -> list[Line]:
        taken = self.everything()
        self.finished, self.mark, self._rest = [], None, b""
        return taken


def _with_prompt(lines: list[Line]) -> list[Line]:
    """Unfinished text straight after a question is a prompt, even `[U|D] `."""
    kinds = [line.kind for line in lines[-2:]]
    if kinds[1:] == [Kind.ROW] and kinds[0] in QUESTIONS and not lines[-1].ended:
        return [*lines[:-1], lines[-1]._replace(kind=Kind.OTHER)]
    return lines


@lru_cache(maxsize=256)
def _parse(data: bytes, ended: bool) -> tuple[Line, ...]:
    if _LIBRARY_NOISE in data:
        data, ended = data.partition(_LIBRARY_NOISE)[0], False
    text = _ESCAPE.sub("", decode(data)).removesuffix("\r").removeprefix("\ufeff")
    *heads, last = _unglued(text)
    pieces = [*((head, False) for head in heads), (last, ended)]
    lines = (Line(raw, kind_of(raw.strip()), end, data) for raw, end in pieces)
    return tuple(line for line in lines if line.raw or line.ended)


def _unglued(text: str) -> Iterator[str]:
    """Part a sentence or a row that had no line end from what was printed next."""
    start = 0
    for opening in _OPENING.finditer(text, 1, LONGEST_KNOWN_LINE):
        head, tail = text[start : opening.start()], text[opening.start() :]
        if _stands_alone(kind_of(head.strip()), tail):
            yield head
            start = opening.start()
    yield text[start:]


def _stands_alone(head: Kind, tail: str) -> bool:
    if head is Kind.ROW:
        return not tail.startswith("[")
    return head in (Kind.GREETING, *QUESTIONS)
