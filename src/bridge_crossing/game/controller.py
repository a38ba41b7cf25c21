"""The order of the dialogue."""

from collections.abc import Callable
from typing import TypeVar

from .answers import BadAnswer
from .bridge import Bridge
from .game import BridgeGame, Status
from .views import Command, InputView, OutputView

Answer = TypeVar("Answer")


class Controller:
    """Leads one game from the greeting to the result."""

    def __init__(self, input_view: InputView, output_view: OutputView) -> None:
        self._input = input_view
        self._output = output_view

    def play(self, make_bridge: Callable[[int], Bridge]) -> None:
        self._output.print_greeting()
        game = BridgeGame(make_bridge(self._bridge_size()))
        self._attempt(game)
        while game.status is Status.FALLEN and self._wants_retry():
            game.retry()
            self._attempt(game)
        self._output.print_result(game)

    def _bridge_size(self) -> int:
        size = self._insist(self._input.read_bridge_size)
        self._output.print_empty_line()
        return size

    def _attempt(self, game: BridgeGame) -> None:
        while game.status is Status.PLAYING:
            game.move(self._insist(self._input.read_moving))
            self._output.print_map(game)

    def _wants_retry(self) -> bool:
        return self._insist(self._input.read_game_command) is Command.RETRY

    def _insist(self, ask: Callable[[], Answer]) -> Answer:
        """Ask until the answer is good. A loop, so that there is no limit."""
        while True:
            try:
                return ask()
            except BadAnswer as error:
                self._output.print_error(error)
