"""Finds the exception, endless loop or unawaited read that cut a reply short."""

import re

from ..play.contract import LineKind
from ..play.judge.compare import STOPPAGES, Observation, Symptom
from ..play.obstacles import STUCK
from ..play.played import Finding
from ..play.reply import Ending
from ..play.turn import SIGN_OF_NO_MEMORY
from ..results.ids import RuleId
from ..results.records import Milestone
from .awaiting import GOES_ON_UNAWAITED, missing_await
from .draws import wrong_draws
from .modules import slip_behind
from .record import Clues, Diagnosis, diagnosis
from .searches import (
    early_use,
    string_comparison,
)
from .traced import (
    as_seen,
    bad_answer_read,
    caller,
    decision,
    loop,
)

RULES_OF_BAD_ANSWERS = (
    RuleId.BAD_LENGTH,
    RuleId.BAD_MOVE,
    RuleId.BAD_COMMAND,
    RuleId.ERROR_LINE,
    RuleId.ERROR_RECOVERY,
    RuleId.ERROR_STATE,
)
# With these symptoms, something else came in place of the rest of the reply.
_DETOURS = (*STOPPAGES, Symptom.RESULT, Symptom.QUESTION)
_SIGN_OF_NO_ROOM = f"{SIGN_OF_NO_MEMORY}|StackOverflow|call stack|RecursionError"

_THREW = diagnosis(
    "예외가 나서 프로그램이 끝났습니다({}).",
    "An exception ended the program ({}).",
    as_seen,
    caller,
)
SWALLOWED = diagnosis(
    "의도하지 않은 예외가 났는데({}) 프로그램이 그 예외를 잡고 넘어갑니다. 이 예외가"
    " 나지 않도록 먼저 고쳐주세요.",
    "The program catches an exception of its own making ({}). Fix what causes that"
    " exception first.",
    as_seen,
    bad_answer_read,
    caller,
)
# Each key is a stand-in's hint. Any text after the hint's colon fills the gap.
_HINTS = {
    "not utf-8": diagnosis(
        "UTF-8이 아닌 소스 파일이 있어서 Python이 읽지 못합니다. 이 파일과 여기서"
        " 불러오는 파일을 UTF-8로 저장해주세요.",
        "Python cannot read this file, or one that it imports, because of its"
        " encoding. Open that file, and save it as UTF-8.",
    ),
    "hides a module": diagnosis(
        "{} 파일이 이름이 같은 Python 표준 모듈을 가려서 예외가 납니다. 이 파일의"
        " 이름을 바꿔주세요.",
        "{} hides Python's own module of the same name, so the program crashes. Please"
        " rename this file.",
    ),
    "no console": diagnosis(
        "이 파일은 라이브러리의 Console을 제대로 불러오지 않았습니다. 파일 맨 위에"
        " 이렇게 적고 Console.print처럼 호출해주세요: `{}`",
        "This file does not have the library's Console. Call it as in Console.print,"
        " and write this at the top of the file: `{}`",
    ),
    "no generator": diagnosis(
        "makeBridge가 수를 뽑을 함수를 받지 못했습니다. 두 번째 인자로"
        " BridgeRandomNumberGenerator.generate를 괄호 없이 넘겨주세요.",
        "makeBridge was given no function to draw with. Pass"
        " BridgeRandomNumberGenerator.generate as its second argument, with no ().",
        milestone=Milestone.BRIDGE,
    ),
    "text for a number": diagnosis(
        "input()이 돌려주는 값은 문자열인데 프로그램이 숫자로 씁니다. 길이는 int()로"
        " 바꾼 뒤에 써주세요.",
        "input() returns text, which the program uses as a number. Convert the length"
        " with int() first.",
        milestone=Milestone.BRIDGE,
    ),
}
_RAN_ON = diagnosis(
    "readLine은 답을 기다리지 않고 바로 반환되는데, 프로그램이 답 없이 다음 코드를"
    " 실행합니다. 답이 필요한 일은 콜백 안으로 옮기고, 질문한 뒤에는 return해주세요.",
    "readLine returns at once, and the program goes on without the answer. Move what"
    " needs the answer into the callback, and return after asking.",
)
_LOOP_ROUND_A_READ = diagnosis(
    "readLine은 답을 기다리지 않고 바로 반환되므로, 반복문이 답 없이 계속 돕니다."
    " 반복문을 지우고, 콜백 끝에서 질문하는 함수를 다시 호출해주세요.",
    "readLine returns at once, so this loop runs on with no answer. In place of the"
    " loop, end the callback by calling the function that asks again.",
    loop,
)
_EARLY_USE = diagnosis(
    "readLine은 답이 오기 전에 반환되므로, 답은 return이나 바깥 변수로 꺼낼 수"
    " 없습니다. 콜백을 받아 넘겨주고, 답이 필요한 일은 그 안에서 해주세요:"
    ' `readBridgeSize(callback) { Console.readLine("질문\\n", callback); }`'
    " `InputView.readBridgeSize((answer) => {});`",
    "readLine returns before the answer comes, so neither return nor an outer variable"
    " can pass it on. Take a callback, and use the answer inside it:"
    ' `readBridgeSize(callback) { Console.readLine("질문\\n", callback); }`'
    " `InputView.readBridgeSize((answer) => {});`",
    early_use,
)
_STRING_IDENTITY = diagnosis(
    "Java의 ==와 !=는 문자열의 내용이 아니라 같은 객체인지를 비교해서, 입력받은"
    ' "U"도 "U"와 다르다고 봅니다. `a.equals(b)`나 `!a.equals(b)`로 바꿔주세요.',
    'In Java, == and != ask whether two strings are one object, so a typed "U" is not'
    ' == "U". Write `a.equals(b)`, or `!a.equals(b)`.',
    string_comparison,
)
_ASKS_AFTER_CLOSE = diagnosis(
    "프로그램이 Console.close() 뒤에 또 입력을 받으려 합니다. close는 결과를 출력한"
    " 뒤에 한 번만 호출하고, 그 뒤에는 질문하지 말아주세요.",
    "The program asks a question after Console.close(). Close only once, after the"
    " result, and ask nothing after that.",
    decision,
    as_seen,
    caller,
)
_OUT_OF_ROOM = diagnosis(
    "프로그램이 메모리나 호출 스택을 다 썼습니다. 끝나지 않는 반복문이나 재귀 호출이"
    " 있는지 확인해주세요.",
    "The program ran out of memory or of stack. Look for a loop or a recursive call"
    " that never ends.",
    loop,
)
PASSED_MEMORY_LIMIT = diagnosis(
    "프로그램이 메모리를 너무 많이 써서 검사기가 멈췄습니다. 목록에 값을 계속 넣는,"
    " 끝나지 않는 반복문이 있는지 확인해주세요.",
    "The program used so much memory that the checker stopped it. Look for a loop that"
    " keeps adding to a list, and never ends.",
    loop,
)
KEEPS_RUNNING = Diagnosis(STUCK, [loop])


