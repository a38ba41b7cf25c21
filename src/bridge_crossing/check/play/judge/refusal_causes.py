"""The mistake behind a bad answer that was not refused properly."""

import re

from ....terminal.text import Text
from .. import rules
from ..contract import ERROR_PREFIX, GOOD_ANSWERS, PLAINLY_BAD, TOO_LARGE, Kind, Stage
from ..trace import Trace
from ..turn import TIMEOUTS, Turn
from . import advice
from .compare import Finding

# Each unusual answer has its own. It is shown only if a plain `a` fared better.
_ACCEPTED = {
    **dict.fromkeys(["1", "2", "21", "30", "0", "-3", *TOO_LARGE], advice.RANGE),
    **dict.fromkeys("udrq", advice.CASE),
    **dict.fromkeys("UDRQ", advice.SHARED),
    **dict.fromkeys(["UU", "UD", "RR", "RQ"], advice.PARTIAL),
    **dict.fromkeys("|,", advice.CHARACTER_CLASS),
    "3.5": advice.FRACTION,
    "3a": advice.TRAILING,
    "": advice.EMPTY,
}
_CONVERSION = re.compile("For input string|invalid literal")
_THROWN = {
    "": advice.EMPTY_THROWS,
    "-": advice.SIGN_THROWS,
    **dict.fromkeys(TOO_LARGE, advice.OVERFLOW),
}


def cause_of_refusal(fault: Finding, errors: str, trace: Trace) -> Text | None:
    turn = fault.turn
    if fault.rule is rules.ERROR_LINE:
        return _of_error_line(turn, errors, trace)
    if place := trace.ran_on_at(with_reply_before=True):
        return advice.FALLS_THROUGH.format(place)
    if fault.rule is rules.ERROR_STATE and not turn.reply.exit_code:
        return advice.LINGERS
    if fault.rule in (rules.ERROR_RECOVERY, rules.ERROR_STATE):
        if turn.due.just_refused:
            return _of_stop_at_bad_answer(turn, errors, trace)
        return _of_good_answer_after_bad(turn, errors, trace)
    if turn.answer != PLAINLY_BAD:
        return _ACCEPTED.get(turn.answer)
    if turn.due.stage is Stage.LENGTH:
        return advice.NOT_A_NUMBER
    return advice.NO_VALIDATION.format(", ".join(GOOD_ANSWERS[turn.due.stage]))


def _of_error_line(turn: Turn, errors: str, trace: Trace) -> Text | None:
    printed = " ".join(line.text for line in turn.reply.lines).strip()
    if ERROR_PREFIX in printed:
        return advice.WHOLE_EXCEPTION
    if ERROR_PREFIX in errors:
        return advice.ON_STDERR
    if not (turn.answer or printed or errors):
        return advice.SKIPS_EMPTY_LINE
    said = " ".join([*turn.reply.texts(Kind.OTHER), *turn.reply.texts(Kind.ERROR)])
    if _CONVERSION.search(said + errors):
        return _THROWN.get(turn.answer, advice.FOREIGN_MESSAGE)
    if slip := trace.swallowed:
        return advice.UNVALIDATED.format(slip.place, slip.text)
    if re.search("[가-힣]", said):
        return advice.NO_PREFIX
    return _THROWN.get(turn.answer) if said or errors else advice.NO_MESSAGE


def _of_stop_at_bad_answer(turn: Turn, errors: str, trace: Trace) -> Text | None:
    reply = turn.reply
    has_complained = ERROR_PREFIX in " ".join(reply.texts(Kind.ERROR))
    is_swamped = reply.ending in TIMEOUTS or re.search(
        "(?i)out ?of ?memory|MemoryError", errors
    )
    if turn.answer in TOO_LARGE and is_swamped and not has_complained:
        return advice.UNCHECKED_SIZE
    if (
        turn.due.bad_answers == 2
        and not reply.is_waiting
        and turn.answer == PLAINLY_BAD
    ):
        is_deaf = reply.ending in TIMEOUTS and not reply.kinds
        return advice.NO_LOOP if is_deaf else advice.ONLY_ONCE
    if reply.exit_code and errors:
        return _of_crash(turn, has_complained or ERROR_PREFIX in errors, trace)
    if has_complained and not (reply.has_lone_error and not reply.has_result):
        return advice.GOES_ON
    if has_complained or (turn.before.just_refused and not reply.kinds):
        return advice.NO_LOOP
    return advice.STUCK.format(trace.busy_at) if trace.busy_at else None


def _of_crash(turn: Turn, was_refused: bool, trace: Trace) -> Text | None:
    crash = trace.crash
    is_own = crash and (
        ERROR_PREFIX in crash.text or re.search("[가-힣]|^[\\w.]+:? *$", crash.text)
    )
    if is_own or (was_refused and not crash):
        return advice.UNCAUGHT
    if crash and was_refused and _CONVERSION.search(crash.text):
        return advice.GOES_ON  # With the answer that it had refused.
    if crash and (was_refused or turn.answer not in _THROWN):
        return advice.UNVALIDATED.format(crash.place, crash.text)
    return _THROWN.get(turn.answer, advice.UNCAUGHT)


def _of_good_answer_after_bad(turn: Turn, errors: str, trace: Trace) -> Text | None:
    reply = turn.reply
    if reply.ending in TIMEOUTS and not reply.kinds:
        return advice.NO_LOOP
    if reply.exit_code and _CONVERSION.search(errors):
        return advice.RESUMES
    if crash := trace.crash:
        is_refusal = ERROR_PREFIX in crash.text
        return (
            advice.RESUMES
            if is_refusal
            else advice.THREW.format(crash.place, crash.text)
        )
    if slip := trace.swallowed:
        return advice.SWALLOWED.format(slip.place, slip.text)
    if Kind.ERROR in reply.kinds and reply.is_waiting:
        return advice.STAYS_DEAF
    return advice.LINGERS
