"""The mistake that usually lies behind a finding, or None if there is none."""

import re

from ....terminal.text import Text
from ...excerpts import decode
from .. import rules
from ..contract import (
    SENTENCES,
    Kind,
    Position,
)
from ..lines import kind_of
from ..trace import Trace
from ..turn import Ending, Game, Scene, Turn
from . import advice
from .compare import Finding, Symptom, attempts_in, inexact_lines, result_of
from .refusal_causes import cause_of_refusal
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
    rules.LAST_STEP_FALL: {Symptom.WRONG: advice.LAST_STEP},
}
_EXITS = {
    Ending.LEFT_OPEN: advice.LEFT_OPEN,
    Ending.READ: advice.READS_ON,
    Ending.HANG: advice.RUNS_ON,
}
_OF_BAD_ANSWERS = (rules.ERROR_RECOVERY, rules.ERROR_STATE)
_OUT_OF_ROOM = re.compile(
    "(?i)out ?of ?memory|MemoryError|StackOverflow|call stack|RecursionError"
)


def cause_of(fault: Finding, trace: Trace) -> Text | None:
    rule, symptom, turn, game = fault
    errors = decode(game.error_output_at(turn))
    if turn.scene is Scene.BAD_ANSWER or rule in _OF_BAD_ANSWERS:
        if rule is rules.ENDLESS_OUTPUT:
            return advice.FLOOD
        return cause_of_refusal(fault, errors, trace)
    if rule is rules.GREETING:
        return _of_greeting(turn, game)
    if symptom and (settled := _SETTLED.get(rule, {}).get(symptom)):
        return settled
    if rule is rules.ONE_SAFE_PANEL:
        return advice.NEVER_FALLS.format(turn.answer, BEYOND_LUCK)
    if rule is rules.EXIT:
        return _of_accident(turn, errors, trace) or _EXITS.get(turn.reply.ending)
    if symptom is Symptom.WRONG and rule is not rules.ENDLESS_OUTPUT:
        return _of_wrong_text(fault)
    return cause_of_stop(turn, errors, trace) or _of_wrong_turn(fault)


def cause_of_stop(turn: Turn, errors: str, trace: Trace) -> Text | None:
    """Why the program did not get to what was due: an accident, or it is unwritten."""
    reply = turn.reply
    if accident := _of_accident(turn, errors, trace):
        return accident
    if reply.ending is Ending.FLOOD:
        return advice.FLOOD
    if reply.ending is Ending.SILENCE:
        return advice.MAYBE_NOT_ASKED
    if reply.exit_code or reply.ending not in (Ending.EXIT, Ending.LEFT_OPEN):
        return None
    due = [line for line in turn.expected if line]
    printed = [kind for kind in reply.kinds if kind is not Kind.OTHER]
    if (
        turn.scene in (Scene.WIN, Scene.QUIT)
        and not reply.has_result
        and Kind.OTHER not in reply.kinds
        and (turn.scene is Scene.QUIT or printed)
    ):
        return advice.NO_RESULT.format(SENTENCES[Kind.HEADING])
    if printed != [kind_of(line) for line in due[: len(printed)]]:
        return None
    if len(printed) == len(due):
        return advice.READ_NEXT.format(due[-1])
    step = advice.PRINT_NEXT.format(due[len(printed)])
    place = trace.left_open_at
    return advice.IN_THE_CALLBACK.format(step, place) if place else step


def _of_accident(turn: Turn, errors: str, trace: Trace) -> Text | None:
    reply = turn.reply
    if hint := trace.hint:
        return advice.HINTS[hint.text].format(hint.place)
    # To run past readLine does harm if the right question was out and more came after
    # it, or if the code that needed the answer has already run and nothing is left.
    has_asked = turn.due.stage.value in reply.kinds
    is_spent = not (reply.question or reply.has_result or reply.exit_code)
    if (has_asked or is_spent) and (place := trace.ran_on_at(is_spent)):
        return advice.RAN_ON.format(place)
    if reply.exit_code and "ERR_USE_AFTER_CLOSE" in errors:
        return advice.ASKS_AFTER_CLOSE
    if reply.exit_code and _OUT_OF_ROOM.search(errors) and not trace.swallowed:
        return advice.OUT_OF_ROOM
    crash, slip = trace.crash, trace.swallowed
    if slip and not (crash and crash.text == slip.text):
        return advice.SWALLOWED.format(slip.place, slip.text)
    if crash and crash.place:
        return advice.THREW.format(crash.place, crash.text)
    if reply.exit_code and re.search("Index(Error|OutOfBounds)", errors):
        return advice.INDEX
    is_stuck = reply.ending is Ending.HANG and trace.busy_at
    return advice.STUCK.format(trace.busy_at) if is_stuck else None


