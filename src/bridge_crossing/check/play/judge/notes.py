"""Finds harmless differences from the exact text, which fail only under --strict."""

import os
import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ...results.ids import NoteId
from ...text.excerpts import decode
from ..contract import ANY_ERROR, QUESTIONS, SENTENCES, LineKind
from ..lines import Line, kind_of
from ..trace import Trace
from ..turn import Game, Turn
from .compare import compare

_NATIVE_TO_WINDOWS = (NoteId.CRLF, NoteId.CP949)

_Found = Iterator[tuple[NoteId, Line | None]]
"""The id of each note in one turn, with the line that shows it, if one line does."""


class Difference(NamedTuple):
    """One harmless difference, with the turn that shows it."""

    id: NoteId
    game: Game
    turn: Turn
    line: Line | None  # This printed line has the difference, if one line does.
    trace: Trace = Trace("")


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
                yield Difference(note_id, game, turn, line)


def _is_exact(game: Game) -> bool:
    """Compare the whole game at once, since a late line may fall in the next reply."""
    lines = [line for turn in game.turns for line in turn.reply.lines]
    printed = "".join(f"{line.raw}\n" if line.ended else line.raw for line in lines)
    expected = "".join(f"{line}\n" for turn in game.turns for line in turn.expected)
    return re.sub(r"(?m)^\[ERROR\] .*", ANY_ERROR, printed) == expected


def _encodings(turn: Turn) -> _Found:
    for line in turn.reply.lines:
        for note_id in _oddities_of(line.data):
            yield note_id, line._replace(raw=decode(line.data))


@lru_cache(maxsize=1024)
def _oddities_of(data: bytes) -> list[NoteId]:
    """Return the differences that only a line's bytes show."""
    is_shown = {
        NoteId.CRLF: data.endswith(b"\r"),
        NoteId.CP949: decode(data) != data.decode("utf-8-sig", "backslashreplace"),
        NoteId.COLOUR: b"\x1b" in data,
        NoteId.BYTE_ORDER_MARK: BOM_UTF8 in data,
    }
    return [note_id for note_id in is_shown if is_shown[note_id]]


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
