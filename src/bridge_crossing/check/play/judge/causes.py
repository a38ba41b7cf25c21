"""Chooses the mistake that usually lies behind a fault at a good answer.

Each function returns None where what was seen supports no cause.
"""

import re

from ....terminal.text import Text
from ...excerpts import decode
from .. import contract, rules
from ..contract import GOOD_ANSWERS, SENTENCES, LineKind, Stage
from ..lines import kind_of
from ..reply import Ending
from ..trace import Trace
from ..turn import Turn, TurnKind
from . import advice
from .compare import (
    STOPPAGES,
    Observation,
    Symptom,
    attempts_in,
    inexact_kinds,
)
from .refusal_causes import cause_at_bad_answer
from .survey import BEYOND_LUCK

# These rules and symptoms leave only one likely cause.
_PLAIN_CAUSES: dict[tuple[rules.PlayRule, Symptom | None], Text] = {
    (rules.MOVE, Symptom.MISSING): advice.NO_MAP,
    (rules.MAP, Symptom.UNSEEN_FALL): advice.O_THEN_RETRY,
    (rules.RETRY_RESET, Symptom.WRONG): advice.MAP_SURVIVES,
    (rules.RETRY_RESET, Symptom.RESULT): advice.RETRY_ENDS,
    (rules.RETRY_RESET, Symptom.DRIFT): advice.STEP_SURVIVES,
    (rules.SAME_BRIDGE, Symptom.WRONG): advice.NEW_BRIDGE,
    (rules.BRIDGE_LENGTH, Symptom.QUESTION): advice.TOO_LONG,
    (rules.RANDOM_BRIDGE, Symptom.MISSING): advice.SAME_EVERY_STEP,
    (rules.RANDOM_BRIDGE, Symptom.FIXED): advice.SAME_EVERY_GAME,
    (rules.BRIDGE_NUMBERS, Symptom.WRONG): advice.WRONG_NUMBERS,
    (rules.WIN, Symptom.UNSEEN_FALL): advice.RETRY_AFTER_WIN,
    (rules.RESULT_ONCE, Symptom.RESULT): advice.EARLY_RESULT,
    (rules.RESULT_ONCE, Symptom.WRONG): advice.RESULT_TWICE,
    (rules.RESULT_MAP, Symptom.MISSING): advice.NO_RESULT_MAP,
    (rules.OUTCOME, Symptom.WRONG): advice.WRONG_OUTCOME,
    (rules.LAST_STEP_FALL, Symptom.WRONG): advice.LAST_STEP,
    (rules.ENDLESS_OUTPUT, Symptom.WRONG): advice.FLOOD,
}
_CAUSES_OF_NO_EXIT = {
    Ending.LEFT_OPEN: advice.LEFT_OPEN,
    Ending.READ: advice.READS_ON,
    Ending.HANG: advice.RUNS_ON,
}
_RESULT_LINES = {
    LineKind.HEADING: SENTENCES[LineKind.HEADING],
    LineKind.OUTCOME: Text(contract.OUTCOME, contract.OUTCOME).format(
        advice.THE_OUTCOME
    ),
    LineKind.ATTEMPTS: Text(contract.ATTEMPTS, contract.ATTEMPTS).format(
        advice.THE_COUNT
    ),
}
# With these symptoms, something else came in place of the rest of the reply.
_DETOURS = (*STOPPAGES, Symptom.RESULT, Symptom.QUESTION)
_RULES_AFTER_BAD_ANSWERS = (rules.ERROR_RECOVERY, rules.ERROR_STATE)
_OUT_OF_ROOM = re.compile(
    "(?i)out ?of ?memory|MemoryError|StackOverflow|call stack|RecursionError"
)


def cause_of(fault: Observation, trace: Trace) -> Text | None:
    rule, symptom, turn, game = fault
    errors = decode(game.error_output_at(turn))
    is_about_bad_answer = turn.is_bad_answer or rule in _RULES_AFTER_BAD_ANSWERS
    if is_about_bad_answer and rule is not rules.ENDLESS_OUTPUT:
        return cause_at_bad_answer(fault, errors, trace)
    if cause := accident_behind(fault, trace) or _PLAIN_CAUSES.get((rule, symptom)):
        return cause
    if rule is rules.EXIT:
        return _CAUSES_OF_NO_EXIT.get(turn.reply.ending)
    if symptom is Symptom.ENDED:
        return _what_is_left_out(turn)
    if rule is rules.GREETING:
        if any(LineKind.GREETING in later.reply.kinds for later in game.turns):
            return advice.LATE_GREETING
        return advice.NO_GREETING.format(SENTENCES[LineKind.GREETING])
    if symptom is Symptom.WRONG or rule is rules.ONE_SAFE_PANEL:
        return _cause_of_wrong_text(fault)
    return _cause_of_wrong_question(fault)


def accident_behind(fault: Observation, trace: Trace) -> Text | None:
    """Return the exception, endless loop or unawaited read behind a fault, if any."""
    rule, symptom, turn, game = fault
    reply, errors = turn.reply, decode(game.error_output_at(turn))
    crash, slip = trace.crash, trace.swallowed
    if slip and crash and slip.text == crash.text:
        slip = None  # Nothing caught that exception after all.
    # A wrong map or count has a cause of its own, unless the program has printed an
    # exception that it caught, such as "Index 3 out of bounds", halfway through it.
    is_cut_short = symptom in _DETOURS or rule in (rules.EXIT, rules.ENDLESS_OUTPUT)
    has_complained = errors or {LineKind.ERROR, LineKind.OTHER} & set(reply.kinds)
    if slip and (is_cut_short or has_complained):
        return advice.SWALLOWED.format(slip.place, slip.text)
    return _cause_of_stop(turn, errors, trace) if is_cut_short else None


