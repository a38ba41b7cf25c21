"""Each turn against the model: which rules it keeps, and which it breaks."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ...process.program import UNNUMBERED
from .. import contract, rules
from ..contract import ERROR_PREFIX, SENTENCES, LineKind, Stage, draw
from ..rules import PlayRule
from ..turn import TIMEOUTS, Ending, Game, Reply, Turn, TurnKind

_FIRST_MAP_WIDTH = len("[O][]")
_QUESTION_RULES = {
    TurnKind.START: rules.LENGTH_QUESTION,
    TurnKind.STEP: rules.MOVE_QUESTION,
    TurnKind.FALL: rules.RETRY_QUESTION,
    TurnKind.RETRY: rules.RETRY,
}
_REFUSAL_RULES = {
    Stage.LENGTH: rules.BAD_LENGTH,
    Stage.MOVE: rules.BAD_MOVE,
    Stage.COMMAND: rules.BAD_COMMAND,
}
_EXACT = {
    LineKind.HEADING: f".*{SENTENCES[LineKind.HEADING]}.*",
    LineKind.OUTCOME: contract.OUTCOME.format("(성공|실패)"),
    LineKind.ATTEMPTS: contract.ATTEMPTS.format(r"-?[0-9]+"),
}


class Symptom(Enum):
    """How a rule was broken."""

    CRASHED = auto()
    ENDED = auto()
    SILENT = auto()
    REFUSED = auto()
    RESULT = auto()  # A result came, where none was due.
    QUESTION = auto()  # So did a question.
    MISSING = auto()
    WRONG = auto()
    UNSEEN_FALL = auto()  # It took a safe step for a fall.
    DRIFT = auto()  # After a retry, a move fared as on another step.
    FIXED = auto()


STOPPAGES = (Symptom.CRASHED, Symptom.ENDED, Symptom.SILENT, Symptom.REFUSED)


class Observation(NamedTuple):
    """What one turn shows of one rule. With no symptom, the rule held."""

    rule: PlayRule
    symptom: Symptom | None
    turn: Turn
    game: Game


Checks = Iterator[tuple[PlayRule, Symptom | None]]


@lru_cache(maxsize=512)
def compare(game: Game) -> list[Observation]:
    findings = []
    for turn in game.heard:
        if turn.kind is TurnKind.BAD_ANSWER:
            checks = _bad_answer(turn, game.error_output_at(turn))
        else:
            checks = _good_answer(turn)
        findings += [Observation(rule, symptom, turn, game) for rule, symptom in checks]
    # Compare with the program's own first map, which may be drawn wrongly too.
    firsts = [one for one in game.heard if one.has_moved and len(one.due.path) == 1]
    widths = [len("".join(turn.map).replace(" ", "")) for turn in firsts]
    for turn, width in zip(firsts[1:], widths[1:], strict=True):
        is_fresh = width <= max(widths[0], _FIRST_MAP_WIDTH)
        symptom = _unless(is_fresh or turn.reply.shows(turn.due.rows))
        if turn.map:
            findings.append(Observation(rules.RETRY_RESET, symptom, turn, game))
    flood = game.turns[len(game.heard) :]
    turn = flood[0] if flood else game.last
    return [
        *findings,
        Observation(rules.ENDLESS_OUTPUT, _unless(not flood), turn, game),
    ]


def result_of(turn: Turn) -> Reply:
    """From the heading on, so that no debugging line above it counts."""
    has_heading = LineKind.HEADING in turn.reply.kinds
    return turn.reply.since([LineKind.HEADING]) if has_heading else turn.reply


def inexact_kinds(turn: Turn) -> list[LineKind]:
    """Return which of the result's three sentences are missing or misspelt."""
    result = result_of(turn)
    return [
        kind
        for kind, pattern in _EXACT.items()
        if not any(re.fullmatch(pattern, text) for text in result.texts(kind))
    ]


def attempts_in(result: Reply) -> list[str]:
    return re.findall("-?[0-9]{1,18}", "\n".join(result.texts(LineKind.ATTEMPTS)))


def _unless(held: object, symptom: Symptom = Symptom.WRONG) -> Symptom | None:
    return None if held else symptom


def _instead(reply: Reply) -> Symptom:
    """What happened in place of what was due."""
    if reply.has_result:
        return Symptom.RESULT
    if reply.exit_code:
        return Symptom.CRASHED
    if LineKind.ERROR in reply.kinds:
        return Symptom.REFUSED
    if reply.ending in (Ending.EXIT, Ending.LEFT_OPEN):
        return Symptom.ENDED
    return Symptom.QUESTION if reply.question else Symptom.SILENT


def _bad_answer(turn: Turn, error_output: bytes) -> Checks:
    reply = turn.reply
    yield _REFUSAL_RULES[turn.due.stage], _unless(not turn.accepted_bad_answer)
    if turn.accepted_bad_answer:
        return
    # It may have skipped an empty line, or complained in words that are no cue.
    complained = reply.kinds or ERROR_PREFIX.encode() in error_output
    may_be_reading = reply.ending is Ending.SILENCE and (complained or not turn.answer)
    if any(error.startswith(ERROR_PREFIX) for error in reply.texts(LineKind.ERROR)):
        yield rules.ERROR_LINE, None
    elif turn.after or may_be_reading:
        yield rules.ERROR_LINE, Symptom.MISSING
    if turn.after:
        yield rules.ERROR_RECOVERY, None
        yield rules.ERROR_STATE, None
    elif not may_be_reading:
        yield rules.ERROR_RECOVERY, _instead(reply)


