"""The rules of a turn with a good answer, up to the result."""

from collections.abc import Callable, Iterator

from ...terminal.text import Text
from ..contract import RESULT, Kind, draw
from ..talking.position import OVER, Position
from ..talking.reply import Ending
from ..talking.turn import Scene, Turn
from . import causes
from .finding import Finding, trouble
from .result import judge_ending, judge_result
from .rules import Rule

_MOVE_CASES = {False: "safe", True: "fall"}


def judge_play(turn: Turn) -> Iterator[Finding]:
    if turn.is_move and not turn.has_moved:
        yield from _unanswered_move(turn)
        return
    if turn.is_move:
        yield from _map(turn)
    if turn.due.cue is not OVER and turn.reply.has_result and turn.asked_as_due:
        yield Finding(Rule.RESULT_ONCE, turn, causes.EARLY_RESULT)
    yield from _SEQUELS[turn.scene](turn)


def _unanswered_move(turn: Turn) -> Iterator[Finding]:
    if not turn.before.overrun:  # Past the end of the bridge, anything may happen.
        yield Finding(Rule.MOVE, turn, trouble(turn.reply))


def _map(turn: Turn) -> Iterator[Finding]:
    shown, case = turn.reply.until(RESULT), _MOVE_CASES[turn.due.fallen]
    has_map = Kind.ROW in shown.kinds
    yield Finding(Rule.MOVE, turn, case=case).unless(has_map, causes.NO_MAP)
    if has_map:
        finding = Finding(Rule.MAP, turn, case=case)
        yield finding.unless(shown.shows(turn.due.rows), _map_mistake(turn))


def _map_mistake(turn: Turn) -> Text:
    if turn.reply.shows(draw(turn.due.path, fallen=False)):
        return causes.RETRY_AFTER_SAFE_STEP
    return causes.WRONG_MAP


def _question(rule: Rule, turn: Turn, case: object = None) -> Finding:
    return Finding(rule, turn, case=case).unless(turn.asked_as_due, trouble(turn.reply))


def _start(turn: Turn) -> Iterator[Finding]:
    yield _question(Rule.LENGTH_QUESTION, turn)


def _length(turn: Turn) -> Iterator[Finding]:
    silent = turn.reply.ending is Ending.TIMEOUT
    if not silent:
        yield _question(Rule.VALID_LENGTH, turn, turn.due.length)
    if silent or turn.asked_as_due:
        yield _question(Rule.MOVE_QUESTION, turn, "first")


def _step(turn: Turn) -> Iterator[Finding]:
    yield _question(Rule.MOVE_QUESTION, turn, "later")


def _fall(turn: Turn) -> Iterator[Finding]:
    yield _question(_rule_at_fall(turn.due, Rule.RETRY_QUESTION), turn, "question")


def _retry(turn: Turn) -> Iterator[Finding]:
    yield _question(_rule_at_fall(turn.before, Rule.RETRY), turn, "retry")


def _rule_at_fall(fall: Position, ordinary: Rule) -> Rule:
    if fall.on_last_step:
        return Rule.LAST_STEP_FALL
    if fall.attempts > 1:
        return Rule.RETRY_AGAIN
    return ordinary


def _quit(turn: Turn) -> Iterator[Finding]:
    if not turn.due.on_last_step:
        return judge_ending(Finding(Rule.QUIT, turn))
    return judge_ending(Finding(Rule.LAST_STEP_FALL, turn, case="quit"))


def _win(turn: Turn) -> Iterator[Finding]:
    asks_to_retry = turn.reply.question is Kind.ASK_RETRY
    if asks_to_retry or turn.reply.has_result:
        yield Finding(Rule.BRIDGE_LENGTH, turn)
    if asks_to_retry and not turn.reply.has_result:
        yield Finding(Rule.WIN, turn, causes.RETRY_AFTER_SAFE_STEP)
        return
    yield from judge_ending(Finding(Rule.WIN, turn))


def _early_result(turn: Turn) -> Iterator[Finding]:
    steps_seen = max(len(turn.before.known), 2)
    if turn.due.attempts > 1 and len(turn.due.path) < steps_seen:
        yield Finding(Rule.RETRY_RESET, turn, causes.POSITION_SURVIVES)
        return
    yield Finding(Rule.BRIDGE_LENGTH, turn, causes.TOO_SHORT)
    yield from (finding for finding in judge_result(turn) if not finding.cause)


def _overrun(turn: Turn) -> Iterator[Finding]:
    yield Finding(Rule.BRIDGE_LENGTH, turn, causes.TOO_LONG)


_SEQUELS: dict[Scene, Callable[[Turn], Iterator[Finding]]] = {
    Scene.START: _start,
    Scene.LENGTH: _length,
    Scene.STEP: _step,
    Scene.FALL: _fall,
    Scene.RETRY: _retry,
    Scene.QUIT: _quit,
    Scene.WIN: _win,
    Scene.EARLY_RESULT: _early_result,
    Scene.OVERRUN: _overrun,
}
