"""Says where a fault came out, and which kinds of line may have decided it."""

import re
from collections.abc import Sequence

from ....terminal.text import Text
from ...ids import RuleId
from ...process.protocol import (
    BUSY,
    CATCHES,
    CAUGHT,
    DRAWS,
    HINT,
    PRINTS,
    RAN_ON,
    READS,
    THREW,
    Mark,
)
from ...results import Pointer, Suspect
from ..contract import ERROR_PREFIX, LineKind, Stage
from ..trace import Trace
from .compare import STOPPAGES, Observation, Symptom, inexact_kinds

_THROWN = Text("예외가 난 곳은 {}입니다.", "The exception was thrown at {}.")
_READ = Text("이 입력을 읽은 곳은 {}입니다.", "This answer was read at {}.")
# This is what each kind of mark says about its line.
_SENTENCES = {
    THREW: _THROWN,
    CAUGHT: _THROWN,
    HINT: Text("고칠 곳은 {}입니다.", "The trouble shows at {}."),
    CATCHES: Text("예외를 잡은 곳은 {}입니다.", "The exception was caught at {}."),
    PRINTS: Text("출력한 곳은 {}입니다.", "This was printed at {}."),
    READS: Text("입력을 읽는 곳은 {}입니다.", "The program reads at {}."),
    RAN_ON: Text(
        "답을 기다리지 않고 넘어가는 곳은 {}입니다.", "The program does not wait at {}."
    ),
    DRAWS: Text("수를 뽑게 되는 호출은 {}입니다.", "The call at {} leads to a draw."),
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
    RuleId.RESULT_ONCE: LineKind.OUTCOME,
}
# These rules are broken by what the program makes of a move.
_RULES_OF_A_MOVE = (RuleId.BRIDGE_NUMBERS, RuleId.ONE_SAFE_PANEL, RuleId.RANDOM_BRIDGE)

OF_THE_MAKER = (Suspect.LANES, Suspect.LANE_NUMBERS)
_OF_A_RETRY = (Suspect.RETRY, Suspect.DECISION)
_OF_THE_END = (Suspect.DECISION, Suspect.CROSSING)
_IN_OR_BEFORE_THE_VIEW = (Suspect.AS_SEEN, Suspect.VIEW_CALL)
# A rule that is not here is broken by something that comes at the wrong time.
_SUSPECTS = {
    RuleId.BRIDGE_NUMBERS: OF_THE_MAKER,
    RuleId.RANDOM_BRIDGE: OF_THE_MAKER,
    RuleId.ONE_SAFE_PANEL: (Suspect.MOVE, Suspect.VIEW_CALL),
    RuleId.GREETING: (Suspect.VIEW_CALL,),
    RuleId.MOVE: (Suspect.MAP_CALL, Suspect.VIEW_CALL),
    RuleId.BRIDGE_LENGTH: _OF_THE_END,
    RuleId.LAST_STEP_FALL: _OF_THE_END,
    RuleId.WIN: _OF_THE_END,
    RuleId.RETRY: (Suspect.DECISION, Suspect.RETRY),
    RuleId.RETRY_RESET: _OF_A_RETRY,
    RuleId.SAME_BRIDGE: _OF_A_RETRY,
    RuleId.ATTEMPTS: (Suspect.COUNT,),
    RuleId.OUTCOME: (Suspect.OUTCOME, Suspect.VIEW_CALL),
    RuleId.RESULT_TEXT: (Suspect.WORDS, *_IN_OR_BEFORE_THE_VIEW),
    RuleId.RESULT_MAP: _IN_OR_BEFORE_THE_VIEW,
    RuleId.EXIT: _IN_OR_BEFORE_THE_VIEW,
    RuleId.ERROR_LINE: (),
    RuleId.ERROR_RECOVERY: (),
    RuleId.ERROR_STATE: (),
    RuleId.BAD_MOVE: (Suspect.MOVE_TEST, Suspect.AS_SEEN),
    RuleId.BAD_COMMAND: (Suspect.COMMAND_TEST, Suspect.AS_SEEN),
}


