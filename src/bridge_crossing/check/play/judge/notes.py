"""Finds harmless differences from the exact text, which fail only under --strict."""

import os
import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from ....terminal.text import Text
from ...excerpts import decode, short
from ...results import Evidence, Note
from ..contract import ANY_ERROR, QUESTIONS, SENTENCES, LineKind
from ..lines import Line, kind_of
from ..turn import Game, Turn
from .compare import compare
from .explain import transcript_of

# The keys are the notes' public ids.
_MESSAGES = {
    "wording": Text("문구가 조금 다릅니다.", "A sentence is worded differently."),
    "empty-lines": Text(
        "빈 줄이 더 있거나 빠졌습니다.", "Empty lines are added or missing."
    ),
    "spaces": Text(
        "줄의 앞이나 끝에 공백이 있습니다.", "A line starts or ends with spaces."
    ),
    "no-line-end": Text("줄바꿈이 없는 줄이 있습니다.", "A line has no line end."),
    "not-asked-again": Text(
        "프로그램이 오류 뒤에 질문을 다시 출력하지 않습니다.",
        "The program does not repeat the question after an error.",
    ),
    "echo": Text(
        "프로그램이 입력한 값을 다시 출력합니다.", "The program prints the answer back."
    ),
    "extra-lines": Text(
        "프로그램이 과제에 없는 줄을 출력합니다.", "The program prints extra lines."
    ),
    "order": Text("줄의 순서가 다릅니다.", "The lines come in another order."),
    "crlf": Text("줄 끝이 CRLF입니다.", "The lines end with CRLF."),
    "cp949": Text("출력의 인코딩이 cp949입니다.", "The output's encoding is cp949."),
    "colour": Text(
        "프로그램이 터미널 제어 코드를 출력합니다.",
        "The program prints terminal codes.",
    ),
    "byte-order-mark": Text(
        "프로그램이 BOM을 출력합니다.", "The program prints a byte-order mark."
    ),
}
_NATIVE_TO_WINDOWS = ("crlf", "cp949")

_Found = Iterator[tuple[str, Line | None]]
"""The id of each note in one turn, with the line that shows it, if one line does."""


def notes_on(games: Sequence[Game]) -> list[Note]:
    """Give each note once, but `wording` once for each sentence that has a slip."""
    notes: dict[object, Note] = {}
    for game in games:
        for turn, note_id, line in _search(game):
            key = line.kind if line and note_id == "wording" else note_id
            if key not in notes:
                quote = short(line.raw) if line else ""
                evidence = transcript_of(turn, game)
                notes[key] = Note(note_id, _MESSAGES[note_id], evidence, quote)
    return list(notes.values())


def first_note_as_failure(notes: list[Note]) -> Evidence | None:
    """Return the evidence for `exact-text`, if any note breaks that rule."""
    for note in notes:
        if os.name != "nt" or note.id not in _NATIVE_TO_WINDOWS:
            return note.evidence._replace(cause=note.message)
    return None


def _search(game: Game) -> Iterator[tuple[Turn, str, Line | None]]:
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
                yield turn, note_id, line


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
            yield "crlf", as_sent
        if as_sent.raw != line.data.decode("utf-8", "backslashreplace"):
            yield "cp949", as_sent
        if b"\x1b" in line.data:
            yield "colour", as_sent
        if BOM_UTF8 in line.data:
            yield "byte-order-mark", as_sent


def _slips(turn: Turn) -> _Found:
    for line in turn.reply.lines:
        has_odd_prefix = re.match(r"\s+\[ERROR\]|\[ERROR\](?! )", line.raw)
        if has_odd_prefix or line.text != SENTENCES.get(line.kind, line.text):
            yield "wording", line
        if line.raw != line.text and line.kind not in (LineKind.ERROR, LineKind.OTHER):
            yield "spaces", line if line.text else None
        if not line.ended and line.kind is not LineKind.OTHER:
            yield "no-line-end", line if line.text else None


def _layout(turn: Turn) -> _Found:
    printed = [line.kind for line in turn.reply.lines]
    expected = [kind_of(line) for line in turn.expected]
    if printed == expected:
        return
    missing = Counter(expected) - Counter(printed)
    extra = Counter(printed) - Counter(expected)
    if not missing and not extra:
        yield "order", None
    if LineKind.EMPTY in missing or extra.pop(LineKind.EMPTY, 0):
        yield "empty-lines", None
    if turn.is_bad_answer and missing.keys() & QUESTIONS:
        yield "not-asked-again", None
    for kind in extra:
        lines = [line for line in turn.reply.lines if line.kind is kind]
        unexpected = [line for line in lines if line.text not in turn.expected]
        line = unexpected[0] if unexpected else lines[-1]
        yield "echo" if line.text == turn.answer else "extra-lines", line
