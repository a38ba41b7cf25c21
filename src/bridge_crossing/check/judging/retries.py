"""The rules that show only across the attempts of one game."""

from collections import Counter
from collections.abc import Iterator

from ..talking.turn import Scene, Turn
from . import causes
from .finding import Finding
from .rules import Rule

_REPLAYS_TO_TRUST = 20  # A new bridge repeats that many marks once in a million.
_FALLS_TO_PROVE = 20
_FIRST_MAP_WIDTH = len("[O][]")


def judge_retries(game: list[Turn]) -> Iterator[Finding]:
    moves = [turn for turn in game if turn.has_moved]
    yield from _fresh_maps(moves)
    if clash := next((turn for turn in moves if turn.due.contradicted), None):
        yield _explain(clash, game)
        return
    replays = [turn for turn in moves if len(turn.due.path) <= len(turn.before.known)]
    if len(replays) >= _REPLAYS_TO_TRUST:
        yield Finding(Rule.SAME_BRIDGE, replays[-1])
        yield Finding(Rule.ONE_SAFE_PANEL, replays[-1])


def _fresh_maps(moves: list[Turn]) -> Iterator[Finding]:
    """Compare with the program's own first map, which may be drawn wrongly too."""
    firsts = [turn for turn in moves if len(turn.due.path) == 1 and _width(turn)]
    for turn in firsts[1:]:
        fresh = _width(turn) <= max(_width(firsts[0]), _FIRST_MAP_WIDTH)
        exact = turn.reply.shows(turn.due.rows)
        yield Finding(Rule.RETRY_RESET, turn).unless(
            exact or fresh, causes.MAP_SURVIVES
        )


def _width(turn: Turn) -> int:
    return len("".join(turn.due.last_map).replace(" ", ""))


def _explain(clash: Turn, game: list[Turn]) -> Finding:
    """Play went on after the clash, which tells three look-alike faults apart."""
    if game[-1].scene in (Scene.EARLY_RESULT, Scene.STEP):
        return Finding(Rule.RETRY_RESET, clash, causes.POSITION_SURVIVES)
    if _has_impassable_step(game):
        return Finding(Rule.ONE_SAFE_PANEL, clash, causes.NO_SAFE_PANEL)
    return Finding(Rule.SAME_BRIDGE, clash, causes.NEW_BRIDGE)


def _has_impassable_step(game: list[Turn]) -> bool:
    moves = [turn.due for turn in game if turn.is_move]
    falls = Counter(len(move.path) for move in moves if move.fallen)
    passed = {len(move.path) for move in moves if not move.fallen}
    return any(falls[step] >= _FALLS_TO_PROVE for step in falls.keys() - passed)