def suspects_of(fault: Observation) -> Sequence[Suspect]:
    """Return the kinds of line that decide such a fault, with the likeliest first."""
    rule, symptom, turn = fault.rule, fault.symptom, fault.turn
    if rule is RuleId.BAD_LENGTH:
        is_whole_number = turn.answer.lstrip("-").isdigit()
        return [Suspect.RANGE_TEST if is_whole_number else Suspect.NUMBER_TEST]
    if turn.is_clean and symptom is Symptom.REFUSED:
        return [Suspect.CONDITION]
    if turn.is_clean and symptom is Symptom.SILENT:
        return _IN_OR_BEFORE_THE_VIEW
    if turn.is_clean and symptom is Symptom.ENDED:
        lacks_result = turn.due.stage is Stage.OVER
        return [
            Suspect.EARLY_USE,
            Suspect.VIEW_CALL,
            *[Suspect.RESULT_CALL] * lacks_result,
        ]
    return _suspects_of_text(fault) or _SUSPECTS.get(rule, [Suspect.DECISION])


def _suspects_of_text(fault: Observation) -> Sequence[Suspect]:
    """Return the suspects of a line that is printed wrongly, if its text tells any."""
    rule, turn, printed = fault.rule, fault.turn, "\n".join(_wrong_lines(fault))
    if rule is RuleId.MAP and fault.symptom is Symptom.WRONG:
        right = "\n".join(turn.due.rows)
        are_marks_right = re.findall("[OX\n]", printed) == re.findall("[OX\n]", right)
        return [
            Suspect.SEPARATORS if are_marks_right else Suspect.MARKS,
            Suspect.AS_SEEN,
        ]
    if rule in (RuleId.GREETING, RuleId.ERROR_LINE) and printed:
        return [Suspect.AS_SEEN if ERROR_PREFIX in printed else Suspect.WORDS]
    if rule is RuleId.OUTCOME and turn.due.attempts > 1:
        return _OF_A_RETRY
    if rule is RuleId.RESULT_ONCE and fault.symptom is Symptom.WRONG:
        has_one_heading = turn.reply.kinds.count(LineKind.HEADING) == 1
        return [Suspect.AS_SEEN] * has_one_heading
    return []


def place_of(mark: Mark | None, trace: Trace) -> list[Pointer]:
    """Return a mark's line, if any, with a sentence that says what was done there."""
    if not (mark and mark.stack):
        return []
    sentence = _READ if mark is trace.answer_read else _SENTENCES[mark.word]
    return [Pointer(sentence, mark.stack, mark.word in (PRINTS, READS), mark.text)]


def place_of_fault(fault: Observation, trace: Trace) -> list[Pointer]:
    """Return the line nearest to a fault, or else where the program last was."""
    drawn = []
    if _SUSPECTS.get(fault.rule) is OF_THE_MAKER:
        at_the_length = trace.back(len(fault.turn.due.answers) - 1)
        drawn = place_of(at_the_length.last(DRAWS), trace)
    return drawn + (
        place_of(_telling_mark(fault, trace), trace)
        or _place_of_earlier_answer(fault, trace)
        or last_place(trace)
    )


def last_place(trace: Trace) -> list[Pointer]:
    mark = trace.last_seen or trace.last(READS)
    if mark and mark.word == PRINTS:
        return [Pointer(_LAST_PRINTED, mark.stack, may_be_a_helper=True)]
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


def _place_of_earlier_answer(fault: Observation, trace: Trace) -> list[Pointer]:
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
        return []
    then = trace.back(len(answers) - 1 - culprit)
    if catch := then.last(CATCHES):
        return place_of(catch, trace)
    sentence = _READ_EARLIER.format(answers[culprit])
    return [
        read._replace(sentence=sentence) for read in place_of(then.answer_read, then)
    ]


def _wrong_lines(fault: Observation) -> Sequence[str]:
    """Return the printed lines whose own text breaks the rule, if it is that kind."""
    rule, reply = fault.rule, fault.turn.reply
    if rule is RuleId.MAP:
        return fault.turn.map
    if rule is RuleId.RESULT_MAP:
        return reply.texts(LineKind.HEADING)  # The maps of the game itself are right.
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
        return reply.result.texts(_JUDGED_LINES[rule])[-1:]
    return []
