"""A finding or a note, and the game before it, as plain data for the report."""

import os
from itertools import pairwise

from ....terminal.text import Text
from ... import excerpts
from ...process.process import Finished
from ...results import Evidence, Exchange, Note
from .. import rules
from ..turn import Ending, Game, Reply, Turn
from .causes import cause_of
from .compare import Finding, Symptom
from .notes import Difference, Sighting

_EXCHANGES = 2
_NATIVE_TO_WINDOWS = (Difference.CRLF, Difference.CP949)
_EXITED = Text("(종료 코드 {}, 프로그램이 끝남)", "(the program ended, with status {})")
_TIMED_OUT = Text("(제한 시간까지 더 출력하지 않음)", "(no more came in time)")
_ENDINGS = {
    Ending.READ: Text("(입력을 기다림)", "(it waits for an answer)"),
    Ending.LEFT_OPEN: Text(
        "(더 하는 일 없이 입력만 열려 있음)", "(it does no more, with its input open)"
    ),
    Ending.SILENCE: _TIMED_OUT,
    Ending.HANG: _TIMED_OUT,
    Ending.FLOOD: Text("(출력이 끝나지 않음)", "(the output does not stop)"),
}
_CALL = "makeBridge(3) = "
_RIGHT_CALL = f"{_CALL}[U, D, D]"
_MAKER = Text(
    "게임은 맞게 진행되지만, 과제의 테스트는 1, 0, 0을 내는 생성기로 makeBridge만 따로"
    " 호출합니다. 넘겨받은 생성기만 써서 U와 D의 목록을 반환해주세요.",
    "The game plays rightly, but the exercise's tests call makeBridge by itself, with a"
    " generator of 1, 0, 0. Use only that generator, and return a list of U and D.",
)


def evidence_of(fault: Finding) -> Evidence:
    rule, symptom, turn, game = fault
    evidence = _evidence(turn, game)._replace(cause=cause_of(fault))
    if rule is rules.BRIDGE_NUMBERS:
        due = turn.before.after(turn.answer, not turn.due.fallen)
        return evidence._replace(
            expected=turn.lines_for(due), bridge=due.given, ending=None
        )
    is_of_many_games = rule is rules.ONE_SAFE_PANEL and symptom is Symptom.MISSING
    if is_of_many_games or rule is rules.RANDOM_BRIDGE:
        return evidence._replace(expected=[])  # No one turn is wrong by itself.
    return evidence


def note_of(sighting: Sighting) -> Note:
    difference, turn, game, line = sighting
    quote = excerpts.short(line.raw) if line and line.text else ""
    return Note(difference.id, difference.value, _evidence(turn, game), quote)


def inexactness(sightings: list[Sighting]) -> Evidence | None:
    """The first note, as a failure."""
    for difference, turn, game, _ in sightings:
        if os.name != "nt" or difference not in _NATIVE_TO_WINDOWS:
            return _evidence(turn, game)._replace(cause=difference.value)
    return None


def fault_of_maker(run: Finished) -> Evidence | None:
    """Of `makeBridge` called by itself, as the first public test calls it."""
    said = [line for line in excerpts.lines_of(run.output) if line.startswith(_CALL)]
    if _RIGHT_CALL in said or not (said or run.exit_code):
        return None
    stderr = excerpts.end(excerpts.lines_of(run.error_output))
    actual = excerpts.beginning(said)
    return Evidence([], [_RIGHT_CALL], actual, "UDD", stderr=stderr, cause=_MAKER)


def _evidence(turn: Turn, game: Game) -> Evidence:
    position = turn.before if turn.due.contradicted else turn.due
    bridge = position.given if position.given.startswith(position.known) else ""
    exchanges = []
    for asking, answering in pairwise(game.way_to(turn)[-_EXCHANGES - 1 :]):
        printed = excerpts.end(line.raw for line in asking.reply.lines if line.text)
        exchanges.append(Exchange(printed[-6:], answering.answer))
    return Evidence(
        answers=turn.due.answers,
        expected=turn.expected,
        actual=excerpts.beginning(line.raw for line in turn.reply.lines),
        bridge=bridge or position.known.ljust(position.length, "?"),
        exchanges=exchanges,
        ending=_ending(turn.reply),
        stderr=excerpts.end(excerpts.lines_of(game.error_output_at(turn))),
    )


def _ending(reply: Reply) -> Text | None:
    """Say how the reply ended, unless its last line says so."""
    if reply.ending is Ending.EXIT and (reply.exit_code or not reply.is_final):
        return _EXITED.format(reply.exit_code)
    if reply.ending is Ending.READ and reply.question:
        return None
    return _ENDINGS.get(reply.ending)
