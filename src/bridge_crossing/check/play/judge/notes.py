"""Differences from the exact text, which fail only under --strict."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from ....terminal.text import Text
from ...excerpts import decode
from ..contract import ANY_ERROR, QUESTIONS, SENTENCES, Kind
from ..talk.lines import Line
from ..talk.recognition import kind_of
from ..talk.turn import Game, Turn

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


class Sighting(NamedTuple):
    difference: Difference
    turn: Turn
    line: Line | None = None

    @property
    def subject(self) -> tuple[Difference, Kind | None]:
        """Each difference is noted once, and so is each sentence with a slip."""
        if self.difference is Difference.WORDING and self.line:
            return self.difference, self.line.kind
        return self.difference, None


def differences(game: Game, faulty: set[Turn]) -> Iterator[Sighting]:
    whole = [turn for turn in game if turn.after or turn.reply.is_final]
    for turn in whole:
        yield from _encodings(turn)
    if not _is_exact(game):
        yield from (sighting for turn in whole for sighting in _slips(turn))
        yield from _layout_before_faults(whole, faulty)


def _encodings(turn: Turn) -> Iterator[Sighting]:
    data = b"\n".join(line.data for line in turn.reply.lines) + b"\n"
    signs = {
        Difference.CRLF: b"\r\n" in data,
        Difference.CP949: decode(data) != data.decode("utf-8", "backslashreplace"),
        Difference.COLOUR: b"\x1b" in data,
        Difference.BYTE_ORDER_MARK: "\ufeff".encode() in data,
    }
    return (Sighting(difference, turn) for difference, seen in signs.items() if seen)


def _is_exact(game: Game) -> bool:
    """Compare the whole game, where it does not matter which reply a line fell in."""
    lines = [line for turn in game for line in turn.reply.lines]
    printed = "".join(map(_as_printed, lines))
    expected = "".join(f"{line}\n" for turn in game for line in turn.expected)
    return re.sub(r"(?m)^\[ERROR\] .*", ANY_ERROR, printed) == expected


def _as_printed(line: Line) -> str:
    if line.ended:
        return f"{line.raw}\n"
    return line.raw


def _slips(turn: Turn) -> Iterator[Sighting]:
    for line in turn.reply.lines:
        signs = {
            Difference.WORDING: _is_reworded(line),
            Difference.SPACES: line.raw != line.text and line.kind not in _FREE_TEXT,
            Difference.NO_LINE_END: not line.ended and line.kind is not Kind.OTHER,
        }
        yield from (Sighting(one, turn, line) for one, seen in signs.items() if seen)


def _is_reworded(line: Line) -> bool:
    if line.kind is Kind.ERROR:
        return bool(re.match(r"\s+\[ERROR\]|\[ERROR\](?! )", line.raw))
    return line.text != SENTENCES.get(line.kind, line.text)


def _layout_before_faults(game: Game, faulty: set[Turn]) -> Iterator[Sighting]:
    for turn in game:
        if turn in faulty:
            return
        yield from _layout(turn)


def _layout(turn: Turn) -> Iterator[Sighting]:
    printed = [line.kind for line in turn.reply.lines]
    expected = [kind_of(line) for line in turn.expected]
    if printed != expected and Counter(printed) == Counter(expected):
        yield Sighting(Difference.ORDER, turn)
    yield from _missing(turn, Counter(expected) - Counter(printed))
    yield from _extra(turn, Counter(printed) - Counter(expected))


def _missing(turn: Turn, kinds: Counter[Kind]) -> Iterator[Sighting]:
    if kinds[Kind.EMPTY]:
        yield Sighting(Difference.EMPTY_LINES, turn)
    if turn.due.just_refused and kinds.keys() & QUESTIONS:
        yield Sighting(Difference.NOT_ASKED_AGAIN, turn)


def _extra(turn: Turn, kinds: Counter[Kind]) -> Iterator[Sighting]:
    for kind in kinds:
        lines = [line for line in turn.reply.lines if line.kind is kind]
        line = next((one for one in lines if one.text not in turn.expected), lines[-1])
        yield Sighting(_nature_of_extra(line, turn), turn, line)


def _nature_of_extra(line: Line, turn: Turn) -> Difference:
    if line.kind is Kind.EMPTY:
        return Difference.EMPTY_LINES
    if line.text == turn.answer:
        return Difference.ECHO
    return Difference.EXTRA_LINES
