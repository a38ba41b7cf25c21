"""The mistake that usually lies behind a finding, or None if there is none."""

import re

from ....terminal.text import Text
from ...excerpts import decode
from .. import rules
from ..contract import ERROR_PREFIX, PLAINLY_BAD, TOO_LARGE, Kind, Position, Stage
from ..turn import TIMEOUTS, Ending, Scene, Turn
from . import advice
from .compare import Finding, Symptom, attempts_in, result_of
from .survey import BEYOND_LUCK

# The causes that a rule and its symptom settle between them.
_SETTLED = {
    rules.MAP: {Symptom.UNSEEN_FALL: advice.O_THEN_RETRY},
    rules.RETRY_RESET: {
        Symptom.WRONG: advice.MAP_SURVIVES,
        Symptom.RESULT: advice.ENDS_AFTER_RETRY,
        Symptom.DRIFT: advice.STEP_SURVIVES,
    },
    rules.SAME_BRIDGE: {Symptom.WRONG: advice.NEW_BRIDGE},
    rules.ONE_SAFE_PANEL: {Symptom.WRONG: advice.BOTH_ALIKE},
    rules.BRIDGE_LENGTH: {Symptom.QUESTION: advice.TOO_LONG},
    rules.RANDOM_BRIDGE: {
        Symptom.MISSING: advice.SAME_EVERY_STEP,
        Symptom.FIXED: advice.SAME_EVERY_GAME,
    },
    rules.BRIDGE_NUMBERS: {Symptom.WRONG: advice.NUMBERS},
    rules.WIN: {Symptom.UNSEEN_FALL: advice.RETRY_AFTER_WIN},
    rules.RESULT_ONCE: {Symptom.RESULT: advice.EARLY_RESULT},
    rules.ERROR_STATE: dict.fromkeys(Symptom, advice.LINGERS),
    rules.ENDLESS_OUTPUT: {Symptom.WRONG: advice.FLOOD},
}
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
_THROWN = {
    "": advice.EMPTY_THROWS,
    "-": advice.SIGN_THROWS,
    **dict.fromkeys(TOO_LARGE, advice.OVERFLOW),
}
_EXITS = {
    Ending.LEFT_OPEN: advice.LEFT_OPEN,
    Ending.READ: advice.READS_ON,
    Ending.HANG: advice.RUNS_ON,
    Ending.FLOOD: advice.FLOOD,
}


def cause_of(fault: Finding) -> Text | None:
    rule, symptom, turn, game = fault
    errors = decode(game.error_output_at(turn))
    if symptom and (settled := _SETTLED.get(rule, {}).get(symptom)):
        return settled
    if rule is rules.ERROR_RECOVERY:
        return _of_no_recovery(turn, errors)
    if rule is rules.ERROR_LINE:
        return _of_error_line(turn, errors)
    if turn.scene is Scene.BAD_ANSWER:
        is_word = turn.answer == PLAINLY_BAD and turn.due.stage is Stage.LENGTH
        return advice.NOT_A_NUMBER if is_word else _ACCEPTED.get(turn.answer)
    if "ERR_USE_AFTER_CLOSE" in errors and turn.reply.exit_code:
        return advice.ASKS_AFTER_CLOSE
    if symptom in (Symptom.WRONG, Symptom.MISSING) or rule is rules.BRIDGE_LENGTH:
        return _of_wrong_text(fault)
    return _of_wrong_turn(fault, errors)


