"""The words of advice that differ from one language, or dialect, to another.

Each piece of code stands in backticks, and works as it stands if it is pasted where
its sentence says.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..terminal.text import Text


class Vocabulary(NamedTuple):
    """How one project does each thing. A `Text` is a whole step of a lesson."""

    read: str  # This names the library's call that reads an answer.
    draw: str  # This draws a 0 or a 1 inside BridgeMaker.
    exception: str  # A bad answer throws this type.
    first_steps: Sequence[Text]  # These greet, and read the length.
    make_bridge: Sequence[Text]  # These call the maker.
    catch: Text  # This says where to catch the exception of a bad answer.
    before_the_bridge: Sequence[Text] = ()
    before_the_move: Sequence[Text] = ()
    after_the_crossing: Sequence[Text] = ()
    # Only JavaScript has the rest. The gaps take a name, and then a file's path.
    awaits: bool = False  # Whether an answer is awaited, and not given to a callback.
    library_import: str = ""
    file_import: str = ""
    export: str = ""


_GREET = Text(
    "OutputView에서 {} 호출로 '다리 건너기 게임을 시작합니다.'를 출력해주세요.",
    "In OutputView, print '다리 건너기 게임을 시작합니다.' with {}.",
)
_ASK_LENGTH = Text(
    "InputView에서 '다리의 길이를 입력해주세요.'를 한 줄로 묻고, 답을 읽어주세요: `{}`",
    "In InputView, ask '다리의 길이를 입력해주세요.' on a line of its own, and read the"
    " answer with `{}`.",
)
CATCH_IN_A_LOOP = Text(
    "답을 읽는 곳에서 그 예외만 잡아 메시지를 출력하고, 같은 질문을 다시 해주세요.",
    "Catch only that type where the answer is read, print its message, and ask the same"
    " question again.",
)


def steps_of_the_views(print: str, read: str) -> list[Text]:
    """Return the steps that greet and read, in a language whose reads wait."""
    return [_GREET.format(print), _ASK_LENGTH.format(f"{read}()")]
