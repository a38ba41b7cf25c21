"""The words that a milestone's lesson needs, which differ from language to language."""

from typing import NamedTuple

from ...terminal.text import Text


class Vocabulary(NamedTuple):
    """How one language does each thing. A `Text` is a whole step of a lesson."""

    print: str
    read: str
    draw: str  # This draws a 0 or a 1 inside BridgeMaker.
    exception: str  # A bad answer throws this type.
    prepare: Text  # This comes before the first line of the game.
    start: Text  # This says where the game starts.
    make_bridge: Text
    catch: Text  # This says where to catch the exception of a bad answer.
    finish: Text | None = None  # This ends the lesson on a crossing, if anything.


CATCH_IN_A_LOOP = Text(
    "답을 읽는 곳에서 그 예외만 잡아 메시지를 출력하고, 같은 질문을 다시 해주세요.",
    "Catch only that type where the answer is read, print its message, and ask the same"
    " question again.",
)
