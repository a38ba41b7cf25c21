"""The rules of a turn with a good answer, up to the result."""

from collections.abc import Callable, Iterator

from .. import rules
from ..contract import Kind, Stage, draw
from ..rules import PlayRule
from ..talk.position import Position
from ..talk.reply import Ending
from ..talk.turn import Scene, Turn
from . import causes
from .finding import Finding, Held, Observation, Symptom, symptom_of, unless
from .result import judge_ending, judge_result

Observations = Iterator[Observation]


def judge_good_answer(turn: Turn) -> Observations:
    if turn.has_moved:
        yield from _map(turn)
        yield from _numbers(turn)
    if turn.reply.has_result and turn.due.stage is not Stage.OVER and turn.asked_as_due:
        yield Finding(rules.RESULT_ONCE, turn, Symptom.RESULT, causes.EARLY_RESULT)
    yield from _SEQUELS[turn.scene](turn)


def _map(turn: Turn) -> Observations:
    shown = turn.reply.before_result()
    if Kind.ROW not in shown.kinds:
        yield Finding(rules.MOVE, turn, Symptom.MISSING, causes.of_missing_map(turn))
        return
    yield Held(rules.MOVE, turn)
    yield _drawing(turn)


def _drawing(turn: Turn) -> Observation:
    shown = turn.reply.before_result()
    if shown.shows(turn.due.rows):
        return Held(rules.MAP, turn)
    if shown.shows(draw(turn.due.path, fallen=False)):
        return Finding(rules.MAP, turn, Symptom.UNSEEN_FALL, causes.O_THEN_RETRY)
    return Finding(rules.MAP, turn, Symptom.WRONG, causes.of_map(turn.map, turn.due))


def _numbers(turn: Turn) -> Observations:
    due = turn.due
    if due.given and due.attempts == 1 and not due.overrun:
        held = due.given.startswith(due.known)
        yield unless(held, Finding(rules.BRIDGE_NUMBERS, turn, Symptom.WRONG))


def _question(rule: PlayRule, turn: Turn) -> Observation:
    if turn.asked_as_due:
        return Held(rule, turn)
    symptom = symptom_of(turn.reply)
    return Finding(rule, turn, symptom, causes.of_missing_question(turn, symptom))


def _start(turn: Turn) -> Observations:
    yield _question(rules.LENGTH_QUESTION, turn)
    greeted = Kind.GREETING in turn.reply.kinds
    yield unless(greeted, Finding(rules.GREETING, turn, Symptom.MISSING))


def _length(turn: Turn) -> Observations:
    unasked = turn.reply.ending is Ending.TIMEOUT or turn.reads_without_asking
    if turn.after:
        yield Held(rules.VALID_LENGTH, turn)
    if unasked or turn.after:
        yield _question(rules.MOVE_QUESTION, turn)
        return
    yield _question(rules.VALID_LENGTH, turn)


def _step(turn: Turn) -> Observations:
    yield _question(rules.MOVE_QUESTION, turn)


def _fall(turn: Turn) -> Observations:
    yield _question(_rule_at_fall(turn.due, rules.RETRY_QUESTION), turn)


def _retry(turn: Turn) -> Observations:
    yield _question(_rule_at_fall(turn.before, rules.RETRY), turn)


def _rule_at_fall(fall: Position, ordinary: PlayRule) -> PlayRule:
    if fall.on_last_step:
        return rules.LAST_STEP_FALL
    if fall.attempts > 1:
        return rules.RETRY_AGAIN
    return ordinary


def _quit(turn: Turn) -> Observations:
    if turn.due.on_last_step:
        return judge_ending(rules.LAST_STEP_FALL, turn)
    return judge_ending(rules.QUIT, turn)


def _win(turn: Turn) -> Observations:
    asks_to_retry = Kind.ASK_RETRY in turn.reply.kinds
    if asks_to_retry or turn.reply.has_result:
        yield Held(rules.BRIDGE_LENGTH, turn)
    if asks_to_retry:
        yield Finding(rules.WIN, turn, Symptom.UNSEEN_FALL, causes.RETRY_AFTER_WIN)
    if turn.reply.has_result or not asks_to_retry:
        yield from judge_ending(rules.WIN, turn)


def _early_result(turn: Turn) -> Observations:
    steps_seen = max(len(turn.before.known), 2)
    if turn.due.attempts > 1 and len(turn.due.path) < steps_seen:
        yield Finding(rules.RETRY_RESET, turn, Symptom.RESULT, causes.ENDS_AFTER_RETRY)
        return
    cause = causes.TOO_SHORT.format(len(turn.due.path), turn.due.length)
    yield Finding(rules.BRIDGE_LENGTH, turn, Symptom.RESULT, cause)
    yield from (one for one in judge_result(turn) if isinstance(one, Held))


def _overrun(turn: Turn) -> Observations:
    yield Finding(rules.BRIDGE_LENGTH, turn, Symptom.QUESTION, causes.TOO_LONG)


def _no_move(turn: Turn) -> Observations:
    if not turn.before.overrun:  # Past the end of the bridge, anything may happen.
        symptom = symptom_of(turn.reply)
        yield Finding(rules.MOVE, turn, symptom, causes.of_stoppage(turn))


_SEQUELS: dict[Scene, Callable[[Turn], Observations]] = {
    Scene.START: _start,
    Scene.LENGTH: _length,
    Scene.STEP: _step,
    Scene.FALL: _fall,
    Scene.RETRY: _retry,
    Scene.QUIT: _quit,
    Scene.WIN: _win,
    Scene.EARLY_RESULT: _early_result,
    Scene.OVERRUN: _overrun,
    Scene.NO_MOVE: _no_move,
}
