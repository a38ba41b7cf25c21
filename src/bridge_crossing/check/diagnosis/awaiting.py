"""Finds the call that lacks its `await`, among those that lead to a read."""

from collections.abc import Iterator

from ...terminal.text import Text
from ..facts.records import Call, ControlKind
from ..process.protocol import UNAWAITED
from ..results.records import Pointer
from .code import Statement
from .record import Clues, Diagnosis, diagnosis

_LACKS_AWAIT = Text(
    "await가 없는 곳은 {0}의 `{1}` 호출입니다.", "At {}, the call of `{}` has no await."
)


def unawaited_call(clues: Clues) -> Pointer | None:
    """Point at the innermost running call that is neither awaited nor returned."""
    for statement, calls in _running_calls(clues):
        if not any(call.is_awaited or call.is_returned for call in calls):
            return Pointer(_LACKS_AWAIT, statement.line, calls[-1].word)
    return None


def unawaited_call_in_a_try(clues: Clues) -> Pointer | None:
    """Point at a running call that a `try` has left before its exception comes."""
    for statement, calls in _running_calls(clues):
        is_in_a_try = any(
            control.kind is ControlKind.TRY for control in statement.controls
        )
        if is_in_a_try and not any(call.is_awaited for call in calls):
            return Pointer(_LACKS_AWAIT, statement.line, calls[-1].word)
    return None


GOES_ON_UNAWAITED = diagnosis(
    "프로그램이 입력을 기다리지 않고 다음 코드를 실행합니다. 입력을 읽는 함수를 호출할"
    " 때는 앞에 await를, 그 호출이 있는 함수 앞에는 async를 붙여주세요.",
    "The program goes on without waiting for the answer. Put await before the call that"
    " leads to the read, and async before the function that it is in.",
    unawaited_call,
)
_ESCAPES = diagnosis(
    "try 안의 호출에 await가 없어서, 답을 읽은 뒤에 나는 예외를 그 catch가 잡지"
    " 못합니다. 호출 앞에 await를 붙여주세요.",
    "A call inside a try has no await, so its catch misses an exception that comes"
    " after the answer. Put await before that call.",
    unawaited_call_in_a_try,
)


def missing_await(clues: Clues, is_at_a_bad_answer: bool) -> Diagnosis | None:
    """Return the missing await that the trace has shown, in this reply or the last."""
    trace = clues.trace
    if waiting := trace.back(1).last(UNAWAITED) or trace.last(UNAWAITED):
        return GOES_ON_UNAWAITED.at(waiting)
    read = trace.answer_read
    has_escaped = clues.awaits and is_at_a_bad_answer and trace.crash and read
    if has_escaped and unawaited_call_in_a_try(clues.at(read)):
        return _ESCAPES.at(read)
    return None


def _running_calls(clues: Clues) -> Iterator[tuple[Statement, list[Call]]]:
    """Yield each running statement, with those of its calls that may be running."""
    callee = "readLineAsync"
    for statement in clues.running:
        calls = statement.of(Call)
        if calls := [call for call in calls if call.word == callee] or calls:
            yield statement, calls
        callee = statement.body.name
