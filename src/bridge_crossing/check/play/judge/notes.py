"""Finds harmless differences from the exact text, which fail only under --strict."""

import os
import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from ....terminal.text import Text
from ...excerpts import decode, short
from ...ids import NoteId
from ...results import Note
from ..contract import ANY_ERROR, QUESTIONS, SENTENCES, LineKind
from ..lines import Line, kind_of
from ..trace import Trace
from ..turn import Game, Turn
from .compare import compare
from .explain import transcript_of

_MESSAGES = {
    NoteId.WORDING: Text(
        "문구가 조금 다릅니다. 과제의 문구와 똑같이 고쳐주세요.",
        "A sentence is worded differently. Copy the exercise's own.",
    ),
    NoteId.EMPTY_LINES: Text(
        "빈 줄이 더 있거나 빠졌습니다. 빈 줄은 시작 문구, 길이 입력, 각 지도 뒤에만"
        " 하나씩 출력해주세요.",
        "Empty lines are added or missing. Print one after the greeting, the length and"
        " each map, and no other.",
    ),
    NoteId.SPACES: Text(
        "줄의 앞이나 끝에 공백이 있습니다. 그 공백을 지워주세요.",
        "A line starts or ends with spaces. Delete them.",
    ),
    NoteId.NO_LINE_END: Text(
        "줄바꿈이 없는 줄이 있습니다. 그 문구 끝에 \\n을 붙여주세요.",
        "A line has no line end. Add \\n at the end of its text.",
    ),
    NoteId.NOT_ASKED_AGAIN: Text(
        "프로그램이 오류 뒤에 질문을 다시 출력하지 않습니다. 다시 읽기 전에 질문도"
        " 출력해주세요.",
        "The program does not repeat the question after an error. Print it before each"
        " read.",
    ),
    NoteId.ECHO: Text(
        "프로그램이 입력한 값을 다시 출력합니다. 그 출력을 지워주세요.",
        "The program prints the answer back. Delete that print.",
    ),
    NoteId.EXTRA_LINES: Text(
        "프로그램이 과제에 없는 줄을 출력합니다. 디버깅용이라면 지워주세요.",
        "The program prints extra lines. Delete them, if they are for debugging.",
    ),
    NoteId.ORDER: Text(
        "줄의 순서가 다릅니다. 기대한 순서대로 출력해주세요.",
        "The lines come in another order. Print them in the expected one.",
    ),
    NoteId.CRLF: Text(
        "줄 끝이 CRLF입니다. \\r을 지워주세요.",
        "The lines end with CRLF. Delete the \\r.",
    ),
    NoteId.CP949: Text(
        "출력의 인코딩이 cp949입니다. UTF-8로 출력해주세요.",
        "The output's encoding is cp949. Print in UTF-8.",
    ),
    NoteId.COLOUR: Text(
        "프로그램이 터미널 제어 코드를 출력합니다. 색 없이 글자만 출력해주세요.",
        "The program prints terminal codes. Print plain text.",
    ),
    NoteId.BYTE_ORDER_MARK: Text(
        "프로그램이 BOM을 출력합니다. BOM 없는 UTF-8로 출력해주세요.",
        "The program prints a byte-order mark. Print UTF-8 without one.",
    ),
}
_NATIVE_TO_WINDOWS = (NoteId.CRLF, NoteId.CP949)
# The expected and the actual lines show these differences. For others, they look alike.
_VISIBLE = (NoteId.WORDING, NoteId.SPACES, NoteId.ECHO, NoteId.EXTRA_LINES)
# The exercise leaves the wording of an error free, so only this can be amiss in one.
_SPACE_AFTER_ERROR = Text(
    "오류 메시지의 공백이 다릅니다. [ERROR] 앞은 띄우지 말고, 뒤는 한 칸 띄워주세요.",
    "An error line's spaces differ. Put one space after [ERROR], and none before.",
)
_IN_THIS_LINE = Text("{} 해당 줄: '{}'", "{} The line is: '{}'")

_Found = Iterator[tuple[NoteId, Line | None]]
"""The id of each note in one turn, with the line that shows it, if one line does."""


class Difference(NamedTuple):
    """One harmless difference, with the turn that shows it."""

    id: NoteId
    turn: Turn
    line: Line | None  # This printed line has the difference, if one line does.


