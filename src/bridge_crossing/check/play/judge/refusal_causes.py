"""The usual mistake behind a bad answer that was not refused properly.

Each unusual answer has its own. It is shown only if a plain `a` fared better.
"""

from ....terminal.text import Text
from ...excerpts import decode
from ..contract import ERROR_PREFIX, PLAINLY_BAD, TOO_LARGE, Kind, Stage
from ..talk.reply import Ending
from ..talk.turn import Turn

LINGERS = Text(
    "잘못된 입력이 없으면 같은 상황에서도 정상입니다. 검증한 뒤에 상태를 바꾸는지,"
    " 다시 읽은 값을 쓰는지, 재귀 호출 뒤에 코드가 이어지지 않는지 확인해주세요.",
    "The same situation is right without a bad answer. Validate before changing any"
    " state, use the answer that was read again, and return after a recursive call.",
)

_RANGE = Text(
    "3보다 작은 수와 20보다 큰 수를 모두 거르는지, 조건의 부등호와 &&, ||를"
    " 확인해주세요.",
    "The test of the range lets this through. Check both bounds, and && against ||.",
)
_FRACTION = Text(
    "Number()나 parseInt() 같은 변환은 소수도 받습니다. 정수인지 따로 확인해주세요.",
    "Conversions such as Number() and parseInt() take a fraction. Test for an integer.",
)
_TRAILING = Text(
    "parseInt() 같은 변환은 숫자 뒤의 글자를 무시합니다. 입력 전체를 검사해주세요.",
    "Conversions such as parseInt() ignore what follows the digits. Test all of it.",
)
_EMPTY = Text(
    "빈 문자열은 contains()나 글자마다 도는 검사를 그냥 통과합니다. 따로 걸러주세요.",
    "An empty string passes contains(), and any test of each letter. Refuse it first.",
)
_CASE = Text(
    "대소문자를 구분하지 않고 비교하는 것 같습니다. 소문자는 잘못된 입력입니다.",
    "The comparison seems to ignore case. Lower case is a bad answer.",
)
_SHARED = Text(
    "다른 질문의 답까지 받아들입니다. 질문마다 받을 수 있는 글자를 따로 정해주세요.",
    "It takes the other question's letters. Give each question its own.",
)
_PARTIAL = Text(
    "입력의 일부만 맞아도 받아들입니다. 입력 전체가 같은지 비교해주세요.",
    "Part of the answer is enough to match. Compare the whole of it.",
)
_CHARACTER_CLASS = Text(
    "정규식의 [ ] 안에서는 |와 쉼표도 글자입니다. [U|D]가 아니라 [UD]로 적어주세요.",
    "Inside a pattern's [ ], a | or a comma is just a letter. Write [UD], not [U|D].",
)
_NOT_A_NUMBER = Text(
    "숫자가 아닌 입력을 거르지 않습니다. NaN은 어떤 수와 비교해도 거짓입니다.",
    "Text that is no number gets through. Any comparison with NaN is false.",
)
_OVERFLOW = Text(
    "숫자로만 되어 있어도 너무 크면 정수로 바꿀 때 예외가 납니다. 그 예외도 잡아서"
    " [ERROR] 메시지로 바꿔주세요.",
    "It is all digits, but too large to become an integer. Catch that exception too,"
    " and turn it into your own [ERROR] message.",
)
_EMPTY_THROWS = Text(
    "빈 줄이 검증을 통과한 뒤, 숫자로 바꾸거나 첫 글자를 읽을 때 예외가 나는 것"
    " 같습니다. 빈 줄을 먼저 걸러주세요.",
    "An empty line seems to pass the validation, and then fail to convert or to give a"
    " first letter. Refuse it first.",
)
_SKIPS_EMPTY_LINE = Text(
    "nextInt()나 next()는 빈 줄을 건너뜁니다. 한 줄씩 읽어주세요.",
    "nextInt(), next() and scanf() skip an empty line. Read whole lines.",
)
_WHOLE_EXCEPTION = Text(
    "[ERROR] 앞에 다른 글자가 있습니다. 예외 객체나 머리말 없이 메시지만 출력해주세요.",
    "Something stands before [ERROR]. Print the message alone, not the exception.",
)
_FOREIGN_MESSAGE = Text(
    "숫자로 바꾸다 난 예외의 메시지를 그대로 출력합니다. [ERROR] 메시지로 바꿔주세요.",
    "This is the conversion's own message. Turn it into one that starts with [ERROR].",
)
_ON_STDERR = Text(
    "오류 메시지가 표준 오류로 나갑니다. 표준 출력으로 출력해주세요.",
    "The error went to standard error. Print it on standard output.",
)
_UNCAUGHT = Text(
    "예외를 잡지 않아서 프로그램이 끝났습니다. 예외를 잡아 메시지를 출력하고 다시"
    " 입력받아 주세요.",
    "Nothing catches this exception. Catch it, print its message, and read again.",
)
_ONLY_ONCE = Text(
    "잘못된 입력을 한 번만 견딥니다. 올바른 값이 올 때까지 반복해주세요.",
    "It survives only one bad answer. Read in a loop, until an answer is good.",
)
_NO_LOOP = Text(
    "오류를 출력한 뒤 같은 질문으로 돌아가지 않습니다. 올바른 값이 올 때까지"
    " 반복해주세요.",
    "After the error it does not go back to the question. Read in a loop, until an"
    " answer is good.",
)

