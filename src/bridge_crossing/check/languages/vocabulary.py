"""The words of advice that differ from one language, or dialect, to another.

Each piece of code stands in backticks, and works as it stands if it is pasted where
its sentence says.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ...terminal.text import Text

GREET = Text(
    "OutputView에서 {} 호출로 '다리 건너기 게임을 시작합니다.'를 출력해주세요.",
    "In OutputView, print '다리 건너기 게임을 시작합니다.' with {}.",
)
ASK_LENGTH = Text(
    "InputView에서 '다리의 길이를 입력해주세요.'를 한 줄로 묻고, 답을 읽어주세요: `{}`",
    "In InputView, ask '다리의 길이를 입력해주세요.' on a line of its own, and read the"
    " answer with `{}`.",
)
MAKE_FILE = Text("{} 파일을 만들어주세요: {}", "Make the file {}: {}")
_CATCH_IN_A_LOOP = Text(
    "답을 읽는 곳에서 그 예외만 잡아 메시지를 출력하고, 같은 질문을 다시 해주세요.",
    "Catch only that type where the answer is read, print its message, and ask the same"
    " question again.",
)


class Vocabulary(NamedTuple):
    """How one project does each thing. A `Text` has the words of a lesson's step."""

    main: str  # This function starts the game. It is empty where the file itself does.
    read: str  # This names the library's call that reads an answer.
    draw: str  # This draws a 0 or a 1 inside BridgeMaker.
    exception: str  # A bad answer throws this type.
    declarations: Mapping[str, Text]  # Each of these makes the part of its name.
    import_library: Text  # The names of the parts that lack the import follow this.
    library_users: tuple[str, ...]  # These parts need that import.
    greet: Text
    ask_length: Text
    call_views: Text  # The calls that the views still lack follow this.
    make_bridge: Text
    catch: Text = _CATCH_IN_A_LOOP
    # Only JavaScript has the rest.
    view_calls: Mapping[str, str] = {}  # A view with no code here goes by its name.
    imports: Mapping[str, str] = {}  # App.js loads each part with this line.
    repeat: Text | None = None  # This says how to repeat a read.
    must_close: bool = False  # Whether the program must call `Console.close`.
    awaits: bool = False  # Whether an answer is awaited, and not given to a callback.
    library_import: str = ""
    file_import: str = ""  # Its gaps take a name, and then a file's path.
    export: str = ""


def pieces(*lines: str) -> str:
    """Put each line of code in backticks, so that the screen keeps it in one piece."""
    return " ".join(f"`{line}`" for line in lines)
