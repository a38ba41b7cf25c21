"""What the player is asked, and what the player is shown."""

from enum import Enum

from ._answers import parse_choice, parse_size
from ._bridge import Lane
from ._game import BridgeGame, Status
from ._map import SAFE, UNSAFE, format_map
from ._messages import Messages
from ._streams.reading import AnswerReader
from ._streams.writing import Screen


class Command(str, Enum):
    RETRY = "R"
    QUIT = "Q"


_LANES = [lane.value for lane in Lane]
_COMMANDS = [command.value for command in Command]


class InputView:
    """Asks each question once. A bad answer raises ValueError."""

    def __init__(
        self, reader: AnswerReader, screen: Screen, messages: Messages
    ) -> None:
        self._reader = reader
        self._screen = screen
        self._messages = messages

    def read_bridge_size(self) -> int:
        answer = self._ask(self._messages.ask_size)
        return parse_size(answer, self._messages)

    def read_moving(self) -> Lane:
        answer = self._ask(self._messages.ask_move)
        return Lane(parse_choice(answer, _LANES, self._messages))

    def read_game_command(self) -> Command:
        answer = self._ask(self._messages.ask_command)
        return Command(parse_choice(answer, _COMMANDS, self._messages))

    def _ask(self, question: str) -> str:
        self._screen.show(question)
        return self._reader.read()


class OutputView:
    """Prints everything that is not a question."""

    def __init__(self, screen: Screen, messages: Messages) -> None:
        self._screen = screen
        self._messages = messages

    def print_greeting(self) -> None:
        self._screen.show(self._messages.greeting, "")

    def print_empty_line(self) -> None:
        self._screen.show("")

    def print_error(self, error: ValueError) -> None:
        self._screen.show_error(str(error))

    def print_map(self, game: BridgeGame) -> None:
        rows = format_map(game)
        rows = rows.replace(SAFE, self._screen.green(SAFE))
        rows = rows.replace(UNSAFE, self._screen.red(UNSAFE))
        self._screen.show(rows, "")

    def print_result(self, game: BridgeGame) -> None:
        self._screen.show(self._messages.result)
        self.print_map(game)
        self._screen.show(self._outcome(game))
        self._screen.show(self._messages.attempts.format(game.attempts))

    def _outcome(self, game: BridgeGame) -> str:
        if game.status is Status.CROSSED:
            return self._messages.success
        return self._messages.failure
