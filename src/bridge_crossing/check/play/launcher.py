"""Starts the program for one game, and plays that game."""

from collections.abc import Callable
from contextlib import closing, suppress
from random import Random

from .. import excerpts
from ..process.process import Process
from ..process.program import NUMBERS, Program
from ..results import Obstacle, Stopped
from . import obstacles
from .contract import Kind
from .player import Player
from .situation import Situation
from .talk.dialogue import Dialogue, PossiblePrompt
from .talk.patience import Patience
from .talk.reply import Ending, Reply
from .talk.turn import Game, Turn

_SPARE_NUMBERS = 401  # For a program that draws more than its bridge needs.
_NUMBER_OF_LANE = str.maketrans("UD", "10")

Start = Callable[[Program], Process]


class Launcher:
    def __init__(self, program: Program, timeout: float, start: Start) -> None:
        self.program = program
        self.patience = Patience(timeout)
        self.sets_bridges = program.has_stand_in
        self.start = start
        self.chance = _chance(program)

    def play(self, wanted: list[Situation], guess: str) -> Game:
        with suppress(PossiblePrompt):
            return self._play(wanted, guess)
        return self._play(wanted, guess)

    def _play(self, wanted: list[Situation], guess: str) -> Game:
        given = self._bridge_for(wanted[0])
        with closing(self._launch(given)) as process:
            dialogue = Dialogue(process, self.patience, self.program.has_stand_in)
            first, obstacle = self._begin(dialogue, given)
            game = dialogue.play(first, Player(wanted, guess, self.chance))
        _attach(process.error_output, game)
        _stop_at(obstacles.obstacle_in(game) or obstacle, game[-1].reply)
        return game

    def _bridge_for(self, situation: Situation) -> str:
        if self.sets_bridges:
            return situation.bridge
        return ""

    def _launch(self, bridge: str) -> Process:
        spare = f"{self.chance.getrandbits(_SPARE_NUMBERS):0{_SPARE_NUMBERS}b}"
        numbers = bridge.translate(_NUMBER_OF_LANE) + spare
        try:
            return self.start(self.program.given(NUMBERS, numbers))
        except (OSError, ValueError) as error:
            reason = f"{self.program.command[0]}: {getattr(error, 'strerror', error)}"
        raise Stopped(obstacles.CANNOT_START._replace(stderr=[excerpts.short(reason)]))

    def _begin(self, dialogue: Dialogue, given: str) -> tuple[Turn, Obstacle | None]:
        turn = dialogue.begin(given)
        opening, marked = turn.reply, self.program.has_stand_in
        if obstacles.is_garbled(opening):
            turn.after = None
        if turn.after or _can_be_judged(opening, marked):
            return turn, None
        return turn, obstacles.obstacle_at_start(opening, _rest(dialogue, turn), marked)


def _chance(program: Program) -> Random:
    """With a stand-in, every check of one program is the same."""
    if program.has_stand_in:
        return Random(0)
    return Random()


def _can_be_judged(opening: Reply, marked: bool) -> bool:
    """With a stand-in, to ask and then end is the program's own doing."""
    has_ended = marked and opening.ending in (Ending.EXIT, Ending.LEFT_OPEN)
    return bool(opening.question) and (opening.is_waiting or has_ended)


def _rest(dialogue: Dialogue, first: Turn) -> Reply:
    """What a program that has asked nothing prints once its input is closed."""
    if first.reply.ending in (Ending.TIMEOUT, Ending.CUE):
        first.reply.input_closed = True
        return dialogue.hang_up(Reply([]))
    return Reply([])


def _attach(error_output: bytes, game: Game) -> None:
    """It is whole only now. It bears on the last turn, or on a mute refusal."""
    for turn in game:
        is_mute = turn.due.just_refused and Kind.ERROR not in turn.reply.kinds
        if turn is game[-1] or is_mute:
            turn.reply.error_output = error_output


def _stop_at(obstacle: Obstacle | None, last: Reply) -> None:
    if obstacle:
        raise Stopped(obstacles.with_last_words(obstacle, last))
