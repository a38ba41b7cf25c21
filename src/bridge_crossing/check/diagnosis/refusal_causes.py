"""Chooses the mistake that usually lies behind a fault at a bad answer.

The report shows an unusual answer, such as `3.5`, only if a plain `a` was handled
rightly. So the answer itself often says which part of the validation is missing.
"""

import re

from ...terminal.text import Text
from ..play.contract import (
    ERROR_PREFIX,
    GOOD_ANSWERS,
    PLAINLY_BAD,
    QUESTIONS,
    TOO_LARGE,
    LineKind,
    Stage,
)
from ..play.played import Finding
from ..play.reply import Ending
from ..play.trace import Trace
from ..play.turn import SIGN_OF_NO_MEMORY, Game, Turn
from ..process.protocol import CAUGHT
from ..results.ids import RuleId
from ..text.excerpts import short_name
from .accidents import KEEPS_RUNNING, PASSED_MEMORY_LIMIT, SWALLOWED
from .record import Clues, Diagnosis, diagnosis
from .searches import (
    letter_test,
    number_test,
    range_test,
    validation,
    wording,
)
from .traced import (
    as_seen,
    bad_answer_caller,
    bad_answer_read,
    last_reread,
    second_read,
)

_RANGE = diagnosis(
    "프로그램이 범위 밖의 길이({})를 받아들입니다. 3보다 작은 수와 20보다 큰 수를 모두"
    " 거르는지, 부등호와 두 조건을 잇는 방법을 확인해주세요.",
    "The program accepts the length {}. Check both bounds of the range 3 to 20, and how"
    " the two tests are joined.",
    range_test,
    bad_answer_read,
)
_NOT_A_NUMBER = diagnosis(
    "프로그램이 정수가 아닌 길이('{}')를 받아들입니다. 숫자로 바꾸기 전에, 입력이 비어"
    " 있지 않고 숫자로만 되어 있는지 확인해주세요.",
    "The program accepts the length '{}'. Before you convert the answer, check that it"
    " is all digits and is not empty.",
    number_test,
    bad_answer_read,
)
_EMPTY_LINE = diagnosis(
    "아무것도 적지 않고 Enter만 눌러도 프로그램이 받아들입니다. 빈 입력도 잘못된"
    " 입력으로 처리해주세요.",
    "The program accepts an empty line. Refuse that too, like any other bad answer.",
    validation,
    bad_answer_read,
)
_CASE = diagnosis(
    "프로그램이 소문자('{}')를 받아들입니다. 소문자는 잘못된 입력이니, 대소문자를"
    " 바꾸거나 무시하지 말고 비교해주세요.",
    "The program accepts '{}', but lower case is a bad answer. Compare the answer as it"
    " was typed, and do not ignore case.",
    letter_test,
    bad_answer_read,
)
_CHARACTER_CLASS = diagnosis(
    "프로그램이 잘못된 입력('{}')을 받아들입니다. 정규식의 [ ] 안에서는 |와 쉼표도"
    " 글자이니, 그 안에는 받을 글자만 적어주세요.",
    "The program accepts '{}'. Inside a pattern's [ ], a | or a comma is just another"
    " letter, so put only the two good letters there.",
    letter_test,
    bad_answer_read,
)
_OTHER_LETTERS = diagnosis(
    "프로그램이 잘못된 입력('{}')을 받아들입니다. 이 질문에서는 입력 전체가 {} 중"
    " 하나일 때만 받아주세요.",
    "The program accepts '{}'. At this question, accept the answer only if the whole of"
    " it is one of {}.",
    letter_test,
    bad_answer_read,
)
_WHOLE_EXCEPTION = diagnosis(
    "프로그램이 [ERROR] 앞에 다른 글자를 출력합니다. 예외 객체나 머리말 없이 예외의"
    " 메시지만 출력해주세요.",
    "The program prints something before [ERROR]. Print the exception's message alone,"
    " and not the exception itself or a label.",
)
_ON_STDERR = diagnosis(
    "프로그램이 오류 메시지를 표준 오류로 내보냅니다. 예외의 메시지만 표준 출력으로"
    " 출력해주세요.",
    "The program sends the error to standard error. Print the exception's message on"
    " standard output.",
    bad_answer_read,
    bad_answer_caller,
)
_NO_PREFIX = diagnosis(
    "프로그램의 오류 메시지가 [ERROR]로 시작하지 않습니다. 메시지 앞에 [ERROR]를"
    " 붙여주세요.",
    "The program's error message does not start with [ERROR]. Put that before it.",
    wording,
)
_EMPTY_MESSAGE = diagnosis(
    "프로그램이 오류 메시지 대신 {} 값을 출력합니다. 예외에 메시지를 넣었는지, 메시지"
    " 상수의 이름이 맞는지 확인해주세요.",
    "The program prints {} in place of an error message. Check that the exception is"
    " given a message, and that the message's name is spelt rightly.",
)
_NO_MESSAGE = diagnosis(
    "프로그램이 잘못된 입력에 아무 메시지도 출력하지 않습니다. 다시 묻기 전에"
    " [ERROR]로 시작하는 메시지를 출력해주세요.",
    "The program prints no message at this bad answer. Print a line that starts with"
    " [ERROR] before it asks again.",
    bad_answer_read,
    bad_answer_caller,
)
_FOREIGN_MESSAGE = diagnosis(
    "프로그램이 숫자로 바꾸다 난 예외의 메시지를 그대로 출력합니다. 바꾸기 전에"
    " 검증해서, [ERROR]로 시작하는 메시지를 출력해주세요.",
    "The program prints the number conversion's own message. Validate the answer before"
    " converting it, and print a message that starts with [ERROR].",
    as_seen,
    bad_answer_read,
)
_OVERFLOW = diagnosis(
    "이 입력은 숫자로만 되어 있지만 너무 커서 정수로 바꿀 때 예외가 납니다. 그 예외도"
    " 잡아서 [ERROR] 메시지로 바꿔주세요.",
    "This answer is all digits, but too large to become an integer. Catch that"
    " exception too, and turn it into your own [ERROR] message.",
    as_seen,
    bad_answer_read,
)
_NO_DIGIT = diagnosis(
    "빈 줄이나 부호뿐인 입력이 검증을 통과한 뒤, 그 값을 쓸 때 예외가 나는 것 같습니다."
    " 이런 입력도 먼저 걸러서 [ERROR] 메시지를 출력해주세요.",
    "An empty line or a sign alone seems to pass the validation, and then to throw when"
    " it is used. Refuse it first, with your own [ERROR] message.",
    as_seen,
    bad_answer_read,
)
_UNVALIDATED = diagnosis(
    "이 입력을 받으면 예외가 납니다({}). 입력을 쓰기 전에 검증해주세요. 예외가 난 줄이"
    " 검증이나 오류 처리의 일부라면 그 줄을 고쳐주세요.",
    "This answer makes the program throw ({}). Validate the answer before using it or,"
    " if the line that throws is part of refusing it, fix that line.",
    as_seen,
    bad_answer_read,
)
_UNCAUGHT = diagnosis(
    "프로그램이 잘못된 입력의 예외{}를 잡지 않아서 끝납니다. 이 질문의 답을 읽는"
    " 곳에서 그 타입의 예외를 잡아 메시지를 출력하고, 다시 입력받아 주세요.",
    "The program ends because nothing catches this exception{}. Catch that type where"
    " this question's answer is read, print its message, and read again.",
    bad_answer_read,
)
_UNCAUGHT_IN_CALLBACK = diagnosis(
    "readLine의 콜백에서 난 예외{}를 아무도 잡지 않습니다. readLine을 감싼 try는 이"
    " 예외를 잡지 못합니다. try를 콜백 안으로 옮기고, catch에서 메시지를 출력한 뒤 다시"
    " 질문해주세요.",
    "Nothing catches this exception{} from readLine's callback: a try round readLine"
    " cannot. Put the try inside the callback, and have its catch print the message and"
    " ask again.",
    bad_answer_read,
)
_ONLY_ONCE = diagnosis(
    "잘못된 입력이 두 번 이어지면 프로그램이 끝납니다. 올바른 값이 올 때까지 반복해서"
    " 입력받아 주세요.",
    "The program survives only one bad answer. Keep reading until an answer is good.",
    last_reread,
    bad_answer_read,
    bad_answer_caller,
)
_NO_LOOP = diagnosis(
    "프로그램이 오류를 출력한 뒤 같은 질문으로 돌아가지 않습니다. 올바른 값이 올 때까지"
    " 반복해서 입력받아 주세요.",
    "After the error, the program does not go back to the question. Keep reading until"
    " an answer is good.",
    bad_answer_read,
    bad_answer_caller,
)
_GOES_ON = diagnosis(
    "프로그램이 오류를 출력하고도 다시 입력받지 않고 다음 단계로 넘어갑니다. 올바른"
    " 값이 올 때까지 이 질문을 반복해주세요.",
    "The program prints the error, and then goes on without a new answer. Stay at this"
    " question until an answer is good.",
    bad_answer_read,
    bad_answer_caller,
)
_UNCHECKED_SIZE = diagnosis(
    "프로그램이 범위를 확인하기 전에 이 길이로 다리를 만드는 것 같습니다. 3부터 20"
    " 사이인지 먼저 검증해주세요.",
    "The program seems to start on a bridge of this length before it tests the range."
    " Validate 3 to 20 first.",
    bad_answer_read,
    range_test,
)
_RETURN_THE_RESULT = Text(
    " 재귀 호출로 다시 읽는다면 그 결과를 바로 return해주세요.",
    " If a recursive call reads again, return its result at once.",
)
# The last gap of this, `_LINGERS` and `_CRASHES_LATER` may take `_RETURN_THE_RESULT`.
_RESUMES = diagnosis(
    "프로그램이 다시 읽은 답 대신 앞의 잘못된 입력으로 진행하는 것 같습니다. 다시 읽은"
    " 값을 써주세요.{}",
    "The program seems to go on with the bad answer. Use the one that it read again.{}",
    bad_answer_read,
    second_read,
)
_FALLS_THROUGH = diagnosis(
    "프로그램이 readLine으로 다시 물은 뒤에도 잘못된 입력을 가지고 다음 코드를"
    " 실행합니다. 다시 묻는 곳에서 return해주세요. 다른 함수가 대신 묻는다면 그 함수를"
    " 호출한 쪽도 return해야 합니다.",
    "The program asks again with readLine, and then runs on with the bad answer. Return"
    " at the place where it decides to ask again. If a helper asks, its caller must"
    " return too.",
    as_seen,
    bad_answer_read,
)
_STAYS_DEAF = diagnosis(
    "잘못된 입력이 한 번 들어오면 프로그램이 올바른 답도 거부합니다. 앞의 입력이나 오류"
    " 표시가 남아 있는지 확인해주세요.",
    "After one bad answer, the program refuses a good one too. Check that it keeps"
    " neither the old answer nor an error flag.",
    bad_answer_read,
    second_read,
)
_LINGERS = diagnosis(
    "프로그램이 잘못된 입력을 받은 뒤에만 틀립니다. 검증한 뒤에 상태를 바꾸는지, 다시"
    " 읽은 값을 쓰는지 확인해주세요.{}",
    "The program goes wrong here only after a bad answer. Validate before changing any"
    " state, and use the answer that was read again.{}",
    bad_answer_read,
    second_read,
)
_CRASHES_LATER = diagnosis(
    "잘못된 입력을 받은 뒤에만 예외가 납니다({}). 다시 읽은 값을 써주세요.{}",
    "The program throws only after a bad answer ({}). Use the answer that was read"
    " again.{}",
    bad_answer_read,
    second_read,
    as_seen,
)
_NO_CAUSE = Diagnosis(None, [bad_answer_read, bad_answer_caller])

