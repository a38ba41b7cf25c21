"""Launches the program for one game after another, and has each game judged."""

from dataclasses import replace

from .judging.judge import Judge
from .problems import CannotCheck, Problem, problem_at_start
from .running.program import CannotStart, launch
from .talking.dialogue import Dialogue, Player
from .talking.patience import Patience
from .talking.reply import Ending, Reply
from .talking.turn import Turn


class Examiner:
    def __init__(self, command: list[str], timeout: float, judge: Judge) -> None:
        self._command = command
        self._patience = Patience(timeout)
        self._judge = judge
        self.last_reply = Reply([])

    def play(self, player: Player) -> list[Turn]:
        """Return the game's turns, or none once too much time has gone on hangs."""
        if self._patience.exhausted:
            return []
        game = self._launch(player)
        self.last_reply = game[-1].reply
        self._judge.hear(game)
        return game

    def _launch(self, player: Player) -> list[Turn]:
        try:
            with launch(self._command) as program:
                dialogue = Dialogue(program, self._patience)
                return list(dialogue.play(_first_turn(dialogue), player))
        except CannotStart as error:
            reason = Reply([], error_output=str(error))
            raise CannotCheck(Problem.CANNOT_START, reason) from None


def _first_turn(dialogue: Dialogue) -> Turn:
    turn = dialogue.begin()
    if turn.reply.question and turn.reply.ending is Ending.CUE:
        return turn
    rest = dialogue.hang_up()
    if problem := problem_at_start(turn.reply, rest):
        raise CannotCheck(problem, replace(turn.reply, error_output=rest.error_output))
    return turn
