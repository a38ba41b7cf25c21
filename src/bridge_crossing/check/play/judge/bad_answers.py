"""The rules of a turn with a bad answer."""

from collections.abc import Iterator

from .. import rules
from ..contract import ERROR_PREFIX, Kind, Stage
from ..talk.reply import Ending
from ..talk.turn import Turn
from . import refusal_causes as causes
from .finding import Finding, Held, Observation, Symptom, symptom_of

_REFUSAL_RULES = {
    Stage.LENGTH: rules.BAD_LENGTH,
    Stage.MOVE: rules.BAD_MOVE,
    Stage.COMMAND: rules.BAD_COMMAND,
}


def judge_bad_answer(turn: Turn) -> Iterator[Observation]:
    rule = _REFUSAL_RULES[turn.due.stage]
    if turn.accepted_bad_answer:
        yield Finding(rule, turn, Symptom.WRONG, causes.of_acceptance(turn))
        return
    yield Held(rule, turn)
    yield from _error_line(turn)
    yield from _recovery(turn)


def _may_be_reading(turn: Turn) -> bool:
    """It skipped an empty line, or complained in words that are no cue."""
    reply = turn.reply
    complained = reply.kinds or ERROR_PREFIX.encode() in reply.error_output
    is_silent = reply.ending is Ending.TIMEOUT and not turn.before.given
    return is_silent and bool(complained or not turn.answer)


def _error_line(turn: Turn) -> Iterator[Observation]:
    errors = turn.reply.texts(Kind.ERROR)
    if any(error.startswith(ERROR_PREFIX) for error in errors):
        yield Held(rules.ERROR_LINE, turn)
        return
    if turn.after or _may_be_reading(turn):
        cause = causes.of_error_line(turn)
        yield Finding(rules.ERROR_LINE, turn, Symptom.MISSING, cause)


def _recovery(turn: Turn) -> Iterator[Observation]:
    if turn.after:
        yield Held(rules.ERROR_RECOVERY, turn)
        yield Held(rules.ERROR_STATE, turn)
    if not turn.after and not _may_be_reading(turn):
        symptom = symptom_of(turn.reply)
        yield Finding(rules.ERROR_RECOVERY, turn, symptom, causes.of_no_recovery(turn))
