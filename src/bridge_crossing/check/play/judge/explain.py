"""A finding or a note, and the game before it, as plain data for the report."""

import os
from itertools import pairwise

from ....terminal.text import Text
from ... import excerpts
from ...process.process import Finished
from ...results import Evidence, Exchange, Note
from .. import rules
from ..contract import Stage
from ..trace import Trace
from ..turn import Ending, Game, Reply, Turn
from .blame import intricacy
from .causes import cause_of
from .compare import Finding, Symptom
from .notes import ENCODINGS, Difference, Sighting

_EXCHANGES = 2
_NATIVE_TO_WINDOWS = (Difference.CRLF, Difference.CP949)
_EXITED = Text("(종료 코드 {}, 프로그램이 끝남)", "(the program ended, with status {})")
_TIMED_OUT = Text("(제한 시간까지 더 출력하지 않음)", "(no more came in time)")
_ENDINGS = {
    Ending.READ: Text("(입력을 기다림)", "(it waits for an answer)"),
    Ending.LEFT_OPEN: Text(
        "(더 하는 일 없이 입력만 열려 있음)", "(it does no more, with its input open)"
    ),
    Ending.SILENCE: _TIMED_OUT,
    Ending.HANG: _TIMED_OUT,
    Ending.FLOOD: Text("(출력이 끝나지 않음)", "(the output does not stop)"),
}
_THROWN_AT = Text("예외가 난 곳: {}", "Thrown at {}")
_PRINTED_AT = Text("출력한 곳: {}", "Printed at {}")
_READS_AT = Text("입력을 기다리는 곳: {}", "It reads at {}")
_QUESTIONS = {
    Stage.LENGTH: Text("길이 질문", "the length question"),
    Stage.MOVE: Text("이동 질문", "the move question"),
    Stage.COMMAND: Text("재시도 질문", "the retry question"),
}
_KEPT = {
    False: Text("{}도 이 규칙을 어깁니다.", "It fails at {} too."),
    True: Text("{}에서는 괜찮습니다.", "It holds at {}."),
    None: Text("{}에서는 확인하지 못했습니다.", "It was not seen at {}."),
}
_CALL = "makeBridge(3) = "
_RIGHT_CALL = f"{_CALL}[U, D, D]"
_MAKER = Text(
    "게임은 맞게 진행되지만, 과제의 테스트는 1, 0, 0을 내는 생성기로 makeBridge만 따로"
    " 호출합니다. 넘겨받은 생성기만 써서 U와 D의 목록을 반환해주세요.",
    "The game plays rightly, but the exercise's tests call makeBridge by itself, with a"
    " generator of 1, 0, 0. Use only that generator, and return a list of U and D.",
)


def evidence_of(fault: Finding, trace: Trace, kept_at: dict[Stage, bool]) -> Evidence:
    """`kept_at` says whether the rule holds at each question, if it is that kind."""
    rule, symptom, turn, game = fault
    due, (is_unusual, _, *size) = turn.due, intricacy(fault)
    evidence = _evidence(turn, game)._replace(
        cause=cause_of(fault, trace),
        where=_where(turn, trace),
        elsewhere=[
            _KEPT[kept_at.get(stage)].format(question)
            for stage, question in _QUESTIONS.items()
            if kept_at and stage is not turn.before.stage
        ],
        # A learner writes the game from its start, and the errors last.
        progress=(bool(due.bad_answers), is_unusual, due.attempts, *size),
    )
    was_on_course = due.given.startswith(turn.before.known)
    strays = was_on_course and turn.follows_the_numbers is False
    if strays and rule in (rules.BRIDGE_NUMBERS, rules.ERROR_STATE):  # As it was set.
        due = turn.before.after(turn.answer, not turn.due.fallen)
        return evidence._replace(
            expected=turn.lines_for(due), bridge=due.given, ending=None
        )
    is_of_many_games = rule is rules.ONE_SAFE_PANEL and symptom is Symptom.MISSING
    if is_of_many_games or rule is rules.RANDOM_BRIDGE:
        return evidence._replace(expected=[])  # No one turn is wrong by itself.
    return evidence


def note_of(sighting: Sighting) -> Note:
    difference, turn, game, line = sighting
    if difference in ENCODINGS and line:  # Only its bytes show it.
        quote = excerpts.decode(line.data)
    else:
        quote = line.raw if line and line.text else ""
    return Note(
        difference.id, difference.value, _evidence(turn, game), excerpts.short(quote)
    )


def inexactness(sightings: list[Sighting]) -> Evidence | None:
    """The first note, as a failure."""
    for difference, turn, game, _ in sightings:
        if os.name != "nt" or difference not in _NATIVE_TO_WINDOWS:
            return _evidence(turn, game)._replace(cause=difference.value)
    return None


def fault_of_maker(run: Finished) -> Evidence | None:
    """Of `makeBridge` called by itself, as the first public test calls it."""
    said = [line for line in excerpts.lines_of(run.output) if line.startswith(_CALL)]
    if _RIGHT_CALL in said or not (said or run.exit_code):
        return None
    stderr = excerpts.end(excerpts.lines_of(run.error_output))
    actual = excerpts.beginning(said)
    return Evidence(
        [],
        [_RIGHT_CALL],
        actual,
        "UDD",
        stderr=stderr,
        cause=_MAKER,
        progress=(False, False, 1, 3, 2),
    )


def _evidence(turn: Turn, game: Game) -> Evidence:
    position = turn.before if turn.due.contradicted else turn.due
    bridge = position.given if position.given.startswith(position.known) else ""
    exchanges = []
    for asking, answering in pairwise(game.way_to(turn)[-_EXCHANGES - 1 :]):
        printed = excerpts.end(line.raw for line in asking.reply.lines if line.text)
        exchanges.append(Exchange(printed[-6:], answering.answer))
    return Evidence(
        answers=turn.due.answers,
        expected=turn.expected,
        actual=excerpts.beginning(line.raw for line in turn.reply.lines),
        bridge=bridge or position.known.ljust(position.length, "?"),
        exchanges=exchanges,
        ending=_ending(turn.reply),
        stderr=excerpts.end(excerpts.lines_of(game.error_output_at(turn))),
    )


def _where(turn: Turn, trace: Trace) -> Text | None:
    """Which of the learner's lines was at work."""
    if crash := trace.crash:
        return _THROWN_AT.format(crash.place) if crash.place else None
    wrong = [
        one.text
        for one in turn.reply.lines
        if one.text and one.text not in turn.expected
    ]
    if wrong and (place := trace.printed_at(wrong[0])):
        return _PRINTED_AT.format(place)
    return _READS_AT.format(trace.reads_at) if trace.reads_at else None


def _ending(reply: Reply) -> Text | None:
    """Say how the reply ended, unless its last line says so."""
    if reply.ending is Ending.EXIT and (reply.exit_code or not reply.is_final):
        return _EXITED.format(reply.exit_code)
    if reply.ending is Ending.READ and reply.question:
        return None
    return _ENDINGS.get(reply.ending)