_ACCEPTED = {
    **dict.fromkeys(["1", "2", "21", "30", "0", "-3", *TOO_LARGE], _RANGE),
    **dict.fromkeys("udrq", _CASE),
    **dict.fromkeys("UDRQ", _SHARED),
    **dict.fromkeys(["UU", "UD", "RR", "RQ"], _PARTIAL),
    **dict.fromkeys("|,", _CHARACTER_CLASS),
    "3.5": _FRACTION,
    "3a": _TRAILING,
    "": _EMPTY,
}
_THROWN = {"": _EMPTY_THROWS, **dict.fromkeys(TOO_LARGE, _OVERFLOW)}


def of_acceptance(turn: Turn) -> Text | None:
    if turn.answer == PLAINLY_BAD and turn.due.stage is Stage.LENGTH:
        return _NOT_A_NUMBER
    return _ACCEPTED.get(turn.answer)


def of_error_line(turn: Turn) -> Text | None:
    printed = " ".join(line.text for line in turn.reply.lines).strip()
    if ERROR_PREFIX in printed:
        return _WHOLE_EXCEPTION
    if ERROR_PREFIX.encode() in turn.reply.error_output:
        return _ON_STDERR
    return _of_missing_message(turn.answer, printed + decode(turn.reply.error_output))


def _of_missing_message(answer: str, printed: str) -> Text | None:
    if not answer and not printed:
        return _SKIPS_EMPTY_LINE
    if answer in _THROWN:
        return _THROWN[answer]
    if "For input string" in printed or "invalid literal" in printed:
        return _FOREIGN_MESSAGE
    return None


def of_no_recovery(turn: Turn) -> Text | None:
    reply, follows_plain = turn.reply, turn.before.answers[-1:] == (PLAINLY_BAD,)
    if follows_plain and reply.ending is Ending.TIMEOUT and not reply.kinds:
        return _NO_LOOP
    is_second = turn.due.bad_answers == 2 and turn.answer == PLAINLY_BAD
    if is_second and not reply.is_waiting:
        return _ONLY_ONCE
    if turn.due.just_refused:
        return _of_stop_at_bad_answer(turn)
    return None


def _of_stop_at_bad_answer(turn: Turn) -> Text | None:
    reply, errors = turn.reply, " ".join(turn.reply.texts(Kind.ERROR))
    if reply.exit_code and reply.error_output:
        return _of_crash(turn)
    if reply.has_lone_error and ERROR_PREFIX in errors:
        return _NO_LOOP
    return None


def _of_crash(turn: Turn) -> Text:
    reply = turn.reply
    if Kind.ERROR in reply.kinds or ERROR_PREFIX.encode() in reply.error_output:
        return _UNCAUGHT
    return _THROWN.get(turn.answer, _UNCAUGHT)