def _of_wrong_text(fault: Finding) -> Text | None:
    turn, due, result = fault.turn, fault.turn.due, result_of(fault.turn)
    if fault.rule is rules.MAP:
        return _of_map(turn.map, due)
    if fault.rule is rules.RESULT_MAP:
        return _of_map(tuple(result.texts(Kind.ROW)[:2]), due)
    if fault.rule is rules.ATTEMPTS:
        return _of_attempts(int(attempts_in(result)[0]), due)
    is_appended = re.search("(성공|실패){2}", " ".join(result.texts(Kind.OUTCOME)))
    causes = {
        rules.MOVE: advice.WINNING_MAP if turn.scene is Scene.WIN else None,
        rules.ONE_SAFE_PANEL: advice.NEVER_FALLS.format(turn.answer, BEYOND_LUCK),
        rules.LAST_STEP_FALL: advice.LAST_STEP,
        rules.BRIDGE_LENGTH: advice.TOO_SHORT.format(len(due.path), due.length),
        rules.RESULT_ONCE: advice.RECURSION if due.attempts > 1 else None,
        rules.RESULT_TEXT: advice.APPENDED if is_appended else None,
        rules.EXIT: _EXITS.get(turn.reply.ending),
    }
    return causes.get(fault.rule)


def _of_wrong_turn(fault: Finding, errors: str) -> Text | None:
    """Something else came where a question, a map or the result was due."""
    _, symptom, turn, _ = fault
    reply, has_ended = turn.reply, symptom in (Symptom.RESULT, Symptom.ENDED)
    if turn.scene in (Scene.WIN, Scene.QUIT):
        if reply.has_result:
            return None if reply.is_final else advice.ASKS_AFTER_RESULT
        if has_ended and Kind.OTHER not in reply.kinds:
            return advice.NO_RESULT
    elif has_ended and turn.scene is Scene.FALL and turn.due.on_last_step:
        return advice.LAST_STEP
    elif symptom is Symptom.REFUSED and turn.answer in ("3", "20"):
        return advice.BOUNDS
    elif turn.reads_without_asking and turn.scene is not Scene.NO_MOVE:
        return advice.NOT_ASKED
    if reply.exit_code and re.search("Index(Error|OutOfBounds)", errors):
        return advice.INDEX
    return advice.MAYBE_NOT_ASKED if reply.ending is Ending.SILENCE else None


def _of_map(rows: tuple[str, ...], due: Position) -> Text | None:
    drawn, right = "\n".join(rows), "\n".join(due.rows)
    if drawn.upper().replace("0", "O") == right:
        return advice.MARKS
    if drawn.replace(" ", "") == right.replace(" ", ""):
        return advice.SPACES
    if sorted(drawn) == sorted(right):
        return advice.ROWS
    return None


def _of_attempts(said: int, due: Position) -> Text | None:
    if due.bad_answers:
        return advice.COUNTS_BAD_ANSWERS
    if said == 0 and due.attempts == 1:
        return advice.FROM_ZERO
    if said == 1 and due.attempts < 10:
        return advice.NOT_COUNTED
    if due.attempts < said <= 2 * due.attempts + len(due.path):
        return advice.COUNTS_MORE
    return None


def _of_error_line(turn: Turn, errors: str) -> Text | None:
    printed = " ".join(line.text for line in turn.reply.lines).strip()
    if ERROR_PREFIX in printed:
        return advice.WHOLE_EXCEPTION
    if ERROR_PREFIX in errors:
        return advice.ON_STDERR
    if not (turn.answer or printed or errors):
        return advice.SKIPS_EMPTY_LINE
    is_foreign = re.search("For input string|invalid literal", printed + errors)
    return _THROWN.get(turn.answer, advice.FOREIGN_MESSAGE if is_foreign else None)


def _of_no_recovery(turn: Turn, errors: str) -> Text | None:
    reply, follows_plain = turn.reply, turn.before.answers[-1:] == (PLAINLY_BAD,)
    if follows_plain and reply.ending in TIMEOUTS and not reply.kinds:
        return advice.NO_LOOP
    is_second = turn.due.bad_answers == 2 and turn.answer == PLAINLY_BAD
    if is_second and not reply.is_waiting:
        return advice.ONLY_ONCE
    if not turn.due.just_refused:
        return None
    if reply.exit_code and errors:
        if Kind.ERROR in reply.kinds or ERROR_PREFIX in errors:
            return advice.UNCAUGHT
        return _THROWN.get(turn.answer, advice.UNCAUGHT)
    has_complained = ERROR_PREFIX in " ".join(reply.texts(Kind.ERROR))
    return advice.NO_LOOP if has_complained and reply.has_lone_error else None
