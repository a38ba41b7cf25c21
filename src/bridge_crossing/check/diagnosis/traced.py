"""Points at lines that the trace has seen running, and says what each was doing."""

from ...terminal.text import Text
from ..languages.grammar import words
from ..process.protocol import (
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
from ..results import Pointer, SourceLine
from ..source.statements import Statement
from .record import Clues

_THROWN = Text("예외가 난 곳은 {}입니다.", "The exception was thrown at {}.")
# This is what each kind of mark says about its line.
SENTENCES = {
    THREW: _THROWN,
    CAUGHT: _THROWN,
    HINT: Text("문제가 드러난 곳은 {}입니다.", "The trouble shows at {}."),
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
_BAD_ANSWER = Text(
    "잘못된 입력을 읽은 곳은 {}입니다.", "The bad answer was read at {}."
)
_READS_AGAIN = Text("다시 읽게 하는 호출은 {}입니다.", "The call at {} reads again.")
_CAUGHT = Text("예외를 잡은 곳은 {}입니다.", "The exception was caught at {}.")
_CALLED = Text("이 코드를 호출한 곳은 {}입니다.", "That code was called at {}.")
_CALLS_THE_VIEW = Text("뷰를 호출한 곳은 {}입니다.", "The view was called at {}.")
_LEADS_THERE = Text(
    "이 동작으로 이어지는 호출은 {}입니다.", "The call at {} leads to this."
)
_LOOP = Text("반복문은 {}에 있습니다.", "The loop is at {}.")

LOOPS = words("<for> <while> <do>")
_TESTS = words("<if> <while> <switch> <when> ? &&")


def as_seen(clues: Clues) -> Pointer | None:
    """Point at the line where the fault came out, or where the program last was."""
    if not (mark := clues.nearest_mark):
        return None
    is_only_the_last = mark.word == PRINTS and not clues.mark
    sentence = _LAST_PRINTED if is_only_the_last else SENTENCES[mark.word]
    return _first_of(_past_helpers(mark, clues), sentence)


def caller(clues: Clues) -> Pointer | None:
    return _first_of(clues.stack_of(clues.nearest_mark)[1:], _CALLED)


def view_call(clues: Clues) -> Pointer | None:
    """Point at the first line outside the views, if a view has printed or read."""
    running = clues.running
    lines = [statement.line for statement in running if not is_in_a_view(statement)]
    return (
        _first_of(lines, _CALLS_THE_VIEW)
        if lines and is_in_a_view(running[0])
        else None
    )


def decision(clues: Clues) -> Pointer | None:
    """Point at the first line outside the views whose function chooses anything."""
    for statement in clues.running:
        body = clues.code.bodies[statement.function]
        chooses = any(_TESTS.intersection(other.words) for other in body)
        if chooses and not is_in_a_view(statement):
            return Pointer(_LEADS_THERE, statement.line)
    return view_call(clues)


def loop(clues: Clues) -> Pointer | None:
    """Point at the nearest loop round a line that was running."""
    for statement in clues.running:
        head: Statement | None = statement
        while head and not LOOPS.intersection(head.words):
            head = head.outer
        if head:
            return Pointer(_LOOP, head.line)
    return None


def bad_answer_read(clues: Clues) -> Pointer | None:
    return _first_of(_past_helpers(clues.refusal.answer_read, clues), _BAD_ANSWER)


def second_read(clues: Clues) -> Pointer | None:
    """Point at the call that reads after a bad answer, if it is a recursive one."""
    first = clues.stack_of(clues.refusal.answer_read)
    second = clues.stack_of(clues.refusal.last(READS))
    is_same_read = first[:1] == second[:1]
    new_lines = [line for line in second if line not in first and is_same_read]
    return _first_of(new_lines, _READS_AGAIN)


def catch_near_the_read(clues: Clues) -> Pointer | None:
    """Point at the catch, unless it is so far out that a loop would start over.

    The two outermost functions usually run the whole game. In JavaScript, any catch
    that has seen the answer is inside the read's callback.
    """
    at, refusal = clues.code.at, clues.refusal
    reading = clues.stack_of(refusal.answer_read)
    near = [at[line].function for line in reading[:1] + reading[:-2] if line in at]
    for line in filter(at.__contains__, clues.stack_of(refusal.last(CATCHES))[:1]):
        if line.file.endswith("js") or at[line].function in near:
            return Pointer(_CAUGHT, line)
    return None


def is_in_a_view(statement: Statement) -> bool:
    file, classes, _ = statement.function
    return "view" in " ".join([file.rpartition("/")[2], *classes]).lower()


def _first_of(lines: list[SourceLine], sentence: Text) -> Pointer | None:
    return Pointer(sentence, lines[0]) if lines else None


def _past_helpers(mark: Mark | None, clues: Clues) -> list[SourceLine]:
    """Return a mark's stack, without the functions that only pass one call on."""
    stack = clues.stack_of(mark)
    is_passed_on = mark and mark.word in (PRINTS, READS, DRAWS)
    while is_passed_on and stack[1:] and clues.code.is_in_a_helper(stack[0]):
        del stack[0]
    return stack
