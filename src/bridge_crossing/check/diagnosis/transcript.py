"""Turns a fault, and the game that led to it, into plain data for the report."""

from itertools import pairwise

from ...terminal.text import Text
from ..play.judge.blame import intricacy
from ..play.judge.milestones import milestone_of
from ..play.played import Finding
from ..play.reply import Ending, Reply
from ..play.turn import Game, Turn
from ..results.ids import RuleId
from ..results.records import Evidence
from ..text import excerpts

_EXCHANGES_SHOWN, _LINES_IN_AN_EXCHANGE = 2, 6
_EXITED = Text(
    "(프로그램이 종료 코드 {}번으로 끝남)", "(the program ended, with status {})"
)
_TIMED_OUT = Text("(제한 시간까지 더 출력하지 않음)", "(no more output came in time)")
_ENDINGS = {
    Ending.READ: Text(
        "(프로그램이 입력을 기다림)", "(the program waits for an answer)"
    ),
    Ending.LEFT_OPEN: Text(
        "(더 출력하지 않음. 입력은 아직 열려 있음)",
        "(no output; the input is still open)",
    ),
    Ending.SILENCE: _TIMED_OUT,
    Ending.HANG: _TIMED_OUT,
    Ending.MEMORY: Text(
        "(메모리 한도에서 프로그램을 멈춤)",
        "(the program was stopped at its memory limit)",
    ),
    Ending.FLOOD: Text("(출력이 끝나지 않음)", "(the output does not stop)"),
}


def evidence_of(finding: Finding) -> Evidence:
    rule, _, turn = fault = finding.fault
    evidence = transcript_of(turn, finding.game)._replace(
        milestone=milestone_of(fault), order=intricacy(fault)
    )
    was_on_set_bridge = turn.due.set_bridge.startswith(turn.before.seen_bridge)
    leaves_set_bridge = was_on_set_bridge and turn.follows_the_numbers is False
    if leaves_set_bridge and rule in (RuleId.BRIDGE_NUMBERS, RuleId.ERROR_STATE):
        # The O or X itself is wrong, so show what the bridge that was set would give.
        expected = turn.lines_if(fell=not turn.due.fallen)
        return evidence._replace(
            expected=expected, bridge=turn.due.set_bridge, ending=None
        )
    is_about_luck = rule in (RuleId.ONE_SAFE_PANEL, RuleId.RANDOM_BRIDGE)
    if is_about_luck and not turn.due.is_contradicted:
        return evidence._replace(expected=[])  # Only many games together show this.
    return evidence


def transcript_of(turn: Turn, game: Game) -> Evidence:
    """Return the game up to this turn, with its expected and actual lines."""
    position = turn.before if turn.due.is_contradicted else turn.due
    bridge = position.seen_bridge.ljust(position.length, "?")
    if position.set_bridge and position.set_bridge.startswith(position.seen_bridge):
        bridge = position.set_bridge
    lead_up = []
    last_turns = game.way_to(turn)[-_EXCHANGES_SHOWN - 1 :]
    for asking, answering in pairwise(last_turns):
        printed = excerpts.end(line.raw for line in asking.reply.lines if line.text)
        lead_up += [*printed[-_LINES_IN_AN_EXCHANGE:], f"> {answering.answer}"]
    return Evidence(
        answers=turn.due.answers,
        expected=turn.expected,
        actual=excerpts.beginning(line.raw for line in turn.reply.lines),
        bridge=bridge,
        lead_up=lead_up,
        ending=_describe_ending(turn.reply),
        stderr=excerpts.end(excerpts.lines_of(game.error_output_at(turn))),
    )


def _describe_ending(reply: Reply) -> Text | None:
    """Say how the reply ended, unless its last line already shows that."""
    if reply.ending is Ending.EXIT and (reply.exit_code or not reply.is_final):
        return _EXITED.format(reply.exit_code)
    if reply.ending is Ending.READ and reply.question:
        return None
    return _ENDINGS.get(reply.ending)
