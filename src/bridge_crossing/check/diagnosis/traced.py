"""Points at lines that the trace has seen running, and says what each was doing."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from ...terminal.text import Text
from ..facts.records import Call, Control, ControlKind, Ternary
from ..process.protocol import (
    BUSY,
    CAUGHT,
    DRAWS,
    HINT,
    PRINTS,
    RAN_ON,
    READS,
    THREW,
    UNAWAITED,
    Mark,
)
from ..results.records import Pointer, SourceLine
from .code import Code, Statement, variables_in
from .record import Clues

_THROWN = Text("예외가 난 곳은 {}입니다.", "The exception was thrown at {}.")
_READ = Text("입력을 읽는 곳은 {}입니다.", "The program reads at {}.")
# This is what each kind of mark says about its line.
SENTENCES = {
    THREW: _THROWN,
    CAUGHT: _THROWN,
    HINT: Text("문제가 드러난 곳은 {}입니다.", "The trouble shows at {}."),
    PRINTS: Text("출력한 곳은 {}입니다.", "This was printed at {}."),
    READS: _READ,
    RAN_ON: Text(
        "답을 기다리지 않고 넘어가는 곳은 {}입니다.", "The program does not wait at {}."
    ),
    UNAWAITED: _READ,
    DRAWS: Text("{}의 호출에서 수를 뽑습니다.", "The call at {} leads to a draw."),
    BUSY: Text("계속 실행 중인 곳은 {}입니다.", "The program keeps running at {}."),
}
_LAST_PRINTED = Text(
    "마지막으로 출력한 곳은 {}입니다.", "The program last printed at {}."
)
_BAD_ANSWER = Text(
    "잘못된 입력을 읽은 곳은 {}입니다.", "The bad answer was read at {}."
)
_READS_AGAIN = Text("{}의 호출에서 답을 다시 읽습니다.", "The call at {} reads again.")
_CALLED = Text("이 코드를 호출한 곳은 {}입니다.", "That code was called at {}.")
_CALLS_THE_VIEW = Text("뷰를 호출한 곳은 {}입니다.", "The view was called at {}.")
_LEADS_THERE = Text(
    "프로그램은 {}의 호출을 거쳐 여기까지 왔습니다.", "The call at {} leads to this."
)
_CHOSEN = Text("출력할 내용을 고르는 조건은 {}입니다.", "The test at {} chooses this.")
_LEADS_TO_A_RESULT = Text(
    "{}의 호출에서도 결과가 나옵니다.", "The call at {} leads to one result."
)
_LOOP = Text("반복문은 {}에 있습니다.", "The loop is at {}.")


def as_seen(clues: Clues) -> Pointer | None:
    """Point at the line of the mark itself."""
    is_last_print = clues.mark is clues.trace.last(PRINTS)
    sentence = _LAST_PRINTED if is_last_print else SENTENCES[clues.mark.word]
    return _first_of(_past_helpers(clues), sentence)


def caller(clues: Clues) -> Pointer | None:
    return _first_of(clues.mark.stack[1:], _CALLED)


def view_call(clues: Clues) -> Pointer | None:
    """Point at the first line outside the views, if a view has printed or read."""
    lines = [statement.line for statement in outside_the_views(clues)]
    is_in_a_view = lines and _is_in_a_view(clues.running[0])
    return _first_of(lines, _CALLS_THE_VIEW) if is_in_a_view else None


def decision(clues: Clues) -> Pointer | None:
    """Point at the first line outside the views whose function chooses anything."""
    for statement in outside_the_views(clues):
        if any(map(_makes_a_choice, clues.code.bodies[statement.body])):
            return Pointer(_LEADS_THERE, statement.line)
    return view_call(clues)


def guard(clues: Clues) -> Pointer | None:
    """Point at the `if` that has led a view to this print, and not to another."""
    for statement in takewhile(_is_in_a_view, clues.running):
        for control in statement.controls:
            if control.kind is ControlKind.CHOICE:
                return Pointer(_CHOSEN, control.source_line)
    return None


def result_calls(clues: Clues) -> Pointer | None:
    """Point at a call that leads to the first result, and not to the last."""
    headings = [mark for mark in clues.trace.marks if "게임 결과" in mark.text]
    return (
        _call_apart(headings[0], headings[-1], _LEADS_TO_A_RESULT) if headings else None
    )


def loop(clues: Clues) -> Pointer | None:
    """Point at the nearest loop round a line that was running."""
    for statement in clues.running:
        if "for" in statement.keywords:  # This is a Python comprehension.
            return Pointer(_LOOP, statement.line)
        for control in statement.controls:
            if control.is_a_loop:
                return Pointer(_LOOP, control.source_line)
    return None


def bad_answer_read(clues: Clues) -> Pointer | None:
    read = clues.refusal.answer_read
    return _first_of(_past_helpers(clues.at(read)), _BAD_ANSWER) if read else None


def bad_answer_caller(clues: Clues) -> Pointer | None:
    """Point at the call of the view that read the bad answer, and never at a catch.

    The only catch may be in `main`, where a loop would start the whole game again.
    """
    return view_call(clues.at(clues.refusal.answer_read))


def second_read(clues: Clues) -> Pointer | None:
    """Point at the call that reads after a bad answer, if it is a recursive one."""
    first, second = clues.refusal.answer_read, clues.refusal.last(READS)
    if not (first and second and first.stack[0] == second.stack[0]):
        return None
    return _call_apart(second, first, _READS_AGAIN)


def last_reread(clues: Clues) -> Pointer | None:
    """Point at the call that read a second bad answer, after the first."""
    return second_read(clues._replace(refusal=clues.refusal.back(1)))


def _call_apart(mark: Mark, other: Mark, sentence: Text) -> Pointer | None:
    return _first_of([line for line in mark.stack if line not in other.stack], sentence)


def outside_the_views(clues: Clues) -> list[Statement]:
    """Return the running statements, but for the views' and for a retry helper's."""
    running = clues.running
    helpers = [
        outer
        for inner, outer in pairwise(running[:-1])
        if inner.body.name not in outer.words and _calls_a_parameter(outer, clues.code)
    ]
    return [
        frame for frame in running if not (_is_in_a_view(frame) or frame in helpers)
    ]


def _calls_a_parameter(statement: Statement, code: Code) -> bool:
    """Whether a line runs what its function was given, as `supplier.get()` does."""
    parameters = variables_in(code.bodies[statement.body][:1])
    return any(
        (call.name.qualifier if call.is_a_member else call.word) in parameters
        for call in statement.of(Call)
    )


def _makes_a_choice(statement: Statement) -> bool:
    kinds = {control.kind for control in statement.of(Control)}
    has_test = not kinds.isdisjoint({ControlKind.CHOICE, ControlKind.WHILE})
    return has_test or bool(statement.of(Ternary)) or "&&" in statement.keywords


def _is_in_a_view(statement: Statement) -> bool:
    file, classes, _ = statement.body
    return "view" in " ".join([file.rpartition("/")[2], *classes]).lower()


def _first_of(lines: Sequence[SourceLine], sentence: Text) -> Pointer | None:
    return Pointer(sentence, lines[0]) if lines else None


def _past_helpers(clues: Clues) -> list[SourceLine]:
    """Return the mark's stack, without the functions that only pass one call on."""
    stack = list(clues.mark.stack)
    is_passed_on = clues.mark.word in (PRINTS, READS, DRAWS)
    while is_passed_on and stack[1:] and clues.code.is_in_a_helper(stack[0]):
        del stack[0]
    return stack
