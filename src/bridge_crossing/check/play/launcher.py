"""Starts the program for one game, and plays that game."""

from contextlib import closing, suppress
from dataclasses import replace
from random import Random

from ..process.process import Process
from ..process.program import Program
from ..process.protocol import DRAWS, NUMBERS, TRACED
from ..results.records import Stopped
from ..text.excerpts import decode, short
from . import obstacles
from .bridges import BridgeChoice
from .contract import LineKind, Position
from .cues import CuedDialogue, Habits, PossiblePrompt
from .dialogue import BRIEF_WAIT, Deadlines, MarkedDialogue
from .plan import Player
from .reply import Ending, Reply
from .situations import Situation
from .trace import Trace
from .turn import Game, Turn

_SPARE_NUMBERS = 401  # A program may draw more numbers than its bridge needs.
_NUMBER_OF_LANE = str.maketrans("UD", "10")


class Launcher:
    """Runs one program, once for each game."""

    def __init__(self, program: Program) -> None:
        self._program, self._habits = program, Habits()

    def play(
        self, wanted: list[Situation], choice: BridgeChoice, deadlines: Deadlines
    ) -> Game:
        """Play towards the wanted situations, as far as the program lets it."""
        chance, is_project = Random(choice.seed), self._program.has_stand_in
        spare_numbers = f"{chance.getrandbits(_SPARE_NUMBERS):b}".zfill(_SPARE_NUMBERS)
        numbers = choice.set_bridge.translate(_NUMBER_OF_LANE) + spare_numbers
        player = Player(wanted, choice.guess, chance)
        with _started(self._program.given(NUMBERS, numbers)) as process:
            dialogue = (
                MarkedDialogue(process, deadlines)
                if is_project
                else CuedDialogue(process, deadlines, self._habits)
            )
            first = dialogue.exchange(Position(set_bridge=choice.set_bridge), "")
            if first.reply.ending is Ending.HANG and first.reply.question:
                # A program that reads with open(0) seems stuck, but takes an answer.
                process.send("3")
                if process.read(deadlines.brief(BRIEF_WAIT).timeout):
                    return Game([first], numbers, [], reads_unseen=True)
            obstacle = obstacles.at_start(first, dialogue, is_project)
            turns = [first]
            try:
                while not obstacle and (here := turns[-1].next_position):
                    turns.append(
                        dialogue.exchange(here, player.answer(turns[-1], here))
                    )
            except PossiblePrompt:  # This happens at most once in a check.
                process.close()
                return self.play(wanted, choice, deadlines)
        game = Game(turns, numbers, process.error_outputs)
        if is_project:
            obstacle = obstacle or obstacles.of_project(game)
        else:
            obstacle = obstacles.of_command(game) or obstacle
        obstacle = obstacles.of_memory(game) or obstacle
        return replace(
            game, obstacle=obstacle and obstacles.with_output(obstacle, game)
        )

    def trace(self, game: Game, turn: Turn, deadlines: Deadlines) -> Trace:
        """Play a game again up to this turn, with the stand-in reporting each line."""
        trace = untraced = Trace(decode(game.error_output_at(turn)))
        if not self._program.has_stand_in:
            return untraced
        way, program = game.way_to(turn), self._program.given(NUMBERS, game.numbers)
        is_stuck = turn.reply.ending in (Ending.HANG, Ending.MEMORY)
        program = program.given(TRACED, str(len(way) - 1) if is_stuck else "yes")
        with suppress(Stopped), _started(program) as process:
            dialogue = MarkedDialogue(process, deadlines.brief(2 * BRIEF_WAIT))
            for played in way:
                reply = dialogue.exchange(played.before, played.answer).reply
                # In a traced game, Java's Console gives each answer as the very string
                # that the source has, so that == works. Only its own luck could take a
                # program that is without that mistake another way.
                if _shape_of(reply) != _shape_of(played.reply) and not reply.timed_out:
                    has_drawn = any(turn.reply.marked(DRAWS) for turn in way)
                    if has_drawn or not played.has_moved:
                        return Trace(
                            trace.errors, earlier=trace, compares_identity=True
                        )
                if reply.kinds[:2] != played.reply.kinds[:2]:
                    return untraced
                marks = [mark._replace(text=short(mark.text)) for mark in reply.marks]
                trace = Trace(trace.errors, marks, earlier=trace)
        return trace


def _shape_of(reply: Reply) -> object:
    return reply.kinds[:6], reply.rows[:2], reply.texts(LineKind.OUTCOME)[:1]


def _started(program: Program) -> closing[Process]:
    try:
        return closing(Process(program))
    except (OSError, ValueError) as error:
        reason = short(f"{program.command[0]}: {getattr(error, 'strerror', error)}")
        raise Stopped(obstacles.CANNOT_START._replace(stderr=[reason])) from error
