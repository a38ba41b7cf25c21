"""Differences from the exact text that the exercise leaves open."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...terminal.text import Text
from ..contract import ANY_ERROR, QUESTIONS, SENTENCES, Kind
from ..message import Message
from ..talking.lines import Habit, Line
from ..talking.recognition import kind_of
from ..talking.turn import Turn

_FREE_TEXT = (Kind.ERROR, Kind.OTHER)


class Difference(Message):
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
    EXTRA_LINES = Text("정해지지 않은 줄을 더 출력합니다.", "There are extra lines.")
    ORDER = Text("줄의 순서가 다릅니다.", "The lines come in another order.")
    CRLF = Text("줄 끝이 CRLF입니다.", "Lines end with CRLF.")
    CP949 = Text("인코딩이 cp949입니다.", "The encoding is cp949.")
    COLOUR = Text("색상 코드를 출력합니다.", "It prints colour codes.")
    BYTE_ORDER_MARK = Text("BOM을 출력합니다.", "It prints a byte-order mark.")


class Note(NamedTuple):
    difference: Difference
    turn: Turn
    line: Line | None = None

    @property
    def topic(self) -> tuple[Difference, Kind | None]:
        """Each difference is noted once, and so is each sentence with a slip."""
        if self.difference is Difference.WORDING and self.line:
            return self.difference, self.line.kind
        return self.difference, None


def habit_notes(game: list[Turn]) -> Iterator[Note]:
    for turn in game:
        habits = set().union(*(line.habits for line in turn.reply.lines))
        yield from (Note(Difference[h.name], turn) for h in Habit if h in habits)


def is_exact(game: list[Turn]) -> bool:
    """Compare the whole game, where it does not matter which reply a line fell in."""
    lines = [line for turn in game for line in turn.reply.lines]
    printed = "".join(line.raw + "\n" * line.ended for line in lines)
    expected = "".join(f"{line}\n" for turn in game for line in turn.expected)
    return _without_error_wording(printed) == expected


def line_notes(turn: Turn) -> Iterator[Note]:
    for line in turn.reply.lines:
        signs = {
            Difference.WORDING: _has_slip(line),
            Difference.SPACES: line.raw != line.text and line.kind not in _FREE_TEXT,
            Difference.NO_LINE_END: not line.ended and line.kind is not Kind.OTHER,
        }
        yield from (Note(found, turn, line) for found, seen in signs.items() if seen)


def layout_notes(turn: Turn) -> Iterator[Note]:
    """Only for a turn that broke no rule."""
    printed = [line.kind for line in turn.reply.lines]
    expected = [kind_of(line) for line in turn.expected]
    if printed != expected and Counter(printed) == Counter(expected):
        yield Note(Difference.ORDER, turn)
    yield from _missing(turn, Counter(expected) - Counter(printed))
    yield from _extra(turn, Counter(printed) - Counter(expected))


def _missing(turn: Turn, kinds: Counter[Kind]) -> Iterator[Note]:
    if kinds[Kind.EMPTY]:
        yield Note(Difference.EMPTY_LINES, turn)
    if turn.due.just_refused and kinds.keys() & QUESTIONS:
        yield Note(Difference.NOT_ASKED_AGAIN, turn)


def _extra(turn: Turn, kinds: Counter[Kind]) -> Iterator[Note]:
    strange = [line for line in turn.reply.lines if line.text not in turn.expected]
    for kind in kinds:
        line = next((line for line in strange if line.kind is kind), None)
        yield Note(_nature_of_extra(kind, line, turn), turn, line)


def _nature_of_extra(kind: Kind, line: Line | None, turn: Turn) -> Difference:
    if kind is Kind.EMPTY:
        return Difference.EMPTY_LINES
    if line and line.text == turn.answer:
        return Difference.ECHO
    return Difference.EXTRA_LINES


def _has_slip(line: Line) -> bool:
    if line.kind is Kind.ERROR:
        return bool(re.match(r"\s+\[ERROR\]|\[ERROR\](?! )", line.raw))
    return line.text != SENTENCES.get(line.kind, line.text)


def _without_error_wording(text: str) -> str:
    return re.sub(r"^\[ERROR\] .*", ANY_ERROR, text, flags=re.MULTILINE)
