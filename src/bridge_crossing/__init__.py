"""다리 건너기: the rules of the bridge-crossing game, with no input or output.

>>> game = BridgeGame("UDD")
>>> game.move("U")
<Status.PLAYING: 'playing'>
>>> print(format_map(game))
[ O ]
[   ]
"""

from .game.bridge import (
    BridgeMaker,
    BridgeNumberGenerator,
    BridgeRandomNumberGenerator,
    Lane,
)
from .game.game import BridgeGame, GameStateError, Status
from .game.map import format_map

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
