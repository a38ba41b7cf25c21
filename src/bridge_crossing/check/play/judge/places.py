"""Chooses the line of the learner's code to show for a fault, and says what it is."""

from collections.abc import Sequence

from ....terminal.text import Text
from ...ids import RuleId
from ...process.protocol import (
    BUSY,
    CATCHES,
    CAUGHT,
    HINT,
    PRINTS,
    RAN_ON,
    READS,
    THREW,
    Mark,
)
from ...results import Place
from ..contract import ERROR_PREFIX, LineKind
from ..trace import Trace
from .compare import STOPPAGES, Observation, Symptom, inexact_kinds

_THROWN = Text("예외가 난 곳은 {}입니다.", "The exception was thrown at {}.")
_READ = Text("이 입력을 읽은 곳은 {}입니다.", "This answer was read at {}.")
_READS = Text("입력을 읽는 곳은 {}입니다.", "The program reads at {}.")
# This is what each kind of mark says about its line.
_SENTENCES = {
    THREW: _THROWN,
    CAUGHT: _THROWN,
    HINT: Text("고칠 곳은 {}입니다.", "The trouble shows at {}."),
    CATCHES: Text("예외를 잡은 곳은 {}입니다.", "The exception was caught at {}."),
    PRINTS: Text("출력한 곳은 {}입니다.", "This was printed at {}."),
    READS: _READS,
    RAN_ON: _READS,
    BUSY: Text("계속 실행 중인 곳은 {}입니다.", "The program keeps running at {}."),
}
_LAST_PRINTED = Text(
    "마지막으로 출력한 곳은 {}입니다.", "The program last printed at {}."
)
_READ_EARLIER = Text(
    "앞의 입력('{}')을 읽은 곳은 {{}}입니다.",
    "The earlier answer '{}' was read at {{}}.",
)
# Each of these rules is broken by the text of such lines, when the symptom is WRONG.
_JUDGED_LINES = {
    RuleId.OUTCOME: LineKind.OUTCOME,
    RuleId.LAST_STEP_FALL: LineKind.OUTCOME,
    RuleId.ATTEMPTS: LineKind.ATTEMPTS,
    RuleId.RESULT_ONCE: LineKind.HEADING,
}
# These rules are broken by what the program makes of a move.
_RULES_OF_A_MOVE = (RuleId.BRIDGE_NUMBERS, RuleId.ONE_SAFE_PANEL, RuleId.RANDOM_BRIDGE)


def place_of(mark: Mark | None, trace: Trace) -> Place | None:
    """Return a mark's line, with a sentence that says what the program did there."""
    if not (mark and mark.stack):
        return None
    sentence = _READ if mark is trace.answer_read else _SENTENCES[mark.word]
    return Place(sentence, mark.stack, mark.word in (PRINTS, READS, RAN_ON))


def place_of_fault(fault: Observation, trace: Trace) -> Place | None:
    """Return the line nearest to a fault, or else where the program last was."""
    return (
        place_of(_telling_mark(fault, trace), trace)
        or _place_of_earlier_answer(fault, trace)
        or last_place(trace)
    )


def last_place(trace: Trace) -> Place | None:
    mark = trace.last_seen or trace.last(READS)
    if mark and mark.word == PRINTS:
        return Place(_LAST_PRINTED, mark.stack, may_be_a_helper=True)
    return place_of(mark, trace)


def _telling_mark(fault: Observation, trace: Trace) -> Mark | None:
    turn, wrong_lines = fault.turn, _wrong_lines(fault)
    lacks_prefix = fault.rule is RuleId.ERROR_LINE and ERROR_PREFIX not in "".join(
        wrong_lines
    )
    is_refused = fault.symptom is Symptom.REFUSED and not turn.is_bad_answer
    if exception := trace.crash or (
        (lacks_prefix or is_refused) and trace.last(CAUGHT)
    ):
        return exception
    if turn.accepted_bad_answer or fault.rule in _RULES_OF_A_MOVE:
        return trace.answer_read
    if wrong_lines:
        is_in_result = fault.rule in (RuleId.RESULT_MAP, RuleId.RESULT_ONCE)
        return trace.print_of(wrong_lines[0], is_last=is_in_result)
    if turn.is_bad_answer:
        return trace.last(CATCHES) or _print_of_error(fault, trace) or trace.answer_read
    if fault.rule in (
        RuleId.ERROR_RECOVERY,
        RuleId.ERROR_STATE,
        RuleId.RETRY_RESET,
        RuleId.SAME_BRIDGE,
    ):
        return None  # An earlier answer has done the harm.
    if is_refused:
        return _print_of_error(fault, trace)
    is_astray = fault.symptom in (*STOPPAGES, Symptom.QUESTION, Symptom.UNSEEN_FALL)
    return trace.last(READS) if is_astray or fault.rule is RuleId.EXIT else None


def _print_of_error(fault: Observation, trace: Trace) -> Mark | None:
    errors = fault.turn.reply.texts(LineKind.ERROR)
    return trace.print_of(errors[0]) if errors else None


def _place_of_earlier_answer(fault: Observation, trace: Trace) -> Place | None:
    """Return where the program took the bad answer or the R that spoilt the game."""
    turn, answers = fault.turn, fault.turn.due.answers
    if (
        fault.rule in (RuleId.ERROR_RECOVERY, RuleId.ERROR_STATE)
        and not turn.is_bad_answer
    ):
        culprit = turn.due.last_bad_answer
    elif fault.rule in (RuleId.RETRY_RESET, RuleId.SAME_BRIDGE) and "R" in answers:
        culprit = max(index for index, answer in enumerate(answers) if answer == "R")
    else:
        return None
    then = trace.back(len(answers) - 1 - culprit)
    if catch := then.last(CATCHES):
        return place_of(catch, trace)
    read = then.answer_read
    return read and Place(_READ_EARLIER.format(answers[culprit]), read.stack, True)


def _wrong_lines(fault: Observation) -> Sequence[str]:
    """Return the printed lines whose own text breaks the rule, if it is that kind."""
    rule, reply = fault.rule, fault.turn.reply
    if rule is RuleId.MAP:
        return fault.turn.map
    if rule is RuleId.RESULT_MAP:
        return reply.result.rows or reply.texts(LineKind.HEADING)
    if rule is RuleId.RESULT_TEXT:
        return [
            text for kind in inexact_kinds(reply) for text in reply.texts(kind)
        ] or [line.text for line in reply.result.lines if line.kind is LineKind.OTHER]
    if rule is RuleId.ERROR_LINE:
        return reply.texts(LineKind.ERROR) + reply.texts(LineKind.OTHER)
    if rule is RuleId.GREETING:
        return reply.texts(LineKind.OTHER)
    if fault.symptom is Symptom.RESULT:
        return reply.texts(LineKind.HEADING)
    if fault.symptom is Symptom.WRONG and rule in _JUDGED_LINES:
        return reply.result.texts(_JUDGED_LINES[rule])
    return []
