"""Finds the exception, endless loop or unawaited read that cut a reply short."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ....terminal.text import Text
from ...ids import RuleId
from ...process.protocol import Mark
from ...results import Milestone, Suspect
from ..contract import LineKind
from ..reply import Ending
from ..trace import Trace
from ..turn import Turn
from .compare import STOPPAGES, Observation, Symptom


class Accident(NamedTuple):
    """A likely cause that was seen at one line."""

    cause: Text
    mark: Mark | None
    milestone: Milestone | None = None  # It belongs here, whatever the game's progress.
    suspects: Sequence[Suspect] = ()


Cause = Text | Accident | None
"""A likely cause, or None where what was seen supports none."""

# With these symptoms, something else came in place of the rest of the reply.
_DETOURS = (*STOPPAGES, Symptom.RESULT, Symptom.QUESTION)
_SIGN_OF_NO_ROOM = re.compile(
    "(?i)out ?of ?memory|MemoryError|StackOverflow|call stack|RecursionError"
)
_THREW = Text(
    "예외가 나서 프로그램이 끝났습니다({}).", "An exception ended the program ({})."
)
_SWALLOWED = Text(
    "의도하지 않은 예외가 났는데({}) 프로그램이 그 예외를 잡고 넘어갑니다. 이 예외가"
    " 나지 않도록 먼저 고쳐주세요.",
    "The program catches an exception of its own making ({}). Fix what causes that"
    " exception first.",
)
_NO_CONSOLE = Text(
    "이 파일은 라이브러리의 Console을 제대로 불러오지 않았습니다. 파일 맨 위에 이렇게"
    " 적고 Console.print처럼 호출해주세요: `{}`",
    "This file does not have the library's Console. Call it as in Console.print, and"
    " write this at the top of the file: `{}`",
)
# Each key is a stand-in's hint. Any text after the hint's colon fills the gap.
_HINTS = {
    "not utf-8": Text(
        "UTF-8이 아닌 소스 파일이 있어서 Python이 읽지 못합니다. 이 파일과 여기서"
        " 불러오는 파일을 UTF-8로 저장해주세요.",
        "Python cannot read this file, or one that it imports, because of its"
        " encoding. Open that file, and save it as UTF-8.",
    ),
    "hides a module": Text(
        "{} 파일이 이름이 같은 Python 표준 모듈을 가려서 예외가 납니다. 이 파일의"
        " 이름을 바꿔주세요.",
        "{} hides Python's own module of the same name, so the program crashes. Please"
        " rename this file.",
    ),
    "no console": _NO_CONSOLE,
    "no generator": Text(
        "makeBridge가 수를 뽑을 함수를 받지 못했습니다. 두 번째 인자로"
        " BridgeRandomNumberGenerator.generate를 괄호 없이 넘겨주세요.",
        "makeBridge was given no function to draw with. Pass"
        " BridgeRandomNumberGenerator.generate as its second argument, with no ().",
    ),
    "text for a number": Text(
        "input()이 돌려주는 값은 문자열인데 프로그램이 숫자로 씁니다. 길이는 int()로"
        " 바꾼 뒤에 써주세요.",
        "input() returns text, which the program uses as a number. Convert the length"
        " with int() first.",
    ),
}
_HINTS_OF_THE_BRIDGE = ("no generator", "text for a number")
_RAN_ON = Text(
    "readLine은 답을 기다리지 않고 바로 반환되는데, 프로그램이 답 없이 다음 코드를"
    " 실행합니다. 답이 필요한 일은 콜백 안으로 옮기고, 질문한 뒤에는 return해주세요.",
    "readLine returns at once, and the program goes on without the answer. Move what"
    " needs the answer into the callback, and return after asking.",
)
_AND_ITS_CALLER = (Suspect.AS_SEEN, Suspect.CALLER)
_SLIPS_AT_A_READ = (Suspect.LOOP_ROUND_A_READ, Suspect.EARLY_USE)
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
    "프로그램이 입력을 읽지 않고 계속 실행 중입니다. 끝나지 않는 반복문이나 대기가"
    " 있는지 확인해주세요.",
    "The program keeps running, and reads nothing. Look for a loop or a wait that never"
    " ends.",
)


def accident_behind(fault: Observation, trace: Trace) -> Accident | None:
    """Return the exception, endless loop or unawaited read behind a fault, if any."""
    reply, crash, slip = fault.turn.reply, trace.crash, trace.swallowed
    if slip and crash and slip.text == crash.text:
        slip = None  # Nothing caught that exception after all.
    # A wrong map or count has a cause of its own, unless the program has printed an
    # exception that it caught, such as "Index 3 out of bounds", halfway through it.
    is_cut_short = fault.symptom in _DETOURS or fault.rule in (
        RuleId.EXIT,
        RuleId.ENDLESS_OUTPUT,
    )
    has_complained = trace.errors or {LineKind.ERROR, LineKind.OTHER} & set(reply.kinds)
    if slip and (is_cut_short or has_complained):
        return hinted(trace) or swallowing(slip)
    return (
        (hinted(trace) or _cause_of_stop(fault.turn, trace)) if is_cut_short else None
    )


def hinted(trace: Trace) -> Accident | None:
    """Return the beginner's slip that the stand-in has recognised, if any."""
    name, _, detail = trace.hint.text.partition(": ") if trace.hint else ("", "", "")
    if name not in _HINTS:
        return None
    milestone = Milestone.BRIDGE if name in _HINTS_OF_THE_BRIDGE else None
    mark = trace.answer_read if name == "text for a number" else trace.hint
    return Accident(_HINTS[name].format(detail), mark, milestone)


def crashing(crash: Mark) -> Accident:
    return Accident(_THREW.format(crash.text), crash, suspects=_AND_ITS_CALLER)


def swallowing(slip: Mark) -> Accident:
    return Accident(_SWALLOWED.format(slip.text), slip, suspects=_AND_ITS_CALLER)


def _cause_of_stop(turn: Turn, trace: Trace) -> Accident | None:
    reply, crash = turn.reply, trace.crash
    if reply.ending is Ending.MEMORY:
        return Accident(PASSED_MEMORY_LIMIT, trace.busy)
    # To run past readLine does harm if the right question was out and more came after
    # it, or if the code that needed the answer has already run and nothing is left.
    has_asked = turn.due.stage.question in reply.kinds or reply.is_flood
    is_spent = not (reply.question or reply.has_result or reply.exit_code)
    if (has_asked or is_spent) and (read := trace.ran_on(is_spent)):
        return Accident(_RAN_ON, read, suspects=_SLIPS_AT_A_READ)
    if "ERR_USE_AFTER_CLOSE" in trace.errors:
        return Accident(_ASKS_AFTER_CLOSE, crash, suspects=[Suspect.DECISION])
    if reply.exit_code and _SIGN_OF_NO_ROOM.search(trace.errors):
        return Accident(_OUT_OF_ROOM, crash)
    if crash and crash.stack:
        return crashing(crash)
    if reply.ending is Ending.HANG and trace.busy:
        return Accident(STUCK, trace.busy)
    return None
