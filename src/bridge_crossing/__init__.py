"""다리 건너기: the rules of the bridge-crossing game, with no input or output.

>>> game = BridgeGame("UDD")
>>> game.move("U")
<Status.PLAYING: 'playing'>
>>> print(format_map(game))
[ O ]
[   ]
"""

from ._bridge import BridgeMaker, BridgeRandomNumberGenerator, Lane
from ._game import BridgeGame, GameStateError, Status
from ._map import format_map

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._generator import BridgeNumberGenerator

__all__ = [
    "BridgeGame",
    "BridgeMaker",
    "BridgeNumberGenerator",
    "BridgeRandomNumberGenerator",
    "GameStateError",
    "Lane",
    "Status",
    "format_map",
]

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> type:
        """Load the protocol on first use: it needs `typing`, which playing does not."""
        if name != "BridgeNumberGenerator":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from ._generator import BridgeNumberGenerator

        return BridgeNumberGenerator

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
