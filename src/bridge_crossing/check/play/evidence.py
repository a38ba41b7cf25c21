"""A turn and the game before it, as plain data for the report."""

from itertools import pairwise

from ...terminal.text import Text
from .. import excerpts
from ..results import Evidence, Exchange, Note
from . import rules
from .judge import causes
from .judge.finding import Finding, Symptom
from .judge.notes import Sighting
from .talk.position import Position
from .talk.reply import Ending, Reply
from .talk.turn import Game, Turn, way_to

_EXCHANGES = 2
_OF_MANY_GAMES = (rules.ONE_SAFE_PANEL, rules.RANDOM_BRIDGE)
_EXITED = Text("(종료 코드 {}, 프로그램이 끝남)", "(the program ended, with status {})")
_ENDINGS = {
    Ending.READ: Text("(입력을 기다림)", "(it waits for an answer)"),
    Ending.LEFT_OPEN: Text(
        "(더 하는 일 없이 입력만 열려 있음)", "(it does no more, with its input open)"
    ),
    Ending.TIMEOUT: Text("(제한 시간까지 더 출력하지 않음)", "(no more came in time)"),
    Ending.FLOOD: Text("(출력이 끝나지 않음)", "(the output does not stop)"),
}


def evidence_of(finding: Finding, games: list[Game]) -> Evidence:
    turn = finding.turn
    evidence = _of_turn(turn)._replace(exchanges=_exchanges(turn, games))
    if finding.rule is rules.BRIDGE_NUMBERS:
        due = turn.before.after(turn.answer, not turn.due.fallen)
        return evidence._replace(expected=turn.lines_for(due), cause=causes.NUMBERS)
    if finding.rule in _OF_MANY_GAMES and finding.symptom is Symptom.MISSING:
        evidence = evidence._replace(expected=[])  # No one turn is wrong by itself.
    return evidence._replace(cause=finding.cause, ending=_ending(finding))


def note_of(sighting: Sighting) -> Note:
    difference, turn, line = sighting
    note = Note(difference.id, difference.value, _of_turn(turn))
    if line and line.text:
        return note._replace(quote=excerpts.short(line.raw))
    return note


def _of_turn(turn: Turn) -> Evidence:
    return Evidence(
        answers=turn.due.answers,
        expected=turn.expected,
        actual=excerpts.beginning(line.raw for line in turn.reply.lines),
        bridge=_bridge(turn),
        stderr=excerpts.end(excerpts.lines_of(turn.reply.error_output)),
    )


def _bridge(turn: Turn) -> str:
    position: Position = turn.due
    if position.contradicted:
        position = turn.before
    return position.given or position.known.ljust(position.length, "?")


def _exchanges(turn: Turn, games: list[Game]) -> list[Exchange]:
    pairs = pairwise(way_to(turn, games)[-_EXCHANGES - 1 :])
    return [Exchange(_asked(one.reply), following.answer) for one, following in pairs]


def _asked(reply: Reply) -> list[str]:
    return excerpts.end(line.raw for line in reply.lines if line.text)[-6:]


def _ending(finding: Finding) -> Text | None:
    """Say how the reply ended, unless its last line says so."""
    reply = finding.turn.reply
    if reply.ending is Ending.EXIT and (reply.exit_code or not reply.is_final):
        return _EXITED.format(reply.exit_code)
    if reply.ending is Ending.READ and reply.question:
        return None
    return _ENDINGS.get(reply.ending)