def _cause_of_stop(turn: Turn, errors: str, trace: Trace) -> Text | None:
    reply, crash = turn.reply, trace.crash
    if hint := trace.hint:
        return advice.HINTS[hint.text].format(hint.place)
    # To run past readLine does harm if the right question was out and more came after
    # it, or if the code that needed the answer has already run and nothing is left.
    has_asked = turn.due.stage.question in reply.kinds or reply.is_flood
    is_spent = not (reply.question or reply.has_result or reply.exit_code)
    if (has_asked or is_spent) and (place := trace.ran_on_at(is_spent)):
        return advice.RAN_ON.format(place)
    if "ERR_USE_AFTER_CLOSE" in errors:
        return advice.ASKS_AFTER_CLOSE
    if reply.exit_code and _OUT_OF_ROOM.search(errors):
        return advice.OUT_OF_ROOM
    if crash and crash.place:
        return advice.THREW.format(crash.place, crash.text)
    if reply.ending is Ending.HANG and trace.busy_at:
        return advice.STUCK.format(trace.busy_at)
    return None


def _what_is_left_out(turn: Turn) -> Text:
    """Name the first thing that was due and did not come. A map is never dictated."""
    for line in filter(None, turn.expected):
        if (kind := kind_of(line)) not in turn.reply.kinds:
            if kind is LineKind.HEADING:
                return advice.NO_RESULT
            missing = advice.THE_MAP if kind is LineKind.ROW else f"'{line}'"
            return advice.ENDS_BEFORE.format(missing)
    return advice.ENDS_UNREAD


def _cause_of_wrong_question(fault: Observation) -> Text | None:
    """Explain why the question or the result that was due did not come."""
    turn = fault.turn
    if turn.reply.ending is Ending.SILENCE:
        return advice.MAYBE_NOT_ASKED
    if fault.rule is rules.BRIDGE_LENGTH:
        return advice.TOO_SHORT.format(len(turn.due.path), turn.due.length)
    if fault.symptom is Symptom.REFUSED and turn.answer:
        letters = ", ".join(GOOD_ANSWERS[turn.stage])
        good = advice.GOOD_LENGTHS if turn.kind is TurnKind.LENGTH else letters
        return advice.REFUSES_GOOD.format(turn.answer, good)
    if turn.reads_without_asking and turn.next_position:
        return advice.NOT_ASKED.format(turn.expected[-1])
    return _cause_of_wrong_branch(turn)


def _cause_of_wrong_branch(turn: Turn) -> Text | None:
    """Explain a reply that goes on to the wrong part of the game."""
    reply, question = turn.reply, turn.reply.question
    if turn.kind is TurnKind.FALL and (question or reply.has_result):
        is_taken_for_the_end = turn.due.on_last_step and reply.has_result
        return advice.LAST_STEP if is_taken_for_the_end else advice.FALL_UNHEEDED
    if turn.kind is TurnKind.RETRY and question is LineKind.ASK_LENGTH:
        return advice.RETRY_FROM_SCRATCH
    if turn.kind is TurnKind.RETRY and reply.has_result:
        return advice.RETRY_ENDS
    if turn.due.stage is Stage.OVER and question:
        return advice.ASKS_AFTER_RESULT if reply.has_result else advice.QUIT_PLAYS_ON
    if question and question is turn.stage.question and not turn.is_move:
        return advice.SAME_QUESTION
    return None


def _cause_of_wrong_text(fault: Observation) -> Text | None:
    """Explain a map, a result or an O or X that is there, but is wrong."""
    rule, symptom, turn, game = fault
    if rule is rules.ONE_SAFE_PANEL:
        if symptom is Symptom.MISSING:
            return advice.NEVER_FALLS.format(turn.answer, BEYOND_LUCK)
        return advice.BOTH_ALIKE.format("X" if turn.due.fallen else "O")
    if rule is rules.MAP:
        return _cause_of_wrong_map(turn.map, turn)
    if rule is rules.RESULT_MAP:
        rows = tuple(turn.reply.result.rows[:2])
        for earlier in game.turns:
            if (
                earlier.due.attempts < turn.due.attempts
                and earlier.due.last_map == rows
            ):
                return advice.EARLIER_MAP
        return _cause_of_wrong_map(rows, turn)
    if rule is rules.ATTEMPTS:
        return _cause_of_wrong_count(turn)
    return advice.RESULT_LINE.format(_RESULT_LINES[inexact_kinds(turn.reply)[0]])


def _cause_of_wrong_map(rows: tuple[str, ...], turn: Turn) -> Text | None:
    drawn, right = "\n".join(rows), "\n".join(turn.due.rows)
    marks, moves = len(re.findall("[OXox0]", drawn)), len(turn.due.path)
    if drawn.upper().replace("0", "O") == right:
        return advice.MARKS
    if drawn.replace(" ", "") == right.replace(" ", ""):
        return advice.SPACES
    if sorted(drawn) == sorted(right):
        return advice.ROWS
    if len(rows) == 1:
        return advice.ONE_ROW
    if marks != moves:
        return advice.MARK_COUNT.format(marks, moves)
    is_marked_rightly = re.sub("[^OX\n]", "", drawn) == re.sub("[^OX\n]", "", right)
    return advice.SPACES if is_marked_rightly else None


def _cause_of_wrong_count(turn: Turn) -> Text | None:
    printed, right = int(attempts_in(turn.reply)[0]), turn.due.attempts
    if not turn.is_clean:
        return advice.COUNTS_BAD_ANSWERS
    if (printed, right) == (0, 1):
        return advice.FROM_ZERO
    if printed == 1 and right < 10:  # From 10 on, the second digit may be lost.
        return advice.NOT_COUNTED
    return advice.COUNTS_MORE if printed > right else None
