"""Bytes cut into lines, whatever their encoding, colour and line ends."""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from ..contract import QUESTIONS, Kind
from .recognition import LONGEST_KNOWN_LINE, kind_of

# The exercise's Java library prints this on newer Java versions, before each read.
_LIBRARY_NOISE = b"unable to determine if the scanner is closed."
_ESCAPE_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_OPENING = re.compile(r"\[|다리 건너기|다리의 길이|이동할|게임을 다시|최종 게임")
_PROMPT = re.compile(r"[^\[\]|]{0,20}[>:?$]|[\w.-]{1,3}")
_EXCEPTION_NAME = re.compile(r"[\w.]*([a-z][A-Z]|\.)\w+:")  # BadLength: or game.Oops:


class Habit(Enum):
    """A way of printing that says nothing about the text."""

    CRLF = auto()
    CP949 = auto()
    COLOUR = auto()
    BYTE_ORDER_MARK = auto()


class Line(NamedTuple):
    raw: str
    kind: Kind
    ended: bool = True
    habits: frozenset[Habit] = frozenset()

    @property
    def text(self) -> str:
        return self.raw.strip()


class LineBuffer:
    """Output that no reply has claimed yet."""

    def __init__(self) -> None:
        self.finished: list[Line] = []
        self._rest = b""

    def feed(self, data: bytes) -> None:
        *whole, self._rest = (self._rest + data).split(b"\n")
        for line in whole:
            self.finished += _parse(line, ended=True)

    def everything(self) -> list[Line]:
        return self.finished + _parse(self._rest, ended=False)

    def take(self, count: int) -> list[Line]:
        taken, self.finished = self.finished[:count], self.finished[count:]
        return taken

    def take_everything(self) -> list[Line]:
        taken, self.finished, self._rest = self.everything(), [], b""
        return taken


def decode(data: bytes) -> str:
    for encoding in ("utf-8", "cp949"):
        with suppress(UnicodeError):
            return data.decode(encoding)
    return data.decode("utf-8", "backslashreplace")


def _parse(data: bytes, ended: bool) -> list[Line]:
    if _LIBRARY_NOISE in data:
        data, ended = data.partition(_LIBRARY_NOISE)[0], False
    text = decode(data)
    habits = _habits(data, text)
    *heads, last = _unglued(_plain(text))
    pieces = [*((head, False) for head in heads), (last, ended)]
    lines = (Line(raw, kind_of(raw.strip()), end, habits) for raw, end in pieces)
    return [line for line in lines if line.raw or line.ended]


def _plain(text: str) -> str:
    return _ESCAPE_CODE.sub("", text).removesuffix("\r").removeprefix("\ufeff")


def _habits(data: bytes, text: str) -> frozenset[Habit]:
    signs = {
        Habit.CRLF: data.endswith(b"\r"),
        Habit.CP949: text != data.decode("utf-8", "backslashreplace"),
        Habit.COLOUR: b"\x1b[" in data,
        Habit.BYTE_ORDER_MARK: data.startswith("\ufeff".encode()),
    }
    return frozenset(habit for habit, seen in signs.items() if seen)


def _unglued(text: str) -> Iterator[str]:
    """Part a question or a prompt that had no line end from what was printed next."""
    start = 0
    for opening in _OPENING.finditer(text, 1, LONGEST_KNOWN_LINE):
        head, tail = text[start : opening.start()], text[opening.start() :]
        if _stands_alone(head.strip(), tail.strip()):
            yield head
            start = opening.start()
    yield text[start:]


def _stands_alone(head: str, tail: str) -> bool:
    kind = kind_of(head)
    if kind is Kind.ROW:
        return not tail.startswith("[")
    if kind is Kind.OTHER:
        return _is_prompt(head, kind_of(tail))
    return kind in (Kind.GREETING, *QUESTIONS)


def _is_prompt(head: str, following: Kind) -> bool:
    if following is Kind.ERROR and _EXCEPTION_NAME.fullmatch(head):
        return False
    return following is not Kind.OTHER and bool(_PROMPT.fullmatch(head))