def _of_greeting(first: Turn, game: Game) -> Text:
    if any(Kind.GREETING in turn.reply.kinds for turn in game.turns):
        return advice.LATE_GREETING
    is_other = re.search("게임|시작", " ".join(first.reply.texts(Kind.OTHER)))
    cause = advice.OTHER_GREETING if is_other else advice.NO_GREETING
    return cause.format(SENTENCES[Kind.GREETING])


def _of_wrong_turn(fault: Finding) -> Text | None:
    """Something else came where a question, a map or the result was due."""
    rule, symptom, turn, _ = fault
    if symptom is Symptom.MISSING:
        maps = {Scene.WIN: advice.WINNING_MAP, Scene.FALL: advice.FALLING_MAP}
        is_move = rule is rules.MOVE
        return maps.get(turn.scene, advice.NO_MAP) if is_move else advice.NO_RESULT_MAP
    if rule is rules.BRIDGE_LENGTH:
        return advice.TOO_SHORT.format(len(turn.due.path), turn.due.length)
    if symptom is Symptom.REFUSED and turn.reply.kinds[0] is Kind.ERROR and turn.answer:
        is_bound = turn.answer == "20" or (turn.answer == "3" and turn.reply.is_waiting)
        return advice.BOUNDS if is_bound else advice.REFUSES_GOOD.format(turn.answer)
    if turn.reads_without_asking and turn.scene not in (
        Scene.WIN,
        Scene.QUIT,
        Scene.NO_MOVE,
    ):
        return advice.NOT_ASKED
    return _of_wrong_branch(turn)


def _of_wrong_branch(turn: Turn) -> Text | None:
    reply, asked = turn.reply, turn.reply.question
    if turn.scene is Scene.FALL and turn.due.on_last_step and reply.has_result:
        return advice.LAST_STEP
    if turn.scene is Scene.FALL and (asked or reply.has_result):
        return advice.FALL_UNHEEDED
    if turn.scene is Scene.RETRY and asked is Kind.ASK_LENGTH:
        return advice.RETRY_FROM_SCRATCH
    if turn.scene is Scene.RETRY and reply.has_result:
        return advice.RETRY_ENDS
    if turn.scene in (Scene.WIN, Scene.QUIT) and asked and reply.has_result:
        return advice.ASKS_AFTER_RESULT
    if turn.scene is Scene.QUIT and asked:
        return advice.QUIT_PLAYS_ON
    is_repeated = asked is turn.before.stage.value and not turn.is_move
    return advice.SAME_QUESTION if is_repeated else None


def _of_wrong_text(fault: Finding) -> Text | None:
    turn, due, result = fault.turn, fault.turn.due, result_of(fault.turn)
    if fault.rule is rules.MAP:
        return _of_map(turn.map, due)
    if fault.rule is rules.RESULT_MAP:
        return _of_result_map(tuple(result.texts(Kind.ROW)[:2]), due, fault.game)
    if fault.rule is rules.ATTEMPTS:
        return _of_attempts(int(attempts_in(result)[0]), due)
    if fault.rule is rules.OUTCOME:
        return advice.QUIT_AS_WIN if due.fallen else advice.WIN_AS_LOSS
    if fault.rule is rules.RESULT_ONCE:
        return advice.RECURSION if due.attempts > 1 else advice.RESULT_TWICE
    if re.search("(성공|실패){2}", " ".join(result.texts(Kind.OUTCOME))):
        return advice.APPENDED
    return advice.RESULT_LINE.format(inexact_lines(turn)[0])


def _of_result_map(rows: tuple[str, ...], due: Position, game: Game) -> Text | None:
    earlier = (
        turn.due.last_map for turn in game.turns if turn.due.attempts < due.attempts
    )
    if rows in earlier:
        return advice.EARLIER_MAP
    if len(due.path) < _marks_in(rows) == due.length and due.attempts == 1:
        return advice.WHOLE_BRIDGE
    return _of_map(rows, due)


def _marks_in(rows: tuple[str, ...]) -> int:
    return len(re.findall("[OXox0]", "".join(rows)))


def _of_map(rows: tuple[str, ...], due: Position) -> Text | None:
    drawn, right = "\n".join(rows), "\n".join(due.rows)
    if drawn.upper().replace("0", "O") == right:
        return advice.MARKS
    if drawn.replace(" ", "") == right.replace(" ", ""):
        return advice.SPACES
    if sorted(drawn) == sorted(right):
        return advice.ROWS
    if len(rows) == 1:
        return advice.ONE_ROW
    if _marks_in(rows) != len(due.path):
        return advice.MARK_COUNT.format(_marks_in(rows), len(due.path))
    is_marked_rightly = re.sub("[^OX\n]", "", drawn) == re.sub("[^OX\n]", "", right)
    return advice.SPACES if is_marked_rightly else None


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