def _good_answer(turn: Turn) -> Checks:
    reply, scene = turn.reply, turn.kind
    unasked = None if turn.asked_as_due else _instead(reply)
    if turn.has_moved:
        yield from _map(turn)
    if (
        reply.kinds.count(LineKind.HEADING) > 1
    ):  # Even a map that cannot be read is no excuse.
        yield rules.RESULT_ONCE, Symptom.WRONG
    elif reply.has_result and turn.due.stage is not Stage.OVER and not unasked:
        yield rules.RESULT_ONCE, Symptom.RESULT
    if scene is TurnKind.START:
        symptom = Symptom.MISSING if reply.question else _instead(reply)
        yield rules.GREETING, _unless(LineKind.GREETING in reply.kinds, symptom)
    if scene in _QUESTION_RULES:
        yield _QUESTION_RULES[scene], unasked
    elif scene is not TurnKind.LENGTH:
        if not (turn.has_moved and turn.due.doubted):  # It may not have got this far.
            yield from _end_of_game(turn)
    else:
        yield from _length(turn, unasked)


def _length(turn: Turn, unasked: Symptom | None) -> Checks:
    if turn.after:
        yield rules.VALID_LENGTH, None
    was_taken = turn.after or turn.reply.ending in TIMEOUTS
    yield rules.MOVE_QUESTION if was_taken else rules.VALID_LENGTH, unasked


def _map(turn: Turn) -> Checks:
    shown = turn.reply.before_result()
    yield rules.MOVE, _unless(LineKind.ROW in shown.kinds, Symptom.MISSING)
    if shown.shows(turn.due.rows):
        yield rules.MAP, None
    elif shown.shows(draw(turn.due.path, fallen=False)):
        yield rules.MAP, Symptom.UNSEEN_FALL
    elif LineKind.ROW in shown.kinds:
        yield rules.MAP, Symptom.WRONG
    if turn.follows_the_numbers is not None:
        is_free = turn.reply.marked(UNNUMBERED)
        yield rules.BRIDGE_NUMBERS, _unless(turn.follows_the_numbers or is_free)


def _end_of_game(turn: Turn) -> Checks:
    """The game ends here, or should."""
    if turn.kind is TurnKind.QUIT:
        yield from _ending(rules.QUIT, turn)
    elif turn.kind is TurnKind.WIN:
        yield from _win(turn)
    elif turn.kind is TurnKind.OVERRUN:
        yield rules.BRIDGE_LENGTH, Symptom.QUESTION
    elif turn.kind is TurnKind.NO_MOVE:
        if not turn.before.overrun:  # Past the end of the bridge, anything may happen.
            yield rules.MOVE, _instead(turn.reply)
    elif turn.due.attempts > 1 and len(turn.due.path) < max(len(turn.before.known), 2):
        yield rules.RETRY_RESET, Symptom.RESULT  # An earlier attempt got further.
    else:
        yield rules.BRIDGE_LENGTH, Symptom.RESULT
        yield from ((rule, None) for rule, symptom in _result(turn) if not symptom)


def _win(turn: Turn) -> Checks:
    asks_to_retry = LineKind.ASK_RETRY in turn.reply.kinds
    if asks_to_retry or turn.reply.has_result:
        yield rules.BRIDGE_LENGTH, None
    if asks_to_retry:
        yield rules.WIN, Symptom.UNSEEN_FALL
    if turn.reply.has_result or not asks_to_retry:
        yield from _ending(rules.WIN, turn)


def _ending(rule: PlayRule, turn: Turn) -> Checks:
    if turn.reply.has_result:
        yield rule, _unless(turn.reply.is_final, Symptom.QUESTION)
        yield from _result(turn)
    else:
        yield rule, _instead(turn.reply)


def _result(turn: Turn) -> Checks:
    reply, due, result = turn.reply, turn.due, result_of(turn)
    if reply.exit_code and reply.is_final and LineKind.ATTEMPTS not in reply.kinds:
        yield rules.RESULT_TEXT, Symptom.CRASHED
        return
    outcomes = "\n".join(result.texts(LineKind.OUTCOME))
    counts = (
        reply.kinds.count(LineKind.HEADING),
        len(re.findall("(?m)(성공|실패)$", outcomes)),
    )
    yield rules.RESULT_ONCE, _unless(max(counts) <= 1)
    if LineKind.HEADING in reply.kinds:
        rows = tuple(result.texts(LineKind.ROW)[:2])
        is_right = rows and (rows == due.last_map or result.shows(due.rows))
        yield (
            rules.RESULT_MAP,
            _unless(is_right, Symptom.WRONG if rows else Symptom.MISSING),
        )
    yield rules.RESULT_TEXT, _unless(not inexact_kinds(turn))
    if said := re.findall(r"(성공|실패)(?!\s*여부)", outcomes):
        yield rules.OUTCOME, _unless(said[0] == due.outcome)
    if said := attempts_in(result):
        yield rules.ATTEMPTS, _unless(said[0] == str(due.attempts))
    if reply.is_final:
        yield rules.EXIT, _unless(reply.exit_code == 0)
