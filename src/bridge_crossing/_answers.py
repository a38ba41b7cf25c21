"""What an answer means, or how to put it right."""

from ._bridge import SIZES
from ._messages import Messages

# A table, because int() also takes "+3", "1_0" and the digits of other scripts.
_SIZE_BY_DIGITS = {str(size): size for size in SIZES}


class BadAnswer(ValueError):
    """A refused answer. The message never repeats it: it may hold control codes."""


def parse_size(answer: str, messages: Messages) -> int:
    digits = answer.lstrip("0")
    if digits not in _SIZE_BY_DIGITS:
        raise BadAnswer(messages.bad_size)
    return _SIZE_BY_DIGITS[digits]


def parse_choice(answer: str, choices: list[str], messages: Messages) -> str:
    if answer in choices:
        return answer
    if answer.upper() in choices:
        raise BadAnswer(messages.lower_case.format(answer.upper()))
    if any(map(_is_hangul, answer)):
        raise BadAnswer(messages.hangul_keyboard.format(*choices))
    raise BadAnswer(messages.bad_choice.format(*choices))


def _is_hangul(letter: str) -> bool:
    return "ㄱ" <= letter <= "ㅣ" or "가" <= letter <= "힣"
