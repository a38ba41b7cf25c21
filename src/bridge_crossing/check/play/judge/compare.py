"""Compares each turn with a correct game, to see which rules it keeps or breaks."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ...process.protocol import UNNUMBERED
from ...results.ids import RuleId
from .. import contract
from ..contract import ERROR_PREFIX, LineKind, Stage, map_rows
from ..reply import Ending, Reply
from ..turn import Game, Turn, TurnKind

_FIRST_MAP_WIDTH = len("[O][]")  # A map of one move has this many marks and brackets.
# Each of these turns must end with a question, and this rule demands that question.
_QUESTION_RULES = {
    TurnKind.START: RuleId.LENGTH_QUESTION,
    TurnKind.STEP: RuleId.MOVE_QUESTION,
    TurnKind.FALL: RuleId.RETRY_QUESTION,
    TurnKind.RETRY: RuleId.RETRY,
}
_REFUSAL_RULES = {
    Stage.LENGTH: RuleId.BAD_LENGTH,
    Stage.MOVE: RuleId.BAD_MOVE,
    Stage.COMMAND: RuleId.BAD_COMMAND,
}
_RESULT_PATTERNS = {
    LineKind.HEADING: ".*최종 게임 결과.*",
    LineKind.OUTCOME: contract.OUTCOME.format("(성공|실패)"),
    LineKind.ATTEMPTS: contract.ATTEMPTS.format(r"-?[0-9]+"),
}


class Symptom(Enum):
    """The way in which a turn breaks a rule."""

    CRASHED = auto()
    ENDED = auto()  # The program quietly has no more to do.
    SILENT = auto()
    REFUSED = auto()  # An error came for a good answer.
    RESULT = auto()  # A result came, where none was due.
    QUESTION = auto()  # A question came, where another or none was due.
    MISSING = auto()
    WRONG = auto()
    UNSEEN_FALL = auto()  # The program took a safe step for a fall.
    DRIFT = auto()  # After a retry, a move gave the O or X of another step.
    FIXED = auto()  # Every game has the same bridge.


STOPPAGES = (Symptom.CRASHED, Symptom.ENDED, Symptom.SILENT, Symptom.REFUSED)


class Observation(NamedTuple):
    """What one turn shows about one rule. With a symptom, it is called a fault."""

    rule: RuleId
    symptom: Symptom | None
    turn: Turn


_Checks = Iterator[tuple[RuleId, Symptom | None]]
"""Each rule that a turn bears on, with its symptom, or None if it is kept."""


@lru_cache(maxsize=512)
def compare(game: Game) -> list[Observation]:
    observations, turns, first_width = [], game.evidence, None
    for turn in turns:
        checks = _bad_answer(turn, game) if turn.is_bad_answer else _good_answer(turn)
        observations += [Observation(rule, symptom, turn) for rule, symptom in checks]
    # A retry's first map is held to the game's own first map, which may be wrong too.
    for turn in turns:
        if turn.has_moved and len(turn.due.path) == 1:
            width = len("".join(turn.map).replace(" ", ""))
            if first_width and turn.map:
                is_fresh = width <= first_width or turn.reply.shows(turn.due.rows)
                observations.append(
                    Observation(RuleId.RETRY_RESET, _unless(is_fresh), turn)
                )
            first_width = first_width or max(width, _FIRST_MAP_WIDTH)
    flood = (
        [] if game.has_left_the_dialogue else game.turns[len(game.turns_before_flood) :]
    )
    turn = flood[0] if flood else game.last
    return [
        *observations,
        Observation(RuleId.ENDLESS_OUTPUT, _unless(not flood), turn),
    ]


def inexact_kinds(reply: Reply) -> list[LineKind]:
    """Return which of the result's three sentences are missing or misspelt."""
    return [
        kind
        for kind, pattern in _RESULT_PATTERNS.items()
        if not any(re.fullmatch(pattern, text) for text in reply.result.texts(kind))
    ]


def attempts_in(reply: Reply) -> list[str]:
    """Return the numbers on the result's line of attempts."""
    return re.findall("-?[0-9]{1,18}", "\n".join(reply.result.texts(LineKind.ATTEMPTS)))


def _unless(is_kept: object, symptom: Symptom = Symptom.WRONG) -> Symptom | None:
    return None if is_kept else symptom


def _instead(reply: Reply) -> Symptom:
    """Return what happened in place of the question or the result that was due."""
    if reply.has_result:
        return Symptom.RESULT
    if reply.exit_code:
        return Symptom.CRASHED
    if reply.has_error:
        return Symptom.REFUSED
    if reply.ending in (Ending.EXIT, Ending.LEFT_OPEN):
        return Symptom.ENDED
    return Symptom.QUESTION if reply.question else Symptom.SILENT


def _bad_answer(turn: Turn, game: Game) -> _Checks:
    reply = turn.reply
    yield _REFUSAL_RULES[turn.stage], _unless(not turn.accepted_bad_answer)
    if turn.accepted_bad_answer:
        return
    # A quiet command may be reading again, if it skipped an empty line, or complained
    # in words that the checker does not know.
    complained = reply.kinds or ERROR_PREFIX.encode() in game.error_output_at(turn)
    may_be_reading = reply.ending is Ending.SILENCE and (complained or not turn.answer)
    may_be_reading = may_be_reading or turn.reads_without_asking
    has_error_line = any(
        text.startswith(ERROR_PREFIX) for text in reply.texts(LineKind.ERROR)
    )
    if has_error_line or turn.next_position or may_be_reading:
        yield RuleId.ERROR_LINE, _unless(has_error_line, Symptom.MISSING)
    if turn.next_position:
        yield RuleId.ERROR_RECOVERY, None
        yield RuleId.ERROR_STATE, None
    elif not may_be_reading:
        yield RuleId.ERROR_RECOVERY, _instead(reply)