# Java and Python say this when text does not convert to a number.
_CONVERSION = "For input string|invalid literal"
# A learner's own exception has [ERROR], a Korean message or no message at all.
_OWN_EXCEPTION = r"\[ERROR\]|[가-힣]|^[\w.]+:? *$"
# A runtime's report names the type as in `java.lang.IllegalStateException: [ERROR]`.
_TYPE_OF_EXCEPTION = r'(?m)(?:^|" )(?:[\w$]+[.$])*([A-Z]\w*)(?:: |$)'
_NAMED = Text("({})", " ({})")
# These answers often pass a test for digits, and then fail to convert.
_CAUSES_OF_THROWING = {
    "": _NO_DIGIT,
    "-": _NO_DIGIT,
    **dict.fromkeys(TOO_LARGE, _OVERFLOW),
}


def cause_at_bad_answer(finding: Finding, clues: Clues) -> Diagnosis:
    fault, game, trace, _ = finding
    turn = fault.turn
    if fault.rule is RuleId.ERROR_LINE:
        return _cause_of_wrong_error_line(turn, game, trace)
    if read := trace.ran_on(with_reply_before=not turn.is_bad_answer):
        return _FALLS_THROUGH.at(read)
    if turn.accepted_bad_answer:
        return _cause_of_accepting(turn).at(trace.answer_read)
    if turn.reply.ending is Ending.MEMORY and turn.answer not in TOO_LARGE:
        return PASSED_MEMORY_LIMIT
    if turn.is_bad_answer:
        return _cause_of_not_asking_again(turn, trace)
    if fault.rule is RuleId.ERROR_STATE and not turn.reply.exit_code:
        return _LINGERS.format(_advice_on_recursion(clues))
    return _cause_at_next_good_answer(turn, trace, _advice_on_recursion(clues))