def differences_in(games: Sequence[Game]) -> list[Difference]:
    """Give each kind once, but `wording` once for each sentence that has a slip.

    Extra lines come first, because they may give the bridge away.
    """
    found: dict[object, Difference] = {}
    for game in games:
        for difference in _search(game):
            note_id, line = difference.id, difference.line
            if os.name != "nt" or note_id not in _NATIVE_TO_WINDOWS:
                key = line.kind if line and note_id is NoteId.WORDING else note_id
                found.setdefault(key, difference)
    return sorted(
        found.values(), key=lambda difference: difference.id is not NoteId.EXTRA_LINES
    )


def note_on(difference: Difference, game: Game, trace: Trace | None) -> Note:
    line, evidence = difference.line, transcript_of(difference.turn, game)
    if trace:
        text = line.text if line and line.text else difference.turn.text_astray
        evidence = evidence._replace(printed=trace.print_of(text))
    quote = short(line.raw) if line else ""
    advice = message = _MESSAGES[difference.id]
    if line and line.kind is LineKind.ERROR and difference.id is NoteId.WORDING:
        advice = message = _SPACE_AFTER_ERROR
    if quote and difference.id not in _VISIBLE:
        advice = _IN_THIS_LINE.format(message, quote)
    return Note(difference.id, message, evidence._replace(cause=advice), quote)


def _search(game: Game) -> Iterator[Difference]:
    whole_turns = [
        turn for turn in game.evidence if turn.next_position or turn.reply.is_final
    ]
    searches = [(_encodings, whole_turns)]
    if not _is_exact(game):
        # From a fault on, lines are missing or extra for a reason already reported.
        faulty = {observed.turn for observed in compare(game) if observed.symptom}
        before_faults = list(takewhile(lambda turn: turn not in faulty, whole_turns))
        searches += [(_slips, whole_turns), (_layout, before_faults)]
    for search, turns in searches:
        for turn in turns:
            for note_id, line in search(turn):
                yield Difference(note_id, turn, line)


def _is_exact(game: Game) -> bool:
    """Compare the whole game at once, since a late line may fall in the next reply."""
    lines = [line for turn in game.turns for line in turn.reply.lines]
    printed = "".join(f"{line.raw}\n" if line.ended else line.raw for line in lines)
    expected = "".join(f"{line}\n" for turn in game.turns for line in turn.expected)
    return re.sub(r"(?m)^\[ERROR\] .*", ANY_ERROR, printed) == expected


def _encodings(turn: Turn) -> _Found:
    for line in turn.reply.lines:
        as_sent = line._replace(raw=decode(line.data))  # Only the bytes show these.
        if line.data.endswith(b"\r"):
            yield NoteId.CRLF, as_sent
        if as_sent.raw != line.data.decode("utf-8-sig", "backslashreplace"):
            yield NoteId.CP949, as_sent
        if b"\x1b" in line.data:
            yield NoteId.COLOUR, as_sent
        if BOM_UTF8 in line.data:
            yield NoteId.BYTE_ORDER_MARK, as_sent


def _slips(turn: Turn) -> _Found:
    for line in turn.reply.lines:
        has_odd_prefix = re.match(r"\s+\[ERROR\]|\[ERROR\](?! )", line.raw)
        if has_odd_prefix or line.text != SENTENCES.get(line.kind, line.text):
            yield NoteId.WORDING, line
        if line.raw != line.text and line.kind not in (LineKind.ERROR, LineKind.OTHER):
            yield NoteId.SPACES, line if line.text else None
        if not line.ended and line.text and line.kind is not LineKind.OTHER:
            yield NoteId.NO_LINE_END, line


def _layout(turn: Turn) -> _Found:
    printed = [line.kind for line in turn.reply.lines]
    expected = [kind_of(line) for line in turn.expected]
    if printed == expected:
        return
    missing = Counter(expected) - Counter(printed)
    extra = Counter(printed) - Counter(expected)
    if not missing and not extra:
        yield NoteId.ORDER, None
    if LineKind.EMPTY in missing or extra.pop(LineKind.EMPTY, 0):
        yield NoteId.EMPTY_LINES, None
    if turn.is_bad_answer and missing.keys() & QUESTIONS:
        yield NoteId.NOT_ASKED_AGAIN, None
    for kind in extra:
        lines = [line for line in turn.reply.lines if line.kind is kind]
        unexpected = [line for line in lines if line.text not in turn.expected]
        line = unexpected[0] if unexpected else lines[-1]
        yield NoteId.ECHO if line.text == turn.answer else NoteId.EXTRA_LINES, line