def _good_answer(turn: Turn) -> _Checks:
    reply, kind = turn.reply, turn.kind
    unasked = _unless(turn.asked_as_due, _instead(reply))
    if turn.has_moved:
        yield from _move(turn)
    if reply.kinds.count(LineKind.HEADING) > 1:  # This is wrong whatever the map shows.
        yield RuleId.RESULT_ONCE, Symptom.WRONG
    elif reply.has_result and turn.due.stage is not Stage.OVER and not unasked:
        yield RuleId.RESULT_ONCE, Symptom.RESULT
    if kind is TurnKind.START:
        symptom = Symptom.MISSING if reply.question else _instead(reply)
        yield RuleId.GREETING, _unless(LineKind.GREETING in reply.kinds, symptom)
    if kind in _QUESTION_RULES:
        yield _QUESTION_RULES[kind], unasked
    elif kind is TurnKind.LENGTH:
        yield from _length(turn, unasked)
    elif not (turn.has_moved and turn.due.is_doubted):  # It may not have got this far.
        yield from _end_of_game(turn)


def _length(turn: Turn, unasked: Symptom | None) -> _Checks:
    if turn.next_position:
        yield RuleId.VALID_LENGTH, None
    was_taken = turn.next_position or turn.reply.timed_out
    yield RuleId.MOVE_QUESTION if was_taken else RuleId.VALID_LENGTH, unasked


def _move(turn: Turn) -> _Checks:
    shown = turn.reply.before_result
    yield RuleId.MOVE, _unless(turn.map, Symptom.MISSING)
    if turn.map:
        shows_no_fall = shown.shows(map_rows(turn.due.path, fallen=False))
        symptom = Symptom.UNSEEN_FALL if shows_no_fall else Symptom.WRONG
        yield RuleId.MAP, _unless(shown.shows(turn.due.rows), symptom)
    if turn.follows_the_numbers is not None:
        is_excused = turn.reply.marked(UNNUMBERED)
        yield RuleId.BRIDGE_NUMBERS, _unless(turn.follows_the_numbers or is_excused)


def _end_of_game(turn: Turn) -> _Checks:
    """Check a turn in which the game ends, should end, or breaks off."""
    furthest = max(len(turn.before.seen_bridge), 2)
    if turn.is_ending:
        yield from _win_or_quit(turn)
    elif turn.kind is TurnKind.OVERRUN:
        yield RuleId.BRIDGE_LENGTH, Symptom.QUESTION
    elif turn.kind is TurnKind.NO_MOVE:
        if not turn.before.overrun:  # Past the end of the bridge, anything may happen.
            yield RuleId.MOVE, _instead(turn.reply)
    elif turn.due.attempts > 1 and len(turn.due.path) < furthest:
        # An earlier attempt got further than this, so the bridge is not too short.
        yield RuleId.RETRY_RESET, Symptom.RESULT
    else:
        yield RuleId.BRIDGE_LENGTH, Symptom.RESULT
        yield from ((rule, None) for rule, symptom in _result(turn) if not symptom)


def _win_or_quit(turn: Turn) -> _Checks:
    reply, rule = turn.reply, RuleId.WIN if turn.is_move else RuleId.QUIT
    retries_a_win = turn.is_move and LineKind.ASK_RETRY in reply.kinds
    if retries_a_win or (turn.is_move and reply.has_result):
        yield RuleId.BRIDGE_LENGTH, None
    if retries_a_win:
        yield rule, Symptom.UNSEEN_FALL
    if reply.has_result:
        yield rule, _unless(reply.is_final, Symptom.QUESTION)
        yield from _result(turn)
    elif not retries_a_win:
        yield rule, _instead(reply)


def _result(turn: Turn) -> _Checks:
    reply, due, result = turn.reply, turn.due, turn.reply.result
    if reply.exit_code and reply.is_final and LineKind.ATTEMPTS not in reply.kinds:
        yield RuleId.RESULT_TEXT, Symptom.CRASHED  # It crashed halfway through.
        return
    outcomes = "\n".join(result.texts(LineKind.OUTCOME))
    yield (
        RuleId.RESULT_ONCE,
        _unless(len(re.findall("(?m)(성공|실패)$", outcomes)) <= 1),
    )
    if LineKind.HEADING in reply.kinds:
        # A map that repeats the last one, however wrong, is no new fault.
        rows = tuple(result.rows[:2])
        is_right = rows == due.last_map or result.shows(due.rows)
        yield RuleId.RESULT_MAP, _unless(is_right) if rows else Symptom.MISSING
    yield RuleId.RESULT_TEXT, _unless(not inexact_kinds(reply))
    if printed := re.findall(r"(성공|실패)(?!\s*여부)", outcomes):
        yield RuleId.OUTCOME, _unless(printed[0] == due.outcome)
    if printed := attempts_in(reply):
        yield RuleId.ATTEMPTS, _unless(printed[0] == str(due.attempts))
    if reply.is_final and reply.ending is not Ending.UNAWAITED:
        yield RuleId.EXIT, _unless(reply.exit_code == 0)
