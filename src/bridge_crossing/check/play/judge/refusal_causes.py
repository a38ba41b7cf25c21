"""Chooses the mistake that usually lies behind a fault at a bad answer.

The report shows an unusual answer, such as `3.5`, only if a plain `a` was handled
rightly. So the answer itself often says which part of the validation is missing.
"""

import re

from ....terminal.text import Text
from .. import rules
from ..contract import (
    ERROR_PREFIX,
    GOOD_ANSWERS,
    PLAINLY_BAD,
    TOO_LARGE,
    LineKind,
    Stage,
)
from ..trace import Trace
from ..turn import Turn
from . import advice
from .compare import Observation

# Java and Python say this when text does not convert to a number.
_CONVERSION = re.compile("For input string|invalid literal")
# A learner's own exception has [ERROR], a Korean message or no message at all.
_OWN_EXCEPTION = re.compile(r"\[ERROR\]|[가-힣]|^[\w.]+:? *$")
# These answers often pass a test for digits, and then fail to convert.
_CAUSES_OF_THROWING = {
    "": advice.NO_DIGIT,
    "-": advice.NO_DIGIT,
    **dict.fromkeys(TOO_LARGE, advice.OVERFLOW),
}


def cause_at_bad_answer(fault: Observation, errors: str, trace: Trace) -> Text | None:
    """`errors` is what the program wrote to standard error."""
    turn = fault.turn
    if fault.rule is rules.ERROR_LINE:
        return _cause_of_wrong_error_line(turn, errors, trace)
    if place := trace.ran_on_at(with_reply_before=not turn.is_bad_answer):
        return advice.FALLS_THROUGH.format(place)
    if turn.accepted_bad_answer:
        return _cause_of_accepting(turn)
    if turn.is_bad_answer:
        return _cause_of_not_asking_again(turn, errors, trace)
    if fault.rule is rules.ERROR_STATE and not turn.reply.exit_code:
        return advice.LINGERS
    return _cause_at_next_good_answer(turn, errors, trace)


def _cause_of_accepting(turn: Turn) -> Text:
    answer, good_answers = turn.answer, GOOD_ANSWERS[turn.due.stage]
    if turn.due.stage is Stage.LENGTH:
        is_whole_number = answer.lstrip("-").isdigit()
        cause = advice.RANGE if is_whole_number else advice.NOT_A_NUMBER
    elif answer.upper() in good_answers:
        cause = advice.CASE
    else:
        cause = advice.CHARACTER_CLASS if answer in ("|", ",") else advice.OTHER_LETTERS
    return cause.format(answer, ", ".join(good_answers))


def _cause_of_wrong_error_line(turn: Turn, errors: str, trace: Trace) -> Text | None:
    message = " ".join(
        turn.reply.texts(LineKind.OTHER) + turn.reply.texts(LineKind.ERROR)
    )
    if ERROR_PREFIX in message:
        return advice.WHOLE_EXCEPTION
    if ERROR_PREFIX in errors:
        return advice.ON_STDERR
    if _CONVERSION.search(message + errors):
        return _CAUSES_OF_THROWING.get(turn.answer, advice.FOREIGN_MESSAGE)
    if slip := trace.swallowed:
        return advice.UNVALIDATED.format(slip.place, slip.text)
    if message in ("null", "undefined", "None"):
        return advice.EMPTY_MESSAGE.format(message)
    if re.search("[가-힣]", message):
        return advice.NO_PREFIX
    if message or errors:
        return _CAUSES_OF_THROWING.get(turn.answer, advice.NO_PREFIX)
    return advice.NO_MESSAGE


def _cause_of_not_asking_again(turn: Turn, errors: str, trace: Trace) -> Text | None:
    reply = turn.reply
    has_complained = ERROR_PREFIX in " ".join(reply.texts(LineKind.ERROR))
    is_stuck = reply.timed_out
    # A loop over 99999999999 steps runs out of time or of memory.
    is_swamped = is_stuck or re.search("(?i)out ?of ?memory|MemoryError", errors)
    if turn.answer in TOO_LARGE and is_swamped and not reply.has_lone_error:
        return advice.GOES_ON if has_complained else advice.UNCHECKED_SIZE
    is_second = turn.due.bad_answers == 2 and turn.answer == PLAINLY_BAD
    if is_second and not reply.is_waiting:
        return advice.NO_LOOP if is_stuck and not reply.kinds else advice.ONLY_ONCE
    if reply.exit_code and errors:
        return _cause_of_crash(turn, has_complained or ERROR_PREFIX in errors, trace)
    if has_complained and (reply.has_result or not reply.has_lone_error):
        return advice.GOES_ON
    if has_complained or (turn.before.just_refused and not reply.kinds):
        return advice.NO_LOOP
    return advice.STUCK.format(trace.busy_at) if trace.busy_at else None


def _cause_of_crash(turn: Turn, has_complained: bool, trace: Trace) -> Text:
    crash = trace.crash
    if _OWN_EXCEPTION.search(crash.text) if crash else has_complained:
        return advice.UNCAUGHT
    if crash and has_complained and _CONVERSION.search(crash.text):
        return advice.GOES_ON  # The program converts the answer that it just refused.
    if crash and (has_complained or turn.answer not in _CAUSES_OF_THROWING):
        return advice.UNVALIDATED.format(crash.place, crash.text)
    return _CAUSES_OF_THROWING.get(turn.answer, advice.UNCAUGHT)


def _cause_at_next_good_answer(turn: Turn, errors: str, trace: Trace) -> Text:
    reply, crash = turn.reply, trace.crash
    if reply.timed_out and not reply.kinds:
        return advice.NO_LOOP
    # Only the earlier, bad answer could fail to convert, or be refused.
    if reply.exit_code and (_CONVERSION.search(errors) or ERROR_PREFIX in errors):
        return advice.RESUMES
    if crash:
        return advice.THREW.format(crash.place, crash.text)
    if slip := trace.swallowed:
        return advice.SWALLOWED.format(slip.place, slip.text)
    if reply.has_error and reply.is_waiting:
        return advice.STAYS_DEAF
    return advice.LINGERS
