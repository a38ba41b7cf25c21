"""Finds the exception, endless loop or unawaited read that cut a reply short."""

import re

from ....terminal.text import Text
from ..contract import LineKind
from ..reply import Ending
from ..trace import Trace
from ..turn import Turn
from .compare import STOPPAGES, Observation, Symptom

Cause = Text | None
"""A likely cause, or None where what was seen supports none."""

# With these symptoms, something else came in place of the rest of the reply.
_DETOURS = (*STOPPAGES, Symptom.RESULT, Symptom.QUESTION)
_SIGN_OF_NO_ROOM = re.compile(
    "(?i)out ?of ?memory|MemoryError|StackOverflow|call stack|RecursionError"
)
THREW = Text(
    "{}에서 예외가 나서 프로그램이 끝났습니다({}). 이 줄부터 확인해주세요.",
    "An exception at {} ended the program ({}). Start by looking at that line.",
)
SWALLOWED = Text(
    "{}에서 예외가 났는데({}) 프로그램이 그 예외를 잡고 넘어갑니다. 이 예외가 나지"
    " 않도록 먼저 고쳐주세요.",
    "The program catches an exception of its own making, from {} ({}). Fix what causes"
    " that exception first.",
)
_HINTS = {
    "not utf-8": Text(
        "{}: UTF-8이 아닌 소스 파일이 있어서 Python이 읽지 못합니다. 이 파일과 여기서"
        " 불러오는 파일을 UTF-8로 저장해주세요.",
        "{}: Python cannot read this file, or one that it imports, because of its"
        " encoding. Open that file, and save it as UTF-8.",
    ),
    "hides a module": Text(
        "{} 파일이 이름이 같은 Python 표준 모듈을 가려서 예외가 납니다. 이 파일의"
        " 이름을 바꿔주세요.",
        "{} hides Python's own module of the same name, so the program crashes. Please"
        " rename this file.",
    ),
}
_RAN_ON = Text(
    "{}의 readLine은 답을 기다리지 않고 바로 반환되는데, 프로그램이 답 없이 다음 코드를"
    " 실행합니다. 답이 필요한 일은 콜백 안으로 옮기고, 질문한 뒤에는 return해주세요.",
    "The readLine at {} returns at once, and the program goes on without the answer."
    " Move what needs the answer into the callback, and return after asking.",
)
_ASKS_AFTER_CLOSE = Text(
    "프로그램이 Console.close() 뒤에 또 입력을 받으려 합니다. close는 결과를 출력한"
    " 뒤에 한 번만 호출하고, 그 뒤에는 질문하지 말아주세요.",
    "The program asks a question after Console.close(). Close only once, after the"
    " result, and ask nothing after that.",
)
_OUT_OF_ROOM = Text(
    "프로그램이 메모리나 호출 스택을 다 썼습니다. 끝나지 않는 반복문이나 재귀 호출이"
    " 있는지 확인해주세요.",
    "The program ran out of memory or of stack. Look for a loop or a recursive call"
    " that never ends.",
)
PASSED_MEMORY_LIMIT = Text(
    "프로그램이 메모리를 너무 많이 써서 검사기가 멈췄습니다. 목록에 값을 계속 넣는,"
    " 끝나지 않는 반복문이 있는지 확인해주세요.",
    "The program used so much memory that the checker stopped it. Look for a loop that"
    " keeps adding to a list, and never ends.",
)
STUCK = Text(
    "프로그램이 입력을 읽지 않고 {} 근처에서 계속 실행 중입니다. 끝나지 않는"
    " 반복문이나 대기가 있는지 확인해주세요.",
    "The program keeps running at {}, and reads nothing. Look there for a loop or a"
    " wait that never ends.",
)


def accident_behind(fault: Observation, trace: Trace) -> Cause:
    """Return the exception, endless loop or unawaited read behind a fault, if any."""
    rule, symptom, turn = fault
    reply = turn.reply
    crash, slip = trace.crash, trace.swallowed
    if slip and crash and slip.text == crash.text:
        slip = None  # Nothing caught that exception after all.
    # A wrong map or count has a cause of its own, unless the program has printed an
    # exception that it caught, such as "Index 3 out of bounds", halfway through it.
    is_cut_short = symptom in _DETOURS or rule in ("exit", "endless-output")
    has_complained = trace.errors or {LineKind.ERROR, LineKind.OTHER} & set(reply.kinds)
    if slip and (is_cut_short or has_complained):
        return SWALLOWED.format(slip.place, slip.text)
    return _cause_of_stop(turn, trace) if is_cut_short else None


def _cause_of_stop(turn: Turn, trace: Trace) -> Cause:
    reply, crash = turn.reply, trace.crash
    if hint := trace.hint:
        return _HINTS[hint.text].format(hint.place)
    if reply.ending is Ending.MEMORY:
        return PASSED_MEMORY_LIMIT
    # To run past readLine does harm if the right question was out and more came after
    # it, or if the code that needed the answer has already run and nothing is left.
    has_asked = turn.due.stage.question in reply.kinds or reply.is_flood
    is_spent = not (reply.question or reply.has_result or reply.exit_code)
    if (has_asked or is_spent) and (place := trace.ran_on_at(is_spent)):
        return _RAN_ON.format(place)
    if "ERR_USE_AFTER_CLOSE" in trace.errors:
        return _ASKS_AFTER_CLOSE
    if reply.exit_code and _SIGN_OF_NO_ROOM.search(trace.errors):
        return _OUT_OF_ROOM
    if crash and crash.place:
        return THREW.format(crash.place, crash.text)
    if reply.ending is Ending.HANG and trace.busy_at:
        return STUCK.format(trace.busy_at)
    return None
