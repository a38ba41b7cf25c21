"""What an answer means, or how to put it right."""

from ..terminal.text import Text
from . import messages
from .bridge import SIZES

# A table, because int() also takes "+3", "1_0" and the digits of other scripts.
_SIZE_BY_DIGITS = {str(size): size for size in SIZES}


class BadAnswer(ValueError):
    """A refused answer. The reason never repeats it: it may hold control codes."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason


def parse_size(answer: str, fixed_size: int | None) -> int:
    size = _SIZE_BY_DIGITS.get(answer.lstrip("0"))
    if size is None:
        raise BadAnswer(messages.BAD_SIZE)
    if fixed_size and size != fixed_size:
        raise BadAnswer(messages.OTHER_SIZE.format(fixed_size))
    return size


def parse_choice(answer: str, choices: list[str]) -> str:
    if answer in choices:
        return answer
    if answer.upper() in choices:
        raise BadAnswer(messages.LOWER_CASE.format(answer.upper()))
    if any(map(_is_hangul, answer)):
        raise BadAnswer(messages.HANGUL_KEYBOARD.format(*choices))
    raise BadAnswer(messages.BAD_CHOICE.format(*choices))


def _is_hangul(letter: str) -> bool:
    return "ㄱ" <= letter <= "ㅣ" or "가" <= letter <= "힣"