def accident_behind(finding: Finding, clues: Clues) -> Diagnosis | None:
    """Return what the trace has shown to go wrong before the fault, if anything.

    The order of the tests is the precedence of the causes. Java's == and a missing
    await come first, because each makes right code fail later. A caught exception
    comes before a stop, which it may have led to. Wrong draws come last.
    """
    fault, _, trace, _ = finding
    if trace.compares_identity and string_comparison(clues):
        return _STRING_IDENTITY
    is_at_a_bad_answer = fault.rule in RULES_OF_BAD_ANSWERS
    if unawaited := missing_await(clues, is_at_a_bad_answer):
        return unawaited
    if is_at_a_bad_answer:
        return _known_slip(clues)
    reply, crash, caught = fault.turn.reply, trace.crash, trace.swallowed
    if caught and crash and caught.text == crash.text:
        caught = None  # Nothing caught that exception after all.
    # A wrong map or count has a cause of its own, unless the program has printed an
    # exception that it caught, such as "Index 3 out of bounds", halfway through it.
    is_cut_short = fault.symptom in _DETOURS or fault.rule in (
        RuleId.EXIT,
        RuleId.ENDLESS_OUTPUT,
    )
    has_complained = trace.errors or {LineKind.ERROR, LineKind.OTHER} & set(reply.kinds)
    if caught and (is_cut_short or has_complained):
        return _known_slip(clues) or SWALLOWED.format(caught.text).at(caught)
    if is_cut_short and (stop := _known_slip(clues) or _cause_of_stop(fault, clues)):
        return stop
    return wrong_draws(finding, clues)


def _known_slip(clues: Clues) -> Diagnosis | None:
    """Return the beginner's mistake that the stand-in or the source shows, if any."""
    trace = clues.trace
    name, _, detail = trace.hint.text.partition(": ") if trace.hint else ("", "", "")
    mark = trace.answer_read if name == "text for a number" else trace.hint
    if name == "no console" and clues.vocabulary:
        detail = clues.vocabulary.library_import
    if name in _HINTS:
        return _HINTS[name].format(detail).at(mark)
    exception = trace.swallowed or trace.crash
    return slip_behind(exception, clues) if exception else None


def _cause_of_stop(fault: Observation, clues: Clues) -> Diagnosis | None:
    """Say why a reply stopped short. The first test that holds has the precedence.

    A read that was run past explains the crash or the hang that follows it.
    """
    turn, trace = fault.turn, clues.trace
    reply, crash = turn.reply, trace.crash
    if reply.ending is Ending.MEMORY:
        return PASSED_MEMORY_LIMIT
    # To run past readLine does harm if the right question was out and more came after
    # it, or if the code that needed the answer has already run and nothing is left.
    has_asked = turn.due.stage.question in reply.kinds or reply.is_flood
    is_spent = not (reply.question or reply.has_result or reply.exit_code)
    if (has_asked or is_spent) and (read := trace.ran_on(is_spent)):
        if loop(clues.at(read)):
            return _LOOP_ROUND_A_READ.at(read)
        return (_EARLY_USE if early_use(clues.at(read)) else _RAN_ON).at(read)
    if "ERR_USE_AFTER_CLOSE" in trace.errors:
        return _ASKS_AFTER_CLOSE
    if reply.exit_code and re.search(_SIGN_OF_NO_ROOM, trace.errors):
        return _OUT_OF_ROOM
    if crash and crash.stack:
        return _THREW.format(crash.text)
    if reply.ending is Ending.HANG and trace.busy:
        return KEEPS_RUNNING
    unread = GOES_ON_UNAWAITED if clues.awaits else _EARLY_USE
    return unread if fault.symptom is Symptom.ENDED and early_use(clues) else None
