"""One game on the console, with its parts wired together."""

from ._answers import BadAnswer
from ._bridge import Bridge, BridgeMaker, BridgeRandomNumberGenerator
from ._controller import Controller, MakeBridge
from ._messages import Messages
from ._streams.console import Console
from ._views import InputView, OutputView


def play(console: Console, make_bridge: MakeBridge) -> int:
    """Play to the end. That is exit status 0, won or lost."""
    screen, messages = console.screen(), console.messages
    input_view = InputView(console.reader(), screen, messages)
    Controller(input_view, OutputView(screen, messages)).play(make_bridge)
    return 0


def random_bridges(seed: int | None = None) -> MakeBridge:
    return BridgeMaker(BridgeRandomNumberGenerator(seed)).make_bridge


def fixed_bridge(bridge: Bridge, messages: Messages) -> MakeBridge:
    def make_bridge(size: int) -> Bridge:
        if size != len(bridge):
            raise BadAnswer(messages.other_size.format(len(bridge)))
        return bridge

    return make_bridge
