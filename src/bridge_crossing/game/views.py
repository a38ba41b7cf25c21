"""What the player is asked, and what the player is shown."""

from enum import Enum

from ..terminal.keyboard import Keyboard
from ..terminal.screen import Screen
from ..terminal.text import Text
from . import messages
from .answers import BadAnswer, parse_choice, parse_size
from .bridge import Lane
from .game import BridgeGame, Status
from .map import SAFE, UNSAFE, format_map


class Command(str, Enum):
    RETRY = "R"
    QUIT = "Q"


_LANES = [lane.value for lane in Lane]
_COMMANDS = [command.value for command in Command]


class InputView:
    """Asks each question once. A bad answer raises ValueError."""

    def __init__(
        self, keyboard: Keyboard, screen: Screen, fixed_size: int | None = None
    ) -> None:
        self._keyboard = keyboard
        self._screen = screen
        self._fixed_size = fixed_size

    def read_bridge_size(self) -> int:
        return parse_size(self._ask(messages.ASK_SIZE), self._fixed_size)

    def read_moving(self) -> Lane:
        return Lane(parse_choice(self._ask(messages.ASK_MOVE), _LANES))

    def read_game_command(self) -> Command:
        return Command(parse_choice(self._ask(messages.ASK_COMMAND), _COMMANDS))

    def _ask(self, question: Text) -> str:
        self._screen.show(question)
        return self._keyboard.read()


class OutputView:
    """Prints everything that is not a question."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def print_greeting(self) -> None:
        self._screen.show(messages.GREETING, "")

    def print_empty_line(self) -> None:
        self._screen.show("")

    def print_error(self, error: BadAnswer) -> None:
        self._screen.show_error(error.reason)

    def print_map(self, game: BridgeGame) -> None:
        rows = format_map(game)
        rows = rows.replace(SAFE, self._screen.green(SAFE))
        rows = rows.replace(UNSAFE, self._screen.red(UNSAFE))
        self._screen.show(rows, "")

    def print_result(self, game: BridgeGame) -> None:
        self._screen.show(messages.RESULT)
        self.print_map(game)
        self._screen.show(_outcome(game), messages.ATTEMPTS.format(game.attempts))


def _outcome(game: BridgeGame) -> Text:
    if game.status is Status.CROSSED:
        return messages.SUCCESS
    return messages.FAILURE
