"""Starts the program for one game, and plays that game."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from random import Random

from ..excerpts import short
from ..process.process import Finished, Process, run_to_end
from ..process.program import MAKER_ONLY, NUMBERS, Program
from ..results import Stopped
from . import obstacles
from .bridges import Deal
from .contract import Position
from .cues import CuedDialogue, Patience, PossiblePrompt
from .dialogue import Deadlines, Dialogue, MarkedDialogue
from .plan import Player
from .situations import Situation
from .turn import Game, Reply

_SPARE_NUMBERS = 401  # For a program that draws more than its bridge needs.
_NUMBER_OF_LANE = str.maketrans("UD", "10")


class Launcher:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._talk: Callable[[Process, Deadlines], Dialogue] = MarkedDialogue
        if not program.has_stand_in:
            self._talk = partial(CuedDialogue, patience=Patience())

    def play(self, wanted: list[Situation], deal: Deal, deadlines: Deadlines) -> Game:
        with suppress(PossiblePrompt):  # It is raised at most once in a check.
            return self._play(wanted, deal, deadlines)
        return self._play(wanted, deal, deadlines)

    def call_maker(self, seconds: float) -> Finished:
        """The library's own numbers are the opposite, in case the maker draws those."""
        alone = self._program.given(MAKER_ONLY, "1").given(NUMBERS, "011")
        return run_to_end(self._start(alone), seconds)

    def _play(self, wanted: list[Situation], deal: Deal, deadlines: Deadlines) -> Game:
        chance = Random(deal.seed)
        spare = f"{chance.getrandbits(_SPARE_NUMBERS):0{_SPARE_NUMBERS}b}"
        numbers = deal.given.translate(_NUMBER_OF_LANE) + spare
        player = Player(wanted, deal.guess, chance)
        with closing(self._start(self._program.given(NUMBERS, numbers))) as process:
            dialogue = self._talk(process, deadlines)
            turns = [first := dialogue.exchange(Position(given=deal.given), "")]
            obstacle = obstacles.of_encoding(first.reply)
            if not obstacle and not first.after:
                hang_up = partial(dialogue.hang_up, Reply())
                obstacle = obstacles.at_start(
                    first.reply, hang_up, self._program.has_stand_in
                )
            while not obstacle and (here := turns[-1].after):
                turns.append(dialogue.exchange(here, player.answer(turns[-1], here)))
        game = Game(turns, numbers, process.error_output)
        if obstacle := obstacles.given_away_in(game) or obstacle:
            raise Stopped(obstacles.with_last_words(obstacle, game))
        return game

    def _start(self, program: Program) -> Process:
        try:
            return Process(program)
        except (OSError, ValueError) as error:
            reason = short(f"{program.command[0]}: {getattr(error, 'strerror', error)}")
            raise Stopped(obstacles.CANNOT_START._replace(stderr=[reason])) from error
