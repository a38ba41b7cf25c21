"""All that a check's games show, before any of it is blamed on anything else."""

from collections.abc import Iterator

from .. import rules
from ..talk.reply import Ending
from ..talk.turn import Game, Scene, Turn
from . import causes
from .bad_answers import judge_bad_answer
from .finding import Finding, Held, Observation, Symptom, unless
from .good_answers import judge_good_answer

_FIRST_MAP_WIDTH = len("[O][]")


def judge_game(game: Game) -> Iterator[Observation]:
    heard = before_flood(game)
    for turn in heard:
        yield from _judge_turn(turn)
    yield from _fresh_maps(heard)
    yield _endless_output(game, heard)


def before_flood(game: Game) -> Game:
    last = game[-1].reply
    if last.ending is Ending.FLOOD and not last.input_closed:
        return game[: _start_of_flood(game)]
    return game


def _judge_turn(turn: Turn) -> Iterator[Observation]:
    if turn.scene is Scene.BAD_ANSWER:
        return judge_bad_answer(turn)
    return judge_good_answer(turn)


def _endless_output(game: Game, heard: Game) -> Observation:
    if len(heard) == len(game):
        return Held(rules.ENDLESS_OUTPUT, game[-1])
    return Finding(rules.ENDLESS_OUTPUT, game[len(heard)], Symptom.WRONG, causes.FLOOD)


def _start_of_flood(game: Game) -> int:
    """A flood of errors and questions passes for replies, until a good answer."""
    flood = {line.text for line in game[-1].reply.lines}
    start = len(game) - 1
    while start > 1 and _is_part_of(flood, game[start - 1]):
        start -= 1
    return start


def _is_part_of(flood: set[str], turn: Turn) -> bool:
    return turn.due.just_refused and all(one.text in flood for one in turn.reply.lines)


def _fresh_maps(game: Game) -> Iterator[Observation]:
    """Compare with the program's own first map, which may be drawn wrongly too."""
    firsts = [one for one in game if one.has_moved and len(one.due.path) == 1]
    for turn in firsts[1:]:
        fresh = _width(turn) <= max(_width(firsts[0]), _FIRST_MAP_WIDTH)
        stale = Finding(rules.RETRY_RESET, turn, Symptom.WRONG, causes.MAP_SURVIVES)
        yield unless(fresh or turn.reply.shows(turn.due.rows), stale)


def _width(turn: Turn) -> int:
    return len("".join(turn.map).replace(" ", ""))
