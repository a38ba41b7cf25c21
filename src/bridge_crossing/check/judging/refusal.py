"""The rules of a turn with a bad answer."""

from collections.abc import Iterator

from ...terminal.text import Text
from ..contract import ERROR_PREFIX, Kind
from ..talking.reply import Ending, Reply
from ..talking.turn import Turn
from . import causes
from .finding import Finding
from .rules import REFUSAL_RULES, Rule


def judge_refusal(turn: Turn) -> Iterator[Finding]:
    refusal = Finding(REFUSAL_RULES[turn.due.cue], turn, case=turn.answer)
    if turn.accepted_bad_answer:
        yield refusal._replace(cause=causes.ACCEPTED)
        return
    if turn.after or _complained(turn.reply):
        yield refusal
    yield from _error_line(turn)
    yield from _recovery(turn)


def _complained(reply: Reply) -> bool:
    return bool(reply.kinds) or ERROR_PREFIX in reply.error_output


def _may_be_reading(turn: Turn) -> bool:
    """It skipped an empty line, or complained in words that are no cue."""
    is_silent = turn.reply.ending is Ending.TIMEOUT
    return is_silent and (not turn.answer or _complained(turn.reply))


def _error_line(turn: Turn) -> Iterator[Finding]:
    errors = turn.reply.texts(Kind.ERROR)
    if any(error.startswith(ERROR_PREFIX) for error in errors):
        yield Finding(Rule.ERROR_LINE, turn)
        return
    if turn.after or _may_be_reading(turn):
        yield Finding(Rule.ERROR_LINE, turn, _error_mistake(turn.reply))


def _error_mistake(reply: Reply) -> Text:
    if {Kind.ERROR, Kind.OTHER} & set(reply.kinds):
        return causes.WRONG_PREFIX
    if ERROR_PREFIX in reply.error_output:
        return causes.ERROR_ON_STDERR
    if reply.ending is Ending.TIMEOUT:
        return causes.SKIPS_EMPTY_LINE
    return causes.NO_ERROR


def _recovery(turn: Turn) -> Iterator[Finding]:
    if not turn.after and not _may_be_reading(turn):
        yield Finding(Rule.ERROR_RECOVERY, turn, causes.STOPS_AT_BAD_ANSWER)