def _advice_on_recursion(clues: Clues) -> Text | str:
    """Return the advice to return a recursive read, unless its line does that."""
    again = second_read(clues)
    statement = again and clues.code.at.get(again.line)
    return "" if statement and "return" in statement.keywords else _RETURN_THE_RESULT


def _cause_of_accepting(turn: Turn) -> Diagnosis:
    answer, good_answers = turn.answer, GOOD_ANSWERS[turn.due.stage]
    if not answer:
        cause = _EMPTY_LINE
    elif turn.due.stage is Stage.LENGTH:
        is_whole_number = answer.lstrip("-").isdigit()
        cause = _RANGE if is_whole_number else _NOT_A_NUMBER
    elif answer.upper() in good_answers:
        cause = _CASE
    else:
        cause = _CHARACTER_CLASS if answer in ("|", ",") else _OTHER_LETTERS
    return cause.format(answer, ", ".join(good_answers))


def _cause_of_wrong_error_line(turn: Turn, game: Game, trace: Trace) -> Diagnosis:
    # A message may resemble the question, so it is any line that is no repeat of that.
    asked = game.way_to(turn)[-2].reply.texts(*QUESTIONS)[-1:]
    texts = turn.reply.texts(LineKind.OTHER, LineKind.ERROR, *QUESTIONS)
    message = " ".join(text for text in texts if text not in asked)
    thrown = trace.last(CAUGHT)
    if ERROR_PREFIX in message:
        return _WHOLE_EXCEPTION
    if ERROR_PREFIX in trace.errors:
        return _ON_STDERR
    if re.search(_CONVERSION, message + trace.errors):
        return _CAUSES_OF_THROWING.get(turn.answer, _FOREIGN_MESSAGE).at(thrown)
    if caught := trace.swallowed:
        return _UNVALIDATED.format(caught.text).at(caught)
    if message in ("null", "undefined", "None"):
        return _EMPTY_MESSAGE.format(message).at(thrown)
    if re.search("[가-힣]", message):
        first = next(text for text in texts if text not in asked)
        return _NO_PREFIX.at(trace.print_of(first))
    if message or trace.errors:
        return _CAUSES_OF_THROWING.get(turn.answer, _NO_PREFIX).at(thrown)
    return _NO_MESSAGE


