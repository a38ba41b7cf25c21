"""Differences from the exact text, which fail only under --strict."""

import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import takewhile
from typing import NamedTuple

from ....terminal.text import Text
from ...excerpts import decode
from ..contract import ANY_ERROR, QUESTIONS, SENTENCES, Kind
from ..lines import Line, kind_of
from ..turn import Game, Turn
from .compare import compare

_FREE_TEXT = (Kind.ERROR, Kind.OTHER)


class Difference(Enum):
    """Its public id is its name, in lower case with hyphens."""

    _value_: Text

    WORDING = Text("문구가 조금 다릅니다.", "A sentence is worded differently.")
    EMPTY_LINES = Text(
        "빈 줄이 더 있거나 빠졌습니다.", "Empty lines are added or missing."
    )
    SPACES = Text(
        "줄의 앞이나 끝에 공백이 있습니다.", "A line starts or ends with spaces."
    )
    NO_LINE_END = Text("줄바꿈이 없는 줄이 있습니다.", "A line has no line end.")
    NOT_ASKED_AGAIN = Text(
        "오류 뒤에 질문을 다시 출력하지 않습니다.",
        "The question is not repeated after an error.",
    )
    ECHO = Text("입력한 값을 다시 출력합니다.", "The answer is echoed.")
    EXTRA_LINES = Text("과제에 없는 줄을 더 출력합니다.", "There are extra lines.")
    ORDER = Text("줄의 순서가 다릅니다.", "The lines come in another order.")
    CRLF = Text("줄 끝이 CRLF입니다.", "Lines end with CRLF.")
    CP949 = Text("인코딩이 cp949입니다.", "The encoding is cp949.")
    COLOUR = Text("터미널 제어 코드를 출력합니다.", "It prints terminal codes.")
    BYTE_ORDER_MARK = Text("BOM을 출력합니다.", "It prints a byte-order mark.")

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")


ENCODINGS = (
    Difference.CRLF,
    Difference.CP949,
    Difference.COLOUR,
    Difference.BYTE_ORDER_MARK,
)


class Sighting(NamedTuple):
    difference: Difference
    turn: Turn
    game: Game
    line: Line | None = None


Seen = Iterator[tuple[Difference, Line | None]]


def sightings_in(games: Sequence[Game]) -> list[Sighting]:
    """Each difference is noted once, and so is each sentence with a slip."""
    first: dict[object, Sighting] = {}
    for game in games:
        for one in _sightings(game):
            is_slip = one.difference is Difference.WORDING
            first.setdefault(
                one.line.kind if is_slip and one.line else one.difference, one
            )
    return list(first.values())


def _sightings(game: Game) -> Iterator[Sighting]:
    whole = [turn for turn in game.turns if turn.after or turn.reply.is_final]
    searches = [(_encodings, whole)]
    if not _is_exact(game):
        faulty = {one.turn for one in compare(game) if one.symptom}
        before_faults = list(takewhile(lambda turn: turn not in faulty, whole))
        searches += [(_slips, whole), (_layout, before_faults)]
    for search, turns in searches:
        for turn in turns:
            yield from (Sighting(one, turn, game, line) for one, line in search(turn))


def _is_exact(game: Game) -> bool:
    """Compare the whole game, where it does not matter which reply a line fell in."""
    lines = [line for turn in game.turns for line in turn.reply.lines]
    printed = "".join(f"{line.raw}\n" if line.ended else line.raw for line in lines)
    expected = "".join(f"{line}\n" for turn in game.turns for line in turn.expected)
    return re.sub(r"(?m)^\[ERROR\] .*", ANY_ERROR, printed) == expected


def _encodings(turn: Turn) -> Seen:
    for line in turn.reply.lines:
        if line.data.endswith(b"\r"):
            yield Difference.CRLF, line
        if decode(line.data) != line.data.decode("utf-8", "backslashreplace"):
            yield Difference.CP949, line
        if b"\x1b" in line.data:
            yield Difference.COLOUR, line
        if BOM_UTF8 in line.data:
            yield Difference.BYTE_ORDER_MARK, line


def _slips(turn: Turn) -> Seen:
    for line in turn.reply.lines:
        is_cramped = re.match(r"\s+\[ERROR\]|\[ERROR\](?! )", line.raw)
        if is_cramped or line.text != SENTENCES.get(line.kind, line.text):
            yield Difference.WORDING, line
        if line.raw != line.text and line.kind not in _FREE_TEXT:
            yield Difference.SPACES, line
        if not line.ended and line.kind is not Kind.OTHER:
            yield Difference.NO_LINE_END, line


def _layout(turn: Turn) -> Seen:
    printed = [line.kind for line in turn.reply.lines]
    expected = [kind_of(line) for line in turn.expected]
    if printed == expected:
        return
    missing = Counter(expected) - Counter(printed)
    extra = Counter(printed) - Counter(expected)
    if not missing and not extra:
        yield Difference.ORDER, None
    if Kind.EMPTY in missing or extra.pop(Kind.EMPTY, 0):
        yield Difference.EMPTY_LINES, None
    if turn.due.just_refused and missing.keys() & QUESTIONS:
        yield Difference.NOT_ASKED_AGAIN, None
    for kind in extra:
        lines = [line for line in turn.reply.lines if line.kind is kind]
        line = next((one for one in lines if one.text not in turn.expected), lines[-1])
        is_echo = line.text == turn.answer
        yield Difference.ECHO if is_echo else Difference.EXTRA_LINES, line
