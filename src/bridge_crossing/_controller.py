"""The order of the dialogue."""

from __future__ import annotations

from collections.abc import Callable

from ._answers import BadAnswer
from ._bridge import Bridge
from ._game import BridgeGame, Status
from ._views import Command, InputView, OutputView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Answer = TypeVar("Answer")

MakeBridge = Callable[[int], Bridge]


class Controller:
    """Leads one game from the greeting to the result."""

    def __init__(self, input_view: InputView, output_view: OutputView) -> None:
        self._input = input_view
        self._output = output_view

    def play(self, make_bridge: MakeBridge) -> None:
        game = self._set_up(make_bridge)
        self._attempt(game)
        while game.status is Status.FALLEN and self._wants_retry():
            game.retry()
            self._attempt(game)
        self._output.print_result(game)

    def _set_up(self, make_bridge: MakeBridge) -> BridgeGame:
        self._output.print_greeting()
        bridge = self._insist(lambda: make_bridge(self._input.read_bridge_size()))
        self._output.print_empty_line()
        return BridgeGame(bridge)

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
