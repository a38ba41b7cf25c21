"""Starts the program for one game, and plays that game."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from random import Random

from ..excerpts import short
from ..process.process import Process
from ..process.program import NUMBERS, TRACED, Mark, Program
from ..results import Stopped
from . import obstacles
from .bridges import BridgeChoice
from .contract import Position
from .cues import CuedDialogue, Patience, PossiblePrompt
from .dialogue import Deadlines, Dialogue, MarkedDialogue
from .plan import Player
from .situations import Situation
from .trace import Trace
from .turn import Ending, Game, Reply, Turn

_SPARE_NUMBERS = 401  # For a program that draws more than its bridge needs.
_TO_TRACE = 2  # Seconds for a traced reply. A hang has been waited out already.
_NUMBER_OF_LANE = str.maketrans("UD", "10")


class UnmarkedRead(Exception):
    """The program reads its input in a way that its stand-in cannot see."""


class Launcher:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._talk: Callable[[Process, Deadlines], Dialogue] = MarkedDialogue
        if not program.has_stand_in:
            self._talk = partial(CuedDialogue, patience=Patience())

    def play(
        self, wanted: list[Situation], deal: BridgeChoice, deadlines: Deadlines
    ) -> Game:
        with suppress(PossiblePrompt):  # It is raised at most once in a check.
            return self._play(wanted, deal, deadlines)
        return self._play(wanted, deal, deadlines)

    def trace(self, game: Game, turn: Turn, deadlines: Deadlines) -> Trace:
        """Play a game again up to this turn, and have the stand-in tell all."""
        if not self._program.has_stand_in:
            return Trace()
        hangs = turn.reply.ending is Ending.HANG
        program = self._program.given(NUMBERS, game.numbers)
        program = program.given(TRACED, "hang" if hangs else "yes")
        brief = Deadlines(min(deadlines.timeout, _TO_TRACE + 4 * deadlines.slowest))
        marks: list[Sequence[Mark]] = [()]
        with closing(self._start(program)) as process:
            dialogue = MarkedDialogue(process, brief)
            for played in game.way_to(turn):
                reply = dialogue.exchange(played.before, played.answer).reply
                if reply.kinds[:2] != played.reply.kinds[:2]:  # It has its own chance.
                    return Trace()
                marks.append([m._replace(text=short(m.text)) for m in reply.marks])
        return Trace(marks[-1], marks[-2])

    def _play(
        self, wanted: list[Situation], deal: BridgeChoice, deadlines: Deadlines
    ) -> Game:
        chance = Random(deal.seed)
        spare = f"{chance.getrandbits(_SPARE_NUMBERS):0{_SPARE_NUMBERS}b}"
        numbers = deal.given.translate(_NUMBER_OF_LANE) + spare
        player = Player(wanted, deal.guess, chance)
        is_project = self._program.has_stand_in
        with closing(self._start(self._program.given(NUMBERS, numbers))) as process:
            dialogue = self._talk(process, deadlines)
            turns = [first := dialogue.exchange(Position(given=deal.given), "")]
            if first.reply.ending is Ending.HANG:
                # A program that reads with open(0) seems stuck, but takes an answer.
                process.send("3")
                if process.read(min(_TO_TRACE, deadlines.timeout)):
                    raise UnmarkedRead
            obstacle = obstacles.of_encoding(first.reply, is_project)
            if not (obstacle or first.after or is_project):
                obstacle = obstacles.at_start(
                    first.reply, partial(dialogue.hang_up, Reply())
                )
            while not obstacle and (here := turns[-1].after):
                turns.append(dialogue.exchange(here, player.answer(turns[-1], here)))
        game = Game(turns, numbers, process.error_output)
        if is_project:
            trace = partial(self.trace, game, first, deadlines)
            obstacle = obstacle or obstacles.of_project(game, trace)
        else:
            obstacle = obstacles.given_away_in(game) or obstacle
        if obstacle:
            raise Stopped(obstacles.with_last_words(obstacle, game))
        return game

    def _start(self, program: Program) -> Process:
        try:
            return Process(program)
        except (OSError, ValueError) as error:
            reason = short(f"{program.command[0]}: {getattr(error, 'strerror', error)}")
            raise Stopped(obstacles.CANNOT_START._replace(stderr=[reason])) from error