def _cause_of_not_asking_again(turn: Turn, trace: Trace) -> Diagnosis:
    reply = turn.reply
    has_complained = ERROR_PREFIX in " ".join(reply.texts(LineKind.ERROR))
    is_stuck = reply.timed_out or reply.ending is Ending.MEMORY
    # A loop over 99999999999 steps runs out of time or of memory.
    is_swamped = is_stuck or re.search(SIGN_OF_NO_MEMORY, trace.errors)
    if turn.answer in TOO_LARGE and is_swamped and not reply.has_lone_error:
        return _GOES_ON if has_complained else _UNCHECKED_SIZE
    is_second = turn.due.bad_answers == 2 and turn.answer == PLAINLY_BAD
    if is_second and not reply.is_waiting:
        return _NO_LOOP if is_stuck and not reply.kinds else _ONLY_ONCE
    if reply.exit_code and trace.errors:
        return _cause_of_crash(
            turn, has_complained or ERROR_PREFIX in trace.errors, trace
        )
    if has_complained and (reply.has_result or not reply.has_lone_error):
        return _GOES_ON
    if has_complained or (turn.before.just_refused and not reply.kinds):
        return _NO_LOOP
    return KEEPS_RUNNING if trace.busy else _NO_CAUSE


def _cause_of_crash(turn: Turn, has_complained: bool, trace: Trace) -> Diagnosis:
    crash = trace.crash
    found = re.search(_TYPE_OF_EXCEPTION, crash.text if crash else trace.errors)
    named = _NAMED.format(short_name(found[1])) if found else ""
    if re.search(_OWN_EXCEPTION, crash.text) if crash else has_complained:
        is_in_callback = trace.hint and trace.hint.text == "in a callback"
        return (_UNCAUGHT_IN_CALLBACK if is_in_callback else _UNCAUGHT).format(named)
    if crash and has_complained and re.search(_CONVERSION, crash.text):
        return _GOES_ON  # The program converts the answer that it just refused.
    if crash and (has_complained or turn.answer not in _CAUSES_OF_THROWING):
        return _UNVALIDATED.format(crash.text)
    return _CAUSES_OF_THROWING.get(turn.answer, _UNCAUGHT.format(named))


def _cause_at_next_good_answer(
    turn: Turn, trace: Trace, advice: Text | str
) -> Diagnosis:
    reply, crash = turn.reply, trace.crash
    if reply.timed_out and not reply.kinds:
        return _NO_LOOP
    # Only the earlier, bad answer could fail to convert, or be refused.
    if reply.exit_code and (
        re.search(_CONVERSION, trace.errors) or ERROR_PREFIX in trace.errors
    ):
        return _RESUMES.format(advice)
    if crash:
        return _CRASHES_LATER.format(crash.text, advice)
    if caught := trace.swallowed:
        return SWALLOWED.format(caught.text).at(caught)
    if reply.has_error and reply.is_waiting:
        return _STAYS_DEAF
    return _LINGERS.format(advice)
