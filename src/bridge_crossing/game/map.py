"""A path drawn as two rows."""

from .bridge import Lane
from .game import BridgeGame, Status

SAFE = "O"
UNSAFE = "X"


def format_map(game: BridgeGame) -> str:
    """Draw this attempt so far: the upper row, a line end, and the lower row."""
    return "\n".join(_row(game, lane) for lane in (Lane.UP, Lane.DOWN))


def _row(game: BridgeGame, lane: Lane) -> str:
    cells = [_cell(game, lane, step) for step in range(len(game.path))]
    return f"[ {' | '.join(cells)} ]"


def _cell(game: BridgeGame, lane: Lane, step: int) -> str:
    if game.path[step] is not lane:
        return " "
    if step == len(game.path) - 1 and game.status is Status.FALLEN:
        return UNSAFE
    return SAFE
